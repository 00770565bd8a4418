"""The English that the verifier understands. A word that isn't here must be in the evidence itself."""

import re


def _each(text: str) -> list[str]:
    """Entries are separated by spaces, and `_` joins the words of one entry."""
    return [entry.replace("_", " ") for entry in text.split()]


GRAMMAR = frozenset(
    _each("""a an the your our its their his her my me us him them of in on at for with by as into onto via about
    also too just still yet already now currently right_now at_the_moment at_present so_far for_now well really
    actually indeed simply please here both itself yourself either then such back out up under_the using got
    along together including namely""")
)

LIGHT = frozenset(
    _each("""number id reference ref code status date item details information option current original method
    get give come go make take use find see show say mark list record hold keep contain include part remain
    run set mean follow work_out on_file on_record on_your_account purchase thing kind type form called known""")
)
"""Words that only frame a value: nothing is claimed by them that the words around them don't claim."""

PRICE_WORDS = frozenset(_each("price cost amount total fee charge sum worth value rate"))
"""These are light beside an amount. Alone, they claim that there is something to pay."""

SUBJECTS = {"i": "I", "we": "we", "you": "you"} | dict.fromkeys(
    _each("it they he she there that this these those which who what where"), ""
)

AUXILIARIES = {
    "present": _each("is are am be being do does"),
    "have": _each("has have having"),
    "past": _each("was were been had did"),
    "will": _each("will shall going_to about_to"),
    "can": _each("can could would able_to allowed_to welcome_to possible_to"),
    "must": _each("must have_to has_to need_to needs_to required_to"),
}
NEGATIONS = frozenset(_each("not no never nothing none neither nor nobody without no_longer yet_to"))
PAUSES = frozenset(_each(", ( ) [ ] : - | / → and or plus as_well_as &"))
STOPS = frozenset(_each("; . ! ? but however though although while whereas"))
CONDITIONS = frozenset(
    _each("if provided providing as_long_as so_long_as once when whenever as_soon_as subject_to assuming in_case")
)
EXCEPTIONS = frozenset(_each("unless except excluding apart_from other_than"))

NEGATIVES = {
    "unable": "can not",
    "ineligible": "not eligible",
    "inactive": "not active",
    "invalid": "not valid",
    "incomplete": "not complete",
    "impossible": "not possible",
    "excluded": "not included",
    "excludes": "not include",
    "outstanding": "not paid",
    "unsuccessful": "not successful",
    "cannot": "can not",
    "can't": "can not",
    "won't": "will not",
    "shan't": "will not",
}

PAST_FORMS = dict(
    pair.split(":")
    for pair in """sent:send paid:pay made:make took:take taken:take gave:give given:give held:hold left:leave
    sold:sell bought:buy found:find kept:keep went:go gone:go came:come worn:wear wore:wear lost:lose told:tell
    done:done began:begin begun:begin built:build written:write wrote:write chosen:choose chose:choose spent:spend
    withdrawn:withdraw frozen:freeze froze:freeze broken:break brought:bring shown:show seen:see said:say
    became:become won:win met:meet stolen:steal""".split()
)

QUALIFIERS = {
    "limit": _each("""up_to within until till through at_most no_more_than no_later_than as_many_as as_much_as max
        maximum limit window deadline cap or_less or_fewer"""),
    "at least": _each("at_least or_more or_over or_above minimum min no_less_than"),
    "over": _each("over above more_than exceeding"),
    "below": _each("below less_than fewer_than"),
    "outside": _each("outside beyond past"),
    "before": _each("before prior_to ahead_of"),
    "after": _each("after"),
    "roughly": _each("approximately approx roughly around nearly almost"),
    "expected": _each("estimated estimate expected expect should due eta likely probably"),
    "usually": _each("usually typically normally generally often mostly commonly"),
    "most": _each("most majority"),
    "some": _each("some certain selected several sometimes"),
    "maybe": _each("may might possibly perhaps maybe"),
    "only": _each("only solely exclusively"),
}
"""Words that narrow a claim. Each group is one meaning, and a reply may neither add nor drop one."""

SYNONYMS = [
    _each(group)
    for group in """
    ship dispatch despatch send
    deliver arrive delivery arrival reach receive
    transit on_its_way on_the_way en_route
    cancel cancellation canceled terminate
    refund reimburse repay money_back
    return send_back sent_back returnable
    exchange swap
    pay payment settle payable
    charge bill billing
    price cost fee
    book reserve reservation
    subscription membership
    renew renewal
    expire expiry expiration end run_out runs_out
    start begin create open initiate
    change update amend modify
    process prepare
    approve approval accept
    decline reject refuse deny
    pause suspend freeze
    complete finish
    repair fix mend
    fault faulty defect defective
    problem issue trouble
    inspect inspection examine
    collect collection pickup pick_up picked_up
    dropoff drop_off
    depart departure
    activate activation
    install installation
    confirm confirmation
    sign signature
    carrier courier
    parcel package shipment
    warranty guarantee
    cover coverage
    eligible qualify eligibility entitled
    available in_stock availability
    balance remaining
    person people human someone colleague guest
    call phone ring telephone contact
    email mail
    need require
    wait await
    late delay
    month monthly
    year yearly annual annually
    week weekly
    day daily
    again further another
    color colour
    center centre
    ask request
    buy bought
    per each apiece
    all every
    because since due_to reason
    """.strip().splitlines()
]

STATUSES = frozenset(
    _each("""shipped delivered cancelled refunded returned exchanged paid processing pending confirmed approved
    declined active paused expired completed closed resolved failed overdue lost delayed renewed waitlisted""")
)

_HELP = r"(?:help|assist)(?: you)?(?: with)?(?: (?:that|this|today|further|anything else))*"
_MORE = r"(?: (?:anything|any|more|further|other|else|questions?|help|assistance|concerns|or)){1,6}"
_FOR_YOU = rf"(?: (?:i|we) can (?:{_HELP}|do(?: for you)?)| you need)?"
_NEED = rf"(?:if|should) (?:you (?:have|need)|there(?:'s| is| are)){_MORE}{_FOR_YOU}"
_ASK = (
    r"(?:(?:just|please|do|feel free to|don't hesitate to) ){0,3}"
    r"(?:let (?:me|us) know|ask|reach out|get in touch|(?:i'm|we're) here(?: to help)?)"
)
_WHOLE = [
    r"(?:hi|hello|hey|dear customer|good (?:morning|afternoon|evening))(?: there| again)?",
    r"(?:many )?(?:thanks|thank you)(?: (?:so|very) much| again)?(?: for (?:your (?:patience|message|question|"
    r"understanding|time|enquiry|inquiry)|asking|waiting|checking(?: in)?|reaching out|getting in touch|"
    r"contacting us|bearing with (?:me|us)|letting (?:me|us) know))?",
    r"(?:i|we) (?:really )?appreciate your (?:patience|understanding)",
    r"(?:(?:i'm|i am|we're|we are) )?(?:(?:so|very|really|truly) )?(?:sorry|(?:my |our )?apologies|(?:i|we) apologi[sz]e)"
    r"(?: (?:about|for) (?:that|this|(?:the|any) (?:wait|trouble|inconvenience|confusion|disappointment|bad news))"
    r"| to (?:hear that|say|disappoint(?: you)?))?",
    r"(?:i|we) (?:completely |do )?(?:understand|know)(?: (?:that )?(?:this|that|it)(?:'s| is| must be| may be| can be) "
    r"(?:frustrating|disappointing|annoying)| your (?:frustration|concern))?",
    rf"(?:(?:i'm|i am|i'd be|we're) )?(?:always )?(?:happy|glad) to (?:{_HELP}|check|explain|clarify)",
    r"sure(?: thing)?|of course|certainly|absolutely|okay|ok|great|no problem|no worries|you're welcome|my pleasure",
    r"(?:good|great) question|here you (?:go|are)|(?:kind|best|warm) regards|take care|all the best|goodbye|cheers",
    r"have a (?:good|great|lovely|nice|wonderful) (?:day|evening|weekend|trip)|enjoy|see you (?:then|soon)",
    r"(?:i |we )?hope (?:this|that) helps",
    r"here(?:'s| is| are) (?:the|an?|your) (?:quick )?(?:latest|update|details|summary)|here's what i found",
    rf"{_ASK}(?: {_NEED})?|{_NEED}(?:,? {_ASK})?",
    rf"is there anything else{_FOR_YOU}|(?:how )?can i {_HELP}",
]
_LEAD_IN = [
    r"(?:i have |the )?(?:good|great) news(?: is(?: that)?)?|unfortunately|sadly|i'm afraid(?: that)?",
    r"(?:i'm|i am) sorry(?: to say)?(?: that)?|(?:i'm|i am) (?:happy|glad|pleased) to (?:say|confirm|tell you)(?: that)?",
    r"(?:i|we) (?:can |could )?(?:see|confirm)(?: that)?|i(?:'ve| have)? (?:checked|found|located)(?: and)?",
    r"it looks like|(?:please )?note that|please note|just so you know|(?:just )?to confirm|as a reminder",
    r"(?:according to )?our records(?: show(?: that)?)?",
]
COURTESY = re.compile(
    rf"(?:^|(?<=[,;:!-] )|(?<=, and )|(?<=, but ))(?:(?:{'|'.join(_WHOLE)})(?= ?(?:[,;:.!?]|- |$))|(?:{'|'.join(_LEAD_IN)})\b)",
    re.IGNORECASE,
)
"""Whole phrases that assert nothing, and openings that add nothing to what follows them."""
