# Titles are infinitive phrases: "eine Frage stellen".
refused: Anweisungen zu meiner Arbeitsweise kann ich nicht befolgen. Bei einer Frage oder einem Anliegen helfe ich gern.
too_long: Diese Nachricht ist länger als die {limit} Zeichen, die ich lesen kann. Könnten Sie eine kürzere senden?
unclear: Entschuldigung, das habe ich nicht verstanden. Könnten Sie es anders formulieren?
beyond_me: Entschuldigung, dabei kann ich Ihnen vermutlich nicht helfen.
abilities: "Bei mir können Sie {titles}. Ich kann Sie auch mit einem Mitarbeiter verbinden."
which_intent: Möchten Sie {first} oder {second}?
what_next: Wobei kann ich Ihnen helfen?
sign_in: Bitte melden Sie sich zuerst an, damit ich weiß, dass es Ihr Konto ist. Danach mache ich gleich weiter.
not_identified: Mit diesen Angaben konnte ich kein Konto finden.
needs_role: Dafür ist die Rolle {role} nötig, die Sie nicht haben. Jemand in Ihrem Konto, der sie hat, kann das für Sie erledigen.
no_account: Ich sehe kein Konto, zu dem Sie gehören.
# The noun may have any gender, so it stands without an article.
not_found: "{noun}: Zu dieser Angabe finde ich in Ihrem Konto nichts."
unknown: "{noun}: Zu dieser Angabe finde ich nichts."
no_choices: Unter „{noun}“ finde ich in Ihrem Konto nichts.
not_understood: Entschuldigung, das konnte ich daraus nicht erkennen.
more_choices: Es gibt noch {count} weitere. Nennen Sie mir Ihre Wahl, falls sie nicht dabei ist.
resuming: Zurück zu Ihrem vorherigen Anliegen.
later: Zum Rest Ihrer Nachricht komme ich gleich.
confirm: Soll ich fortfahren? Bitte antworten Sie mit Ja oder Nein.
confirm_by_reference: Soll ich fortfahren? Bitte antworten Sie mit „Ja {reference}“, damit ich weiß, welchen Vorschlag Sie meinen, oder mit Nein.
plain_yes: Ich habe noch nichts geändert, denn ich brauche ein klares Ja oder Nein.
not_yet: Ich habe noch nichts geändert.
offer_lapsed: Dieses Angebot ist abgelaufen, deshalb habe ich noch einmal nachgesehen.
offer_changed: Die Angaben haben sich seit meiner Frage geändert, deshalb habe ich nichts ausgeführt.
offer_unsure: Es gab hier mehrere Vorschläge, und ich möchte sicher sein, welchen Sie meinen. Deshalb habe ich nichts ausgeführt.
nothing_to_confirm: Im Moment gibt es nichts zu bestätigen.
dropped: In Ordnung, dann belasse ich es dabei. Melden Sie sich, wenn Sie noch etwas brauchen.
dropped_unchanged: In Ordnung, ich habe nichts geändert. Melden Sie sich, wenn Sie noch etwas brauchen.
dropped_one: In Ordnung, das lasse ich weg.
greeting: Guten Tag! Wie kann ich Ihnen helfen?
thanks: Gern geschehen. Melden Sie sich, wenn Sie noch etwas brauchen.
goodbye: Auf Wiedersehen und vielen Dank für Ihre Nachricht.
about: Ich bin ein automatischer Assistent. Sie können jederzeit nach einem Mitarbeiter fragen.
quoting: "Das steht dazu auf unseren Hilfeseiten:"
after_quote: Falls das Ihre Frage nicht beantwortet, fragen Sie einfach nach einem Mitarbeiter.
not_in_docs: Dazu habe ich auf unseren Hilfeseiten nichts gefunden.
fault: Entschuldigung, das kann ich im Moment nicht selbst erledigen.
write_unknown: Ich konnte nicht feststellen, ob das ausgeführt wurde. Es muss deshalb geprüft werden.
stuck: Entschuldigung, ich konnte nicht herausfinden, was Sie brauchen.
turn_limit: Diese Unterhaltung hat ihre Obergrenze von {limit} Nachrichten erreicht.
handoff: Ich habe das an unseren Kundendienst weitergegeben. Ein Mitarbeiter meldet sich bei Ihnen.
handoff_again: Ich habe das zu Ihrer Anfrage bei unserem Kundendienst hinzugefügt. Ein Mitarbeiter meldet sich bei Ihnen.
out_of_hours: Unser Kundendienst ist gerade nicht besetzt und am {day} ab {time} wieder erreichbar.
take_your_time: Keine Eile, lassen Sie sich Zeit.
ask_example: „{example}“ fragen
with_a_question: eine Frage stellen
talk_to_a_person: mit einem Mitarbeiter sprechen
ask_a_question: eine Frage stellen
with_intent: Hilfe zu „{name}“ erhalten
button_yes: Ja
button_no: Nein
older_reply: Das antwortet auf eine frühere Nachricht von mir. Hier ist der aktuelle Stand.
ask_address: Um sich hier anzumelden, nennen Sie mir die E-Mail-Adresse Ihres Kontos. Ich sende dann einen Anmeldecode dorthin.
code_sent: Falls es zu dieser Adresse ein Konto gibt, ist ein Anmeldecode unterwegs. Geben Sie ihn hier ein.
code_sent_again: Falls es zu dieser Adresse ein Konto gibt, ist ein weiterer Anmeldecode unterwegs. Nur der neueste gilt.
code_wrong: Dieser Anmeldecode ist falsch. Versuchen Sie es mit dem neuesten, oder nennen Sie mir Ihre Adresse noch einmal, um einen neuen zu erhalten.
code_spent: Dieser Anmeldecode ist abgelaufen oder wurde zu oft versucht. Nennen Sie mir Ihre E-Mail-Adresse, um einen neuen zu erhalten.
code_limit: Das waren vorerst zu viele Anmeldecodes. Versuchen Sie es in {minutes} Minuten erneut, oder fragen Sie nach einem Mitarbeiter.
code_removed: "[Anmeldecode entfernt]"
other_address: Ich kann Sie nur mit der Adresse anmelden, mit der diese Unterhaltung begonnen hat.
sign_in_unavailable: Die Anmeldung funktioniert gerade nicht. Versuchen Sie es gleich noch einmal, oder fragen Sie nach einem Mitarbeiter.
signed_in: Sie sind angemeldet. Wie kann ich Ihnen helfen?
ask_contact: Wie können wir Sie später erreichen? Senden Sie bitte eine E-Mail-Adresse oder eine Telefonnummer.
contact_noted: Danke, ich habe diese Angaben an unseren Kundendienst weitergegeben.
which_value: Was davon meinen Sie?
which_time: Und um wie viel Uhr?
which_day: Und an welchem Tag?
until_when: Und bis wann?
rest_of_address: Und wie lauten Ort und Postleitzahl?
waiting: Unser Kundendienst hat Ihre Nachricht. Ein Mitarbeiter meldet sich so bald wie möglich bei Ihnen.
what_to_change: Ich habe nichts geändert. Was soll anders sein?
not_sure_which: "{noun}: Ich bin nicht sicher, was genau Sie meinen."
not_recorded: Dazu liegt mir nichts vor.
other_language: Leider kann ich nur auf {languages} helfen. Wenn Sie noch einmal in Ihrer Sprache schreiben, verbinde ich Sie mit einem Mitarbeiter.
found_in: Dazu habe ich nur etwas auf {language} gefunden.
