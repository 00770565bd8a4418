parts:
  particle: bitte|aber|lieber|doch|auch|leider|eher|besser|dann|also|nun|gar|bestimmt|sicher|mir|bei mir|uns
  determiner: d(?:ie|as|e[mnr])|(?:mein|unser|dies)(?:e[mnrs]?)?
  preposition: am|um|im|in|an|nach|zu[mr]?|ab|f[uü]e?r|mit
  verb: |
    ist|sind|war|geht|gehen|passt|passen|stimmt|kommt|kommen|kam|hilft|klappt|h[aä]e?lt|l[aä]e?dt|l[aä]e?uft|gef[aä]e?llt|\w{1,20}ier(?:t|en)
    leuchtet|reicht|schliesst|startet|tut|will|kann|m[oö]e?chte|mag|ich|wir|es|noch|immer
  time: |
    (?:mon|diens|donners|frei|sams|sonn|vormit|nachmit)tags?|mittwochs?|heute|(?:[uü]e?ber)?morgens?|abends?
    \d[\d.:]{0,9}(?: ?uhr)?|\d\d?\. ?[^\W\d]{3,9}
  # An article by itself, or with adjectives and one noun; a reference or a number; a day or a time.
  thing: |
    {{determiner}}(?: (?!{{verb}}\b|{{particle}}\b)(?:\w{2,20}en? (?!\w+(?:t|en)\b|{{verb}}\b|{{particle}}\b)){0,2}?[\w-]{1,30}(?: [a-z#-]{0,6}\d{1,12})?)?
    [a-z#-]{0,6}\d{1,12}|{{time}}

cues: |
  \b(?:nicht mehr|(?:an)?statt|anstelle(?: von)?|au(?:ß|ss)er|abgesehen von|bis auf)\b
  \b(?:nicht|nichts|nich|net|ned|nein|nie|niemals|niemand|nirgends|nirgendwo|kein(?:e[mnrs]?|s|erlei|esfalls)?|weder|ohne)\b

idioms: |
  \bnicht nur\b|\b(?:warum|wieso|oder) nicht\b|\bnicht wahr\b|\bnichts als\b
  \bkeine? (?:problem|sorge|zweifel|wunder|eile|stress|thema)\b|\bmacht nichts\b|\bstatt\b(?= ?(?:[.,!?]|$))

# "Nein" only answers, and covers nothing.
scope_ends: |
  [;!?()\n—]|(?<!\d)[.:](?!\w)|(?<=\d{3})\.(?!\w)|\s[-–]\s|,(?!\d)|(?<=\bnein)
  \b(?:aber|sondern|jedoch|obwohl|weil|denn|bis|wenn|falls|sofern|lieber)\b
  \bund (?:ich|wir|sie|es|dann|jetzt|bitte|kann|k[oö]e?nnen)\b|\b(?:ich meinte?|nur (?:die|den|das|mein\w*))\b

# Not "die Lampe geht nicht", which only tells of the lamp.
denied_before: |
  \W*(?:{{particle}} )?((?:{{preposition}} )?{{thing}})(?: (?:meint?e|wollte) ich| (?:ist|war) es)?(?: {{particle}}){0,3} nicht
  \W*(?:{{particle}} )?((?:{{preposition}} |de[rn] )?{{time}}) (?:geht(?: es)?|passt(?: es)?|stimmt|kann ich)(?: {{particle}}){0,3} nicht
  \W*ich meine ({{thing}})(?: {{particle}}){0,3} nicht
second_thoughts: |
  (?:[,.;…]| [-–—]) (?:(?:nein|sorry|pardon|ich meine|ich meinte|oder besser)\b[ ,.:]{1,3}){1,4}
turns_down: |
   (?:geht|passt) (?:leider )?nicht\b
