"""Chatwoot, and through it the part that every channel shares."""

import threading
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient

from support_agent import StoreUnavailable, demo
from support_agent.channels import Chatwoot, Note, Relay, Thread
from support_agent.channels.inbox import Inbox
from support_agent.core.commands import Start
from support_agent.insights.drafts import compared
from support_agent.interfaces.http import create_app
from support_agent.interfaces.settings import Settings
from support_agent.storage import threads
from support_agent.storage.codes import Codes
from tests.channels.stand_ins import SECRET, ChatwootStandIn
from tests.core.hire import ASK_CANCEL, ASK_WHEN, CANCEL, WHEN
from tests.service.servers import eventually

KEY, PERSON = "chatwoot:1-7", "I want to talk to a person"


@pytest.fixture
def desk(closing):
    return closing(ChatwootStandIn())


@pytest.fixture
def start(desk, rig_for):
    def start(*, agent=None, started=True, **options):
        options = {"token": desk.TOKEN, "secret": SECRET, "mode": "live"} | options
        rig = rig_for(channel := Chatwoot(desk.url, **options), started=started, **(agent or {}))

        def post(*events):
            for event in events:
                rig.relay.receive("chatwoot", *desk.signed(event))

        def say(text, **more):
            post(text if isinstance(text, dict) else desk.message(text, **{"customer": "mia"} | more))
            rig.settle()

        rig.channel, rig.post, rig.say = channel, post, say
        return rig

    return start


class Slow:
    """An interpreter that takes until it is let go."""

    def __init__(self):
        self.asked, self.let_go = threading.Event(), threading.Event()

    async def read(self, message, view):
        self.asked.set()
        self.let_go.wait(20)
        return [Start(WHEN.name, message)]

    async def choose(self, *_):
        raise NotImplementedError


def test_a_verified_customer_is_offered_a_write_and_confirms_it(start, desk, store):
    rig = start(agent={"store": store})
    rig.say(ASK_CANCEL)
    rig.say(desk.outgoing(desk.replies()[0], "agent_bot"))
    rig.say("yes")
    assert (desk.replies()[1:], rig.firm.cancelled) == (["Booking BK-101 is cancelled."], ["BK-101"])
    assert rig.agent.conversation(KEY).channel == "chatwoot"


def test_a_button_confirms_only_the_offer_that_showed_it(start, desk):
    rig = start()
    rig.say(ASK_CANCEL)
    rig.say(ASK_CANCEL + " please")
    rig.say(desk.press(desk.messages[7][0], "Yes", "mia"))
    assert rig.firm.cancelled == []
    rig.say(pressed := desk.press(desk.messages[7][-1], "Yes", "mia"))
    rig.say(pressed)
    assert (rig.firm.cancelled, len(desk.replies())) == (["BK-101"], 4)


def test_only_hmac_verified_is_identity(start, desk):
    rig = start()
    rig.say(ASK_WHEN, verified=False)
    assert desk.replies()[0].startswith("Please sign in")
    assert rig.agent.conversation(KEY).customer_id is None


@pytest.mark.parametrize("other", [{"customer": "noah", "contact": 43}, {"verified": False}])
def test_a_verified_thread_trusts_only_that_sender(start, desk, other):
    rig = start()
    rig.say(ASK_CANCEL)
    rig.say("yes", **other)
    assert (rig.firm.cancelled, rig.agent.tickets()[0].reason) == ([], "other_sender")


def test_a_code_signs_in_and_neither_it_nor_a_card_is_stored(start, desk, closing):
    rig = start(mode="draft", live=[WHEN.name])
    rig.say(ASK_WHEN, customer=None)
    rig.say("ada@example.com", customer=None)
    [code] = eventually(lambda: rig.codes)
    rig.relay.close()
    rig.post(desk.message(code), desk.message("my card is 4111 1111 1111 1111"))
    rig.post(desk.outgoing(f"You sent {code}.", number=7) | {"created_at": -1})
    assert code not in rig.stored
    assert "4111 1111" not in rig.stored
    rig.relay.start()
    rig.settle()
    assert (rig.agent.conversation(KEY).customer_id, "is ready on" in desk.replies()[-1]) == ("mia", True)


@pytest.mark.parametrize(
    ("seal", "said"),
    [("4111111111111111".center(64, "a"), "{}"), ("a" * 64, 'my passcode is "{}"')],
    ids=["its seal holds a card's digits", "it is given as a password"],
)
def test_clearing_secrets_never_spoils_a_code(start, monkeypatch, seal, said):
    monkeypatch.setattr(Codes, "seal", lambda _, key, digits: seal)
    rig = start()
    for text in (ASK_WHEN, "ada@example.com"):
        rig.say(text, customer=None)
    rig.say(said.format(*eventually(lambda: rig.codes)), customer=None)
    assert rig.agent.conversation(KEY).customer_id == "mia"


def test_erase_reaches_what_waits(start, desk):
    rig = start()
    rig.say(ASK_WHEN)
    rig.relay.close()
    rig.post(desk.message("my neighbour Quentin has it", customer="mia"))
    assert "Quentin" in rig.stored
    assert (rig.agent.erase("mia"), "Quentin" in rig.stored, "chatwoot" in rig.stored) == (1, False, False)


def test_repeated_and_out_of_order_events_are_answered_once_and_in_order(start, desk, closing, store):
    rig = start(started=False, agent={"store": store})
    first, second = desk.message("hello"), desk.message("thanks")
    rig.post(second, first, second)
    closing(rig.relay), closing(Relay(rig.agent, [rig.channel]))
    rig.settle()
    rig.say(first)
    assert desk.replies() == [rig.agent.options.wording.greeting, rig.agent.options.wording.thanks]


@pytest.mark.parametrize("yes", ["before it is delivered", "typed earlier", "overtaken"])
def test_a_yes_that_cannot_have_seen_the_offer_writes_nothing(start, desk, yes):
    rig, overtaken = start(), desk.message("yes", customer="mia", created_at=None)
    desk.faults += [500] * 1000 if yes == "before it is delivered" else []
    rig.post(desk.message(ASK_CANCEL, customer="mia"))
    if yes == "before it is delivered":
        eventually(lambda: desk.requests)
        rig.post(desk.message("yes", customer="mia"))
        desk.faults.clear()
    else:
        rig.settle()
        rig.post(overtaken if yes == "overtaken" else desk.message("yes", customer="mia", created_at=1_000_000))
    rig.settle()
    assert (rig.firm.cancelled, len(desk.replies())) == ([], 2)


def test_a_handoff_leaves_a_note_and_routes_by_reason(start, desk):
    rig = start(teams={"asked_for_person": 3, "default": 1})
    rig.say(PERSON)
    [note] = desk.notes()
    assert "Reason: asked_for_person" in note
    assert desk.conversations[7].items() >= {"status": "open", "team": 3}.items()
    rig.say(ASK_WHEN)
    assert len(desk.replies()) == 1
    rig.say(desk.set_status(7, "pending"))
    rig.say(ASK_WHEN)
    assert ("is ready on" in desk.replies()[1], rig.agent.tickets("open")) == (True, [])


def test_a_team_that_has_gone_does_not_stop_a_handoff(start, desk):
    start(teams={"default": 99}).say("", attachments=[{"file_type": "image"}])
    assert (desk.conversations[7]["status"], "Reason: attachment" in desk.notes()[0]) == ("open", True)


@pytest.mark.parametrize("how", ["replies", "opens it", "is assigned"])
def test_it_falls_silent_for_a_person_until_it_is_handed_back(start, desk, how):
    rig = start()
    rig.say("hello")
    assigned = {"event": "conversation_updated", "changed_attributes": [{"assignee_id": {"current_value": 9}}]}
    taking = desk.set_status(7, "open" if how == "opens it" else "pending")
    taking = {"replies": desk.outgoing("Sam here."), "is assigned": taking | assigned}.get(how, taking)
    rig.say(taking)
    rig.say(ASK_WHEN)
    assert len(desk.replies()) == 1
    rig.say(desk.set_status(7, "resolved"))
    rig.say(taking | {"id": 5} if how == "replies" else taking | {"labels": ["late"]})
    rig.say(ASK_WHEN)
    assert len(desk.replies()) == 2


def test_a_reply_that_a_person_overtakes_becomes_a_note(start, desk):
    rig = start(agent={"interpreter": (slow := Slow())})
    rig.post(desk.message(ASK_WHEN, customer="mia"))
    assert slow.asked.wait(20)
    rig.post(desk.outgoing("Sam here."))
    slow.let_go.set()
    rig.settle()
    assert (desk.replies(), "a person took over first" in desk.notes()[0]) == ([], True)


def test_a_reply_from_the_console_reaches_the_customer(start, desk):
    rig = start()
    rig.say("hello")
    rig.agent.reply(KEY, "Sam here.")
    rig.settle()
    assert desk.replies()[1:] == ["Sam here."]


def test_words_never_run_as_liquid_or_call_a_colleague(start, desk):
    rig, words = start(), "{{{agent.email}}} {% if true %} [@Sam](mention://user/9/Sam)"
    rig.say("hello")
    rig.channel.note(Thread("1-7", {}), Note(text=words))
    rig.agent.reply(KEY, words)
    rig.settle()
    assert "agent.email" in desk.notes()[0]
    assert "LIQUID" not in desk.notes()[0] + desk.replies()[1]
    assert "mention://" not in desk.notes()[0]


def test_draft_mode_is_the_default_and_only_leaves_notes(start, desk):
    assert Chatwoot(desk.url, token="t", secret="s").mode == "draft"
    rig = start(mode="draft")
    rig.say(ASK_CANCEL)
    rig.say(desk.outgoing("Shall I cancel it?"))
    for message in ("yes", PERSON):
        rig.say(message)
    rig.say("ada@example.com", number=8, customer=None)
    assert (desk.replies(), rig.firm.cancelled, rig.agent.tickets(), rig.codes) == ([], [], [], [])
    assert {path.rpartition("/")[2] for _, _, path in desk.requests} == {"messages"}
    assert "I can cancel booking BK-101" in desk.notes()[0]
    assert "It would hand this over. Reason: asked_for_person" in desk.notes()[2]
    assert [each.sent for each in compared(rig.agent.history(KEY))] == ["Shall I cancel it?", None, None]


def test_a_draft_follows_the_answer_to_a_persons_question(desk, closing):
    agent = closing(demo.build_agent(store="memory"))
    relay = closing(Relay(agent, [Chatwoot(desk.url, token=desk.TOKEN, secret=SECRET)]))
    asked = desk.message("where is my order?", customer="cus_ada")
    for event in (asked, desk.outgoing("Which one?"), desk.message("1", customer="cus_ada")):
        relay.receive("chatwoot", *desk.signed(event))
    eventually(lambda: len(desk.notes()) == 2)
    assert ("ORD-1001" in desk.notes()[1], "ORD-1002" in desk.notes()[1]) == (True, False)


def test_one_intent_goes_live(start, desk):
    rig = start(mode="draft", live=[CANCEL.name])
    for message in (ASK_WHEN, ASK_CANCEL, "yes"):
        rig.say(message)
    assert (len(desk.notes()), len(desk.replies()), rig.firm.cancelled) == (1, 2, ["BK-101"])


@pytest.mark.parametrize(("seconds", "cancelled"), [(None, []), (24 * 3600, ["BK-101"])])
def test_a_channel_sets_how_long_an_offer_lasts(start, seconds, cancelled):
    rig = start(answer_seconds=seconds)
    rig.say(ASK_CANCEL)
    rig.clock.now += timedelta(hours=1)
    rig.say("yes")
    assert rig.firm.cancelled == cancelled


def test_a_send_is_tried_again_after_a_timeout_an_error_and_a_rate_limit(start, desk):
    desk.faults += ["hang", 502, 401, 429]
    start(timeout=0.5).say("hello")
    assert len(desk.replies()) == 1
    posts = [at for at, method, _ in desk.requests if method == "POST"]
    assert posts[4] - posts[3] >= 1  # Retry-After


@pytest.mark.parametrize("known_by", ["the last message", "its webhook"])
def test_a_reply_whose_response_is_lost_is_not_sent_again(start, desk, known_by):
    rig = start()

    def echo(event):
        rig.post(event)
        desk.route = lambda method, *rest, route=desk.route: (401, {}) if method == "GET" else route(method, *rest)

    if known_by == "its webhook":
        desk.on_reply = echo
    desk.faults.append("lose")
    rig.say(ASK_CANCEL)
    rig.say("yes")
    assert (len(desk.replies()), rig.firm.cancelled) == (2, ["BK-101"])


def test_in_an_email_inbox_a_yes_names_a_later_offer_and_an_auto_reply_gets_no_answer(start, desk):
    rig = start()

    def mail(text, **more):
        event = desk.message(text, customer="mia", **more)
        rig.say(event | {"conversation": event["conversation"] | {"channel": "Channel::Email"}})

    for text in (ASK_CANCEL, "Cancel my booking BK-102", "yes"):
        mail(text)
    mail("I am away", content_attributes={"email": {"auto_reply": True}})
    assert (rig.firm.cancelled, len(desk.replies())) == ([], 3)
    mail("yes R3")
    assert rig.firm.cancelled == ["BK-102"]


def test_a_code_is_not_stored_from_the_contacts_other_conversation(start, desk):
    rig = start()
    for text in (ASK_WHEN, "ada@example.com"):
        rig.say(text, customer=None)
    [code] = eventually(lambda: rig.codes)
    rig.say(f"I was sent {code}", number=8, customer=None)
    rig.say("my invoice is 20310309", number=9, customer=None, contact=43)
    assert (code in rig.stored, "20310309" in rig.stored) == (False, True)


@pytest.mark.parametrize("number", [7, 8], ids=["its own thread", "another"])
def test_a_replaced_code_is_not_stored_and_signs_nobody_in(start, desk, number):
    rig = start()
    for text in (ASK_WHEN, *["ada@example.com"] * 3):
        rig.say(text, customer=None)
    *replaced, latest = eventually(lambda: len(rig.codes) == 3 and rig.codes)
    rig.say(replaced[1], customer=None)
    assert rig.agent.conversation(KEY).customer_id is None
    rig.say(latest, customer=None)
    assert rig.agent.conversation(KEY).customer_id
    rig.say(f"I also got {replaced[0]} and {replaced[1]} for invoice 20310309", number=number, customer=None)
    assert ([code for code in rig.codes if code in rig.stored], "20310309" in rig.stored) == ([], True)


def test_a_reply_that_is_refused_for_good_goes_to_a_person(start, desk):
    desk.faults.append(422)
    start().say("hello")
    assert ("it was refused (HTTP 422)" in desk.notes()[0], desk.conversations[7]["status"]) == (True, "open")


def test_a_worker_that_dies_after_a_write_loses_nothing(start, desk, monkeypatch):
    rig = start()
    rig.say(ASK_CANCEL)
    rig.relay.close()
    rig.post(desk.message("yes", customer="mia"))
    monkeypatch.setattr(threads, "LEASE_SECONDS", 0.3)
    assert threads.Threads(rig.agent.seam.store.database).claim("chatwoot", 1)
    monkeypatch.undo()
    rig.agent.respond(KEY, "yes", message_id=rig.sql("SELECT key FROM support_events ORDER BY id")[-1][0])
    rig.relay.start()
    rig.settle()
    assert (desk.replies()[1:], rig.firm.cancelled) == (["Booking BK-101 is cancelled."], ["BK-101"])


def test_an_event_that_always_fails_goes_to_a_person(start, desk, monkeypatch):
    monkeypatch.setattr(Inbox, "_answer", lambda *_: 1 / 0)
    start().say("hello")
    assert (desk.replies(), len(desk.notes()), desk.conversations[7]["status"]) == ([], 1, "open")


@pytest.fixture
def served(start, desk, closing):
    rig = start(started=False, agent={"interpreter": (slow := Slow())})
    settings = Settings(chatwoot={"url": desk.url, "token": desk.TOKEN, "secret": SECRET, "mode": "live"})
    rig.slow, client = slow, closing(TestClient(create_app(rig.agent, api_key="key", settings=settings)))
    rig.client = client
    rig.send = lambda headers, body, name="chatwoot": client.post(f"/channels/{name}", headers=headers, content=body)
    return rig


def test_a_webhook_is_acknowledged_before_it_is_answered(served, desk):
    assert served.send(*desk.signed(desk.message(ASK_WHEN, customer="mia"))).status_code == 200
    assert served.slow.asked.wait(20)
    assert desk.replies() == []
    served.slow.let_go.set()
    assert eventually(desk.replies)
    shown = served.client.get(f"/v1/conversations/{KEY}/messages", headers={"Authorization": "Bearer key"})
    assert shown.status_code == 200


def test_a_forged_stale_or_malformed_webhook_is_refused(served, desk, monkeypatch):
    headers, body = desk.signed(event := desk.message("hello"))
    refused = [({}, body), (headers, body + b" "), desk.signed(event, "guess"), desk.signed(event, age=600)]
    assert [served.send(*each).status_code for each in refused] == [401] * 4
    assert served.send(*desk.signed({"event": "message_created"})).status_code == 422
    assert served.send(*desk.signed({"event": "webwidget_triggered"})).status_code == 200
    assert served.send(headers, body, "zendesk").status_code == 404
    assert "hello" not in served.stored

    def unavailable(*_):
        raise StoreUnavailable("down")

    monkeypatch.setattr(Inbox, "store", unavailable)
    assert served.send(headers, body).status_code == 500  # Chatwoot doesn't retry a 503
