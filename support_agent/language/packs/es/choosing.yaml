filler: el la los las un una mi mis de del y o en para a al con es yo por favor ese esa este esta que
place_padding: |
  el la los las lo número numero opción opcion opciones artículo articulo y por favor porfa es era ese esa quiero quería
  queria decir me refiero al a elijo gracias ok vale solo perdón perdon mejor ah entonces pues en de lista ellos no con
last_place: último ultimo última ultima abajo
other_places:
  "1": primer arriba
  "2": segundo segunda
  "7": septimo septima
  "10": decimo decima
named_place: \b(?:n[uú]mero|opci[oó]n|n[º°o]\.) ?(?P<number>\d{1,2}|\w{3,6})\b|\b(?:el|la) (?P<ordinal>\w{5,7})\b(?= ?(?:,|$|por favor|de la lista))
list_break: ;|,? \b(?:y|e|adem[aá]s de|tambi[eé]n)\b| & |,(?![^(]{0,200}\))(?!\d)
left_behind: |
  \bdel? \w+(?: \w+){0,2}(?= al? )
replaced_by: \b(?:por(?! favor)|al?)\b
everything: \b(?:tod[oa]s?|amb[oa]s|l[oa]s dos|enter[oa]|complet[oa]|cada)\b
all_records: \b(?:tod[oa]s|amb[oa]s) (?:mis|los|las|ell[oa]s|es[oa]s|nuestr[oa]s)\b|^\W*(?:tod[oa]s?|amb[oa]s|l[oa]s dos)\W*(?:por favor)?\W*$
only: \b(?:s[oó]lo|solamente|[uú]nicamente)\b
adding: \b(?:tambi[eé]n|adem[aá]s|a[nñ]ad[ea]|agrega|y (?:el|la|los|las))\b
other: \b(?:el|la|mi|del|al) otr[oa]\b
before: \b(?:anterior|de antes|previ[oa])\b
after: \b(?:siguiente|de despu[eé]s|posterior)\b
most: \b(?:car[oa]|costos[oa]|grande|mayor|m[aá]s alt[oa])\b
least: \b(?:barat[oa]|econ[oó]mic[oa]|peque[nñ][oa]|menor|m[aá]s baj[oa])\b
newest: \b(?:m[aá]s nuev[oa]|reciente|actual|[uú]ltim[oa](?! (?:semana|mes|a[nñ]o)))\b
next_to_newest: \bpen[uú]ltim[oa]\b
oldest: \b(?:antigu[oa]|m[aá]s viej[oa]|primer[oa]?)\b
soonest: \bpr[oó]xim[oa]\b(?! (?:semana|mes|a[nñ]o|lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo))
late: \b(?:retrasad[oa]|atrasad[oa]|vencid[oa]|demorad[oa]|retraso|deber[ií]a haber)\b
# Fields are often named in English.
deadline: due vencimiento plazo
known_fields: |
  status state stage paid total amount price fee fare name title item items lines product type kind size colour color
  carrier courier tracking number reference estado importe precio nombre numero
roughly: \b(?:un[oa]s|aproximadamente|alrededor de|cerca de|casi|m[aá]s o menos|y pico|y algo)\b
above: \b(?:m[aá]s|por encima) de \W?$
below: \b(?:menos|por debajo) de \W?$
earlier_than: \b(?:antes del?|anterior al?|m[aá]s de) \w+
later_than: \b(?:despu[eé]s del?|posterior al?|menos de) \w+
statuses:
  paid: [pagada, pagado]
  unpaid: &owed [impagada, sin pagar, por pagar, debo]
  overdue: *owed
owned: ""
new_value: |
  \bal(?: (?!(?:para|con|y|pero|porque)\b)[\w:@.+'-]+){1,6}
asked_state: ""
initials: {extra: x}
ending: |
  \b(?:termina|terminad[oa]|acaba|acabad[oa]) en (\d{2,6})\b
either: o ni
kept: |
  \bme quedo con(?: \w+){1,3}
