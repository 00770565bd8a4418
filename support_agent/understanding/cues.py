"""Turns of phrase that mean the same in any business. Each takes folded text."""

import re


def _whole(phrases: str, padding: str) -> re.Pattern[str]:
    """A message that holds one of the phrases, and otherwise only padding."""
    return re.compile(rf"\W*(?:(?:{padding})\b\W*){{0,4}}(?:{phrases})\b\W*(?:(?:{phrases}|{padding})\b\W*){{0,6}}")


_PADDING = r"oh|ah|um+|hm+|ok(?:ay)?|well|actually|sorry|please|thanks|thank you|then|just|for now|after all|anyway"
_DROP = (
    r"never ?mind(?: that| it)?|nvm|forget (?:about )?(?:it|that)|leave (?:it|that)(?: as it is| be)?|(?:it )?doesn'?t matter"
    r"|don'?t (?:bother|worry(?: about it)?|do (?:it|that))|scratch that|skip (?:it|that)|stop|not (?:now|yet|today)"
    r"|(?:i'?ve |i have |i )?changed my mind|on second thoughts?|(?:ignore|disregard) (?:that|my (?:last|previous) \w+)"
    r"|(?:i think )?(?:i'?ll|i will|i want to|i'?d rather|i'?d like to) keep (?:it|them|the order)|keep (?:it|them)|no need"
    r"|maybe later|i'?ll leave it|i'?d rather not"
)
_NO = r"no+|n|nope|nah|no way|not really|don'?t|do not|negative"
_DECLINES = _whole(f"{_DROP}|{_NO}", _PADDING + "|wait|i'?m good|that'?s (?:ok|fine|all)")
DROPS = re.compile(rf"\W*(?:(?:{_PADDING}|no)\b\W*){{0,3}}(?:{_DROP})\b")
STARTS_WITH_NO = re.compile(r"\W*(?:no+|nope|nah)\b")
STARTS_WITH_YES = re.compile(r"\W*(?:yes|yeah|yep|yup|sure|ok(?:ay)?)\b")

_CHAT_PADDING = (
    r"there|all|team|folks|guys|everyone|again|bot|so much|very much|a lot|a bunch|a million|so|very|much|many|oh|ah|and|no"
    r"|for (?:(?:all )?(?:your|the) (?:help|info|information|update|time|assistance)|that|helping|checking|letting me know)"
    r"|then|now|for now|mate|really|anyway|you|too|i|it"
)
_GOODBYE = (
    r"(?:good)?bye+|see (?:you|ya)|good ?night|take care|have a (?:good|nice|great|lovely) \w+|nothing else"
    r"|that(?:'?s| is|'?ll be| will be) (?:all|everything|it)(?: i needed| for today)?"
)
_THANKS = (
    r"thanks?|thx|ty|ta|cheers|appreciated?|ok(?:ay)?|k|alright|cool|great|perfect|lovely|brilliant|awesome|nice|good|fine"
    r"|got it|i see|understood|makes sense|that help(?:s|ed)|(?:that'?s|that was|you'?ve been) (?:\w+ )?(?:great|helpful|fine)"
)
_GREETING = (
    r"hi+|hiya|hello+|hey+|howdy|yo|greetings|(?:good )?(?:morning|afternoon|evening)|how are you(?: doing| today)?"
)
_PLEASANTRY = _whole(f"{_GOODBYE}|{_GREETING}|{_THANKS}", _CHAT_PADDING)
_KINDS = {
    "about": re.compile(
        r"\b(?:who|what) are you\b|\bare you (?:an? )?(?:real|human|bot|robot|ai|person|machine)\b|your name"
    ),
    "goodbye": re.compile(rf"\b(?:{_GOODBYE})\b"),
    "greeting": re.compile(rf"\b(?:{_GREETING})\b"),
    "thanks": re.compile(rf"\b(?:{_THANKS})\b"),
}
_SHORT = 120

PERSON = (
    r"human(?: being)?s?|(?:real|actual|live) (?:person|people|agent)|person|agent|representative|rep|operator|advis[eo]r"
    r"|manager|supervisor|some(?:one|body)|member of (?:staff|your team)|staff|customer (?:service|support|care)"
)
_NEEDS_PERSON = {
    "safety": r"\b(?:caught|on|catch|catching) fire|\b(?:fire|choking|safety) (?:hazard|risk)|electric(?:al)? shock|exploded"
    r"|\binjur(?:ed|y)\b|allergic reaction|\b(?:burn(?:ed|t)|cut|hurt) (?:me|my (?!order))|(?:started|is|was) (?:smoking|sparking)"
    r"|\bunsafe\b|\bsuicid|\bkill myself",
    "legal": r"\b(?:lawyers?|solicitors?|attorneys?|lawsuit|ombudsman|trading standards|small claims|legal (?:action|advice"
    r"|proceedings))\b|\b(?:sue|suing) (?:you|your|the)\b|\b(?:to|will|i'?ll|gonna) sue\b|\b(?:you|this) (?:to|in) court\b",
    "chargeback": r"\bcharge ?-?backs?\b|\bdisput(?:e|ing) (?:the|this|that|a) (?:charge|payment|transaction)",
    "fraud": r"\bfraud|\bunauthori[sz]ed\b|\bhacked\b|identity theft|\bcard (?:was|has been|got) stolen|\bstolen card"
    r"|\bsome(?:one|body) (?:else )?(?:has )?(?:used|is using|stole|accessed|got into) my",
    "data_request": r"\b(?:delete|erase|remove|close|wipe) (?:all )?(?:of )?my (?:\w+ )?(?:account|data|information|details)\b"
    r"|right to be forgotten|subject access request",
    "not_helped": r"\b(?:that|this|it|you)(?:'s|'re| is| was| are| were)? (?:really |still |just )?(?:(?:did|does|do|has|is|was|are)"
    r"(?:n'?t| not)|not|no) (?:\w+ )?(?:help(?:ful|ing|ed)?|answer(?:ed|ing)? my|what i asked)\b|^\W*(?:not |un)helpful"
    r"|^\W*(?:did|does)(?:n'?t| not) help",
    "asked_for_person": rf"\b(?:speak|talk|chat|speaking|talking|connect me|transfer me|put me through|pass me|hand me|escalate)"
    rf" (?:\w+ ){{0,2}}(?:to|with) (?:\w+ ){{0,2}}(?:{PERSON})\b"
    r"|\b(?:want|need|get me|give me|like|prefer) (?:an?|the|your) (?:\w+ )?(?:human|person|agent|operator|manager|supervisor)\b"
    rf"|^\W*(?:an? )?(?:{PERSON})\W*(?:please|pls|now)?\W*$",
}
_ANY_NEED = re.compile("|".join(f"(?P<{reason}>{pattern})" for reason, pattern in _NEEDS_PERSON.items()))

_LEAD_IN = (
    r"(?:(?:and|also|but|so|then|oh|ok|okay|now|just|actually|sorry|hi|hello|hey|btw|plus|yes|no|well|first)\b\W*){0,4}"
)
_ASKING = (
    r"(?:what|where|when|why|how|which|who)(?:'?s|'re)?|can|could|would|will|do|does|did|is|are|has|have|am|may|should"
    r"|any (?:news|update|idea|chance|word)|please|pls|tell|show|give|send|let|help|check|list|find"
)
_WANTING = (
    r"\b(?:i|we)(?:'d| would|'m| am)? (?:\w+ )?(?:want|wanna|need|like|wish|trying|looking|wondering|hoping|have to|demand)\b"
    r"|\b(?:can|could|would|will) (?:you|u|i)\b|\bplease\b|\bhow (?:do|can|to)\b|\bid like\b|\?"
)
REQUEST = re.compile(rf"^\W*{_LEAD_IN}(?:{_ASKING})\b|{_WANTING}")
FIRST_WORD = re.compile(rf"\W*{_LEAD_IN}(\w+)")
QUESTION = re.compile(rf"\?|^\W*{_LEAD_IN}(?:(?:what|where|when|why|how|which|who)(?:'?s)?|can|could|do|does|is|are)\b")
NEGATED = re.compile(
    rf"^\W*{_LEAD_IN}(?:please )?(?:don'?t|do not|never|no need (?:to|for)|not an?)\b"
    r"|\b(?:don'?t|do not|no longer) (?:\w+ )?(?:want|need|wish) (?:to|an?|you to|any|it \w+ed)\b"
    r"|\bnot (?:asking|looking|trying|after|wanting)\b"
)
CORRECTS = re.compile(
    r"\bi meant?\b|\bwrong (?:one|\w+ number|order)\b|\bother one\b|\bnot that\b|\bmake (?:it|that)\b|\bshould (?:be|have been)\b"
    r"|\binstead\b|\bmy (?:mistake|bad)\b|\btypo\b|^\W*(?:actually|oops|whoops|correction)\b"
)
FOLLOWS_UP = re.compile(
    r"\W*(?:(?:ok|okay|thanks|great)\W+)?(?:and (?:what|how) about|(?:what|how) about|same for|and(?: for)?) "
)
SIGNED_IN = re.compile(r"\b(?:signed|logged) ?(?:in|on)\b")
ABOUT_POLICY = re.compile(
    r"\bpolic(?:y|ies)\b|\bin general\b|\b(?:generally|usually|normally|typically)\b|\bhypothetical"
)
ABOUT_MINE = re.compile(r"\b(?:my|mine|our|i (?:ordered|bought|placed|returned|sent|paid))\b")
FOREIGN = frozenset(
    "el los las mi mis por para que qué donde dónde está quiero puedo una le les mon ma mes je est où une pour ich mein "
    "meine ist wo das der und nicht bitte il mio dov'è dove voglio vorrei meu minha onde quero não ik mijn waar het "
    "jest moje gdzie".split()
)


def declines(folded: str) -> bool:
    return len(folded) <= _SHORT and bool(_DECLINES.fullmatch(folded))


def only_pleasantry(folded: str) -> bool:
    return len(folded) <= _SHORT and bool(_PLEASANTRY.fullmatch(folded))


def pleasantry(folded: str) -> str | None:
    return next((kind for kind, pattern in _KINDS.items() if pattern.search(folded)), None)


def needs_person(folded: str) -> str | None:
    """The reason code, for things that no agent should try to handle."""
    found = _ANY_NEED.search(folded)
    return found.lastgroup if found else None
