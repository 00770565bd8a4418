"""The readers of typed values. The cases are model-written and model-labelled."""

import shutil
import time as timer
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support_agent import DateRange, EmailAddress, PersonName, PhoneNumber, PostalAddress
from support_agent.composing.formats import Formats
from support_agent.language.pack import ENGLISH, Pack
from support_agent.language.phrases import Phrases
from support_agent.language.values import KINDS, Setting, find
from support_agent.language.values.address_parts import amended_address

WEDNESDAY = datetime(2027, 1, 6, 9, tzinfo=UTC)
ASKED = Setting(WEDNESDAY, prefer="future", expected=True)

# Each line is `text => value`. "|" separates candidates, ";" values, and "~" marks part of one.
CASES = {
    date: """
        next Tuesday => 2027-01-12
        next friday => 2027-01-08 | 2027-01-15
        Wednesday => 2027-01-06 | 2027-01-13
        this coming Sat => 2027-01-09
        the 4th => 2027-02-04
        the 31st would suit => 2027-01-31
        the 9th sounds lovely => 2027-01-09
        10-Apr-27 => 2027-04-10
        10/04/2027 => 2027-04-10
        04/25/2027 => 2027-04-25
        4.3.27 => 2027-03-04
        2027-03-04 => 2027-03-04
        2027-03-04T10:00:00 => 2027-03-04
        March 3rd, 2028 => 2028-03-03
        3 Feb. 2028 => 2028-02-03
        3rd of Feburary => 2027-02-03
        3 March 85 => 1985-03-03
        Tuesday next week => 2027-01-12
        Tuesday of this week => 2027-01-05
        the twenty-first of this month => 2027-01-21
        the 2nd of next month => 2027-02-02
        the day after tomorrow => 2027-01-08
        in two weeks => 2027-01-20
        a week on Friday => 2027-01-15
        Tuesday 6 March => 2027-03-06 | 2027-03-09
        3 to 9 March => 2027-03-03 ; 2027-03-09
        March 3-9 => 2027-03-03 ; 2027-03-09
        the end of the month => 2027-01-31
        29 February => 2028-02-29
        31 February =>
        0 =>
        ORD-10-12 =>
        may I think about it =>
        just a second =>
        the first Monday in March => 2027-03-01
        the last Friday of next month => 2027-02-26
        the Friday after next => 2027-01-15 | 2027-01-22
        the day before Friday =>
        the Monday after Easter =>
        Friday week => 2027-01-15
        Tuesday in March =>
        in March, on the 4th => 2027-03-04
        next week, maybe Friday => 2027-01-15
        any time after Friday =>
        Friday after 3pm => 2027-01-08
        """,
    time: """
        quarter past six in the evening => 18:15
        6.15pm => 18:15
        615pm => 18:15
        six thirty => 06:30 | 18:30
        half six => 06:30 | 18:30
        6:30 => 06:30 | 18:30
        10:30 => 10:30
        0930 => 09:30
        12 am => 00:00
        noon => 12:00
        ten to six => 05:50 | 17:50
        six oh five pm => 18:05
        tomorrow morning at 9 => 09:00
        quarter to 1 in the afternoon => 12:45
        11 at night => 23:00
        from 9am to 5pm => 09:00 ; 17:00
        6 March =>
        25:00 =>
        for 4 people =>
        in 2 hours =>
        """,
    datetime: """
        Tuesday at 3pm => 2027-01-12 15:00
        noon tomorrow => 2027-01-07 12:00
        tonight at 8 => 2027-01-06 20:00
        6 March 4 pm => 2027-03-06 16:00
        2027-03-04 16:00 => 2027-03-04 16:00
        2027-03-04T16:00:00 => 2027-03-04 16:00
        Friday at 4 => 2027-01-08 04:00 | 2027-01-08 16:00
        Friday => ~2027-01-08
        """,
    DateRange: """
        3 to 9 March => 2027-03-03..2027-03-09
        March 3–9 => 2027-03-03..2027-03-09
        28 December to 3 January => 2027-12-28..2028-01-03
        between Monday and Friday => 2027-01-11..2027-01-15
        from 3 March for two weeks => 2027-03-03..2027-03-16
        3 nights from Friday => 2027-01-08..2027-01-11
        until Friday => 2027-01-06..2027-01-08
        since Monday => 2027-01-04..2027-01-06
        last month => 2026-12-01..2026-12-31
        the last 30 days => 2026-12-07..2027-01-06
        November 2026 => 2026-11-01..2026-11-30
        2026 => 2026-01-01..2026-12-31
        this weekend => 2027-01-09..2027-01-10
        from 3 March => ~2027-03-03..2027-03-03
        """,
    int: """
        a hundred and four => 104
        1,200 => 1200
        just one please => 1
        just me => 1
        a couple => 2
        two dozen => 24
        me and 3 friends => 3 | 4
        2 on 3 March at 6pm => 2
        2.5 =>
        two and a half =>
        the blue one =>
        ORD-1004 =>
        £20 =>
        """,
    Decimal: """
        £1,210 => 1210
        GBP 200 => 200
        20€ => 20
        twelve pounds fifty => 12.50
        $12 and 5 cents => 12.05
        50p => 0.50
        24,50 => 24.50
        2k => 2000
        1.210 => 1.210 | 1210
        twelve fifty => 12.50 | 1250
        the £34 one => 34
        10% =>
        a few hundred =>
        """,
    bool: """
        Yes, it did => True
        that worked => True
        no it didn't => False
        still broken => False
        Well, no => False
        absolutely not => False
        not sure =>
        no idea =>
        """,
    EmailAddress: """
        it's Ada.L@Example.com. => Ada.L@example.com
        ada@example =>
        """,
    PhoneNumber: """
        020 7946 0123 => +442079460123
        call +1 (415) 555-2671 please => +14155552671
        12345 =>
        """,
    PersonName: """
        My name is Priya Nair and I'm travelling alone => Priya Nair
        it's priya nair, thanks => priya nair
        Dr. J. R. O'Neil-Smith => Dr. J. R. O'Neil-Smith
        Ludwig van Beethoven => Ludwig van Beethoven
        will long => will long
        hang on =>
        I don't know =>
        """,
    PostalAddress: """
        3/2 41 Byres Road, Glasgow G11 5RG => 3/2 41 Byres Road, Glasgow G11 5RG
        Apt #4, 5 Mill Lane, York YO1 7HH => Apt #4, 5 Mill Lane, York YO1 7HH
        PO Box 123, York YO1 7HH => PO Box 123, York YO1 7HH
        5 Mill Lane, Flat 3, York => 5 Mill Lane, Flat 3, York
        c/o Acme Ltd, 5 Mill Lane, York YO1 7HH => c/o Acme Ltd, 5 Mill Lane, York YO1 7HH
        send ORD-1004 to 5 mill lane york yo1 7hh please => 5 mill lane york yo1 7hh
        The Old Rectory, Stoke on Trent, ST1 1AA => The Old Rectory, Stoke on Trent, ST1 1AA
        12 Kingsway, Leeds => 12 Kingsway, Leeds
        400 Elm Ave NW, Springfield, IL 62704 => 400 Elm Ave NW, Springfield, IL 62704
        Hauptstr. 5, 10115 Berlin => Hauptstr. 5, 10115 Berlin
        It's 4 Oak Rd.\\nLeeds\\nLS2 9JT\\nThanks => 4 Oak Rd., Leeds, LS2 9JT
        top floor flat, 8 Bank St, Ayr KA7 1AA => top floor flat, 8 Bank St, Ayr KA7 1AA
        first floor, 8 Bank St, Ayr KA7 1AA => first floor, 8 Bank St, Ayr KA7 1AA
        5 Mill Lane => ~5 Mill Lane
        LS2 9JT =>
        York, YO1 7HH =>
        """,
}


def shown(value):
    if isinstance(value, DateRange):
        return f"{value.start}..{value.end}"
    if isinstance(value, datetime | time):
        return f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) else f"{value:%H:%M}"
    return str(value)


def read(kind, text, setting=ASKED):
    found = find(kind, text, setting)
    return " ; ".join("~" * one.partial + " | ".join(map(shown, one.candidates)) for one in found)


@pytest.mark.parametrize(
    ("kind", "line"), [(kind, line.strip()) for kind, lines in CASES.items() for line in lines.strip().splitlines()]
)
def test_an_answer_is_read(kind, line):
    text, _, expected = line.partition(" =>")
    assert read(kind, text.replace("\\n", "\n")) == expected.strip()


def test_the_side_of_today_settles_a_vague_day():
    assert read(date, "Tuesday", ASKED._replace(prefer="past")) == "2027-01-05"
    assert read(date, "Tuesday", ASKED._replace(prefer=None)) == "2027-01-05 | 2027-01-12"
    assert read(date, "3 January", ASKED) == "2028-01-03"
    assert read(date, "3 January", ASKED._replace(firmly=False)) == "2027-01-03 | 2028-01-03"


@pytest.mark.parametrize(
    ("text", "today", "prefer", "expected"),
    [
        ("the first Monday in March", 25, "future", "2028-03-06"),
        ("the first Monday in March", 25, "past", "2027-03-01"),
        ("the first Monday in March", 25, None, "2027-03-01 | 2028-03-06"),
        ("the last Friday in March", 25, "future", "2027-03-26"),
        ("the last Friday in March", 29, "future", "2028-03-31"),
        ("the second Tuesday of the month", 25, "future", "2027-04-13"),
        ("the first Monday of this month", 25, "future", "2027-03-01"),
    ],
)
def test_a_weekday_of_a_month_falls_on_the_preferred_side(text, today, prefer, expected):
    assert read(date, text, ASKED._replace(now=datetime(2027, 3, today, tzinfo=UTC), prefer=prefer)) == expected


def test_the_locale_settles_order_separators_and_country():
    american, german = ASKED._replace(locale="en_US"), ASKED._replace(locale="de_DE")
    assert read(date, "10/04/2027", american) == "2027-10-04"
    assert read(time, "10:30", american) == "10:30 | 22:30"
    assert read(PhoneNumber, "(415) 555-2671", american) == "+14155552671"
    assert read(Decimal, "1.210,50 €", german) == "1210.50"


def test_a_value_has_its_span_in_the_text_as_typed():
    text = "İt’s   the  twenty-first  of March, for £34"
    unasked = Setting(WEDNESDAY)
    assert [text[one.start : one.end] for one in find(date, text, unasked)] == ["the  twenty-first  of March"]
    assert [text[one.start : one.end] for one in find(Decimal, text, unasked)] == ["£34"]
    assert read(DateRange, "my November invoice", unasked._replace(prefer="past")) == "2026-11-01..2026-11-30"


@pytest.mark.parametrize("locale", ["en_GB", "en_US"])
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.datetimes(datetime(1990, 1, 1), datetime(2060, 1, 1)), st.decimals(0, 10**7, places=2))
def test_what_the_agent_writes_is_read_back(locale, moment, amount):
    formats, setting = Formats(locale, UTC), ASKED._replace(locale=locale, prefer=None)
    moment = moment.replace(second=0, microsecond=0, tzinfo=UTC)
    for kind, value in ((datetime, moment), (date, moment.date()), (time, moment.time())):
        assert [one.value for one in find(kind, formats.value(value), setting)] == [value]
    assert [one.value for one in find(Decimal, formats.value(amount, "GBP"), setting)] == [amount]


def test_another_language_needs_only_data(tmp_path):
    shutil.copytree(ENGLISH.folders[0], tmp_path, dirs_exist_ok=True)
    words = tmp_path / "words.yaml"
    words.write_text(words.read_text("utf-8").replace("language: en", "language: de"), "utf-8")
    (tmp_path / "numbers.yaml").write_text(r"{ordinal_ending: '\.', multipliers: tausend, not_numbers: ein}")
    (tmp_path / "dates.yaml").write_text(
        r"{forms: '(?P<day>\d\d?)º <month>', also_words: '', inexact: vor, past_tense: war}", "utf-8"
    )
    (tmp_path / "times.yaml").write_text(
        r"{words: {offset: {-30: halb}}, parts_of_day: {15-0: abends}, forms: '<offset> (?P<hour>\d\d?)'}"
    )
    german = ASKED._replace(pack=Pack("de", tmp_path), locale="de_DE")
    assert read(datetime, "am 3. März um halb sieben abends", german) == "2027-03-03 18:30"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The postcode is LS2 9JT", "Flat 2a, 5 Mill Lane, York LS2 9JT"),
        ("actually number 9", "Flat 2a, 9 Mill Lane, York YO1 7HH"),
        ("flat 2b not 2a", "Flat 2b, 5 Mill Lane, York YO1 7HH"),
        ("sorry, it's 15 not 5", "Flat 2a, 15 Mill Lane, York YO1 7HH"),
        ("number 9, not number 5", "Flat 2a, 9 Mill Lane, York YO1 7HH"),
        ("not York, Leeds", "Flat 2a, 5 Mill Lane, Leeds YO1 7HH"),
        ("Mill Road not Mill Lane", "Flat 2a, 5 Mill Road, York YO1 7HH"),
        ("the town is Selby", "Flat 2a, 5 Mill Lane, Selby YO1 7HH"),
        ("it's 7 Mill Road", "Flat 2a, 7 Mill Road, York YO1 7HH"),
        ("the postcode is wrong", None),
        ("it's number 9 and the street is wrong", None),
        ("not York", None),
    ],
)
def test_one_part_of_an_address_is_amended(text, expected):
    assert amended_address("Flat 2a, 5 Mill Lane, York YO1 7HH", text, ENGLISH) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It still hasn't even arrived", ["late"]),
        ("it arrived, and it leaks", ["faulty"]),
        ("It never works. Two parts are missing", ["faulty"]),
        ("the parcel is missing", ["late"]),
        ("it isn't dented or leaking", []),
        ("No, arrived fine", []),
        ("what if it leaks?", []),
        ("I don't want this leaking kettle", ["faulty"]),
    ],
)
def test_a_phrase_counts_when_it_is_stated(text, expected):
    phrases = {"late": ["not arrive", "missing"], "faulty": ["leak", "dent", "not work", "part missing"]}
    assert Phrases(phrases, ENGLISH).said_in(text) == expected


PIECES = [
    *"1 12 0 3rd 2027 one twenty hundred March Friday next the to from of at pm half past not no £ € k".split(),
    *"Mill Lane flat YO1 7HH A a.b name is my week for until and".split(),
    *",.-/:@+(#'\n",
]
TEXTS = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " "])).map("".join), min_size=1)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(TEXTS.map("".join) | st.text())
def test_any_text_gives_ordered_spans_and_no_error(text):
    for kind in KINDS:
        found = find(kind, text, ASKED)
        assert all(0 <= one.start < one.end <= len(text) for one in found)
        assert [one.start for one in found] == sorted(one.start for one in found)


def cost(kind, unit, length):
    text = (unit * length)[:length] + str(timer.monotonic_ns())[-9:].translate(
        str.maketrans("0123456789", "bcfgjlqvxz")
    )
    started = timer.thread_time()
    find(kind, text, ASKED)
    return timer.thread_time() - started


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(list(KINDS)), TEXTS.map(lambda pieces: "".join(pieces[:4])))
def test_a_long_answer_costs_what_its_length_explains(kind, unit):
    def suspect():
        long = cost(kind, unit, 20_000)
        return long > 30 * cost(kind, unit, 2_000) and long > 10 * cost(date, "I would like that one. ", 20_000)

    assert not (suspect() and suspect())
