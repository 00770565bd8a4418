agrees: ja|jazeker|akkoord|doe maar
mildly_agrees: prima|oké|goed
parting: \bbedankt\b
no_yes: \bja ja\b
courtesy: graag|bedankt|alsjeblieft
often_mistyped: alsjeblieft
objects: het hem de mijn
determiners: de het mijn
pronoun: dat
stand_in: ""
links: voor
carries_out: ""
noun_endings: ""
inflects: false
undertaking: \bik kan [^.,]{0,80}?(\w+)\.
refuses: nee|liever niet
softens: sorry|toch
contented: blijf blijven goed
insists: 'ik wil(?: toch)?'
hedges: nee niet geen maar als tenzij misschien later morgen wacht
