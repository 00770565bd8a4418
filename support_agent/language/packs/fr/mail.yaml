salutation: |
  (?:bonjour|bonsoir|salut|coucou|ch[eè]re?s?|madame|monsieur|mesdames|messieurs)\b(?:,? (?:madame|monsieur|messieurs))?(?: [\w./-]{1,30}){0,3} ?[,!:.]?
  [aà] qui de droit ?[,:.]?
closing: |
  (?:bien |tr[eè]s )?(?:cordialement|amicalement|sinc[eè]rement)|cdl?t|bien [aà] (?:vous|toi)|(?:sinc[eè]res |meilleures )?salutations(?: distingu[eé]es)?
  merci(?: beaucoup| d[' ]?avance| par avance| encore)?|bonne (?:journ[eé]e|soir[eé]e)
client_line: |
  envoy[eé] (?:de|depuis|avec|[aà] partir de) (?:mon |ma |l')?(?:(?:iphone|ipad|android|mobile|t[eé]l[eé]phone|smartphone|appareil|application|samsung|galaxy|outlook|courrier|yahoo|mail|gmail|orange|pour|ios|windows)[ .]{0,2}){1,6}
  (?:obtenir|t[eé]l[eé]charge[rz]) outlook pour (?:ios|android|mac)(?: ?<?https?://aka\.ms/\w{1,20}>?)?
attribution: |
  le .{5,200} ?a [eé]crit ?:
separator: |
  -{2,20} ?(?:message (?:d[' ]?origine|original|transf[eé]r[eé])|mail original) ?-{0,20}|d[eé]but du message (?:r[eé]exp[eé]di[eé]|transf[eé]r[eé]) ?:|_{5,200}
first_field: |
  \*?de ?: ?\*?.{1,200}
field: |
  \*?(?:de|envoy[eé]|date|[aà]|pour|cc|objet|sujet|r[eé]pondre [aà]) ?: ?\*?.{0,200}
heading_words: le à a écrit ecrit de l'équipe l'equipe équipe equipe aide
talk: |
  je j'ai me moi mon ma mes nous vous tu votre il elle c'est ça ca est était etait sont ai avez svp veux voudrais besoin
not_names: |
  lundi mardi mercredi jeudi vendredi samedi dimanche matin soir humain personne conseiller agent opérateur operateur
  responsable quelqu'un fraude urgent avocat
automatic: |
  \b(?:r[eé]ponse|message|e-?mail|courriel) automatique|\bg[eé]n[eé]r[eé] automatiquement|\babsente? du bureau\b|\bactuellement absente?\b|\bne pas (?:y )?r[eé]pondre\b
  \bnous avons (?:bien )?re[cç]u votre\b|\bmerci (?:de nous avoir contact[eé]s?|(?:de|pour) votre (?:e-?mail|message|demande))|\bnon remis\b
disclaimer: |
  \bce (?:message|courriel|e-?mail)\b.{0,80}\bconfidentiel
writer: je j'ai me moi mon ma mes
