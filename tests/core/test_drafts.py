import asyncio

import pytest

from support_agent import ConfigError
from support_agent.insights.drafts import compared
from tests.core.hire import ASK_CANCEL, ASK_WHEN, CANCEL, WHEN


def test_a_draft_is_the_live_reply_and_nothing_is_said(hire):
    live, chat = hire()(ASK_WHEN), hire()
    turn = chat(ASK_WHEN, draft=True)
    assert (turn.reply, turn.draft.reply, live.draft) == ("", live.reply, None)
    assert [exchange.reply for exchange in chat.agent.history(chat.id)] == [""]


@pytest.mark.parametrize(("offer", "yes"), [(True, True), (True, False), (False, True)])
def test_a_drafted_offer_or_a_drafted_yes_writes_nothing(hire, firm, offer, yes):
    chat = hire()
    chat(ASK_CANCEL, draft=offer)
    turn = chat("yes", draft=yes)
    assert "I can cancel booking BK-101" in (turn.draft or turn).reply
    assert firm.cancelled == []


def test_a_draft_names_the_write_that_it_would_offer(hire):
    assert hire()(ASK_CANCEL, draft=True).draft.offer == 'cancel_booking {"booking_id":"BK-101"}'


def test_a_draft_hands_nothing_over(hire):
    notices = []
    chat = hire(destinations=[notices.append])
    turn = chat("I want to talk to a person", draft=True)
    assert (turn.ticket, turn.draft.handoff) == (None, "asked_for_person")
    assert (chat.agent.tickets(), chat.agent.conversation(chat.id).ticket_id, notices) == ([], None, [])


def test_it_follows_the_conversation_as_a_person_answers(hire):
    chat = hire()
    chat("hello", draft=True)
    chat("cancel my booking", draft=True)
    chat.agent.reply(chat.id, "Which one?")
    chat.agent.reply(chat.id, "You have two.")
    chat("BK-101", draft=True)
    _, asked, answered = drafts = compared(chat.agent.history(chat.id))
    assert [each.sent for each in drafts] == ["Which one?\n\nYou have two."] * 2 + [None]
    assert (asked.message, asked.intent) == ("cancel my booking", CANCEL.name)
    assert answered.draft.reply.startswith("I can cancel booking BK-101")


def test_intents_go_live_one_at_a_time(hire, firm):
    chat, options = hire(), {"draft": True, "live": [CANCEL.name]}
    assert chat(ASK_WHEN, **options).reply == ""
    assert chat(ASK_CANCEL, **options).reply.startswith("I can cancel")
    assert chat("no", **options).reply.startswith("No problem")
    assert chat("zxcv qwer", **options).reply == ""
    chat(ASK_CANCEL, **options)
    assert (chat("yes", **options).draft, firm.cancelled) == (None, ["BK-101"])


def test_a_message_is_drafted_if_any_of_it_is_not_live_or_a_person_has_the_conversation(hire):
    chat, options = hire(), {"draft": True, "live": [WHEN.name]}
    assert chat(f"{ASK_WHEN} Also, {ASK_CANCEL}", **options).reply == ""
    chat.agent.reply(chat.id, "Let me look.")
    assert chat(ASK_WHEN, **options).reply == ""


def test_an_unknown_live_intent_is_named(hire):
    with pytest.raises(ConfigError, match=f"Did you mean '{CANCEL.name}'"):
        hire()("hello", draft=True, live=[CANCEL.name + "s"])


def test_live_intents_are_refused_outside_draft_mode(hire):
    chat = hire()
    with pytest.raises(ConfigError, match="draft=True"):
        chat(ASK_CANCEL, live=[WHEN.name])
    with pytest.raises(ConfigError, match="draft=True"):
        asyncio.run(chat.agent.arespond(chat.id, ASK_CANCEL, live=[WHEN.name]))
    assert chat.agent.history(chat.id) == []


def test_a_conversation_keeps_its_channel(hire):
    agent = hire().agent
    assert agent.conversation(agent.start(channel="sms").id).channel == "sms"
