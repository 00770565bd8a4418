import pytest

from support_agent import InvalidInput, NotFound, SupportAgentError

PERSON = "I want to talk to a person"


def waiting(agent, customer="cus_ada", *messages):
    key = agent.start(customer).id
    for message in (*messages, PERSON):
        turn = agent.respond(key, message)
    return key, turn.ticket.id


def test_closing_hands_the_conversation_back_and_says_who_did_what(stored):
    key, ticket = waiting(stored)
    stored.reply(key, "Hello", operator="Kim")
    assert stored.take_over(key, operator="Lee").operator == "Lee"
    stored.close_ticket(ticket, operator="Kim")
    assert "EVR2233445566" in stored.respond(key, "Where is ORD-1005?").reply
    assert [each.operator for each in stored.history(key)] == [None, "Kim", None]
    done = [(action.kind, action.operator) for action in stored.seam.store.operators.actions(key)]
    assert done == [("took_over", "Kim"), ("took_over", "Lee"), ("closed", "Kim"), ("released", "Kim")]


@pytest.mark.parametrize("message", ["Hello?", "hi", "Is anyone there?"])
def test_a_greeting_is_told_that_the_team_has_it_for_as_long_as_they_do(agent, message):
    key, _ = waiting(agent)
    agent.respond(key, "Where is ORD-1005?")
    assert "Our team has your message" in agent.respond(key, message).reply
    key, ticket = waiting(agent)
    agent.close_ticket(ticket)
    assert agent.respond(key, message).reply == "Hello! How can I help?"


def test_a_message_to_a_person_always_has_a_ticket(agent):
    key, ticket = waiting(agent)
    agent.close_ticket(ticket)
    agent.reply(key, "One more thing")
    assert [agent.respond(key, text).reply for text in ("What is it?", "Hello?")] == ["", ""]
    assert [(each.reason, len(each.escalations)) for each in agent.tickets("open")] == [("taken_over", 1)]


def test_a_ticket_is_not_closed_over_an_unseen_message(stored):
    key, ticket = waiting(stored)
    stored.reply(key, "Is that all?")
    stored.respond(key, "No, wait")
    with pytest.raises(SupportAgentError, match="written since"):
        stored.close_ticket(ticket, seen=2)
    assert stored.conversation(key).ticket_id == ticket
    assert stored.close_ticket(ticket, seen=3).status == "closed"


def test_an_old_ticket_leaves_a_newer_one_alone_and_reopens_after_it(stored):
    key, old = waiting(stored)
    stored.close_ticket(old)
    new = stored.respond(key, "I need a human").ticket.id
    stored.take_over(key)
    stored.close_ticket(old)
    assert stored.conversation(key).taken_over
    with pytest.raises(InvalidInput, match=new):
        stored.reopen_ticket(old)
    stored.close_ticket(new)
    assert [stored.reopen_ticket(old).status for _ in range(2)] == ["open", "open"]
    assert stored.conversation(key).ticket_id == old


def test_a_reply_with_an_id_is_added_once(stored):
    key, ticket = waiting(stored)
    stored.reply(key, "Done", message_id="r1")
    stored.close_ticket(ticket)
    stored.reply(key, "Done", message_id="r1")
    assert (stored.conversation(key).turns, stored.conversation(key).taken_over) == (2, False)
    with pytest.raises(SupportAgentError, match="other text"):
        stored.reply(key, "Not done", message_id="r1")


def test_feedback_is_stored_with_its_turn(stored):
    key = stored.start().id
    turns = [stored.respond(key, "What is your returns policy?") for _ in range(3)]
    stored.feedback(key, turns[0].number, helpful=True)
    stored.feedback(key, turns[2].number, helpful=False)
    assert [each.helpful for each in stored.history(key)] == [True, None, False]
    with pytest.raises(NotFound):
        stored.feedback(key, 4, helpful=True)


def test_an_operators_key_works_until_it_is_revoked(stored):
    key = stored.seam.store.operators.add("Kim")
    with pytest.raises(InvalidInput, match="already"):
        stored.seam.store.operators.add("Kim ")
    assert (stored.seam.store.operators.with_key(key), stored.seam.store.operators.with_key(key + "x")) == ("Kim", None)
    stored.seam.store.operators.revoke("Kim")
    assert (stored.seam.store.operators.with_key(key), stored.seam.store.operators.names()) == (None, [])


def test_conversations_are_found_by_customer_order_ticket_or_text(stored):
    ada, ticket = waiting(stored, "cus_ada", "Where are my running shoes?")
    grace, _ = waiting(stored, "cus_grace", "My café's monitor")
    visitor = stored.start().id
    stored.respond(visitor, "What is your returns policy?")

    def found(search, **more):
        return [row.conversation_id for row in stored.conversations(search, **more)]

    assert found("") == [visitor, grace, ada]
    assert found("ord-1005") == found("cus_ada") == found(ticket) == found("SHOES running") == [ada]
    assert found("cafe") == [grace]
    assert found("shoes cafe") == found("%") == found("policy", view="open") == []
    stored.identify(visitor, "cus_grace")
    stored.reply(ada, "Sent by pigeon")
    assert (set(found("cus_grace")), found("pigeon")) == ({visitor, grace}, [ada])
    stored.erase("cus_ada")
    assert found("pigeon") == []


def test_a_search_ends_while_customers_keep_writing(stored, monkeypatch):
    keys, passes = [waiting(stored, "cus_ada", "Where is ORD-1005?")[0] for _ in range(3)], []
    listing = stored.seam.store.listing
    index = listing.index

    def overtaken(*after):
        passes.append(index(*after))
        assert len(passes) < 10, "It chases the new messages."
        for key in keys:
            stored.reply(key, "One moment")
        return passes[-1]

    monkeypatch.setattr("support_agent.storage.listing._BATCH", 2)
    monkeypatch.setattr(listing, "index", overtaken)
    assert {row.conversation_id for row in stored.conversations("ORD-1005")} == set(keys)


def test_views_page_both_ways_and_count(stored):
    keys, tickets = zip(*(waiting(stored) for _ in range(5)), strict=True)
    for ticket in tickets[:2]:
        stored.close_ticket(ticket)
    stored.take_over(keys[2], operator="Kim")
    stored.seam.store.listing.mark_read(keys[3], 1)
    views = {"open": [2, 3, 4], "unread": [2, 4], "taken_over": [2], "mine": [2], "closed": [0, 1], "all": range(5)}
    assert stored.seam.store.listing.counts("Kim") == {view: len(places) for view, places in views.items()}
    for view, places in views.items():
        for search, oldest_first in [("", True), ("", False), ("person", True), ("person", False)]:
            rows, how = [], {"view": view, "operator": "Kim", "oldest_first": oldest_first, "limit": 2}
            while page := stored.conversations(search, after=rows[-1].cursor if rows else None, **how):
                rows += page
            assert [keys.index(row.conversation_id) for row in rows] == sorted(places, reverse=not oldest_first)
    with pytest.raises(InvalidInput, match="cursor"):
        stored.conversations(after="é")


def test_a_row_has_the_gravest_reason_and_the_latest(agent):
    key, _ = waiting(agent)
    agent.respond(key, "My solicitor will be in touch")
    agent.respond(key, "I'd like a refund for ORD-1001")
    [row] = agent.conversations(view="open")
    assert (row.gravest_reason, row.latest_reason) == ("legal", "refund_requested")
