filler: |
  le la les un une mon ma mes de du des et ou en dans sur pour à a au avec est je c'est ce cette celle celui svp s'il
  vous plaît plait
place_padding: |
  le la les numéro numero n option options article et svp stp s'il vous te plaît plait c'est est celle celui là ci je
  veux voulais dire prends choisis merci ok juste pardon plutôt plutot oh alors dans de liste non pour
last_place: dernier dernière derniere bas
other_places:
  "1": première premiere haut
  "2": second seconde deuxieme
  "3": troisieme
  "4": quatrieme
  "5": cinquieme
  "6": sixieme
  "7": septieme
  "8": huitieme
  "9": neuvieme
  "10": dixieme
named_place: \b(?:num[eé]ro|option|n[°ºo]\.?) ?(?P<number>\d{1,2}|\w{3,6})\b|\bl[ea] (?P<ordinal>premi(?:er|[eè]re)|\w{3,6}i[eè]me)\b(?= ?(?:,|$|svp|s[' ]?il|de la liste))
list_break: ;|,? \b(?:et|ainsi que|puis)\b| & |,(?![^(]{0,200}\))(?!\d)
left_behind: |
  \b(?:de|du) \w+(?: \w+){0,2}(?= (?:[à]|au|vers) )
replaced_by: \b(?:contre|par|pour|en|vers|[à]|au)\b
everything: \b(?:tout|tous|toutes?|les deux|enti(?:er|[eè]re)|compl(?:et|[eè]te)|chaque|totalit[eé])\b
all_records: \b(?:tous|toutes) (?:mes|les|ces|nos)\b|\b(?:les|mes) deux\b|^\W*(?:tout|tous|toutes)\W*(?:svp|s[' ]?il vous pla[iî]t)?\W*$
only: \b(?:seulement|uniquement|juste)\b
adding: \b(?:aussi|[eé]galement|en plus|ajoute[rz]?|et (?:le|la|les))\b
other: \b(?:l'|mon )autre\b
before: \b(?:pr[eé]c[eé]dente?|d[' ]?avant(?![- ]derni))\b
after: \b(?:suivante?|d[' ]?apr[eè]s)\b
most: \b(?:plus (?:ch[eè]re?|co[uû]teu(?:x|se)|[eé]lev[eé]e?)|grosse|gros|plus grande?)\b
least: \b(?:moins (?:ch[eè]re?|co[uû]teu(?:x|se)|[eé]lev[eé]e?)|petite?|plus bas(?:se)?)\b
newest: \b(?:r[eé]cente?|actuel(?:le)?|(?<!semaine )(?<!mois )(?<!an )(?<!ann[eé]e )(?<!di )(?<!dimanche )(?<!avant-)derni(?:er|[eè]re)(?! (?:semaine|mois)))\b
next_to_newest: \bavant[- ]derni(?:er|[eè]re)\b
oldest: \b(?:ancien(?:ne)?|plus vi(?:eux|eille)|premi(?:er|[eè]re)|plus t[oô]t)\b
soonest: (?<!semaine )(?<!mois )(?<!ann[eé]e )(?<!di )(?<!dimanche )\b(?:prochaine?|[aà] venir)\b(?! (?:semaine|mois))
late: \b(?:retard|retard[eé]e?|[eé]chue?|aurait d[uû])\b
# Fields are often named in English.
deadline: due échéance echeance
known_fields: |
  status state stage paid total amount price fee fare name title item items lines product type kind size colour color
  carrier courier tracking number reference statut etat montant prix nom numero
roughly: \b(?:environ|[aà] peu pr[eè]s|autour de|dans les|presque|pr[eè]s de|et quelques)\b
above: \b(?:plus|au-dessus) de \W?$
below: \b(?:moins|en dessous) de \W?$
earlier_than: |
  \b(?:avant(?: le)?|plus d[e']) ?\w+
later_than: |
  \b(?:apr[eè]s(?: le)?|moins d[e']) ?\w+
statuses:
  paid: [payée, réglée]
  unpaid: &owed [impayée, en souffrance]
  overdue: *owed
owned: ""
new_value: |
  \b(?:au|vers)(?: (?!(?:pour|avec|de|du|et|mais|car)\b)[\w:@.+'-]+){1,6}
asked_state: |
  (?:ma|mon|mes|notre|la|le|les) [^,.?]{1,60}? (?:est|sont)-(?:elle|il)s? (?P<state>\w+)\W*$
initials: {extra: x}
ending: |
  \b(?:finit|finissant|se termine|terminant) (?:par|en) (\d{2,6})\b
either: ou ni
kept: |
  \bje garde(?: [\w']+){1,3}
