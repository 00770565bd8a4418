"""What a reply may say without any evidence."""

import re

from support_agent.verifier.lexicon import each

POLITE_OPENERS = frozenset(
    each("""hi hello hey dear thanks thank sorry apologies apologise apologize appreciate happy glad pleased hope worry
    worries welcome pleasure enjoy regards goodbye cheers congratulations understand""")
)
POLITE_WORDS = POLITE_OPENERS | frozenset(
    each("""help helps assist assistance explain clarify hear say see go know let ask asking question questions
    message enquiry inquiry contact contacting reach reaching touch writing getting letting checking check being
    bearing choosing shopping ordering staying applying
    joining calling patience understanding time wait waiting trouble inconvenience
    confusion disruption hassle bother disappointment disappoint frustration frustrating disappointing annoying
    concern news bad many much so truly again today always kind best warm customer loyalty""")
)
"""A phrase that has one of the openers, and otherwise only these words, asserts nothing."""

_HELP = r"(?:help|assist)(?: you)?(?: with)?(?: (?:that|this|today|further|anything else)){0,2}"
_MORE = r"(?: (?:anything|any|more|further|other|else|questions?|help|assistance|concerns|or)){1,6}"
_FOR_YOU = rf"(?: (?:i|we) can (?:{_HELP}|do(?: for you)?)| you need)?"
_NEED = rf"(?:if|should) (?:you (?:have|need)|there(?:'s| is| are)){_MORE}{_FOR_YOU}"
_ASK = (
    r"(?:(?:just|please|do|feel free to|don't hesitate to) ){0,3}"
    r"(?:let (?:me|us) know|ask|reach out|get in touch|(?:i'm|we're) here(?: to help)?)"
)
_WHOLE = [
    r"good (?:morning|afternoon|evening)|sure(?: thing)?|of course|certainly|absolutely|okay|ok|great|no problem",
    r"(?:good|great) question|here you (?:go|are)|take care|all the best|see you (?:then|soon|there)",
    r"have a (?:good|great|lovely|nice|wonderful|safe) (?:day|evening|weekend|trip|stay|flight)",
    r"here(?:'s| is| are) (?:the|an?|your) (?:quick )?(?:latest|update|details|summary)|here's what i found",
    rf"{_ASK}(?: {_NEED})?|{_NEED}(?:,? {_ASK})?",
    rf"is there anything else{_FOR_YOU}|(?:how )?can i {_HELP}",
]
_LEAD_IN = [
    r"(?:i have |the )?(?:good|great) news(?: is(?: that)?)?|unfortunately|sadly|i'm afraid(?: that)?",
    r"(?:i'm|i am|we're) (?:sorry(?! (?:for|about|to)\b)|(?:sorry|happy|glad|pleased) to (?:say|confirm|tell you))",
    r"(?:i|we) (?:can |could )?(?:see|confirm)(?: that)?",
    r"(?:just )?(?:a )?(?:quick )?(?:heads[ -]up|reminder)(?: that|(?=[,:]))",
    r"(?:i|we)(?:'ve| have)? (?:just )?(?:checked|looked|(?:had|taken) a look)(?: (?:into|at))?(?: (?:this|that|it))?"
    r"(?: for you)?(?=,| and|[.!:])|i(?:'ve| have)? checked(?! (?:you|in|out)\b)",
    r"i(?:'ve| have)? found(?: that|(?= (?:your )?(?:order|booking)))",
    r"if you(?:'d| would)? (?:like|want|wish|need) to|it looks like",
    r"(?:please )?note that|please note|just so you know|(?:just )?to confirm|as a reminder",
    r"(?:according to )?our records(?: show(?: that)?)?",
]
COURTESY = re.compile(
    r"(?:^|(?<=[,;:!-] )|(?<=, and )|(?<=, but )|(?<=, so ))"
    rf"(?:(?:{'|'.join(_WHOLE)})(?= ?(?:[,;:.!?]|- |$))|(?:{'|'.join(_LEAD_IN)})\b)",
    re.IGNORECASE,
)
"""Set phrases that assert nothing, and openings that add nothing to what follows them."""
