# The title of a front page that has none.
untitled: Help

# What a ticket says that the docs lack.
lacks_answer: "an answer to: {question}"
lacks_words: "any mention of: {words}"
lacks_amount: the amount asked for, in {page}
lacks_docs: "any docs: none have been ingested"

# Questions with their answers, which show how an embedder rates related and unrelated texts.
probes:
  When does the library close on Sundays?:
    "Visiting\nOn Sundays the reading rooms are open from noon until five."
  Can I bring my dog on the train?:
    "Travelling with animals\nUp to two pets ride free if they are on a lead."
  my oven wont heat up:
    "Troubleshooting\nIf the oven stays cold, check that the timer isn't set to automatic."
  How do I renew my passport?:
    "Passports\nApply online with a recent photo, and post us your expired document."
  Is the gym included in the room rate?:
    "Facilities\nHotel guests use the fitness centre at no extra cost."
  How often should I water a cactus?:
    "Plant care\nSucculents need a soak only when the soil is completely dry."
  Can I take the exam again if I fail?:
    "Resits\nStudents who miss the pass mark get one more attempt in August."
  Where do I put old batteries?:
    "Recycling\nTake batteries and light bulbs to the hazardous waste point."

# The heading of a passage from a PDF.
on_page: "{heading}, page {number}"

# A heading over a table of contents, which is left out with it.
contents: (?:table of )?contents|on this page|in this (?:article|guide|page)

# What the columns of a file of questions and answers may be called.
faq_columns:
  question: questions?|q|faq|(?:faq|customer)[ _]question|question[ _]text
  answer: answers?|a|response|reply|faq[ _]answer|answer[ _]text
  category: category|topic|section
  url: url|link
