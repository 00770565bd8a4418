BIKES = {
    "puncture": ["my tyre is flat", "I have a puncture", "the front wheel keeps losing air", "the inner tube burst"],
    "unlock": ["the bike won't unlock", "I can't open the lock", "the lock is stuck", "unlocking fails in the app"],
    "receipt": ["send me a receipt", "I need an invoice for my ride", "where can I download receipts", "email my bill"],
    "end_membership": ["cancel my membership", "stop my subscription", "I want to leave", "close my membership"],
}
WARRANTY = {"warranty": ["is my order still under warranty", "when does the guarantee run out"]}
