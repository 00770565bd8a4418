parts:
  clitic: (?:(?:me|te|se|nos|les?|l[oa]s?) )

# A cue takes in a verb that only tells of something, so that it can be told from "no el rojo".
cues: |
  \b(?:en (?:vez|lugar) del?|aparte del?|excepto|salvo|(?<=todo )menos)\b
  \b(?:ya )?no(?: {{clitic}}{0,2}(?:he|ha|han|hemos|puedo|puede|consigo))?\b
  \b(?:nunca|jam[aá]s|nada|nadie|ning[uú]n|ningun[oa]|ni|tampoco|sin)\b

idioms: |
  \bno s[oó]lo\b|\b(?:por qu[eé]|o|c[oó]mo) no\b(?= ?(?:[?.!,]|$))|\bsin (?:embargo|duda|problemas?|prisa)\b|\bde nada\b|\bnada m[aá]s\b
  \bno (?:hay (?:problema|prisa|duda)|pasa nada|importa|obstante|te preocupes|se preocupe)\b|\bno\. ?#?\d

scope_ends: |
  [;!?¿¡()\n—]|[.:](?!\w)|\s[-–]\s|,(?!\d)
  \b(?:pero|sino|aunque|porque|ya que|hasta que|a menos que|si|mejor)\b
  \b(?:y|as[ií] que) (?:yo|quiero|necesito|ahora|luego|por favor|puedes?|me)\b|\b(?:me refer[ií]a|quer[ií]a decir|s[oó]lo (?:el|la|mi))\b
  (?<=\bno) (?:gracias|por favor|perd[oó]n|espera)\b

denied_before: |
  \W*(?:(?:y|no) )?((?:el|la|los|las|es[aeo]|est[aeo])\b(?: [\w-]{1,30})?) no
second_thoughts: |
  (?:[,.;…]| [-–—]) (?:(?:perd[oó]n|digo|quiero decir|mejor dicho)\b[ ,.:]{1,3}){1,4}
turns_down: |
   no (?:puedo|me (?:va|viene))\b
