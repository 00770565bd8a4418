untitled: Hilfe

lacks_answer: "eine Antwort auf: {question}"
lacks_words: "jede Erwähnung von: {words}"
lacks_amount: die erfragte Zahl, in {page}
lacks_docs: "Hilfeseiten: Es wurden noch keine eingelesen"

probes:
  Wann schließt die Bibliothek am Sonntag?:
    "Besuch\nSonntags sind die Lesesäle von zwölf bis siebzehn Uhr geöffnet."
  Darf ich meinen Hund im Zug mitnehmen?:
    "Reisen mit Tieren\nBis zu zwei Haustiere fahren kostenlos mit, wenn sie angeleint sind."
  mein backofen wird nicht heiß:
    "Störungen\nBleibt der Ofen kalt, prüfen Sie, ob die Zeitschaltuhr auf Automatik steht."
  Wie verlängere ich meinen Reisepass?:
    "Pässe\nStellen Sie den Antrag mit einem aktuellen Foto und senden Sie uns das abgelaufene Dokument."
  Ist der Fitnessraum im Zimmerpreis enthalten?:
    "Ausstattung\nHotelgäste nutzen den Sportbereich ohne Aufpreis."
  Wie oft muss ich einen Kaktus gießen?:
    "Pflanzenpflege\nSukkulenten brauchen erst Wasser, wenn die Erde ganz trocken ist."
  Kann ich die Prüfung wiederholen, wenn ich durchfalle?:
    "Nachprüfungen\nWer nicht besteht, erhält im August einen weiteren Versuch."
  Wohin mit alten Batterien?:
    "Entsorgung\nBringen Sie Batterien und Leuchtmittel zur Schadstoffsammelstelle."

on_page: "{heading}, Seite {number}"

contents: inhalt(?:sverzeichnis)?|auf dieser seite|in diesem artikel

faq_columns:
  question: fragen?|f|faq|kundenfrage|questions?
  answer: antwort(?:en)?|a|answers?
  category: kategorie|thema|bereich|category
  url: url|link
