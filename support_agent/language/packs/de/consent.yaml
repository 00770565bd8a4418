# The whole vocabulary of a yes. The English pack explains each key of each file. All of this pack is model-written.
parts:
  very: |
    (?:(?:alles|so|ganz|sehr|v[oö]e?llig|vollkommen|absolut|genau|wirklich|total|soweit|f[uü]e?r (?:mich|uns)) ){0,3}
  good: |
    gut|super|prima|perfekt|wunderbar|bestens|klasse|toll|top|ausgezeichnet|hervorragend|ideal|spitze
  passable: |
    ok(?:ay|e)?|in ordnung
  that: |
    das(?: alles)?|dies|es|alles|(?:die|alle) (?:angaben|daten)
  to_me: |
    (?: so)?(?: f[uü]e?r (?:mich|uns))?(?: so)?
  please: |
    (?: (?:bitte|gerne?|ruhig|einfach))?

agrees: |
  j|ja+|jawohl|jo+|jupp?|jepp?|jap|👍|(?:na |aber )?(?:klar|sicher|nat[uü]e?rlich|selbstverst[aä]e?ndlich)|(?:sehr |aber )?gerne?
  auf jeden fall|unbedingt|definitiv|absolut|(?:ganz )?genau(?: so| das| die| der| den| diese[nrs]?)?|exakt
  (?:{{that}} )?(?:stimmt|stimmen|passt|passen)(?: mir| uns)?(?: alles| genau| gut| super| perfekt)?{{to_me}}
  (?:{{that}} (?:ist|sind|w[aä]e?re) |ist )?{{very}}(?:richtig|korrekt|perfekt){{to_me}}
  {{that}} (?:ist|sind|w[aä]e?re) {{very}}{{good}}{{to_me}}|so ist es(?: richtig)?|das ist d(?:ie|er|as) richtige(?: sache)?
  (?:{{that}} )?(?:klingt|h[oö]e?rt sich|sieht) {{very}}(?:{{good}}|richtig)(?: an| aus)?
  (?:(?:{{that}} )?ist )?{{passable}} f[uü]e?r (?:mich|uns)|(?:das )?geht (?:klar|in ordnung)
  (?:(?:ich bin|bin|wir sind) )?(?:damit )?einverstanden|abgemacht|(?:hiermit )?best[aä]e?tigt|akzeptiert|genehmigt
  (?:ich |hiermit )?(?:best[aä]e?tige|akzeptiere)(?: ich)?(?: das| es| dies)?(?: hiermit)?|(?:ich )?stimme (?:dem )?zu
  (?:(?:machen|tun|veranlassen|erledigen) sie|mach|macht|tu){{please}} (?:das|es)(?: so)?|(?:so|das) machen wir(?: das| es)?|machen wir so
  (?:bitte |gerne? )(?:so )?(?:machen|ausf[uü]e?hren|durchf[uü]e?hren|veranlassen)|fortfahren|weitermachen|fahren sie{{please}} fort
  fahre?{{please}} fort|(?:machen sie|mach){{please}} weiter|nur zu|los geht'?s|legen sie los|leg los
  (?:sie k[oö]e?nnen|du kannst) (?:fortfahren|weitermachen|loslegen|(?:das|es)(?: so| gerne?)? machen)
  (?:genau )?(?:das|so) (?:will|m[oö]e?chte|wollte) ich(?: es| das)?

mildly_agrees: |
  (?:(?:{{that}} )?ist )?{{very}}{{passable}}(?: so)?|alles klar|na gut|(?!alles ){{very}}{{good}}
parting: |
  \b(?:danke?\w*|merci|thx|ach|oh|tsch[uü]e?ss)\b|🙏

# A request to us, and a question without its mark: "stimmt die Adresse".
no_yes: |
  \bbitte best[aä]e?tigen\b|\bbest[aä]e?tigen sie\b|(?:^|[,.!] ?|\bund )(?:bitte )?best[aä]e?tige bitte\b
  (?<!\bdas )(?<!\bes )\b(?:stimmt|stimmen|passt|passen) (?:die|der|das|mein\w*)\b|\bja ja\b

courtesy: |
  (?:(?:vielen|besten|herzlichen|lieben) ){1,2}dank(?: ihnen| dir)?(?: f[uü]e?r (?:ihre|deine|die) hilfe| im voraus)?
  (?:ich )?danke(?: ?sch[oö]e?n| sehr| ihnen| dir| vielmals)?(?: f[uü]e?r (?:ihre|deine|die) hilfe| im voraus)?|merci|thx|🙏
  bitte(?: sehr)?|hallo|hi|hey|guten (?:tag|morgen|abend)|oh|ah|ach|also|dann|jetzt|sofort|und|einfach|alles gut|f[uü]e?r mich
  kein problem|das w[aä]e?re (?:sehr )?(?:nett|lieb)|ich bin (?:mir )?sicher|ich (?:will|m[oö]e?chte)(?: das| es)?|das ist (?:es|sie|er)

often_mistyped: einverstanden natürlich natuerlich naturlich bestätige bestaetige bestatige

objects: sie es ihn das die den der dem diese diesen dieses meine meinen mein unsere für fuer fur mich mir bitte
determiners: der die das den meine meinen mein unsere diese dieser diesen dieses
pronoun: das
stand_in: sache
links: zu für fuer fur
carries_out: ""
noun_endings: ""
inflects: true
# The verb comes last: "Ich kann den Termin verschieben".
undertaking: |
  \b(?:ich (?:kann|k[oö]e?nnte|werde)|(?:soll|kann|werde) ich) [^.,;:!?]{0,120}?\b([^\W\d]{2,30}(?:en|ern|eln))(?= ?(?:[.,;:!?]|$|und\b|oder\b))

refuses: |
  n|nei+n|ne+|n[oö]e?|👎|auf (?:gar )?keinen fall|keinesfalls|(?:lieber|eher|sicher|bestimmt|wirklich|diesmal|heute) nicht
  (?:(?:ich habe|habe|hab) )?(?:daran )?kein(?:en)? (?:interesse|bedarf)|(?:(?:ich bin|bin) )?nicht interessiert
  (?:ich )?(?:verzichte(?: darauf)?|lehne (?:das |es )?ab)|nichts f[uü]e?r mich
  (?:das|es) (?:will|m[oö]e?chte|brauche) ich nicht|ich (?:will|m[oö]e?chte|brauche) (?:(?:das|es|das angebot) nicht|kein(?:en)? (?:angebot|rabatt))
  das (?:hilft|n[uü]e?tzt|bringt) (?:mir )?nichts?
softens: |
  sorry|leider|aber|trotzdem|dennoch|wirklich|ehrlich gesagt|ok(?:ay)?|tut mir leid|ich habe mich entschieden
  (?:danke|vielen dank) f[uü]e?r (?:das|ihr|dein) angebot|(?:das ist )?(?:sehr )?(?:nett|freundlich)(?: von ihnen| gemeint)?
contented: bleibe bleiben bleibt weiter weiterhin gut zufrieden ok okay passt ordnung egal so
insists: |
  (?:ich|wir) (?:will|wollen|m[oö]e?chten?|w[uü]e?rden?)(?: (?:trotzdem|immer noch|wirklich|einfach|nur|lieber|gerne?)){0,2}
  k[oö]e?nnen sie|kannst du|immer noch|nur|ja

hedges: |
  nich net ned n nein ne nee nö noe no nicht nichts nie niemals kein keine keinen keinem keiner keinesfalls weder stopp stop halt
  abbrechen abbruch rückgängig rueckgaengig ruckgangig widerrufen ablehnen vergiss vergessen ignorieren behalten behalte
  lassen lass lieber stattdessen statt anstatt falsch falsche falschen fehler irrtum versehen tippfehler ups sorry
  entschuldigung scherz spaß spass unsicher ändern aendern andern geändert geaendert geandert korrektur andere anderen
  anderes anders meinte gemeint außer ausser ohne aber jedoch allerdings obwohl doch wenn falls sofern solange sobald
  nur vorausgesetzt bedingung vorbehalt nachdem bevor bis während waehrend wahrend erst zuerst vorher dann warte warten
  moment augenblick später spaeter spater gleich bald morgen nächste naechste nachste irgendwann minute sekunde
  vielleicht eventuell wahrscheinlich vermutlich überlegen ueberlegen uberlegen überlege ueberlege uberlege überlegt
  ueberlegt uberlegt nachdenken prüfen pruefen prufen eigentlich hmm hm äh aeh ah ähm aehm ahm ps kostenlos gratis
  umsonst erstattung
