"""A write is attempted at most once per offer, whatever dies, hangs or races."""

import asyncio
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from support_agent import Limits
from support_agent.core.errors import Conflict
from support_agent.core.records import lock_name
from tests.storage.gifts import (
    ASK,
    BALANCE,
    PERSON,
    Till,
    build,
    eventually,
    in_processes,
    offered,
    once,
    processes,
    sql,
)

IMPATIENT = Limits(write_seconds=0.01, write_wait_seconds=0.01)


def die_in_write(store, path, conversation):
    till = Till(path, writing=lambda: os.kill(os.getpid(), signal.SIGKILL))
    build(store, till).respond(conversation, "yes", message_id="m")


def say_yes(store, path, conversation, barrier, message_id=None):
    """Every worker has read the offer and the account before any of them claims it."""
    with build(store, Till(path, reading=once(lambda: barrier.wait(30)))) as agent:
        agent.respond(conversation, "yes", message_id=message_id)


class Gate:
    """Holds the first call of a tool until the test lets it go."""

    def __init__(self):
        self.reached, self.opened = threading.Event(), threading.Event()
        self.hook = once(lambda: (self.reached.set(), self.opened.wait(30)))


@pytest.fixture
def background():
    with ThreadPoolExecutor() as pool:
        yield pool.submit


def held_in_write(agent, till, conversation, background):
    gate = Gate()
    till.writing = gate.hook
    turn = background(agent.respond, conversation, "yes")
    assert gate.reached.wait(30)
    return lambda: (gate.opened.set(), turn.result())[1]


def test_a_write_whose_process_died_becomes_a_ticket_and_never_runs_again(store, worker, till):
    agent = worker(limits=IMPATIENT)
    conversation = offered(agent)
    assert in_processes(die_in_write, (store, till.path, conversation)) == [-signal.SIGKILL]

    assert agent.respond(conversation, "yes", message_id="m").state == "escalated"
    assert agent.respond(conversation, ASK).state == "escalated"
    [ticket] = agent.tickets()
    assert ticket.reason == "write_unknown"
    assert [ticket.escalations[0].evidence["write"]["idempotency_key"]] == till.writes


def test_that_ticket_can_be_searched_for(store, worker, till):
    agent = worker(limits=IMPATIENT)
    conversation = offered(agent)
    assert agent.conversations("voucher")
    assert in_processes(die_in_write, (store, till.path, conversation)) == [-signal.SIGKILL]
    [ticket] = eventually(agent.tickets)
    assert [row.conversation_id for row in agent.conversations(ticket.id)] == [conversation]


def test_that_ticket_is_delivered_even_if_the_customer_never_returns(store, worker, till):
    assert in_processes(die_in_write, (store, till.path, offered(worker()))) == [-signal.SIGKILL]
    notices = []
    worker(limits=Limits(write_seconds=0.001), destinations=[notices.append])
    assert eventually(lambda: notices)[0].reason == "write_unknown"


def test_a_write_that_times_out_is_not_offered_again_until_its_ticket_is_closed(worker, till):
    agent, gate = worker(limits=Limits(write_seconds=0.05)), Gate()
    conversation, till.writing = offered(agent), gate.hook
    turn = asyncio.run(agent.arespond(conversation, "yes"))
    gate.opened.set()
    assert (turn.state, turn.tools[-1].outcome, turn.ticket.reason) == ("escalated", "unknown", "write_unknown")
    for where in (conversation, agent.start("ada").id):
        assert agent.respond(where, ASK).state == "escalated"
        agent.respond(where, "yes")
    assert eventually(lambda: len(till.writes)) == 1

    offered(agent, "grace")
    agent.close_ticket(turn.ticket.id)
    offered(agent)


def test_a_cancelled_task_leaves_a_ticket(agent, till):
    conversation, gate = offered(agent), Gate()
    till.writing = gate.hook

    async def cancel():
        task = asyncio.create_task(agent.arespond(conversation, "yes"))
        await asyncio.to_thread(gate.reached.wait, 30)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(cancel())
    gate.opened.set()
    assert [ticket.reason for ticket in agent.tickets()] == ["write_unknown"]
    assert agent.respond(conversation, "yes").state == "escalated"
    assert len(till.writes) == 1


@pytest.mark.parametrize(("message_id", "turns"), [(None, 4), ("m", 2)])
def test_three_processes_get_the_same_yes(store, agent, till, message_id, turns):
    conversation, barrier = offered(agent), processes.Barrier(3)
    assert in_processes(say_yes, *[(store, till.path, conversation, barrier, message_id)] * 3) == [0] * 3
    assert len(till.writes) == 1
    assert len(agent.history(conversation)) == turns
    assert agent.tickets() == []


def test_one_write_confirmed_in_three_conversations_at_once(store, agent, till):
    conversations, barrier = [offered(agent) for _ in range(3)], processes.Barrier(3)
    assert in_processes(say_yes, *[(store, till.path, each, barrier) for each in conversations]) == [0] * 3
    assert len(till.writes) == 1
    assert sorted(agent.history(each)[-1].turn.decision.outcome for each in conversations) == [
        "allow",
        "offer",
        "offer",
    ]
    assert agent.tickets() == []


def test_a_yes_that_read_before_the_other_conversation_wrote_is_stale(agent, till):
    first, second = offered(agent), offered(agent)
    till.reading = once(lambda: agent.respond(first, "yes"))
    assert agent.respond(second, "yes").decision.outcome == "offer"
    assert len(till.writes) == 1
    assert agent.respond(second, "yes").decision.reason == "sent"


def test_the_store_refuses_a_second_claim_on_a_running_write(agent, till, background):
    first, second = offered(agent), offered(agent)
    finish = held_in_write(agent, till, first, background)
    [(offer,)] = sql(agent, "SELECT id FROM support_offers WHERE status = 'offered'")
    before = agent.conversation(second)
    with pytest.raises(Conflict):
        agent.seam.store.conversations.claim(before, offer, {lock_name("ada"): True}, None)
    finish()
    assert agent.conversation(second) == before


def test_two_customers_do_not_block_each_other(agent, till, background):
    ada, grace = offered(agent), offered(agent, "grace")
    finish = held_in_write(agent, till, ada, background)
    assert agent.respond(grace, "yes").state == "answered"
    assert finish().state == "answered"


def test_a_slow_write_is_still_stored_after_another_message_gave_up_on_it(worker, till, background):
    agent = worker(limits=IMPATIENT)
    conversation = offered(agent)
    finish = held_in_write(agent, till, conversation, background)
    eventually(lambda: agent.respond(conversation, BALANCE))
    assert finish().decision.reason == "sent"
    assert [exchange.message for exchange in agent.history(conversation)] == [ASK, BALANCE, "yes"]
    assert [ticket.reason for ticket in agent.tickets()] == ["write_unknown"]


def test_a_late_report_does_not_hide_a_later_write_from_the_sweep(worker, till, background):
    agent = worker(limits=IMPATIENT)
    conversation = offered(agent)
    finish_first = held_in_write(agent, till, conversation, background)
    agent.respond(conversation, "never mind")
    agent.close_ticket(agent.tickets()[0].id)
    agent.respond(conversation, ASK)
    finish_second = held_in_write(agent, till, conversation, background)
    finish_first()
    still_writing = agent.conversation(conversation).writing_since
    finish_second()
    assert still_writing is not None
    assert agent.conversation(conversation).writing_since is None


@pytest.mark.parametrize("released", [False, True])
def test_a_takeover_in_the_middle_of_a_yes_stops_the_write(agent, till, released):
    conversation = offered(agent)
    till.reading = once(lambda: (agent.take_over(conversation), released and agent.release(conversation)))
    turn = agent.respond(conversation, "yes")
    assert till.writes == []
    assert (turn.state, bool(turn.reply)) == (("clarifying", True) if released else ("escalated", False))


def test_an_offer_stays_void_after_takeover_and_release(agent, till):
    conversation = offered(agent)
    agent.take_over(conversation)
    silent = agent.respond(conversation, "yes")
    agent.release(conversation)
    agent.respond(conversation, "yes")
    assert (silent.state, silent.reply, silent.tools, till.writes) == ("escalated", "", [], [])
    assert sql(agent, "SELECT status FROM support_offers") == [("void",)]


def test_a_takeover_during_the_write_keeps_its_record_and_sends_no_reply(agent, till):
    conversation = offered(agent)
    till.writing = lambda: agent.reply(conversation, "Sam here.")
    turn = agent.respond(conversation, "yes")
    assert (turn.state, turn.reply, turn.tools[-1].outcome) == ("escalated", "", "ok")
    assert [exchange.author for exchange in agent.history(conversation)] == ["agent", "operator", "agent"]
    assert agent.conversation(conversation).taken_over


def test_hung_calls_in_one_tool_leave_tickets_working(worker, till):
    notices, release = [], threading.Event()
    agent, till.reading = worker(destinations=[notices.append]), lambda: release.wait(30)
    conversations = [agent.start("ada").id for _ in range(100)]

    async def crowd():
        hung = asyncio.gather(*(agent.arespond(each, BALANCE) for each in conversations))
        await asyncio.sleep(0.1)
        turn = await agent.arespond(agent.start("grace").id, PERSON)
        await asyncio.to_thread(eventually, lambda: notices)
        assert not hung.done()
        release.set()
        await hung
        return turn

    assert asyncio.run(crowd()).ticket.id == notices[0].ticket_id


def test_a_yes_sent_before_an_offer_was_made_does_not_accept_it(agent, worker, till, monkeypatch):
    conversation, other = agent.start("ada").id, worker()
    conversations = agent.seam.store.conversations
    commit, overtake = conversations.commit, once(lambda: other.respond(conversation, ASK))
    monkeypatch.setattr(conversations, "commit", lambda records: (overtake(), commit(records))[1])
    turn = agent.respond(conversation, "yes")
    assert (turn.state, till.writes) == ("clarifying", [])
    assert agent.respond(conversation, "yes").decision.reason == "sent"


def test_a_second_click_on_yes_does_not_accept_the_changed_offer_that_answered_the_first(agent, till):
    conversation, elsewhere = offered(agent), offered(agent)
    agent.respond(elsewhere, "yes")
    till.reading = once(lambda: agent.respond(conversation, "yes"))
    assert agent.respond(conversation, "yes").decision.outcome == "offer"
    assert len(till.writes) == 1
