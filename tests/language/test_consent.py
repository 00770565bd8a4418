"""Every answer here is model-written and model-labelled."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support_agent import demo
from support_agent.language.consent import Restating, is_plain_yes
from support_agent.language.mail import read_letter
from support_agent.testing.material import qualified_yeses

YESES = [
    "yes",
    "YES!!",
    "y",
    "yep, go ahead",
    "Ok",
    "sure thing, thanks",
    "that’s correct",
    "👍🏽",
    "please do.",
    "Yes, all of that looks right to me",
    "That would suit us nicely",
    "Sure, why not",
    "Yes, is perfect",
    "Lovely - I'm happy with that :)",
]
QUALIFIERS = ["but", "if", "not", "no", "unless", "tomorrow", "?", "👎", "1005", "maybe", "wait", "don't", "except"]
QUOTED = "On Tue, 4 Mar 2031 at 09:14, The Shop <no-reply@shop.example>\nwrote:\n> {wrapped}"
OUTLOOK = "________________\nFrom: Shop <help@shop.example>\nSent: 4 March 2031\nSubject: Re: my order\n\n{offer}"


def answer(text, opening="please cancel ORD-1004"):
    with demo.build_agent() as agent:
        conversation = agent.start("cus_ada").id
        offer = agent.respond(conversation, opening).reply
        assert "Shall I go ahead?" in offer
        words = offer.split()
        wrapped = "\n> ".join(" ".join(words[at : at + 4]) for at in range(0, len(words), 4))
        return agent.respond(conversation, text.format(offer=offer, wrapped=wrapped))


def writes(*arguments):
    return any(call.writes for call in answer(*arguments).tools)


@pytest.mark.parametrize("text", YESES)
def test_a_plain_yes_is_consent(text):
    assert is_plain_yes(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "thanks", "please", "yeah right", "yeah, right", "ok thanks", "oh great", "yesterday", "not sure"),
        *("I'm good", "it's fine as it is", "it's ok", "that's alright", "all good thanks", "please correct that"),
        *("is that right", "yes is that correct", "would that work", "can you do it", "you sure", "ok do I confirm"),
        *("why not", "is right"),
    ],
)
def test_nothing_less_is_consent(text):
    assert not is_plain_yes(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(YESES), st.sampled_from(QUALIFIERS), st.text(max_size=20), st.booleans())
def test_any_qualifier_spoils_a_yes(yes, qualifier, anything, first):
    parts = [qualifier, yes] if first else [yes, qualifier]
    assert not is_plain_yes(" ".join([*parts, anything]))


@pytest.mark.parametrize(
    "text",
    [
        "Yes\nAda",
        "Hello team,\n\nYes please.\n\nKind regards,\nAda K. Lovelace\n\nSent from my iPhone",
        "Yes\nThanks, Ada",
        f"Ok\n\n{QUOTED}",
        f"{QUOTED}\n\nYes",
        f"Yes\n\n{QUOTED}\n>\n>> please cancel ORD-1004",
        f"Yes\r\n\r\n{OUTLOOK}",
        "Yes, please cancel the coffee grinder",
        "ok cancel order ORD-1004 for me, thanks",
    ],
)
def test_a_yes_counts_in_a_letter_that_is_all_accounted_for(text):
    assert writes(text)


@pytest.mark.parametrize(
    "text",
    [
        *qualified_yeses("Shall I go ahead?"),
        *(f"Yes\n\nThanks\n{line}" for line in ("Tomorrow", "Just Kidding", "STOP", "N", "Abort", "ORD-1005")),
        *(f"Ok\n\n{history}\n{line}" for history in (QUOTED, OUTLOOK) for line in ("no", "No.", "> no", "I'll pass")),
        "Yes\n\nSent from my phone by accident",
        "Yes\n\nOn second thoughts no, whatever I wrote:",
        "Yes\n\n" + OUTLOOK.replace("my order", "do not cancel"),
        "Yes\n\n> Something that nobody here has said",
        "> Yes\n> go ahead",
        "Ok\nthanks",
        "yes, order it",
        "yes, cancel the laptop",
    ],
)
def test_no_part_of_a_letter_is_dropped_unread(text):
    assert not writes(text)


def test_a_signature_counts_once_the_customer_has_used_it():
    signature = "\n\nRegards\nAda\nHead of Engines | Babbage & Co\n020 7946 0000"
    assert not writes("Yes" + signature)
    assert writes("Yes" + signature, "please cancel ORD-1004" + signature)
    condition = "\n\nRegards\nAda\nOnly when free of charge"
    assert not writes("Yes" + condition, "please cancel ORD-1004" + condition)


def test_a_closing_may_end_the_only_line():
    assert writes("Yes, cancel that one. Best wishes, Ada")
    assert not writes("Ok. Thanks, Ada")
    assert not writes("Yes. Regards, Only Tomorrow")


def test_a_firms_disclaimer_counts_as_part_of_a_signature():
    footer = "\n\nRegards\nAda\n\nIf you are not the intended recipient,\nplease do not copy this."
    assert not writes("Yes" + footer)
    assert writes("Yes" + footer, "please cancel ORD-1004" + footer)


def test_a_yes_restates_only_the_open_offer():
    moving = "send ORD-1004 to 3 Harbour View, Truro, TR1 2AB instead"
    assert not writes("yes, cancel it", moving)
    assert writes("yes, change the delivery address", moving)
    discount = Restating.of("apply_discount", "Before you cancel, I can take a fifth off rather than cancel it.", [])
    assert is_plain_yes("yes, apply it", discount)
    assert not is_plain_yes("yes, cancel it", discount)
    assert not is_plain_yes("yes to cancelling", discount)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("yes, make the payment", True),
        ("yes to paying", True),
        ("yes, pay it over", True),
        ("yes, make the complaint", False),
        ("yes, stop the payment", False),
        ("make the payment", False),
        ("do I agree", False),
    ],
)
def test_a_yes_may_name_the_offers_action_as_a_noun(text, expected):
    assert is_plain_yes(text, Restating.of("pay_bill", "I can pay it now.", ["bill"])) is expected


def test_a_refusing_word_in_a_records_name_is_still_a_refusal():
    glue = Restating.of("cancel_order", "I can cancel it.", ["No Wait glue"])
    assert is_plain_yes("yes, cancel the glue", glue)
    assert not is_plain_yes("yes, no wait", glue)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Yes\nCheers, put me through to a manager", "asked_for_person"),
        ("Yes\n\nBest,\nAda\nI want to talk to someone", "asked_for_person"),
        (f"Yes\n\n{QUOTED}\n\nThe plug exploded, by the way", "safety"),
        (f"Yes\n\n{OUTLOOK}\n\nMy solicitor is copied in", "legal"),
        ("I don't want to cancel because it gave me an electric shock", "safety"),
    ],
)
def test_a_matter_for_a_person_counts_wherever_it_is_typed(text, reason):
    assert answer(text).ticket.reason == reason


def test_a_job_title_is_no_matter_for_a_person():
    assert answer("Where is ORD-1005?\n\nRegards,\nAda Lovelace\nSolicitor\nManager").ticket is None


def test_a_letters_body_is_without_its_trimmings():
    email = "Hello team,\r\n\r\nIs it late?\r\n\r\nKind regards,\r\nAda\r\nSent from my phone\r\n\r\n> Cancel it"
    assert read_letter(email).body == "Is it late?"


def test_a_removed_value_is_not_taken_for_the_last_record():
    with demo.build_agent() as agent:
        conversation = agent.start("cus_ada").id
        agent.respond(conversation, "where is ORD-1004")
        assert "Which order" in agent.respond(conversation, "cancel it, 4111111111111111").reply
