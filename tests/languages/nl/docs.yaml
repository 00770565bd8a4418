untitled: Hulp
lacks_answer: "een antwoord op: {question}"
lacks_words: "iets over: {words}"
lacks_amount: het gevraagde bedrag, in {page}
lacks_docs: "hulppagina's: er zijn er nog geen ingelezen"
probes:
  Wanneer sluit de bibliotheek?: De leeszaal is open tot vijf uur.
  Mag mijn hond mee in de trein?: Huisdieren reizen gratis.
on_page: "{heading}, pagina {number}"
contents: inhoud(?:sopgave)?
faq_columns: {question: vraag, answer: antwoord, category: onderwerp, url: url|link}
