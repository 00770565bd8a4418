filler: |
  der die das den dem ein eine einen mein meine meinen von und oder in im an am für fuer fur zu mit es ist ich bitte
  diese
place_padding: |
  der die das den dem nummer nr option punkt position artikel und bitte es ist war ich meine meinte will möchte moechte
  mochte nehme nimm danke ok okay nur sorry doch oh dann was mit in auf aus liste davon nein lieber stattdessen
last_place: letzte letzter letztes letzten letztere letzteres unterste unten
other_places:
  "1": erstere ersteres oberste oben
  "5": fuenf funf fuenfte funfte fuenften funften
named_place: \b(?:nummer|option|nr\.?) ?(?P<number>\d{1,2}|\w{3,6})\b|\b(?:die|der|das|den) (?P<ordinal>\w{2,8}ten?)\b(?= ?(?:,|$|bitte|davon))
list_break: ;|,? \b(?:und|sowie|plus|ausserdem)\b| & |,(?![^(]{0,200}\))(?!\d)
left_behind: |
  \bvo[nm] \w+(?: \w+){0,2}(?= (?:auf|zu[mr]?|nach) )
replaced_by: \b(?:gegen|durch|auf|zu[mr]?)\b
everything: \b(?:alles?|beides?|ganzen?|gesamten?|komplett(?:en?)?|s[aä]e?mtliche|jede[nrs]?)\b
all_records: \b(?:alle|beide|s[aä]e?mtliche) (?:meine|unsere|diese|davon)\b|\bsie (?:alle|beide)\b|^\W*(?:alle beide|alles?|beides?)\W*(?:bitte)?\W*$
only: \b(?:nur|bloss|lediglich)\b
adding: \b(?:auch|ausserdem|ebenfalls|zus[aä]e?tzlich|dazu|und d(?:ie|e[nr]|as))\b
other: \b(?:d(?:ie|e[mnr]|as)|meine[mnr]?) anderen?\b
before: \b(?:davor|vorherige[nrs]?|vorige[nrs]?(?! (?:woche|monat|jahr))|fr[uü]e?here[nrs]?)\b
after: \b(?:danach|darauffolgende[nrs]?|folgende[nrs]?|sp[aä]e?tere[nrs]?)\b
most: \b(?:teuerste|teurere|teure|gr[oö]e?sste|h[oö]e?chste|grosse)[nrs]?\b
least: \b(?:(?:billig|g[uü]e?nstig)(?:st|er)?e|kleinste|niedrigste|kleine)[nrs]?\b
newest: \b(?:neue?ste|neuere|sp[aä]e?tere|j[uü]e?ngste|aktuell(?:st)?e|letzte(?![nrs]? (?:woche|monat|jahr|nacht|\w+tag|mittwoch|\w+ (?:tage|wochen))))[nrs]?\b|\bzuletzt\b
next_to_newest: \b(?:vorletzte|zweitletzte|zweitneue?ste)[nrs]?\b
oldest: \b(?:[aä]e?lteste|[aä]e?ltere|fr[uü]e?here|fr[uü]e?heste|erste)[nrs]?\b
soonest: \b(?:n[aä]e?chste|kommende|anstehende)[nrs]?\b(?! (?:woche|monat|jahr|\w+tag|mittwoch))
late: \b(?:versp[aä]e?tet|[uü]e?berf[aä]e?llig|verz[oö]e?gert)\w{0,2}\b|\b(?:zu sp[aä]e?t|versp[aä]e?tung|l[aä]e?ngst)\b
# Fields are often named in English.
deadline: due fällig faellig fallig frist
known_fields: |
  status state stage paid total amount price fee fare name title item items lines product type kind size colour color
  carrier courier tracking number reference zustand summe betrag preis artikel nummer
roughly: \b(?:etwa|ungef[aä]e?hr|circa|ca|rund|knapp|fast|um die|oder so)\b
above: \b(?:[uü]e?ber|mehr als) \W?$
below: \b(?:unter|weniger als) \W?$
earlier_than: \b(?:vor dem|[aä]e?lter als|vor (?:[uü]e?ber|mehr als)) \w+
later_than: |
  \b(?:nach(?: dem)?|weniger als) \w+
statuses:
  paid: [bezahlt, beglichen]
  unpaid: &owed [unbezahlt, offen, ausstehend]
  overdue: *owed
owned: ""
new_value: |
  \bauf(?: (?!(?:f[uü]e?r|mit|von|und|aber|weil)\b)[\w:@.+'-]+){1,6}
asked_state: |
  (?:ist|sind|wurden?) (?:meine?|unsere?|d(?:er|ie|as)) [^,.?]{1,60}? (?P<state>\w+)(?: worden)?\W*$
initials: {extra: x}
ending: |
  \b(?:endet|endend|endziffern?)(?: auf| mit)? (\d{2,6})\b
either: oder noch
kept: |
  \b(?:d(?:ie|e[nr]|as)|meine?n?) \w+(?: \w+)? (?:behalte ich|bleibt)\b
