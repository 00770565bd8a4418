"""The English that the verifier understands. A word that isn't here must be in the evidence itself."""

import re


def _each(text: str) -> list[str]:
    """Entries are separated by spaces, and `_` joins the words of one entry."""
    return [entry.replace("_", " ") for entry in text.split()]


GRAMMAR = frozenset(
    _each("""a an the your yours our ours its their his her my me us him them of in on at for with as into onto via
    also too just still yet already now currently right_now at_the_moment at_present so_far for_now well really very
    actually indeed simply please here both itself yourself either such using along together namely any
    anything at_all in_the_meantime meanwhile in_total altogether overall in_fact in_addition
    additionally on_top_of make_sure be_sure ensure remember keep_in_mind bear_in_mind don't_forget rest_assured
    successfully officially safely""")
)

FRAMES = frozenset(
    _each("""number id reference ref code status date time period slot item details information option method thing kind
    type form way place part level point everything something current original existing present next latest recent
    most_recent other same whole specific particular on_file on_record on_your_account called known like during
    per based come show appear say state mention list contain include consist comprise mean see use find note""")
)
"""Words that only frame a value: they claim nothing that the words around them don't."""

LIGHT_VERBS = frozenset(
    _each("""get got give go make take put look mark record log register hold keep stay stand sit last continue remain
    run fall happen occur set schedule arrange follow offer provide feature apply assign allocate leave add work_out
    want wish""")
)
"""They lean on another word, as in "get a refund". Without one, as in "keep it", they need evidence themselves."""

TRANSFERS = frozenset(_each("get give keep take put make add apply offer provide assign allocate"))
"""The light verbs that need evidence even beside a value: "we'll give you £5" is more than "it stands at £5"."""

FRAMES_BESIDE = {
    "money": _each("price cost amount total sum worth value rate money"),
    "email": _each("email write contact reach receive message"),
    "phone": _each("call contact reach receive"),
    "link": _each("visit page website link online"),
}
"""These are frames beside that sort of value. Alone, "there's a cost" is a claim."""

COMMON_VERBS = LIGHT_VERBS | frozenset(
    _each("""cost cover come include contain renew expire start end arrive ship require need allow accept support open
    close depart work pass show""")
)
"""With an "s", these end a clause's subject as an auxiliary would."""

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
NEGATIONS = frozenset(
    _each("not non no never nothing none neither nor nobody without no_longer yet_to still_to waiting_to lack lacks")
)
PAUSES = frozenset(_each(", ( ) [ ] : - | / → and or plus as_well_as &"))
STOPS = frozenset(_each("; . ! ? but however though although while whereas then now_that given_that"))
CONDITIONS = frozenset(
    _each("if provided providing as_long_as so_long_as once when whenever as_soon_as subject_to assuming in_case")
)
EXCEPTIONS = frozenset(_each("unless except excluding apart_from other_than"))

SPELLED_OUT = {
    "unable": "can not",
    "ought to": "should",
    "ineligible": "not eligible",
    "inactive": "not active",
    "invalid": "not valid",
    "incomplete": "not complete",
    "impossible": "not possible",
    "excluded": "not included",
    "excludes": "not include",
    "outstanding": "not paid",
    "free": "not charge",
    "free of charge": "not charge",
    "complimentary": "not charge",
    "unsuccessful": "not successful",
    "cannot": "can not",
    "can't": "can not",
    "won't": "will not",
    "shan't": "will not",
}

COUNTS = {"single": "1", "pair": "2", "dozen": "12", "half": "50%"}

PAST_FORMS = dict(
    pair.split(":")
    for pair in """sent:send paid:pay made:make took:take taken:take gave:give given:give held:hold left:leave
    sold:sell bought:buy found:find kept:keep went:go gone:go came:come worn:wear wore:wear lost:lose told:tell
    began:begin begun:begin built:build written:write wrote:write chosen:choose chose:choose spent:spend
    withdrawn:withdraw frozen:freeze froze:freeze broken:break brought:bring shown:show seen:see said:say
    became:become won:win met:meet stolen:steal ran:run fell:fall stood:stand meant:mean""".split()
)

QUALIFIERS = {
    "limit": _each("""up_to within until till through at_most no_more_than no_later_than in_the_next
        as_many_as as_much_as max maximum top limit window deadline cap or_less or_fewer"""),
    "at least": _each("at_least or_more or_over or_above minimum min no_less_than"),
    "over": _each("over above more_than exceeding"),
    "below": _each("below less_than fewer_than"),
    "outside": _each("outside beyond past"),
    "before": _each("before prior_to ahead_of"),
    "after": _each("after"),
    "expected": _each("""estimated estimate expected expect should due eta likely probably approximately approx
        roughly around"""),
    "nearly": _each("nearly almost"),
    "usually": _each("usually typically normally generally often mostly commonly"),
    "most": _each("most majority"),
    "some": _each("some certain selected several sometimes"),
    "maybe": _each("may might possibly perhaps maybe"),
    "only": _each("only solely exclusively"),
}
"""Words that narrow a claim. Each group is one meaning, and a reply may neither add nor drop one."""

PHRASAL_VERBS = {
    ("send", "back"): "return",
    ("bring", "back"): "return",
    ("pay", "back"): "refund",
    ("reach", "us"): "receive",
    ("go", "out"): "ship",
    ("pick", "up"): "collect",
    ("drop", "off"): "dropoff",
    ("set", "up"): "start",
    ("run", "out"): "expire",
    ("call", "off"): "cancel",
    ("turn", "on"): "activate",
    ("switch", "on"): "activate",
    ("turn", "off"): "disable",
    ("switch", "off"): "disable",
    ("turn", "down"): "decline",
    ("sign", "in"): "login",
    ("log", "in"): "login",
    ("sign", "out"): "logout",
    ("log", "out"): "logout",
    ("check", "in"): "checkin",
    ("check", "out"): "checkout",
}
"""The two words may stand apart, as in "send the lamp back"."""

OF_THE_WHOLE = frozenset(["most", "some", "usually", "maybe", "only"])
"""These qualify a whole claim. The other qualifiers belong to the nearest value."""

SYNONYMS = [
    _each(group)
    for group in """
    ship dispatch despatch send post
    deliver arrive delivery arrival reach
    receive
    transit on_its_way on_the_way on_their_way en_route
    out_for_delivery
    cancel cancellation canceled terminate
    refund reimburse repay money_back
    return returnable
    exchange swap
    replace replacement
    pay payment settle payable
    charge bill billing fee
    price cost
    book reserve reservation appointment
    subscription membership
    renew renewal
    expire expiry expiration end
    start begin create initiate
    change update amend modify alter switch move reschedule rebook
    resume restart
    process prepare
    approve approval accept
    decline reject refuse deny
    pause suspend freeze on_hold
    complete finish
    done all_done all_sorted sorted all_set
    repair fix mend
    fault faulty defect defective
    damage broken
    problem trouble
    inspect inspection examine check review assess
    collect collection pickup
    depart departure
    activate activation enable
    install installation
    confirm confirmation
    sign signature
    carrier courier
    parcel package shipment
    warranty guarantee
    cover coverage
    eligible qualify eligibility entitled
    available in_stock availability
    person people human someone colleague guest
    call phone ring telephone
    contact speak talk
    need require
    wait await
    late delay
    bag baggage luggage
    locate find
    verify verification
    trip journey travel
    month monthly
    year yearly annual annually
    week weekly
    day daily
    again further another extra more
    color colour
    center centre
    ask request
    tell let_me_know let_us_know
    buy purchase
    each apiece
    all every
    because due_to reason
    """.strip().splitlines()
]

IMPLIES = {
    "ship": ["transit"],
    "out for delivery": ["transit"],
    "price": ["charge", "pay"],
    "charge": ["price", "pay", "owe"],
    "refund": ["back"],
    "return": ["back"],
    "change": ["new"],
    "replace": ["new"],
    "start": ["new"],
    "deliver": ["receive"],
    "call": ["contact"],
    "fault": ["problem"],
    "damage": ["problem"],
    "include": ["cover"],
    "cover": ["include"],
    "cancel": ["stop"],
    "pause": ["stop"],
    "valid": ["good"],
    "active": ["live"],
    "activate": ["live", "active"],
    "expire": ["until", "valid", "good"],
    "confirm": ["book"],
    "eligible": ["available"],
    "due": ["deliver", "until"],
}
"""Evidence with the first word bears out the others, but not the other way round."""

STATUSES = frozenset(
    _each("""shipped delivered cancelled refunded returned exchanged paid processing pending confirmed approved
    declined active paused expired completed closed resolved failed overdue lost delayed renewed waitlisted""")
)

POLITE_OPENERS = frozenset(
    _each("""hi hello hey dear thanks thank sorry apologies apologise apologize appreciate happy glad pleased hope worry
    worries welcome pleasure enjoy regards goodbye cheers congratulations understand""")
)
POLITE_WORDS = POLITE_OPENERS | frozenset(
    _each("""help helps assist assistance explain clarify hear say see go know let ask asking question questions
    message enquiry inquiry contact contacting reach reaching touch writing getting letting checking check being
    bearing choosing shopping ordering staying applying
    joining calling patience understanding time wait waiting trouble inconvenience
    confusion hassle bother disappointment disappoint frustration frustrating disappointing annoying concern news
    bad many much so truly again today always kind best warm customer loyalty""")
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
