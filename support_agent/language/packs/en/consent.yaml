# The whole vocabulary of a yes. A message is cut at its punctuation, and each piece must consist of these phrases.
parts:
  very: |
    (?:(?:all|just|very|really|quite|so|totally|absolutely|perfectly|exactly|completely|entirely|definitely|indeed) ){0,2}
  good: |
    good|great|perfect|correct|excellent|ideal|wonderful|fantastic|brilliant|lovely|awesome|super|superb|terrific
    splendid|accurate|acceptable|suitable|spot on|in order
  passable: |
    ok(?:ay)?|fine|alright|all right|cool|nice
  that: |
    (?:all (?:of )?)?(?:that|this|these|those)(?: all)?
    (?:everything|(?:all )?(?:the|that|this|those|these) (?:details|info|information))(?: you(?:'ve| have)?(?: said| got)?)?
    (?:that|this) one|what you(?:'ve| have)?(?: just)? said
  is: |
    '?s|'d be|'ll be
    [ ](?:all )?(?:is|are|sounds?|looks?|seems?(?: to be)?|(?:will|would|should) be)
  to_me: |
    (?: (?:for|to|with|by) (?:me|us))?(?: too| as well)?
  works: |
    (?: works?| (?:will|would|should) work|'ll work| suits? (?:me|us)| (?:will|would) suit (?:me|us))
  well: |
    (?: (?:just |very |really )?(?:well|fine|great|perfectly|nicely))?
  it: |
    [ ](?:it|them|{{that}})

# Agreement. It is read before the two lists below.
agrees: |
  y|ye+s*|yea+h?|yeh|ya|yah|ye+p|yup|yas|aye|uh huh|👍|(?:for )?sure(?: thing)?|of course|by all means|affirmative
  (?:{{that}}|it|all){{is}} {{very}}(?:{{good}}|right)(?: and (?:{{good}}|right))?{{to_me}}
  (?:(?:{{that}}|it){{is}} )?{{very}}{{passable}} (?:for|with|by) (?:me|us)
  (?:(?:{{that}}|it|all) )?(?:sounds?|looks?|seems) (?:{{very}}(?:{{good}}|{{passable}}|right)|like a plan){{to_me}}
  (?:{{that}}|it){{works}}{{well}}{{to_me}}|works{{well}} for (?:me|us)|suits (?:me|us){{well}}
  {{that}}(?: will|'ll) do{{well}}
  (?:that|this){{is}} {{very}}what (?:i|we)(?: want(?:ed)?| need(?:ed)?| asked for|'d like| would like)(?: to do)?
  (?:that|this){{is}} {{very}}the (?:(?:right|correct) )?one
  you(?:'re| are) {{very}}(?:right|correct)
  you(?:'ve| have)? (?:got|have) (?:it|that|everything)(?: {{very}}(?:right|correct))?
  {{very}}(?:correct(?! (?:it|that|this|them|the|my)\b)|perfect|spot on){{to_me}}
  (?:(?:i|we) (?:can |do |hereby )?)?(?:confirm|approve(?: of)?|accept)(?:{{it}})?|(?:(?:i|we) )?agree(?: (?:to|with){{it}})?
  (?:(?:{{that}}|it){{is}} )?(?:confirmed|approved|agreed|accepted)
  (?:i'?m|i am|we'?re|we are) {{very}}(?:happy|{{passable}}|good) with{{it}}
  (?:you (?:can|may) |let'?s )?(?:go (?:right )?ahead|proceed|continue|carry on)(?: with{{it}})?|go for it|go on
  (?:let'?s )?do (?:it|that(?: one)?|the one|so)|get on with it|get it done|please do(?: it| that| so)?|make it so
  (?:absolutely|definitely|certainly|exactly|precisely)(?: right)?|(?:i|we)(?:'ll| will) take{{it}}

# Agreement, unless the message also has a `parting` word: "ok thanks" may only be a way of leaving.
mildly_agrees: |
  {{that}}{{is}} {{very}}(?:cool|nice|fine){{to_me}}
  ok(?:ay)?|alright|all right|fine|(?!all ){{very}}{{good}}{{to_me}}
parting: |
  \b(?:thanks?|thx|ty|ta|cheers|oh|appreciate\w*)\b|🙏

# Made of those phrases, but it asks something of us, or may be sarcasm: "that's just great".
no_yes: |
  \b(?:please|pls|plz|kindly) confirm\b|\bdo (?:i|we|you|they)\b
  ^(?!\W*yes\b).*(?<!works )\bjust (?:{{good}})\b

# It may stand beside agreement, and is none by itself.
courtesy: |
  (?:many )?(?:thanks?(?: you)?|thx)(?: so much| very much| a lot| again| kindly)?(?: for (?:(?:all )?(?:your|the) help|that))?
  🙏|ty|ta|cheers|please|pls|plz|kindly|(?:i(?:'d| would)? )?(?:really )?appreciate{{it}}|much (?:appreciated|obliged)(?: to you)?
  hi|hello|hey|oh|ah|then|now|right away|asap|x|and|just|indeed|in that case|mate|dear|love|pal|buddy|sir|madam|ma'am|cool|nice|all good|for (?:me|us)
  no (?:problem|worries)|obviously|naturally|finally|at last|sadly|unfortunately|regrettably|(?:i'?m|i am) afraid(?: so)?
  (?:to|for) (?:that|this|it)(?: one)?(?: too| as well)?
  (?:i|we)(?:'d| would) (?:like|love) (?:that|to)|(?:i'?m|i am) (?:sure|certain|positive)|(?:i|we) (?:sure |certainly )?(?:do|would)|i am|you (?:can|may)
  (?:{{that}}|it){{is}} {{very}}(?:{{passable}}|better|(?:most )?kind(?: of you)?)|if you (?:would|please)(?: be so kind)?
  is {{very}}(?:{{good}}|{{passable}}|right)|why not|do|go|use (?:that|this)(?: one)?
  (?:that|this){{is}} {{very}}(?:it|all|him|her)|(?:it|that) (?:is|does)|they are|(?:this|that) one|can do(?: it)?

# One slip of the fingers from these is read as them.
often_mistyped: please

# These follow the offer's own verb, as in "yes, cancel it for me".
objects: it that this one them him her the my our to for me us over in through
determiners: the my our that this
# It stands for a thing that the offer names, so "the address is right" is read as "that is right".
pronoun: that
# It stands for one at the end, as in "that is the right address".
stand_in: one
# It may lead up to a restatement: "yes to the kettle".
links: to for
# These may lead up to the offer's verb as a noun, which may have one of the endings: "yes, make the payment".
carries_out: do make send apply start issue submit
noun_endings: ing ling ment ation lation
# Whether the offer's verb also counts with another ending, or with a pronoun joined on.
inflects: false
# In the wording of an offer: what the agent says that it will do.
undertaking: |
  \b(?:i(?: can| could| will|'ll)|shall i) ([^.,;:!?]{1,120})

# A plain no, to an offer that says what follows one. It turns down the offer and not the request, so "never mind" and
# "forget it" are not here.
refuses: |
  n|no+|nope|nah|naw|👎|no way|no deal|not (?:for (?:me|us)|really|at all|this time|today)|(?:absolutely|definitely|certainly) not
  (?:(?:i|we)(?:'m|'re| am| are) )?(?:still |really |just )?not interested(?: in (?:it|{{that}}|(?:a|an|the|any|your) \w+))?
  (?:(?:i|we)(?:'ll| will)? )?(?:pass(?: on{{it}})?|decline(?:{{it}})?)|(?:(?:i|we)(?:'d| would) )?rather not
  (?:i|we) (?:don'?t|do not) (?:want|need) (?:it|{{that}}|(?:a|an|the|any|your) (?:offer|deal|discount)s?)
  (?:{{that}}|it) (?:won'?t|doesn'?t|wouldn'?t|will not|does not) (?:help|work){{to_me}}
# It may stand beside a no, and is none by itself.
softens: |
  sorry|but|though|anyway|really|honestly|actually|well|ok(?:ay)?|(?:i'?m|i am) afraid|(?:i|we)(?:'ve| have) decided
  (?:(?:many )?thanks?(?: you)? for|(?:i |we )?appreciate) (?:the|your) offer|(?:{{that}}{{is}} )?(?:very )?kind(?: of you)?
# After a no, any of these words, or a hedge, may mean that the request itself is taken back.
contented: stay staying remain stick sticking carry continue fine good happy ok okay alright mind worry worries bother as
# It may come before the verb of what follows: "I still want to cancel".
insists: |
  (?:(?:i|we)(?:'d| would)? )?(?:(?:still|just|really|definitely|do) ){0,2}(?:want|wanna|need|like|prefer|wish|rather)(?: you)?(?: to)?
  (?:can|could|will|would) you|let'?s|still|simply|go ahead and|yes

# A refusal, a condition or a stall. A line with one is never a sign-off, nor the heading of a quotation.
hedges: |
  n no nope nah naw nay negative not never nevermind nvm none nothing neither nor nein non cannot dont cant wont didnt
  doesnt isnt stop halt abort cancel undo revert reverse retract withdraw decline refuse reject deny scrap scratch skip
  ignore disregard forget keep leave rather instead wrong incorrect mistake error typo oops whoops sorry kidding joking
  joke jk psych unsure undecided change changed correction other another different meant except excluding without minus
  but however although though yet if unless only provided providing assuming assume depending depends pending subject
  conditional conditionally condition contingent long once when whenever after before until till while first then
  wait waiting hold hang pause delay postpone defer later soon tomorrow tonight next eventually someday moment minute
  sec second maybe perhaps possibly probably tentatively provisionally think thinking reconsider reconsidering check
  checking actually hmm hm um erm brb ps free refund
