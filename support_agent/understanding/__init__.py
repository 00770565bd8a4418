"""Reading a message: screening, intents, slots and what is pending."""
