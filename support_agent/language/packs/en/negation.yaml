parts:
  subject: i|we|you|he|she|they|it['’]?s|it (?:is|was)
  item: (?:[ ][\w-]{1,30}){1,2}

cues: |
  \b(?:no longer|instead of|rather than|other than|any(?:thing| ?\w{1,12}) but|apart from|except(?: for)?)\b
  \b(?:not|no|never|none|nothing|nobody|nowhere|neither|nor|without|cannot)\b
  \b(?:do|does|did|is|are|was|were|has|have|had|ca|could|wo|would|should|must|need|sha|ai)n['’]?t\b

# A cue inside one of these denies nothing.
idioms: |
  \bnot (?:only|to mention)\b|\b(?:why|or) not\b|\b(?:can['’]?t|cannot) wait (?:to|for)\b
  \bno (?:problem|worries|doubt|wonder|rush|hurry|matter)\b|\bnever ?mind\b|\bnothing but\b
  \bno(?:\.? ?#?\d|\. #)

# A comma goes on into a list that ends with "or". A "no" that answers, as in "no the lamp", covers nothing.
scope_ends: |
  [;!?()\n—]|[.:](?!\w)|\s[-–]\s
  ,(?!\d)(?!{{item}}(?:,{{item}}){0,6},? or\b)
  \b(?:but|however|although|though|whereas|because|since|unless|until|if)\b
  \b(?:and|so) (?:{{subject}}|then|now|please|can|could)\b
  \b(?:i meant?|just (?:the|my|tell|give|send))\b
  (?<=\bno) (?:{{subject}}|the|my|that|this|thanks|thank|please|just|sorry|wait|actually)\b

# A whole clause whose cue follows what it denies, which is the group: the German "(die Lampe) nicht". English has none.
denied_before: ""

# In the middle of a message, these take back the value before them if another follows.
second_thoughts: |
  (?:[,.;…]| [-–—]|(?= (?:oops|scratch that|no sorry|sorry i mean))) (?:(?:no|sorry|wait|oops|er+m?|actually|i meant?|or rather|my (?:bad|mistake)|scratch that|make (?:it|that))\b[ ,.:]{1,3}){1,4}

# Right after a day, a number or a plan, these turn it down. After a record they may only tell of trouble.
turns_down: |
  \?? ?(?:(?:is|are|['’]s) (?:no|not|out|impossible|too|bad)\b(?! (?:a )?(?:problem|bad))|(?:is|does|wo|would)n['’]?t\b|(?:does|will) not\b|no (?:good|chance|way)\b)
