# The whole vocabulary of a yes. The English pack explains each key of each file. All of this pack is model-written.
parts:
  very: |
    (?:(?:tr[eè]s|tout [aà] fait|bien|vraiment|parfaitement|absolument|totalement|enti[eè]rement) ){0,2}
  good: |
    super|g[eé]nial|excellent|impeccable|nickel|id[eé]al|top|formidable
  right: |
    correcte?s?|exacte?s?|parfaite?s?
  is: |
    c[' ]?est|tout est|(?:cela|ceci) est|ce serait|ce sera
  that: |
    [cç]a|cela|tout(?: [cç]a| cela)?
  to_me: |
    (?: pour (?:moi|nous))?

agrees: |
  o|oui+|ou(?:ai[sp]?|[eé])|oui oui|yep|carr[eé]ment|👍|bien s[uû]r(?: que oui)?|bien entendu|[eé]videmment|absolument|tout [aà] fait|exactement|affirmatif|certainement
  volontiers|avec plaisir|je veux bien|(?:{{is}} )?{{very}}{{right}}{{to_me}}|{{is}} {{very}}{{good}}{{to_me}}|c[' ]?est {{very}}(?:[cç]a|cela)
  (?:(?:{{is}} )?(?:bon|ok|d[' ]?accord)) pour (?:moi|nous)|c[' ]?est d[' ]?accord|(?:je suis|nous sommes|on est) {{very}}d[' ]?accord
  {{that}} (?:me|nous) (?:va|convient)(?: tr[eè]s bien| bien| parfaitement)?|{{that}} me (?:semble|para[iî]t) {{very}}(?:bien|bon|{{right}})
  je (?:le |vous )?(?:confirme|valide)|j[' ]?(?:accepte|approuve)|nous (?:confirmons|acceptons)|(?:c[' ]?est )?(?:confirm[é]|valid[é]|accept[é])
  allez[- ]y|vas[- ]y|allons[- ]y|on y va|(?:faites|fais)[- ]le|faites|(?:faisons|on fait) (?:comme )?(?:[cç]a|cela)|proc[eé]dez|continuez
  (?:vous pouvez|tu peux) (?:y aller|continuer|proc[eé]der)|c[' ]?est {{very}}(?:exactement )?ce que je (?:veux|voulais|souhaite)

mildly_agrees: |
  ok(?:ay)?|d[' ]?accord|d[' ]?acc|dac|entendu|[cç]a marche|(?:c[' ]?est )?tr[eè]s bien|c[' ]?est bon|{{good}}
parting: |
  \b(?:merci|remercie|ah|oh|revoir)\b|🙏

# A question without its mark.
no_yes: \best[- ]ce\b|\boui oui mais\b

courtesy: |
  (?:un grand )?merci(?: beaucoup| bien| infiniment| [aà] vous| [aà] toi| d[' ]?avance)?(?: (?:pour|de) (?:votre|ton) aide)?|je (?:vous|te) remercie|🙏
  s[' ]?il (?:vous|te) pla[iî]t|svp|stp|je vous (?:en )?prie|bonjour|bonsoir|salut|oh|ah|alors|donc|maintenant|tout de suite|et|madame|monsieur
  pas de (?:probl[eè]me|souci)|pour moi|je suis s[uû]re?|je le (?:veux|souhaite)|c[' ]?est (?:bien )?(?:celle|celui)[- ](?:l[aà]|ci)
  (?:vous pouvez|tu peux)(?: le faire)?|tout est bon

often_mistyped: absolument exactement

objects: le la les ça ca cela ma mon mes notre ce cet cette pour moi de
determiners: le la les ma mon mes notre ce cet cette
pronoun: cela
stand_in: ""
links: pour à a
carries_out: ""
noun_endings: ""
inflects: true
undertaking: |
  \b(?:je (?:peux|pourrais|vais)|dois-je|(?:voulez|souhaitez)-vous que je) ([^.,;:!?]{1,120})

refuses: |
  n|no+n|nan|👎|pas (?:question|du tout|vraiment|cette fois|aujourd[' ]?hui|pour moi)|(?:surtout|certainement|absolument) pas|sans fa[cç]on
  (?:[cç]a|cela) (?:ne )?m[' ]?int[eé]resse pas|(?:je (?:ne )?suis )?pas int[eé]ress[eé]e?|je (?:refuse|d[eé]cline|passe)|je (?:ne )?pr[eé]f[eè]re pas
  je (?:n[' ]?en|en) veux pas|je (?:ne )?veux pas de (?:cette|votre) (?:offre|remise|r[eé]duction)|(?:[cç]a|cela) (?:ne )?me convient pas
softens: |
  d[eé]sol[eé]e?|pardon|mais|quand m[eê]me|vraiment|franchement|honn[eê]tement|ok|bon|j[' ]?ai d[eé]cid[eé]|c[' ]?est (?:tr[eè]s )?gentil
  merci (?:pour|de) (?:l'|votre |cette |la )(?:offre|proposition)
contented: |
  reste rester restons continue continuer bien bon content contente satisfait satisfaite ok va ira comme grave
insists: |
  (?:je (?:veux|voudrais|souhaite|pr[eé]f[eè]re)|j[' ]?aimerais)(?: (?:toujours|quand m[eê]me|juste|vraiment|simplement)){0,2}
  pouvez[- ]vous|peux[- ]tu|juste|simplement|oui

hedges: |
  n non nan ne pas jamais rien aucun aucune ni stop arrête arrete arrêtez arretez annule annulez annuler refuse oublie
  oubliez ignorez garde garder gardez laisse laissez plutôt plutot lieu faux fausse mauvais mauvaise incorrect erreur
  trompé trompe trompée trompee oups pardon désolé desole désolée desolee blague plaisante hésite hesite changer changé
  change correction autre différent different différente differente sauf excepté excepte sans moins mais cependant
  pourtant toutefois si s'il seulement uniquement condition pourvu dépend depend réserve reserve quand lorsque dès des
  après apres avant jusqu'à jusqu'a pendant d'abord puis ensuite attends attendez attendre instant moment tard bientôt
  bientot demain prochain prochaine minute seconde peut probablement réfléchir reflechir réfléchis reflechis vérifier
  verifier vérifie verifie finalement fait hmm euh ps gratuit gratuite remboursement
