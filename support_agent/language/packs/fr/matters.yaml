# These also read messages in other languages, so none may match an ordinary word of one: "danger", "police".
parts:
  person: |
    (?:[eê]tre )?humains?|(?<=ne )personne|(?<=ie )personne|agents?|conseill(?:er|[eè]re)s?|op[eé]rat(?:eur|rice)|responsable|superviseur|sup[eé]rieur|manager
    quelqu[' ]?un|employ[eé]e?|repr[eé]sentante?|service (?:client|clients|client[eè]le|apr[eè]s-vente)
  money: |
    pr[eé]l[eè]vements?|paiements?|d[eé]bits?|transactions?|achats?|op[eé]rations?
  erase: |
    (?:supprim|effac|ferm|cl[oô]tur|d[eé]sactiv)(?:er|ez|e|iez)
  data: |
    compte|donn[eé]es|informations|profil|coordonn[eé]es

person: \b{{person}}\b

grave:
  safety: |
    \b(?:pris|prend|prendre|en) feu\b|\b(?:flammes|incendie|[eé]tincelles?|explos[eé]e?s?|[eé]lectrocut[eé]e?|[eé]lectris[eé]e?)\b|\b(?:d[eé]charge|choc) [eé]lectrique
    \brisque d[' ]?[eé]touffement|\b(?:bless[é]e?s?|blessures?|br[uû]lures?)\b|\br[eé]action allergique|\b(?:suis|s[' ]?est) (?:\w+ )?(?:br[uû]l[eé]|coup[eé](?!e? (?:tout|en|pendant))|bless[eé]|fait mal)e?\b
    \bm'a (?:br[uû]l[eé]|coup[eé]|bless[eé])|\bde la fum[eé]e\b|\b(?:[aà] fumer|a fum[eé]|(?:il|elle|[cç]a) fume)\b|\b(?:sent le|odeur de) (?:br[uû]l[eé]|fum[eé]e)
    \b(?:est|sont|[eé]tait) (?:\w+ )?dangereu(?:x|ses?)\b|\b[aà] l[' ]?h[oô]pital\b|\baux urgences\b|\bsuicider\b|\bme tuer\b|\bfin [aà] mes jours
  legal: |
    \b(?:mon|un|une|notre|d[' ]?un) avocate?\b|\b(?:en|la) justice\b|\b(?:au|le|les) tribuna(?:l|ux)\b|\bport\w{1,5} plainte\b|\bd[eé]pos\w{1,5} (?:une )?plainte\b
    \b(?:poursuites|action|recours|proc[eé]dure)s? (?:judiciaire|juridique|l[eé]gale)|\bdes poursuites\b|\bvous (?:poursuivre|attaquer|assigner)\b|\bun proc[eè]s\b
    \bmise en demeure\b|\bm[eé]diateur\b|\bdgccrf\b|\bassociation de consommateurs
  chargeback: |
    \br[eé]trofacturation|\bcontest\w+ (?:le |ce |cette |la |ces |l'|cet ){{money}}\b|\b(?:faire|fais|fait|ferai) opposition\b|\bouvr\w+ un litige
    \bbanque\b[^.?!]{0,40}\b(?:annul\w+ (?:le|ce) {{money}}|contest|rejet|bloqu|r[eé]cup[eé]r)|\b(?:contest|rejet|r[eé]cup[eé]r)[^.?!]{0,40}\b(?:aupr[eè]s de|par|via|avec) ma banque
  fraud: |
    \bfraud(?:e|es|uleu(?:x|ses?))\b|\b(?:arnaque|arnaqu[eé]e?|escroquerie|escroqu[eé]e?|pirat[eé]e?s?|piratage|hack[é]e?)\b(?<!pirate)(?<!pirates)|\bnon autoris[eé]e?s?\b|\busurp\w+ (?:d'|de mon |mon )identit[eé]
    \b(?:compte|carte) (?:\w+ ){0,3}(?:vol[eé]e?|pirate|hacke)\b|\b(?:vol[eé]|voler|pirate) (?:ma carte|mon compte|mes identifiants)|\bsans mon (?:autorisation|accord|consentement)|\b[aà] mon insu
    \bquelqu[' ]?un (?:[\w']+ ){0,4}(?:utilis|acc[eé]d|acc[eè]s|connect|command|achet|pay|servi|pass)\w* (?:\w+ ){0,4}(?:ma carte|mon compte)
    \breconnais pas (?:\w+ ){1,2}{{money}}\b|\b(?:{{money}}|commandes?)\b[^.?!]{0,40}\bque (?:je n[' ]?ai|j[' ]?ai|je ne reconnais) (?:pas|jamais)(?: (?:fait|effectu[eé]|autoris[eé]|pass[eé])|(?<=reconnais pas))
    \bai (?:pas|jamais) (?:fait|effectu[eé]|autoris[eé]|pass[eé]) (?:ce|cet|cette) (?:{{money}}|commande)\b
    \b{{money}} (?:qui )?(?:n[' ]?est|ne sont|ne vient) pas de moi\b
  data_request: |
    \b{{erase}} (?:d[eé]finitivement |imm[eé]diatement )?(?:toute?s? )?(?:mon|mes|notre|nos|le|les) (?:\w+ )?{{data}}\b
    \b(?:suppression|effacement|fermeture|cl[oô]ture) (?:\w+ )?(?:de (?:toutes )?(?:mon|mes)|du|des) {{data}}\b|\bdroit (?:[aà] l[' ]?(?:oubli|effacement)|d[' ]?acc[eè]s)|\b(?:rgpd|cnil)\b
    \b(?:compte|donn[eé]es) (?:\w+ ){0,2}(?:soit|soient) (?:supprim[eé]|effac[eé]|ferm[eé])|\bque vous (?:avez|d[eé]tenez|savez) sur moi\b

wishes:
  not_helped: |
    \b(?:[cç]a|cela|vous|tu) (?:ne )?m[' ]?(?:aide[sz]?|a|avez) pas(?: aid[eé]|(?<!a pas)(?<!avez pas))|\br[eé]pond\w* pas [aà] ma question|\bpas ce que j[' ]?ai demand[eé]
    ^\W*(?:ce n[' ]?est |c[' ]?est )?pas (?:tr[eè]s )?utile\W*$|\b(?:tu es|vous [eê]tes) inutiles?\b|\b(?:sers|servez) [aà] rien
  asked_for_person: |
    (?<!pas )\bavoir (?:une? )?{{person}} (?:au t[eé]l[eé]phone|en ligne)\b
    (?<!pas )\b(?:parler|discuter|[eé]changer|joindre|contacter|(?:passez|passe|transf[eé]rez)[- ]moi|me (?:passer|transf[eé]rer)|en (?:relation|contact)) (?:\w+ ){0,4}{{person}}\b
    \b(?:veux|voudrais|exige|pr[eé]f[eè]re|donnez[- ]moi|besoin) (?:d')?(?:une?|le|votre) (?:vraie? )?(?:humain|personne|agent|conseill(?:er|[eè]re)|op[eé]rateur|responsable)\b
    ^\W*(?:une? )?(?:vraie? )?{{person}}\W*(?:s[' ]?il (?:vous|te) pla[iî]t|svp|stp|maintenant)?\W*$

worth_a_look: |
  feu|flammes|incendie|[eé]tincelle|explos|[eé]lectr|[eé]touff|bless|br[uû]l|allergique|coup[eé]|fait mal|fum|dangereu|h[oô]pital|urgences|suicider|me tuer
  mes jours|avocat|justice|tribuna|plainte|judiciaire|juridique|l[eé]gale|poursui|attaquer|assigner|proc[eè]s|demeure|m[eé]diateur|dgccrf
  consommateurs|r[eé]trofact|contest|opposition|litige|banque|fraud|arnaqu|escroqu|pirat|hack|autoris|usurp|carte|identifiants|mon accord
  consentement|insu|{{money}}|commande|{{data}}|droit|rgpd|cnil|sur moi|aid|ma question|demand[eé]|utile|[aà] rien|personne|{{person}}
their_own: |
  \b(?:[aà]|avec) (?:mon|ma|notre) (?:responsable|chef|[eé]quipe)\b
