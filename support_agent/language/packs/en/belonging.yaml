# Which slot a value is for, by the words around it.
parts:
  filler: '(?: (?:on|at|the|about|around|of|in|be|is|\0+))*:? ?$'

# These end just before the value.
before:
  start: \b(?:from|between|start(?:ing|s)?|beginning|leaving|arriving){{filler}}
  end: (?:\b(?:to|until|till?|through|thru|end(?:ing|s)?|returning|back)|(?<=\0)\s?[-–—]){{filler}}
  old: '\b(?:instead of|rather than|currently|used to be|(?:old|current|previous)(?: \w+){0,2} (?:is|was)){{filler}}'
  new: '\b(?:new(?: \w+){0,2}(?: is|(?=:))|should be|make it){{filler}}'
# In a request for a change, these say which record is to change.
describes: \b(?:on|at|of|my|our|the|for)[ ]$
changes: \b(?:chang|mov|reschedul|rebook|switch|updat|amend|postpon|push|swap|upgrad|downgrad|increas|reduc|rais|lower)\w*
# How long something is to last, and what stands for those words in saying when it ends.
lasting: |
  (?:\bfor |^\W*)(?:the next |about |just )?(?=(?:\w+ ){1,3}?(?:days?|weeks?|months?|fortnight)\b(?! (?:ago|from|after|before)))(?=an? |\d|one|two|three|four|five|six|seven|eight|nine|ten)
until_after: "until in "
# A question that asks for a total isn't answered by a difference.
total: \b(?:total|altogether|in all|overall)\b
more_before: |
  \b(?:add\w*|remov\w+|drop|lose|buy|cut|cancel|another|extra|by|off|rid of|plus|minus)(?: (?:us|me|an?|on|extra|further))* ?$
more_after: '^ ?(?:\w{1,20} )?(?:more|extra|additional|further|new|fewer|less|off|spare|unused|too many)\b'
greeting: \bhow are you\b|\b(?:happy|have an? \w+) $
objects: \b(?:wrong|incorrect|mistake|typo|change|different|another|other|earlier|later)\b
keeps: \b(?:same|keep)\b
bare_no: ^\W*no\b

# The words of a slot's name that give it a side.
names:
  start: from start starts starting begin first in arrival arrive depart departure since
  end: to until till end ends ending last out return resume
  old: old current previous original
  new: new

# How each kind is spoken of, besides by the slot's own name.
kinds:
  date: day date
  time: time
  datetime: day date time
  DateRange: day days date dates
  Decimal: amount sum
  int: number
  EmailAddress: email
  PhoneNumber: phone number mobile
  PersonName: name
  PostalAddress: address
