salutation: |
  (?:hi|hallo|hey|moin|servus|liebe[rs]?|guten (?:tag|morgen|abend)|sehr geehrte[rs]?)\b(?: [\w./-]{1,30}){0,3}[,!:.]?
closing: |
  (?:mit )?(?:(?:freundliche|beste|viele|liebe|herzliche|sch[oö]e?ne)[mn]? ){0,2}(?:gr[uü]e?ssen?|gruss)|mfg|lg|vg|hochachtungsvoll
  (?:vielen|besten|herzlichen) dank(?: im voraus)?|danke(?: sch[oö]e?n| im voraus)?|alles gute
client_line: |
  (?:von|mit) meinem (?:[\w-]{1,20} ){1,4}gesendet\.?|gesendet (?:von|mit) (?:meinem |der )?(?:(?:iphone|ipad|android|smartphone|handy|samsung|galaxy|outlook|mail|app|gmx|web\.de|f[uü]e?r|ios|windows)[ .-]{0,2}){1,6}
  outlook f[uü]e?r (?:ios|android|mac) (?:herunterladen|beziehen)
attribution: |
  am .{5,200} schrieb .{1,200}:|.{1,200} schrieb am .{5,100}:
separator: |
  -{2,20} ?(?:urspr[uü]e?ngliche|weitergeleitete|original)[ -]?nachricht ?-{0,20}|anfang der weitergeleiteten nachricht:|_{5,200}
first_field: |
  \*?von: ?\*?.{1,200}
field: |
  \*?(?:von|gesendet|datum|an|cc|kopie|betreff|antwort an): ?\*?.{0,200}
heading_words: am um uhr schrieb der das team hilfe
talk: |
  ich mir mich mein meine wir sie du ihr ihre es das ist war sind bin hat habe haben bitte will möchte moechte mochte
  brauche
not_names: |
  montag dienstag mittwoch donnerstag freitag samstag sonntag wochenende morgen nachmittag abend mensch person
  mitarbeiter vorgesetzter jemand betrug dringend anwalt
automatic: |
  \bautomatisch(?:e| (?:erstellte|generierte|erzeugte))? (?:antwort|nachricht|e-?mail|erstellt|generiert)|\babwesenheits|\bnicht im b[uü]e?ro\b
  \bantworten sie (?:bitte )?nicht\b|\bwir haben ihre \w{1,20} erhalten\b|\bihre \w{1,20} ist (?:bei uns )?eingegangen\b
  \bdank f[uü]e?r ihre (?:e-?mail|nachricht|anfrage)|\bunzustellbar\b
disclaimer: |
  \bdiese (?:e-?mail|nachricht)\b.{0,80}\bvertraulich
writer: ich mich mir mein meine meinen
