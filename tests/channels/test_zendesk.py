import re

import pytest

from support_agent import Agent
from support_agent.channels import Forged, Zendesk, ZendeskTickets
from support_agent.insights.drafts import compared
from tests.channels.stand_ins import SECRET, ZendeskStandIn
from tests.core.hire import ASK_CANCEL, ASK_WHEN, WHEN
from tests.service.servers import eventually

CLIENT, PERSON = {"client_id": "agent", "client_secret": "client-secret"}, "I want to talk to a person"
ASK_OTHER = "Cancel my booking BK-102"


@pytest.fixture
def desk(closing):
    return closing(ZendeskStandIn())


@pytest.fixture
def start(desk, rig_for):
    def start(agent=None, **options):
        rig = rig_for(Zendesk(desk.url, **CLIENT, **{"secret": SECRET, "mode": "live"} | options), **(agent or {}))
        desk.on_change = lambda number: rig.relay.receive("zendesk", *desk.signed({"ticket_id": str(number)}))

        def say(ticket, *arguments, **more):
            desk.say(ticket, *arguments, **more)
            rig.settle()

        def open_ticket(text, **more):
            ticket = desk.open(text, **more)
            rig.settle()
            return ticket

        rig.say, rig.open = say, open_ticket
        return rig

    return start


def offered(rig, desk):
    ticket = rig.open(ASK_CANCEL)
    assert desk.replies(ticket)[0].startswith("Please sign in")
    rig.say(ticket, "ada@example.com")
    rig.say(ticket, eventually(lambda: rig.codes)[0])
    assert desk.replies(ticket)[-1].startswith("I can cancel")
    return ticket


def asked_for(desk, ticket):
    return re.search('Please reply "(.*?)"', desk.replies(ticket)[-1])[1]


def test_a_requester_signs_in_by_code_and_our_own_comments_start_no_loop(start, desk, store):
    rig = start({"store": store})
    rig.say(ticket := offered(rig, desk), "yes")
    desk.on_change(ticket)
    rig.settle()
    assert (rig.firm.cancelled, len(desk.replies(ticket)), len(desk.tokens)) == (["BK-101"], 4, 1)


@pytest.mark.parametrize("between", [[], ["no"], [ASK_WHEN]])
def test_a_yes_that_may_be_to_an_older_offer_gets_the_open_one_again(start, desk, between):
    rig = start()
    ticket = offered(rig, desk)
    for text in (*between, ASK_OTHER, "yes"):
        rig.say(ticket, text)
    assert rig.firm.cancelled == []
    assert "sure which you mean" in desk.replies(ticket)[-1]
    assert "I can cancel booking BK-102" in desk.replies(ticket)[-1]
    rig.say(ticket, "yes")
    assert rig.firm.cancelled == []
    rig.say(ticket, asked_for(desk, ticket))
    assert rig.firm.cancelled == ["BK-102"]


@pytest.mark.parametrize(
    ("answer", "writes"),
    [
        ('"{new}"', True),
        ("Hi,\n\nYes, {reference}, please.\n\nKind regards,\nAda", True),
        ("{reference} yes", True),
        ("{old}", False),
        ("{reference}", False),
        ("no {reference}", False),
        ("{new} if it is free", False),
        ("yes\n\nOn Mon, 4 Jan 2027 at 10:00, Help wrote:\n> {offer}", False),
    ],
)
def test_a_later_offer_takes_only_a_yes_with_its_own_reference(start, desk, answer, writes):
    rig = start()
    rig.say(ticket := offered(rig, desk), ASK_CANCEL)
    old = asked_for(desk, ticket)
    rig.say(ticket, ASK_OTHER)
    new, offer = asked_for(desk, ticket), desk.replies(ticket)[-1].replace("\n", " ")
    rig.say(ticket, answer.format(old=old, new=new, reference=new.split()[1].lower(), offer=offer))
    assert rig.firm.cancelled == ["BK-102"] * writes


def test_a_repeated_yes_does_not_confirm_the_next_offer(start, desk):
    rig = start()
    ticket = offered(rig, desk)
    for text in ("yes", ASK_OTHER, "yes"):
        rig.say(ticket, text)
    assert rig.firm.cancelled == ["BK-101"]


@pytest.mark.parametrize("between", [ASK_OTHER, ASK_WHEN])
def test_an_offer_that_is_repeated_for_another_reason_settles_no_doubt(start, desk, between):
    rig = start()
    ticket = offered(rig, desk)
    for text in (ASK_OTHER, between, "yes"):
        rig.say(ticket, text)
    assert rig.firm.cancelled == []


def test_two_yeses_that_arrive_together_settle_no_doubt(start, desk):
    rig = start()
    rig.say(ticket := offered(rig, desk), ASK_OTHER)
    with desk.lock:
        desk.say(ticket, "yes"), desk.say(ticket, "yes please")
    rig.settle()
    assert rig.firm.cancelled == []


def test_a_yes_may_be_to_what_a_person_offered(start, desk):
    rig = start()
    rig.say(ticket := offered(rig, desk), "Shall I move it to Friday instead?", desk.SAM)
    desk.change(ticket, assignee_id=desk.BOT)
    rig.say(ticket, ASK_CANCEL)
    rig.say(ticket, "yes")
    assert (rig.firm.cancelled, "sure which you mean" in desk.replies(ticket)[-1]) == ([], True)


@pytest.mark.parametrize("other", [{"author": ZendeskStandIn.COPIED_IN}, {"metadata": {"flags": [14]}}])
def test_a_yes_from_someone_else_goes_to_a_person(start, desk, other):
    rig = start()
    rig.say(ticket := offered(rig, desk), "yes", **other)
    assert (rig.firm.cancelled, "Reason: other_sender" in desk.notes(ticket)[0]) == ([], True)


def test_a_forged_or_stale_webhook_is_refused(start, desk):
    rig = start()
    for signed in (({}, b"{}"), desk.signed({"ticket_id": 1}, "guess"), desk.signed({"ticket_id": 1}, age=7200)):
        with pytest.raises(Forged):
            rig.relay.receive("zendesk", *signed)


def test_comments_are_read_in_order_whichever_webhooks_arrive(start, desk):
    rig = start()
    ticket = rig.open("hello")
    nudge, desk.on_change = desk.on_change, lambda _: None
    desk.say(ticket, "thanks")
    for _ in range(120):
        desk.say(ticket, "an internal note", desk.SAM, public=False)
    desk.say(ticket, "I am away", metadata={"flags": [4]})
    desk.say(ticket, "goodbye")
    nudge(ticket), nudge(ticket), nudge(404)
    rig.settle()
    assert [exchange.message for exchange in rig.agent.history(f"zendesk:{ticket}")] == ["hello", "thanks", "goodbye"]


def test_an_expired_token_a_rate_limit_and_a_timeout_cost_only_time(start, desk):
    rig = start(timeout=0.5)
    ticket = rig.open("hello")
    desk.tokens.clear()
    desk.faults += [429, "hang"]
    rig.say(ticket, "thanks")
    assert (len(desk.replies(ticket)), len(desk.tokens)) == (2, 1)


def test_a_reply_whose_response_is_lost_is_not_sent_again_but_the_same_words_may_be(start, desk):
    rig = start()
    desk.faults += ["lose", 500]
    rig.say(ticket := rig.open("hello"), "hello")
    assert len(desk.replies(ticket)) == 2


def test_a_new_ticket_stores_no_code_and_tells_nothing_of_a_live_one(start, desk):
    rig = start()
    rig.say(ticket := rig.open(ASK_CANCEL), "ada@example.com")
    [code] = eventually(lambda: rig.codes)
    right, wrong = (rig.agent.history(f"zendesk:{rig.open(f'It is {guess}')}") for guess in (code, "20310309"))
    assert right[0].message == wrong[0].message
    rig.say(ticket, code)
    rig.open(f"I used {code} for invoice 20310309")
    assert (code in rig.stored, "20310309" in rig.stored) == (False, True)


def test_a_handoff_routes_and_keeps_tags_that_are_added_meanwhile(start, desk):
    rig, tags = start(groups={"asked_for_person": 12, "default": 11}), iter([["vip"], ["vip", "late"]])
    ticket = rig.open("hello")
    desk.before_update = lambda _: desk.notes(ticket) and (new := next(tags, None)) and desk.change(ticket, tags=new)
    rig.say(ticket, PERSON)
    wanted = ["late", "support_agent_asked_for_person", "support_agent_handover", "vip"]
    assert desk.tickets[ticket].items() >= {"group_id": 12, "status": "open", "tags": wanted}.items()
    rig.say(ticket, "hello?")
    assert (len(desk.replies(ticket)), len(desk.notes(ticket))) == (2, 1)
    desk.change(ticket, tags=[])
    rig.say(ticket, "thanks")
    assert len(desk.replies(ticket)) == 3


def test_it_is_silent_after_a_persons_reply_until_the_ticket_is_assigned_to_it(start, desk):
    rig = start()
    rig.say(ticket := rig.open("hello"), "Sam here.", desk.SAM)
    rig.say(ticket, "hello?")
    assert len(desk.replies(ticket)) == 1
    desk.change(ticket, assignee_id=desk.BOT)
    rig.say(ticket, "thanks")
    assert len(desk.replies(ticket)) == 2


def test_an_old_ticket_that_a_person_has_answered_is_left_alone(start, desk):
    desk.say(ticket := desk.open("hello"), "Sam here.", desk.SAM)
    start().say(ticket, "thanks")
    assert desk.replies(ticket) == []


def test_an_attachment_goes_to_a_person_even_if_the_group_has_gone(start, desk):
    ticket = start(groups={"default": 99}).open("see the photo", attachments=[{"id": 1}])
    assert "support_agent_attachment" in desk.tickets[ticket]["tags"]


def test_draft_mode_leaves_a_private_note_and_changes_nothing(start, desk):
    rig = start(mode="draft")
    rig.say(ticket := rig.open("It is urgent.", subject=ASK_WHEN), "On Friday.", desk.SAM)
    [draft] = compared(rig.agent.history(f"zendesk:{ticket}"))
    assert (draft.intent, draft.sent, draft.draft.reply in desk.notes(ticket)[0]) == (WHEN.name, "On Friday.", True)
    assert (desk.replies(ticket), desk.tickets[ticket]["tags"], desk.tickets[ticket]["status"]) == ([], [], "open")


def test_a_ticket_from_elsewhere_is_created_once_and_its_words_stay_text(desk, closing):
    destination = ZendeskTickets(desk.url, **CLIENT, groups={"default": 11}, requester=lambda _: "ada@example.com")
    agent, words = closing(Agent(intents=[WHEN], store="memory", destinations=[destination])), "<b>{{ticket.id}}</b>"
    desk.faults.append("lose")
    conversation = agent.start("mia").id
    agent.respond(conversation, f"{PERSON} {words}")
    agent.respond(conversation, f"{PERSON} now")
    eventually(lambda: agent.tickets()[0].delivery == "delivered")
    [(number, ticket)] = desk.tickets.items()
    assert (ticket["group_id"], ticket["requester"]["email"], desk.replies(number)) == (11, "ada@example.com", [])
    assert (len(desk.notes(number)), "<b>{ {ticket.id}}</b>" in desk.notes(number)[0]) == (2, True)


def test_a_ticket_that_began_in_zendesk_is_not_created_again(start, desk):
    rig = start({"destinations": [ZendeskTickets(desk.url, **CLIENT)]})
    rig.open(PERSON)
    eventually(lambda: rig.agent.tickets()[0].delivery == "delivered")
    assert len(desk.tickets) == 1
