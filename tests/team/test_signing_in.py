import asyncio
from dataclasses import replace
from pathlib import Path
from queue import Queue

import pytest

from support_agent import ConfigError, SignIn, demo
from support_agent.handoff.writing import written
from support_agent.machine.signing_in import sealed


class Visitor:
    def __init__(self, agent, **rules):
        self.agent, self.key, self.mail = agent, agent.start().id, Queue()
        self.sign_in = SignIn(
            find_customer=agent.deps.customer_with_email,
            send_code=lambda email, code: self.mail.put(code),
            secret="a secret of the test",
            **rules,
        )

    def say(self, message, **more):
        return self.agent.respond(self.key, message, sign_in=self.sign_in, **more).reply

    def code(self):
        self.say("ada@example.com")
        return self.mail.get(timeout=10)


def test_typing_an_address_and_its_code_signs_in_and_answers(stored):
    visitor = Visitor(stored)
    assert "email address" in visitor.say("Where is ORD-1005?")
    assert "code is on its way" in visitor.say("it's Ada@example.com, thanks")
    code = visitor.mail.get(timeout=10)
    assert "wrong" in visitor.say("12345678")
    for _ in range(2):
        assert "EVR2233445566" in visitor.say(f"my code is {code[:4]} {code[4:]}", message_id="once")
    assert stored.conversation(visitor.key).turns == 4


@pytest.mark.parametrize("quotes", ["''", "‘’", "<>"])
def test_an_address_may_be_in_quotes(agent, quotes):
    visitor = Visitor(agent)
    visitor.say("Where is ORD-1005?")
    assert "code is on its way" in visitor.say(f"it is {'ada@example.com'.join(quotes)}")


def test_a_code_is_never_stored_however_or_whenever_it_is_typed(tmp_path):
    with demo.build_agent(store=f"sqlite:///{tmp_path}/store.db") as agent:
        visitor = Visitor(agent)
        first, second = visitor.code(), visitor.code()
        visitor.say(first)
        visitor.say(second[:-1])
        agent.take_over(visitor.key)
        visitor.say(f"Here you are: {second}.")
        assert agent.release(visitor.key).customer_id == "cus_ada"
        assert "signed in" in visitor.say(second)
        assert "EVR2233445566" in visitor.say(f"Where is ORD-1005?\n\n> {second}")
        stored = b"".join(path.read_bytes() for path in Path(tmp_path).glob("store.db*"))
    assert [code for code in (first, second[:-1]) if code.encode() in stored] == []


def test_a_queue_may_hold_a_sealed_code(agent):
    visitor = Visitor(agent)
    code = visitor.code()
    kept = sealed(agent.seam.store.database, visitor.sign_in, agent.conversation(visitor.key), f"It is {code}")
    assert code not in kept
    assert "signed in" in visitor.say(kept)


def test_each_setback_says_what_happened_and_reveals_no_account(agent):
    known, unknown = Visitor(agent, codes_per_hour=2, code_guesses=2), Visitor(agent, codes_per_hour=2, code_guesses=2)
    replies = [
        [visitor.say(message) for message in (email, email, "11111111", "22222222", email)]
        for visitor, email in [(known, "ada@example.com"), (unknown, "nobody@example.com")]
    ]
    assert replies[0] == replies[1]
    for reply, says in zip(replies[0], ["on its way", "latest", "wrong", "run out", "60 minutes"], strict=True):
        assert says in reply
    assert unknown.mail.empty()


def test_async_functions_work_and_a_failing_lookup_is_no_ticket(agent):
    async def find_customer(email):
        raise OSError

    visitor = Visitor(agent)
    broken = replace(visitor.sign_in, find_customer=find_customer)
    turn = asyncio.run(agent.arespond(visitor.key, "ada@example.com", sign_in=broken))
    assert ("isn't working" in turn.reply, turn.ticket) == (True, None)
    with pytest.raises(ConfigError, match="secret"):
        agent.respond(visitor.key, "hi", sign_in=replace(broken, secret=""))


@pytest.mark.parametrize(
    ("message", "contact"),
    [("sam@example.org", "sam@example.org"), ("Ring me on +44 7700 900123 after five", "+44 7700 900123")],
)
def test_an_anonymous_handoff_asks_where_to_answer_and_the_team_is_told(message, contact):
    notices = Queue()
    with demo.build_agent(destinations=[notices.put]) as agent:
        visitor = Visitor(agent)
        assert "how can we reach you" in visitor.say("I want to talk to a person")
        assert "passed those details" in visitor.say(message)
        assert [ticket.contact for ticket in agent.tickets()] == [contact]
        assert contact in written([notices.get(timeout=10) for _ in range(2)][1]).body
        assert visitor.mail.empty()


def test_nobody_is_asked_who_can_be_reached_already(agent):
    keys = [agent.start("cus_ada").id, agent.start(channel="email").id]
    replies = [agent.respond(key, "I want to talk to a person").reply for key in keys]
    replies.append(agent.respond(agent.start().id, "I want to talk to a person. I'm sam@example.org").reply)
    replies.append(agent.ask("Do you sell submarines on credit?").reply)
    assert [reply for reply in replies if "reach you" in reply] == []
    assert agent.tickets()[2].contact == "sam@example.org"
