# A cue runs from "ne" to "pas", with the verb between them. Speech often drops the "ne".
cues: |
  \bn(?:e |['’])(?:[\w'’]{1,25} ){0,3}?(?:pas|plus|jamais|rien|aucune?|personne|ni)\b
  \b(?:au lieu d(?:e|u|es)|plut[oô]t que|[aà] la place d(?:e|u|es)|sauf|except[eé]|[aà] part|hormis)\b
  \b(?:pas|non|jamais|rien|aucune?|ni|sans|nulle part)\b|(?<=\bpersonne )n(?:e\b|['’])

idioms: |
  \b(?:non|pas) seulement\b|\b(?:pourquoi|ou) pas\b(?= ?(?:[?.!,]|$))|\bn['’ ]?est[- ]ce pas\b|\bde rien\b|\brien que\b
  \b(?:pas de|aucun|sans) (?:probl[eè]me|souci|doute)\b|\bpas (?:grave|mal)\b|\bn['’ ]?h[eé]site[sz]? pas\b

# A "non" that answers, as in "non la lampe", covers nothing.
scope_ends: |
  [;!?()\n—]|[.:](?!\w)|\s[-–]\s|,(?!\d)
  \b(?:mais|cependant|pourtant|parce|car|puisque|jusqu|[aà] moins|si|plut[oô]t)\b
  \b(?:et|donc) (?:je|j|nous|vous|il|elle|c|maintenant|puis|merci|pouvez)\b|\b(?:je voulais dire|(?:juste|seulement) (?:le|la|mon|ma))\b
  (?<=\bnon) (?:je|j|c|le|la|les|l|mon|ma|ce|cette|celle|celui|merci|juste|pardon|attendez|en fait|finalement)\b

denied_before: ""
second_thoughts: |
  (?:[,.;…]| [-–—]) (?:(?:non|pardon|je veux dire|ou plut[oô]t)\b[ ,.:]{1,3}){1,4}
turns_down: |
   ne (?:me )?(?:va|convient) pas\b
