# The little grammar that the local interpreter needs. Patterns are for folded text unless they say otherwise.
parts:
  wh: (?:what|where|when|why|how|which|who)(?:'?s|'re)?
  lead: |
    and|also|but|so|then|oh|ok|okay|now|just|actually|sorry|hi|hello|hey|btw|plus|yes|yeah|no|nah|nope|well|first(?:ly)?
    second(?:ly)?|please|pls|kindly|wait|hang on|hold on|hm+|um+|er|yo|ah|anyway|hiya|heya|cool|great|right|thanks|lastly|finally|\d(?=[.)])
  enquires: |
    {{wh}}(?! (?:i|you|we) (?!can))|do(?= (?:i|you|u|we|they|these|those|all|any|both|my|our|your|\w+[^\Ws]s|people)\b| the \w+ ?\w*s\b)|does|did|is(?! not| too| very)|isn't|are|(?:has|have|was|were)(?! been| \w+ing\b(?<!thing))|will
    would (?:the|it(?! be (?:possible|ok))|that|this|there|my|i)|any (?:news|update|idea|chance|word)|(?:can|could|may|should|am|must) (?:i|we)|can (?!you|u\b)
  auxiliary: |
    is|are|was|were|has|have|had|will|would|can|could|should|does|did|do|be|been|(?:is|are|was|has|have|does|did|wo|ca)n'?t
  relative: that|that's|thats|which|who|with|from|for|of|i|i've|you|you've|we|on|due|worth|at|in|before|after|by|ending
  no_name: |
    {{auxiliary}}|{{relative}}|{{wh}}|the|my|our|a|an|to|and|or|but|so|as|if|it|it's|they|them|not|please|pls|then|too|yet
    now|again|back|instead|still|any|got|came|come|go|goes|get|gets|here|there|because|though|about|into|up|out|off|thanks

lead_in: \W*(?:{{lead}}\b\W*){0,5}
# How a clause opens when it wants to know something, and when it wants something done.
enquires: (?:{{enquires}})\b
may_i: (?:can|could|may) (?:i|we|my|our|it)\b
asks: |
  (?:{{enquires}}|can|could|would|tell|show|give|send|let(?! me (?!have|know|see \w))|help|check|list|find|need|want|explain|remind)\b
  (?!(?:\w+(?:ed|ing|s)|{{no_name}}|lost|forgot|broke|since|both|also|sent|paid|left|took|found|love|bought|change)\b)[a-z]{4,} (?:my|our)\b
wants: |
  \b(?:i|we|id|im)(?:'d| would|'m| am)? (?:\w+ )?(?:want|wanna|need|like|wish|trying|looking to|wonder(?:ing|ed)?|hoping|demand|rather|ask)\b
  \b(?:can|could|would|will) (?:you|u|i|we)\b|\bif you (?:would|could)\b|\bwanna\b|\bhow (?:do|can|to|much|long|many|(?:i|we) can)\b
  \b(?:want|need|like) to\b|\bplease\b.{6}|\bneeds? to be\b
auxiliary: "{{auxiliary}}"
# The verb of a request comes first, or after one of these.
before_verb: to you u i we please pls plz just kindly lets let's me and wanna also someone somebody
# At an offer, an order with one of these turns it down.
keeping: leave keep
# One of these shows that the word before it is a verb.
after_verb: the my our us me it them a an that this him her
# It asks about something rather than for it, wherever that stands.
wonders: |
  \b(?:know|ask|tell me|remind me|wonder\w*|check|confirm|see) (?:\w+ )?(?:{{wh}}|if|whether)\b|(?<!, )\b{{wh}} (?:is|was|does|do|did|will)\b|\byou confirm\b
# Before one of the agent's verbs, these take a request back, or only tell of one.
declining: |
  ^\W*(?:{{lead}}\b\W*){0,5}(?:don'?t|do not|never|no need (?:to|for)|not(?: an?)?|forget(?: about)?)\b
  \b(?:don'?t|do not|no longer) (?:\w+ )?(?:want|need|wish)\b(?! to (?:wait|keep|be|know))|\brather not\b
  \bnot (?:asking|looking|trying|after|wanting)\b|\b(?:i'?m|i am) not(?= \w+ing\b)
# An order whose `verb` comes last, as in the German "Bestellung stornieren". English has none.
closing_order: ""
# It belongs to the question that follows it.
supposing: \W*if (?:i|we) \w+ (?!(?:my|our|the|it|this|that|them|to|you|\w+ed)\b)[a-z]+\b
narrating: |
  \b(?:was|were) (?:going|about|thinking|planning|tempted)\b|\b(?:had to|nearly|almost|thought about|considered|used to)\b
  \b(?:might|may) (?:\w+ ){1,5}(?:later|some ?time|another)\b

# Where a sentence falls into clauses. `joins` counts only before one of `openers` or the agent's verbs. Any case.
breaks: |
  ^if (?:it|they|that)\b[^,]{3,50}?,? (?=i'd |i want |please |can |could )
  (?<=[a-z?,]) (?=[2-5]\) \w)|(?<=;) | [-–—] |(?:(?<=\bnvm)|(?<=\bnever mind)|(?<=\bnevermind)),? (?!(?:that|it)\W*$)
  [ ](?=just (?:tell|let|check|want|need|say|give|send)\b)(?<!\bi )
  (?<=[\w ']{60}) (?=(?:can|could) (?:you|u)\b)
  (?<=[\w ']{16})(?<! you)(?<! could)(?<! can)(?<! and)(?<! so) (?=please \w+ (?:it|them|the|my|our|us|me)\b)
joins: |
  (?:,? and| [+&]|,? but|,? so|[,:]) (?:(?:also|then|after that|while you're (?:at it|there)),? )?
  (?<!\bi)(?<!\byou),? (?:also|plus|then|btw),?[ ]
openers: |
  (?!which(?! one| \w+ (?:do|does|is|are|did|can|was)\b)){{wh}}|no|not (?:just )?(?:yet|now|today)|can|could|do|does|did|is|(?:has|have|was)(?! been| \w+ing\b(?<!thing))|will|i|we|please|pls|tell|check|explain|just|don'?t|kindly|only|never|forget
  i've|ive|i'm|im|now i|wanna|want|need|it|they|as|because|leave|let|thanks|make|send|show|give|remind|any|there|that's
  (?:the|my) (?:\w+ ){1,4}{{auxiliary}}

says_no: |-
  \W*(?:(?:oh|ah|um+|hm+|well|actually|yeah|sorry|wait)\W+)?(?:no+|nope|nah)\b(?! (?:problem|worries|idea))|\W*👎|\W*\w{1,20},? no\b(?:[,.!]|$)
says_yes: \W*(?:(?:oh|ah|cool|great|good|right|fine|then|in that case)\W+){0,2}(?:yes|yeah|yep|yup|sure|ok(?:ay)?)\b
# These mark a correction even in a clause that is too long to tell by its sound.
corrects: |
  \bi meant?\b|\binstead\b(?! of)|\bshould (?:be|have been|say)\b|\bmake (?:it|that)(?= \S)|\btypo\b|\brather\b(?! than)
  ^\W*(?:(?:oh|no|well|sorry|wait)\W+)?(?:actually|oops|whoops|correction)\b|^\*\w|^\W*not (?:the|my|that|our) [^?]{1,30}, |\bmy (?:mistake|bad)\b
continues: |-
  \W*(?:(?:ok|okay|thanks|great|oh|so)\W+)?(?:and|n|(?:what|how) about)\b

# A thing that is named, and the words that go on to describe it.
thing: |
  \b(?P<determiner>(?:my|our|the|that|those|these|this|which|whichever|whatever)(?= )|(?=\w+day's \w)) ?(?P<name>(?:(?!{{no_name}}(?![\w-]))[\w£$€#'-]+(?:[.,:]\d+)* ?){1,5})
describes: (?:(?:still|currently) (?=\w+(?:ed|ing)\b))?(?:{{relative}}|(?:has|is|was)(?:n'?t| not)|(?:is|was) (?:it )?(?:that|the one)|came|\w+(?:ed|ing)|sent|bought|paid)\b
negated_verb: |
  (?<!\bis)(?<!\bwas)n'?t$|\b(?:cannot|never)$|\b(?:has|have|did|does|do|will|can) not$
# After a negation, this turns a thing down.
means: (?:mean|meant|say|asking about|talking about)\b
# The thing after this hasn't come, and isn't being turned down: "still no boots".
lacking: \b(?:still|had|got|have|but|and|is|there's) no$
# They single out nothing: "the whole order".
plain_modifiers: whole entire same full actual original
possessives: my our
interrogatives: which
free_relative: |
  (?<=\w )(?<!know )(?<!me )(?<!and )what(?:ever)?(?= (?:was \w+ed|came|arrived|i (?:bought|got|paid|ordered|booked)) \w)
demonstratives: this that these those
any_thing: one ones thing things item items stuff
# They are nobody's records.
not_things: mind money cash rights end way moment same rest day week month time problem issue matter story fault life
pronoun: |
  \b(?:it|its|it's|them|they|they're|mine|yours|him|her(?! \w+ (?:is|has)\b))\b|\b(?:that|this|those|these)(?: ones?\b|\W*$| (?:{{auxiliary}}|cost|take|come|go|still|one)\b)
  \b(?:is|was|does|did|has|will|can|for|of|after) (?:that|this)\b(?! \w+ (?:is|was)\b)|\bthat's\b
indefinite: (?:an?|one of (?:my|the|our)|some|any)
something: \b(?:something|anything)\b
other: \b(?:other|another|different)\b
# A question about the rules speaks in general. One about a record points at it.
in_general: |
  \b(?:polic(?:y|ies)|rules|in general|generally|usually|normally|typically|hypothetical\w*)\b|\b(?:can|do|may) (?:customers|people)\b
  \bif (?:i|we|someone) (?:were|wanted|ever|did|\w+ (?:something|anything|an?\b|\w+[^\Wsiu]s\b))|\bbefore i \w+\W*$
  \b(?:something|anything|stuff|things)\b|\bis there an?\b|\bcan (?!(?:i|you|it|the|my|our|this|that)\b)\w+(?: \w+){0,2} be \w+ed\b
  \b(?:what|which|when|how long|how many)(?: \w+)? (?:can|may) (?:i|we|one)\b(?! expect)|\bwhere (?:do )?you \w+
# Before a thing, these ask for whatever is known of it.
tell_of: |
  \b(?:about|details (?:of|on|for)|info(?:rmation)? on|look up|bring up|pull up|summary of|what was) $
# What a question may be wrapped in, and why it is asked.
framing: |
  ^.{0,60}?\b(?:remind me|tell me|know|ask|wondering|wondered|check|confirm),? (?:(?={{wh}} )|(?:if|whether) )
  (?<=.{15}),? (?:(?:just )?in case|for when|so that) (?:i|we) [^?]*
own: |-
  \b(?:my|our) (?!money|mind|cash|rights)|\b(?:mine|this one|i \w+ed|i (?:paid|sent|bought|got)|(?:did|have|was) i|for me)\b
# In text as it was typed.
proper_name: (?<=[a-z] )[A-Z][a-z]+
first_person: \b(?:i|me|my|we|us|our|im|ive)\b
past: \b(?:was|were|did|paid|spent|came|had)\b
# It says what the request is not about.
turned_down: ', not (?:the|my|our) [^,.;]{1,40}'
swearing: |-
  \b(?:f+u?c?k\w*|\w*damn\w*|bloody|shit\w*|crap\w*|hell|frick\w+|freaking|effing|wtf|ffs)\b ?
amount: '[£$€] ?\d[\d,.]*|\b\d[\d,.]{0,20} ?(?:pounds?|quid|dollars?|bucks|euros?)\b'
# What the classifier hears in place of a particular record or amount, and how an example names a record.
it: it
money: money
mine: my {noun}
one_of_mine: |-
  (?:(?:my|the|this|that|our) )?(?:NOUN )?(?:my|the|this|that|our) NOUN
forwarded: |-
  -- ?(?:forwarded|original) message|begin forwarded message
# Common words of other languages.
foreign: |
  el los las mi mis por para que qué donde dónde está quiero puedo una le les mon ma mes je est où une pour ich mein
  meine ist wo das der und nicht bitte il mio dov'è dove voglio vorrei meu minha onde quero não ik mijn waar het jest
  moje gdzie

# What a question asks for, by the type of the field that would answer it.
asks_for:
  money: \bhow much\b|\b(?:cost|costs|price|paid|pay|total|charged?|amount|spend|spent|come to|came to|set (?:me|us) back)\b
  date: \bwhen\b|\bhow soon\b|\b(?:what|which) (?:day|date|time)\b|\bdate\b
  count: \bhow many\b
  label: \bwhat(?:'s| is| was| did i \w+)? (?:in|on|it|that)\b|\bwhat \w+ (?:it|that) for\b|\b(?:what|which) (?:one|thing|item|product)\b
