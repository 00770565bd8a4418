"""A question that asks for an amount is answered only by a sentence that has one of that kind."""

import re
from collections.abc import Callable

from support_agent.knowledge.terms import terms

_NUMBER = (
    r"(?<![\w.-])(?:\d++(?:[,.]\d++)*+[km]?|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|sixty"
    r"|ninety|hundred|thousand|million|single|only one|just one)"
)
_NO_LIMIT = r"\bunlimited|\b(?:no|any|not?(?: \w+)? a) (?:\w+ )?(?:limit|cap|maximum|minimum|number)|\bas (?:many|long)"
_UNIT = r"(?:second|sec|minute|min|hour|hr|day|night|week|month|year)s?\b"
_DURATION = (
    rf"(?:{_NUMBER}|\b(?:an?|one|few|several|couple of|same|next))[ -]?(?:\w+ )?{_UNIT}|{_NO_LIMIT}"
    r"|\b(?:immediate|instant|forever|indefinite|right away|straight away|until|never expire|real[ -]?time)"
)
_MONEY = r"[$£€¥₹] ?\d|\d ?(?:[$£€%]|usd|eur|gbp|dollars?|euros?|pounds?|pence|p\b|cents?|credits?)"
_FREE = r"\bfree\b(?![ -](?:\S+ )?trial|[ -]month)|\bno (?:\w+ )?(?:charge|cost|fee)|\b(?:not|n't|never) (?:be )?charge"
_BYTES = r"\d ?(?:[kmgt]i?b|(?:kilo|mega|giga)?bytes?|kg|cm|px|pixels)\b"
_BOUND = (
    r"\b(?:limit|max|min|cap\b|up to|at (?:least|most)|(?:more|less|fewer|longer|larger) than|or (?:more|less)"
    r"|exceed|under|between)"
)

# What the question says, and what the answer must then hold. The first that fits decides.
_KINDS = [
    (re.compile(asks, re.I), re.compile(holds, re.I))
    for asks, holds in [
        (
            r"\bwhat time\b(?! ?zone)|\b(?:opening|working|business|office|support|your) hours\b",
            r"\d:\d\d|\d ?[ap]\.?m\b|\b(?:noon|midnight|24/7|24 hours a day|(?:around|round).the.clock)",
        ),
        (r"\bhow (?:often|frequently|many times)\b", rf"{_DURATION}|\b(?:every|each|once|twice|daily|\w+ly)\b"),
        (rf"\bhow (?:long|soon|quickly|fast|old|much (?:notice|time))\b|\bhow many (?:\w+ )?{_UNIT}", _DURATION),
        (r"\bhow (?:big|large|heavy|many \w*bytes|much (?:\w+ )?(?:space|storage|memory|disk))\b", _BYTES),
        (
            r"\b(?:max\w*|min\w*|largest) (?:\w+ )?size\b|\bsize limit\b",
            rf"{_BYTES}|{_NUMBER} (?:characters|rows|items|people)|{_NO_LIMIT}",
        ),
        (
            r"\bhow much (?:is|are|for|to)\b|\bhow much\b.{0,60}\b(?:cost|charge|pay)|\bwhat.{0,60}\bcosts?\W*$"
            r"|\bwhat(?:'?s| is| are) (?:the|your) (?:\w+ ){0,2}(?:price|cost|fee)s?\b",
            f"{_MONEY}|{_FREE}",
        ),
        (
            r"\bwhat (?:percent|share)|\bwhat(?:'?s| is) the (?:\w+ ){0,2}(?:tax|vat|interest) rate",
            r"\d ?(?:%|per ?cent)",
        ),
        (r"\b(?:phone|telephone) number\W*$", r"\d[\d ()-]{7}"),
        (
            r"\b(?:what(?:'?s| is| are)|(?:is|are) there|do you have) (?:\w+ ){0,3}"
            r"(?:max|maximum|minimum|limits?|cap)\b",
            rf"{_BOUND}.{{0,80}}{_NUMBER}\b|{_NUMBER}\b.{{0,80}}{_BOUND}|{_NO_LIMIT}",
        ),
    ]
]
_HOW_MANY = re.compile(
    r"\bhow many ((?:[\w-]+ ){1,3}?)(?:can|could|do|does|did|are|is|will|may|am|fit|per|in|of|an?|each)\b", re.I
)
_COUNTED = re.compile(
    rf"(?=(?:{_NUMBER}\b|{_NO_LIMIT})(?: o[fn])?((?:[ -](?!(?:in|of|for|per|to|a|the|your|and|is)\b)[\w-]+){{0,4}}))",
    re.I,
)
_COUNT_AFTER = re.compile(
    rf"(?<!\S)(?=((?:\S+ ){{0,5}}?(?:is|are|to|at|of|\S+:)) {_NUMBER}\b(?! (?!per|for|in|at)))", re.I
)
_INDIRECT = re.compile(
    r"\b(?:see|tell|know|count|track|check|find out|measure|show|view|choose|set|change) how\b", re.I
)


def amount_asked(question: str) -> Callable[[str], object] | None:
    """A test for a sentence, or None if no amount is asked for."""
    if re.search(r"\b(?:can i|how (?:do|can) (?:i|we)|way to|like to)\b", question, re.I) and _INDIRECT.search(
        question
    ):
        return None  # "Where can I see how many…" asks for a place
    for asks, holds in _KINDS:
        if asks.search(question):
            return holds.search
    if (many := _HOW_MANY.search(question)) and (counted := set(terms(many[1])[-1:])):
        return lambda sentence: any(
            counted.intersection(terms(near)) for near in _COUNTED.findall(sentence) + _COUNT_AFTER.findall(sentence)
        )
    return None
