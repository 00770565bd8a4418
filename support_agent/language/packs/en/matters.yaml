# What no agent should try to handle, unless it has an intent of its own for it. Patterns are for folded text.
parts:
  person: |
    human(?: being)?s?|person|people|agent|representative|rep|operator|advis[eo]r|manager|supervisor
    some(?:one|body)|(?:member of (?:the |your )?)?(?:staff|team)|customer (?:service|support|care)
  money: |
    charges?|payments?|transactions?|money|purchases?

person: \b{{person}}\b
# The customer's own people, whom they may want to consult.
their_own: |
  \b(?:to|with) (?:(?:my|our) (?!account )(?:\w+ )?(?:manager|supervisor|team|staff|people)|{{person}} (?:at (?:home|work)|(?:at|in|from|on) (?:my|our)))\b

# By reason code. These count wherever they stand in a message.
grave:
  safety: |
    \b(?:caught|on|catch|catching) fire\b|\bflames\b|\b(?:fire|choking|safety) hazard|electric(?:al)? shock
    \bexploded\b|\binjur(?:ed|y)\b|allergic reaction|\b(?:burn(?:ed|t)|hurt) (?:me|my)\b
    \bcut (?:myself|my (?:hand|finger|thumb|foot|leg|arm|son|daughter|child))|\b(?:smoking|sparking|sparks)\b
    \bsmoke (?:\w+ )?(?:came|coming|pour)|\b(?:smell\w*) (?:of |like )?(?:burning|smoke)|\bunsafe\b
    \b(?:is|it's|was|are) (?:\w+ )?dangerous\b|\bto (?:the )?hospital\b|\bsuicid|\bkill myself
  legal: |
    \b(?:lawyers?|solicitors?|attorneys?|lawsuit|ombudsman|trading standards|small claims)\b
    \blegal (?:action|advice|proceedings|steps)\b|\b(?:sue|suing) (?:you|your|the)\b
    \b(?:will|i'?ll|gonna|going to) sue\b|\b(?:you|this|go|going|it) (?:to|in) court\b
  chargeback: |
    \bcharge ?-?backs?\b|\bdisput(?:e|ing) (?:the|this|that|a) {{money}}|\b(?:open|rais|fil)\w+ a dispute
    \b(?:bank|card (?:company|issuer|provider))\b[^.?!]{0,40}\b(?:revers|disput|claw|recall|claim|block)
    \b(?:revers|disput|claw|claim)[^.?!]{0,40}\b(?:with|through|via) my (?:bank|card (?:company|issuer))
  fraud: |
    \bfraud|\bunauthori[sz]ed\b|\bhacked\b|identity theft|\bcard (?:was|has been|got) stolen|\bstolen card
    \bsome(?:one|body)(?:'s| else| has| is| have| been| must| may| might){0,4} (?:used|using|stolen?|accessed|got into|logged into|has|(?:order|b[ou]+[yg]|ma[dk]|plac)\w* (?:\w+ ){1,2}(?:on|with)) my (?:\w+ )?(?:card|account)
    (?:n'?t|not) recogni[sz]e (?:this|that|the|a|these) {{money}}
    \b(?:{{money}}|orders?)[^.?!]{0,30} i (?:did ?n'?t|did not|do ?n'?t|never) (?:ma[dk]e|authori[sz]e|placed?|recogni[sz]e)\b
  data_request: |
    \b(?:delet|eras|remov|clos|wip|deactivat)(?:e|ing) (?:all )?(?:of )?(?:my|our|the|everything you) (?:\w+ )?(?:account|data|information|details|hold|have|know)\b
    right to be forgotten|subject access request|\bgdpr\b
    \b(?:account|data) (?:\w+ )?(?:deleted|erased|removed|closed|wiped)\b

# These can be taken back, so they count only in a clause that isn't negated.
wishes:
  not_helped: |
    \b(?:that|this|it|you)(?:'s|'re| is| was| are| were)? (?:really |still |just )?(?:(?:did|does|do|has|is|was|are)(?:n'?t| not)|not|no) (?:\w+ )?(?:help(?:ful|ing|ed)?|answer(?:ed|ing)?|what i asked)\b
    ^\W*(?:(?:not |un)helpful|(?:did|does)(?:n'?t| not) help)|\b(?:that|you)(?:'s|'re| is| was| are) useless
  asked_for_person: |
    \b(?:speak|talk|chat|speaking|talking|connect me|transfer me|put me through|pass me|hand me|escalate) (?:\w+ ){0,2}(?:to|with) (?:\w+ ){0,2}{{person}}\b
    \b(?:want|need|get me|give me|like|prefer) (?:an?|the|your) (?:\w+ )?(?:human|person|agent|operator|manager|supervisor)\b
    ^\W*(?:an? )?(?:real |live )?{{person}}\W*(?:please|pls|now)?\W*$

# Every pattern above holds one of these, and most messages hold none. Left empty, every message is tried.
worth_a_look: |
  fire|flame|hazard|shock|explod|injur|allerg|burn|hurt|cut[ ]|smok|spark|unsafe|danger|hospital|suicid|kill|lawy
  solicit|attorn|lawsu|ombud|trading|claim|legal|sue|suing|court|charge|disput|bank|card|fraud|authori|hack
  identity|some|recogni|payment|transaction|money|purchase|[ ]i d|[ ]i never|delet|eras|remov|clos|wip|deactiv
  forgotten|subject|gdpr|help|answer|asked|useless|speak|talk|chat|connect|transfer|put me|pass me|hand me
  escalate|{{person}}
