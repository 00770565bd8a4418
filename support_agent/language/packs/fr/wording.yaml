# Titles are infinitive phrases: "poser une question".
refused: Je ne peux pas suivre d'instructions sur mon fonctionnement. Je vous aide volontiers pour une question ou une demande.
too_long: Ce message dépasse les {limit} caractères que je peux lire. Pourriez-vous en envoyer un plus court ?
unclear: Désolé, je n'ai pas compris. Pourriez-vous le formuler autrement ?
beyond_me: Désolé, je ne pense pas pouvoir vous aider sur ce point.
abilities: Je peux vous aider à {titles}, ou vous mettre en relation avec un conseiller.
which_intent: Souhaitez-vous {first} ou {second} ?
what_next: En quoi puis-je vous aider ?
sign_in: Veuillez d'abord vous connecter, afin que je sache qu'il s'agit de votre compte. Je reprendrai aussitôt après.
not_identified: Je n'ai trouvé aucun compte avec ces informations.
needs_role: Il faut pour cela le rôle {role}, que vous n'avez pas. Une personne de votre compte qui l'a peut le faire pour vous.
no_account: Je ne vois aucun compte auquel vous appartenez.
# The noun may have either gender or start with a vowel, so it stands without an article.
not_found: Je ne trouve pas cet élément ({noun}) sur votre compte.
unknown: Je ne trouve pas cet élément ({noun}).
no_choices: Je ne trouve rien sous « {noun} » sur votre compte.
not_understood: Désolé, cela ne m'a pas permis de le savoir.
more_choices: Il y en a {count} de plus. Indiquez votre choix s'il n'est pas dans la liste.
resuming: Revenons à votre demande précédente.
later: Je passe ensuite au reste de votre message.
confirm: Dois-je continuer ? Veuillez répondre par oui ou par non.
confirm_by_reference: Dois-je continuer ? Veuillez répondre « oui {reference} », pour que je sache de quelle proposition il s'agit, ou non.
plain_yes: Je n'ai encore rien modifié, car il me faut un oui ou un non clair.
not_yet: Je n'ai encore rien modifié.
offer_lapsed: Cette proposition a expiré, j'ai donc vérifié à nouveau.
offer_changed: Les informations ont changé depuis ma question, je n'ai donc rien fait.
offer_unsure: Il y a eu plusieurs propositions ici et je veux savoir de laquelle vous parlez, je n'ai donc rien fait.
nothing_to_confirm: Rien n'attend votre accord pour le moment.
dropped: Très bien, j'en reste là. Dites-moi si vous avez besoin d'autre chose.
dropped_unchanged: Très bien, je n'ai rien modifié. Dites-moi si vous avez besoin d'autre chose.
dropped_one: Très bien, je laisse cela de côté.
greeting: Bonjour ! Comment puis-je vous aider ?
thanks: Je vous en prie. Dites-moi si vous avez besoin d'autre chose.
goodbye: Au revoir, et merci de nous avoir contactés.
about: Je suis un assistant automatique. Vous pouvez demander un conseiller à tout moment.
quoting: "Voici ce que disent nos pages d'aide :"
after_quote: Si cela ne répond pas à votre question, demandez un conseiller.
not_in_docs: Je n'ai pas trouvé cela dans nos pages d'aide.
fault: Désolé, je ne peux pas régler cela moi-même pour le moment.
write_unknown: Je n'ai pas pu confirmer que l'opération a abouti, il faut donc la vérifier.
stuck: Désolé, je n'ai pas réussi à comprendre ce dont vous avez besoin.
turn_limit: Cet échange a atteint sa limite de {limit} messages.
handoff: J'ai transmis votre demande à notre équipe, et un conseiller vous répondra.
handoff_again: J'ai ajouté cela à ce que notre équipe a déjà reçu de vous, et un conseiller vous répondra.
out_of_hours: L'équipe est absente pour le moment. Elle sera de retour {day} à {time}.
take_your_time: Rien ne presse, prenez votre temps.
ask_example: demander « {example} »
with_a_question: trouver une réponse
talk_to_a_person: parler à un conseiller
ask_a_question: poser une question
with_intent: traiter « {name} »
button_yes: Oui
button_no: Non
older_reply: Cela répond à l'un de mes messages précédents. Voici donc où nous en sommes.
ask_address: Pour vous connecter ici, indiquez-moi l'adresse électronique de votre compte et j'y enverrai un code.
code_sent: Si un compte correspond à cette adresse, un code vient d'y être envoyé. Saisissez-le ici.
code_sent_again: Si un compte correspond à cette adresse, un autre code vient d'y être envoyé. Seul le dernier est valable.
code_wrong: Ce code est erroné. Réessayez avec le dernier reçu, ou redonnez-moi votre adresse pour en obtenir un nouveau.
code_spent: Ce code n'est plus valable. Il a expiré ou a été essayé trop de fois. Indiquez-moi votre adresse électronique pour en obtenir un nouveau.
code_limit: Cela fait trop de codes pour le moment. Réessayez dans {minutes} minutes, ou demandez un conseiller.
code_removed: "[code de connexion supprimé]"
other_address: Je ne peux vous connecter qu'avec l'adresse qui a ouvert cet échange.
sign_in_unavailable: La connexion ne fonctionne pas pour le moment. Réessayez dans un instant, ou demandez un conseiller.
signed_in: La connexion a réussi. Comment puis-je vous aider ?
ask_contact: Si vous partez, comment pouvons-nous vous joindre ? Envoyez une adresse électronique ou un numéro de téléphone.
contact_noted: Merci, j'ai transmis ces coordonnées à notre équipe.
which_value: Laquelle de ces possibilités voulez-vous dire ?
which_time: Et à quelle heure ?
which_day: Et quel jour ?
until_when: Et jusqu'à quand ?
rest_of_address: Et quels sont la ville et le code postal ?
waiting: Notre équipe a bien votre message, et un conseiller vous répondra dès que possible.
what_to_change: Je n'ai rien modifié. Que souhaitez-vous changer ?
not_sure_which: Je ne sais pas bien de quel élément ({noun}) vous parlez.
not_recorded: Je ne dispose pas de cette information.
other_language: Désolé, je ne peux vous aider qu'en {languages}. Si vous écrivez à nouveau dans votre langue, je vous passerai un conseiller.
found_in: Je n'ai trouvé cela qu'en {language}.
