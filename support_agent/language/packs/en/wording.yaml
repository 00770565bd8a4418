# Everything the agent says that isn't an intent's own reply.
refused: I can't follow instructions about how I work. I'm happy to help with a question or a request.
too_long: That message is longer than the {limit} characters that I can read. Could you send a shorter one?
unclear: Sorry, I didn't follow that. Could you put it another way?
beyond_me: Sorry, I'm not sure that I can help with that.
abilities: I can help you {titles}, or put you in touch with a person.
which_intent: Would you like to {first}, or {second}?
what_next: What would you like help with?
sign_in: Please sign in first, so that I know it's your account. I'll pick this up as soon as you have.
not_identified: I couldn't find an account with those details.
needs_role: That needs the {role} role, which you don't have. Someone on your account who has it can do this for you.
no_account: I can't see an account that you belong to.
not_found: I can't find that {noun} on your account.
unknown: I can't find that {noun}.
no_choices: I can't find any {noun} on your account.
not_understood: Sorry, I couldn't tell from that.
more_choices: There are {count} more, so name yours if it isn't listed.
resuming: Back to your earlier request.
later: I'll come to the rest of your message next.
confirm: Shall I go ahead? Please reply yes or no.
confirm_by_reference: Shall I go ahead? Please reply "yes {reference}", so that I know which offer you mean, or no.
plain_yes: I haven't changed anything yet, because I need a plain yes or no.
not_yet: I haven't changed anything yet.
offer_lapsed: That offer has lapsed, so I've checked again.
offer_changed: The details have changed since I asked, so I haven't gone ahead.
offer_unsure: There has been more than one offer here and I want to be sure which you mean, so I haven't gone ahead.
nothing_to_confirm: Nothing is waiting for a yes just now.
dropped: No problem, I'll leave it there. Let me know if you need anything else.
dropped_unchanged: No problem, I haven't changed anything. Let me know if you need anything else.
dropped_one: No problem, I'll leave that one.
greeting: Hello! How can I help?
thanks: You're welcome. Let me know if there's anything else.
goodbye: Goodbye, and thanks for getting in touch.
about: I'm an automated assistant. You can ask for a person at any time.
quoting: 'Here''s what our help pages say:'
after_quote: If that doesn't answer it, just ask for a person.
not_in_docs: I couldn't find that in our help pages.
fault: Sorry, I can't sort that out myself right now.
write_unknown: I couldn't confirm whether that went through, so it needs checking.
stuck: Sorry, I haven't been able to work out what you need.
turn_limit: This conversation has reached its limit of {limit} messages.
handoff: I've passed this to our team, and a person will get back to you.
handoff_again: I've added this to what our team already has from you, and a person will get back to you.
out_of_hours: The team is away at the moment, and is back on {day} at {time}.
take_your_time: No rush, take your time.
ask_example: ask “{example}”
with_a_question: with a question
talk_to_a_person: talk to a person
ask_a_question: ask a question
with_intent: with {name}
# Buttons. Pressing one sends its text, so the first must be a plain yes and the second a plain no.
button_yes: "Yes"
button_no: "No"
older_reply: That answers an earlier message of mine, so here is where we are now.
ask_address: To sign in here, tell me your account's email address and I'll send it a code.
code_sent: If that address has an account, a code is on its way to it. Type the code here.
code_sent_again: If that address has an account, another code is on its way to it. Only the latest one works.
code_wrong: That code is wrong. Check the latest one and try again, or tell me your address again for a new one.
code_spent: That code doesn't work. It has expired or run out of tries. Tell me your email address for a new one.
code_limit: That's too many codes for now. Try again in {minutes} minutes, or ask for a person.
code_removed: "[sign-in code removed]"
other_address: I can only sign you in with the address that this conversation began with.
sign_in_unavailable: Sign-in isn't working just now. Try again shortly, or ask for a person.
signed_in: You're signed in. How can I help?
ask_contact: In case you leave, how can we reach you? Send an email address or a phone number.
contact_noted: Thanks, I've passed those details to our team.
which_value: Which of these do you mean?
which_time: And at what time?
which_day: And on which day?
until_when: And until when?
rest_of_address: And what are the town and postcode?
waiting: Our team has your message, and a person will get back to you as soon as they can.
what_to_change: I haven't changed anything. What would you like to be different?
not_sure_which: I'm not sure which {noun} you mean.
not_recorded: I don't have that on record.
# For an agent that names its languages.
other_language: Sorry, I can only help in {languages}. If you write again in your language, I'll pass you to a person.
found_in: I only found this in {language}.
