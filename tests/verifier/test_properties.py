"""Change any one fact in a rendered reply and it is rejected. The unchanged reply always passes."""

from datetime import UTC, date, time

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from support_agent import verify
from support_agent.composing.formats import Formats
from support_agent.composing.templates import template

DAYS = st.dates(date(2020, 1, 1), date(2035, 12, 31))
AMOUNTS = st.decimals("0.01", "99999.99", places=2)
FACTS = {
    "booking_id": st.from_regex(r"(BK|RES)-[0-9]{4,6}", fullmatch=True),
    "room": st.sampled_from(["Garden suite", "Attic studio", "Harbour loft"]),
    "status": st.sampled_from(["confirmed", "cancelled", "pending", "waitlisted"]),
    "arrives_on": DAYS,
    "departs_on": DAYS,
    "opens_at": st.builds(time, st.integers(0, 23), st.integers(0, 59)),
    "price": AMOUNTS,
    "deposit": AMOUNTS,
    "guests": st.integers(1, 40),
    "discount_percent": st.integers(1, 99),
    "notice_days": st.integers(2, 90),
    "email": st.from_regex(r"[a-z]{3,8}@example\.(com|org)", fullmatch=True),
    "phone": st.from_regex(r"020 7946 0[0-9]{3}", fullmatch=True),
    "link": st.from_regex(r"https://example\.com/[a-z]{3,8}", fullmatch=True),
}
REPLY = template(
    "Booking {booking_id} ({room}) is {status} for {guests} guests. You arrive on {arrives_on} and depart on "
    "{departs_on}. Reception opens at {opens_at}. The price is {price:GBP} and the deposit is {deposit:GBP}. "
    "Your discount is {discount_percent}%. You must give {notice_days} days of notice. "
    "Email {email}, call {phone} or see {link}."
)
RECORDS = st.fixed_dictionaries(FACTS | {"currency": st.just("GBP")})
LOCALES = st.sampled_from(["en_GB", "en_US"])
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def render(record, locale):
    return REPLY.text(record, Formats(locale, UTC))


@quick
@given(RECORDS, LOCALES, LOCALES)
def test_the_unchanged_reply_passes(record, locale, other):
    # The courtesy and the other locale keep it from being recognised as a plain copy.
    verdict = verify(f"Thanks for asking! {render(record, locale)}", [record], decided=render(record, other))
    assert verdict.supported, [(claim.text, claim.reason) for claim in verdict.claims if not claim.supported]


@quick
@given(RECORDS, LOCALES, st.data())
def test_one_changed_fact_is_rejected(record, locale, data):
    name = data.draw(st.sampled_from(sorted(FACTS)))
    changed = data.draw(FACTS[name].filter(lambda value: value != record[name]))
    assert not verify(render(record | {name: changed}, locale), [record, render(record, locale)]).supported


@quick
@given(
    RECORDS, LOCALES, st.sampled_from([("arrives_on", "departs_on"), ("price", "deposit"), ("guests", "notice_days")])
)
def test_a_real_value_in_the_wrong_role_is_rejected(record, locale, roles):
    first, second = roles
    assume(record[first] != record[second])
    assert not verify(render(record | {first: record[second]}, locale), [record, render(record, locale)]).supported
