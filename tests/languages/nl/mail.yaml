salutation: '(?:beste|hoi|hallo)(?: \w{1,30})?,?'
closing: met vriendelijke groet|groetjes
client_line: verzonden vanaf mijn \w+
attribution: op .{5,200} schreef .{1,100}[:]
separator: -{2,20} ?oorspronkelijk bericht ?-{0,20}
first_field: "van: .{1,200}"
field: "(?:van|aan|datum|onderwerp): .{0,200}"
heading_words: op om schreef
talk: ik mijn je is wil
not_names: medewerker fraude
automatic: \bautomatisch antwoord\b
disclaimer: ""
writer: ik mijn
