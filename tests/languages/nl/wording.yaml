refused: Zulke opdrachten kan ik niet volgen.
too_long: Ik kan hooguit {limit} tekens lezen.
unclear: Dat begreep ik niet.
beyond_me: Daar kan ik niet mee helpen.
abilities: Je kunt bij mij {titles}.
which_intent: Wil je {first} of {second}?
what_next: Waarmee kan ik helpen?
sign_in: Log eerst in.
not_identified: Ik vind geen account met die gegevens.
needs_role: Daarvoor heb je de rol {role} nodig.
no_account: Ik zie geen account van jou.
not_found: Die {noun} staat niet in je account.
unknown: Die {noun} ken ik niet.
no_choices: Er staat geen {noun} in je account.
not_understood: Dat was me niet duidelijk.
more_choices: Er zijn er nog {count}.
resuming: Terug naar je eerdere vraag.
later: De rest komt hierna.
confirm: Zal ik doorgaan?
confirm_by_reference: Zal ik doorgaan? Antwoord met “ja {reference}” of met nee.
plain_yes: Ik heb een duidelijk ja of nee nodig.
not_yet: Ik heb nog niets gewijzigd.
offer_lapsed: Dat aanbod is verlopen.
offer_changed: De gegevens zijn veranderd.
offer_unsure: Ik weet niet welk aanbod je bedoelt.
nothing_to_confirm: Er wacht niets op een ja.
dropped: Goed, ik laat het hierbij.
dropped_unchanged: Goed, ik heb niets veranderd.
dropped_one: Goed, die sla ik over.
greeting: Hallo! Hoe kan ik helpen?
thanks: Graag gedaan.
goodbye: Tot ziens.
about: Ik ben een automatische assistent.
quoting: "Dit staat op onze hulppagina's:"
after_quote: Vraag anders om een medewerker.
not_in_docs: Dat staat niet op onze hulppagina's.
fault: Dat kan ik nu niet zelf oplossen.
write_unknown: Ik weet niet of dat gelukt is.
stuck: Ik kom er niet uit.
turn_limit: Dit gesprek heeft de grens van {limit} berichten bereikt.
handoff: Ik geef het door aan een medewerker.
handoff_again: Ik geef dit ook door.
out_of_hours: Het team is terug op {day} om {time}.
take_your_time: Neem de tijd.
ask_example: “{example}” vragen
with_a_question: een vraag stellen
talk_to_a_person: een medewerker spreken
ask_a_question: een vraag stellen
with_intent: terecht voor {name}
button_yes: Ja
button_no: Nee
older_reply: Dat is een antwoord op een eerder bericht.
ask_address: Wat is het e-mailadres van je account?
code_sent: Als dat adres een account heeft, is er een code onderweg.
code_sent_again: Als dat adres een account heeft, is er een nieuwe code onderweg.
code_wrong: Die code klopt niet.
code_spent: Die code is verlopen.
code_limit: Probeer het over {minutes} minuten opnieuw.
code_removed: "[inlogcode verwijderd]"
other_address: Inloggen kan alleen met het adres van dit gesprek.
sign_in_unavailable: Inloggen werkt nu niet.
signed_in: Je bent ingelogd.
ask_contact: Hoe kunnen we je bereiken?
contact_noted: Ik heb je gegevens doorgegeven.
which_value: Welke bedoel je?
which_time: En hoe laat?
which_day: En op welke dag?
until_when: En tot wanneer?
rest_of_address: En wat zijn de postcode en de plaats?
waiting: Ons team heeft je bericht.
what_to_change: Wat moet er anders?
not_sure_which: Ik weet niet welke {noun} je bedoelt.
not_recorded: Dat weet ik niet.
other_language: Ik spreek alleen {languages}.
found_in: Ik vond dit alleen in het {language}.
