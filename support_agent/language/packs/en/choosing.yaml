# How a customer picks one of a slot's choices. Patterns are for folded text.
filler: an the my of and or in on for to with it is i one ones please that this
place_padding: |
  the number numbers option options no item items and please pls it's its it is that one i mean meant want take i'll i'd
  like thanks ok okay just sorry actually oh then try what about on in list of them do go with nope instead
last_place: last latter bottom
other_places:
  "1": former top
# A place in the list, with more words beside it.
named_place: \b(?:number|option|no\.?) ?(?P<number>\d{1,2}|\w{3,5})\b|\bthe (?P<ordinal>\w+) one\b
list_break: ;|,? \b(?:and|plus|also)\b| & |,(?![^(]{0,200}\))(?!\d)
# What is left behind is ruled out, like what is negated.
left_behind: |
  \bfrom \w+(?: \w+){0,2}(?= to )|\b(?:hate|dislike|can't stand|allergic to)(?: \w+){1,3}
# So is the record that is to stay as it is, in a request for a change.
kept: |
  \b(?:keep|(?:'?m|am|'re|are) keeping|(?:but|and) leave) (?:the|my|our)(?: (?!(?:and|but|so)\b)[\w'-]+){1,3}
  \b(?:[\w'-]+ ){1,2}(?:(?:must|should|can) stay|stays)(?= ?(?:[,.;!]|$|but\b|as\b))
replaced_by: \b(?:for|to|into)\b
everything: \b(?:all|everything|both|whole|entire|each|every)\b
all_records: \b(?:all|both|each|every one) (?:of )?(?:them|those|these|my|the|our)\b|^\W*(?:all|both|everything)\W*(?:please)?\W*$
ending: |
  \b(?:(?:ending|ends?|finishing)(?: in| with)?|last (?:\w+ )?digits?(?: [a-z]+){0,2}) (\d{1,6})\b
only: \b(?:only|just)\b
adding: \b(?:also|too|as well|add|and the)\b
other: \b(?:the|my) other\b
before: \b(?:(?:one|month|week|year) before|previous|before (?:that|it|this)|earlier one|prior)\b
after: \b(?:one after|next one|after (?:that|it|this)|following|later one)\b
most: \b(?:most expensive|dearest|priciest|costliest|dearer|pricier|(?:bigg|larg|high)e(?:r|st)|expensive|pricey|big|top(?= (?:plan|tier|level)))\b
least: \b(?:cheapest|least expensive|cheaper|cheap|(?:small|low)e(?:r|st)|small)\b
next_to_newest: \b(?:(?:second|next)[ -](?:to[ -])?(?:last|latest|newest|most recent)|penultimate|before last|last but one)\b
newest: \b(?:later|newer|latest|newest|most recent(?:ly)?|recent|current|last(?! (?:week|month|year|night|\w+day|\w+ (?:days|weeks))))\b
oldest: \b(?:earlier|older|sooner|oldest|earliest|first|longest ago)\b
soonest: \b(?:next|upcoming|soonest)\b(?! (?:week|month|year|\w+day))
late: \b(?:late|overdue|delayed|past due|should have)\b
# In the name of the date field that something can be late by.
deadline: due
# A field whose name has only these words may describe a record, though no reply shows it.
known_fields: |
  status state stage paid total amount price fee fare name title item items lines product type kind size colour color
  carrier courier tracking number reference
roughly: \b(?:about|around|roughly|approx\w*|nearly|almost|or so|odd|something)\b|ish\b
above: \b(?:over|above|more than) \W?$
below: \b(?:under|below|less than) \W?$
# With the first word of the day that they bound.
earlier_than: \b(?:before|(?:over|more than)(?= [\w ]{5,20} ago)) \w+
later_than: \b(?:after|under|less than) \w+
# Other words for a status, where its slot has no aliases for it.
statuses:
  paid: [did pay, settled]
  unpaid: &owed [outstanding, owe, need to pay, still to pay, didn't pay, unpaid]
  overdue: *owed
# Its groups are an owner, who stands in place of an article, and what is owned.
owned: |
  \b(?!(?:it|that|what|where|when|how|who|there|here|let|he|she)'s)((?:last |next )?(?:\w+(?=')|\w+day|tomorrow|week|month))'?s((?: (?!(?:my|our|the|an?)\b)\w+){1,3})
# What a record is to be changed to.
new_value: |
  \b(?:to|into|until)(?: (?!(?:for|with|from|of|and|but|because|the \w+ one)\b)[\w:@.+'-]+){1,6}
# A question whose last word is the `state` that it asks about.
asked_state: |
  (?:is|are|was|were|has|have) (?:my|our|the)(?: (?!(?:my|our|the)\b)[^ ,?]+){1,6}?(?<!\bfor)(?<!\bfrom) (?P<state>[a-z]+)(?: yet| now| already)?\W*$
# A label's short forms are the initials of words, except for these.
initials: {extra: x}
# One negation covers the things on both sides of these.
either: or nor
