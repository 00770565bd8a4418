filler: de het een mijn van en of graag
place_padding: de het nummer optie graag
last_place: laatste
other_places: {"1": bovenste}
named_place: \bnummer (?P<number>\d{1,2})\b|\bde (?P<ordinal>\w+e)\b
list_break: ;|,| en\b
left_behind: \bvan \w+(?= naar )
replaced_by: \b(?:voor|naar)\b
everything: \b(?:alles|allebei)\b
all_records: \bal mijn\b
only: \balleen\b
adding: \book\b
other: \bde andere\b
before: \bvorige\b
after: \bdaarna\b
most: \bduurste\b
least: \bgoedkoopste\b
next_to_newest: \bvoorlaatste\b
newest: \bnieuwste\b
oldest: \boudste\b
soonest: \beerstvolgende\b
late: \bte laat\b
deadline: due
known_fields: status total
roughly: \bongeveer\b
above: \bboven $
below: \bonder $
earlier_than: \bvoor \w+
later_than: \bna \w+
statuses: {}
owned: ""
new_value: \bnaar \w+
asked_state: ""
initials: {}
ending: |
  \b(?:eindigt|eindigend) op (\d{2,6})\b
either: of noch
kept: ""
