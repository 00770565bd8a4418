"""The English that the verifier understands. A word that isn't here must be in the evidence itself."""

import re


def each(text: str) -> list[str]:
    """Entries are separated by spaces, and `_` joins the words of one entry."""
    return [entry.replace("_", " ") for entry in text.split()]


GRAMMAR = frozenset(
    each("""a an the your yours our ours its their his her my me us him them of in on at for with as into onto via
    also too just still yet already now currently right_now at_the_moment at_present so_far for_now well really very
    actually indeed simply please here both itself yourself either such using along together namely any
    anything at_all in_the_meantime meanwhile in_total altogether overall in_fact in_addition
    additionally on_top_of make_sure be_sure ensure remember keep_in_mind bear_in_mind don't_forget rest_assured
    be_aware kindly
    successfully officially safely""")
)

FRAMES = frozenset(
    each("""number id reference ref code status date time period slot item details information option method thing kind
    type form way place part level point everything something current original existing present next latest recent
    most_recent other same whole specific particular on_file on_record on_your_account like during
    come show appear say state mention list contain include consist comprise mean see use find note""")
)
"""Words that only frame a value: they claim nothing that the words around them don't."""

FRAMES_AS_WRITTEN = frozenset(each("called known based"))
"""Only in this form: "a plan called Flex" frames a name, but "call us" is advice."""

LIGHT_VERBS = frozenset(
    each("""get got give go make take put look mark record log register hold keep stay stand sit last continue remain
    run fall happen occur set schedule arrange follow offer provide feature apply assign allocate leave add work_out
    want wish""")
)
"""They lean on another word, as in "get a refund". Without one, as in "keep it", they need evidence themselves."""

TRANSFERS = frozenset(each("get give keep take put make add apply offer provide assign allocate"))
"""The light verbs that need evidence even beside a value: "we'll give you £5" is more than "it stands at £5"."""

FRAMES_BESIDE = {
    "money": each("price cost amount total sum worth value rate money"),
    "email": each("email write contact reach receive message"),
    "phone": each("call contact reach receive"),
    "link": each("visit page website link online"),
}
"""These are frames beside that sort of value. Alone, "there's a cost" is a claim."""

COMMON_VERBS = LIGHT_VERBS | frozenset(
    each("""cost cover come include contain renew expire start end arrive ship require need allow accept support open
    close depart work pass show pay receive earn qualify""")
)
"""With an "s", these end a clause's subject as an auxiliary would."""

SUBJECTS = {"i": "I", "we": "we", "you": "you"} | dict.fromkeys(
    each("it they he she there that this these those which who what where"), ""
)

PREPOSITIONS = frozenset(each("of in on at for with as into onto via using between"))
RELATIVES = frozenset(each("that which who what where"))

AUXILIARIES = {
    "present": each("is are am be being do does"),
    "have": each("has have having"),
    "past": each("was were been had did"),
    "will": each("will shall going_to about_to"),
    "can": each("can could would able_to allowed_to welcome_to possible_to"),
    "must": each("must have_to has_to need_to needs_to required_to"),
}
NEGATIONS = frozenset(
    each("not non no never nothing none neither nor nobody without no_longer yet_to still_to waiting_to lack lacks")
)
PAUSES = frozenset(each(", ( ) [ ] : - | / → and or plus as_well_as &"))
STOPS = frozenset(each("; . ! ? but however though although while whereas then now_that given_that"))
CONDITIONS = frozenset(
    each("if provided providing as_long_as so_long_as once when whenever as_soon_as subject_to assuming in_case")
)
EXCEPTIONS = frozenset(each("unless except excluding apart_from other_than"))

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
    "try again": "retry",
    "waiting list": "waitlist",
    "half an hour": "30minutes",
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
    "limit": each("""up_to within until till through at_most no_more_than no_later_than in_the_next
        as_many_as as_much_as max maximum top limit window deadline cap or_less or_fewer"""),
    "at least": each("at_least or_more or_over or_above minimum min no_less_than"),
    "over": each("over above more_than longer_than greater_than higher_than exceeding"),
    "below": each("below less_than fewer_than shorter_than lower_than"),
    "outside": each("outside beyond past"),
    "before": each("before prior_to ahead_of in_advance beforehand"),
    "after": each("after"),
    "expected": each("""estimated estimate expected expect should due eta likely probably approximately approx
        roughly around aim_to aims_to hope_to hopes_to try_to tries_to intend_to intends_to"""),
    "nearly": each("nearly almost"),
    "usually": each("usually typically normally generally often mostly commonly"),
    "most": each("most majority"),
    "some": each("some certain selected several sometimes"),
    "maybe": each("may might possibly perhaps maybe"),
    "only": each("only solely exclusively"),
}
"""Words that narrow a claim. Each group is one meaning, and a reply may neither add nor drop one."""

RESTRICTIONS = frozenset(
    each("""otherwise temporary partial partly voucher coupon weekday weekend holiday overnight winter summer spring
        autumn monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays
        saturdays sundays""")
)
"""Ordinary words that narrow a claim all the same: "closed on Mondays" is not "closed"."""

READERS = each("customer client member user subscriber passenger guest student patient tenant resident buyer account")
"""What a page may call the person that a reply calls "you"."""

PHRASAL_VERBS = {
    ("send", "back"): "return",
    ("bring", "back"): "return",
    ("pay", "back"): "refund",
    ("reach", "us"): "receive",
    ("go", "out"): "ship",
    ("pick", "up"): "collect",
    ("take", "off"): "depart",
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
    each(group)
    for group in """
    ship dispatch despatch send post
    deliver arrive delivery arrival reach land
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
    change update amend modify alter adjust switch move reschedule rebook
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
    inspect inspection examine check review assess investigate looking_into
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
    again further another extra more additional
    color colour
    center centre
    ask request
    reply respond response get_back_to
    handle handler
    succeed go_through goes_through
    in_place in_effect in_force
    flight fly
    decide decision
    temporary provisional temporarily
    tell let_me_know let_us_know
    buy purchase
    each apiece
    all every
    because due_to reason caused_by
    """.strip().splitlines()
]

IMPLIES = {
    "ship": ["transit"],
    "out for delivery": ["transit"],
    "price": ["charge", "pay"],
    "fare": ["price", "charge", "pay"],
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
    "active": ["live", "in place"],
    "activate": ["live", "active"],
    "expire": ["until", "valid", "good"],
    "confirm": ["book"],
    "eligible": ["available"],
    "due": ["deliver", "until"],
}
"""Evidence with the first word bears out the others, but not the other way round."""

STATUSES = frozenset(
    each("""shipped delivered cancelled refunded returned exchanged paid processing pending confirmed approved
    declined active paused expired completed closed resolved failed overdue lost delayed renewed waitlisted""")
)

ENGLISH = re.compile(
    r"\b(?:the|your?|are|and|it|has|have|with|be|can|cannot|not|will|this|that|from|by|if"
    r"|please|our|until|must|should|would|within"
    r"|were|which|their|its|they|there|most|other|also|is an?|\w{2,}(?:ed|ing)|\w+'t)\b",
    re.IGNORECASE,
)
"""Nearly any English text has one of these, and other languages seldom do."""
