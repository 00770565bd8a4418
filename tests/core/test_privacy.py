import logging

import pytest

from support_agent import Access, IdentityCheck, IdentityMismatch, InvalidInput, NotFound, tool
from tests.core.hire import ASK_LIST, ASK_WHEN, Chat, raising


def test_a_conversation_never_changes_hands(hire):
    chat = hire(customer=None)
    chat.agent.identify(chat.id, "mia")
    chat.agent.identify(chat.id, "mia")
    with pytest.raises(IdentityMismatch):
        chat.agent.identify(chat.id, "noor")
    with pytest.raises(IdentityMismatch):
        chat(ASK_WHEN, customer_id="noor")
    assert chat.agent.conversation(chat.id).customer_id == "mia"
    assert chat.agent.history(chat.id) == []


def test_a_customer_id_on_respond_does_not_sign_anyone_in(hire):
    with pytest.raises(IdentityMismatch, match="identify"):
        hire(customer=None)(ASK_WHEN, customer_id="mia")


def test_a_visitor_who_has_signed_out_cannot_carry_on_a_customers_conversation(hire):
    with pytest.raises(IdentityMismatch):
        hire()(ASK_WHEN, customer_id=None)
    assert hire(customer=None)("hello", customer_id=None).state == "answered"


def test_a_hosts_thread_id_gets_or_creates_but_only_for_its_customer(hire):
    agent = hire().agent
    assert agent.start("mia", id="thread-1").id == agent.start("mia", id="thread-1").id == "thread-1"
    for other in ("noor", None):
        with pytest.raises(IdentityMismatch):
            agent.start(other, id="thread-1")


def test_a_redelivered_message_is_not_shown_to_another_customer(hire):
    chat = hire()
    chat(ASK_WHEN, message_id="1")
    with pytest.raises(IdentityMismatch):
        chat(ASK_WHEN, message_id="1", customer_id="noor")


def test_message_ids_are_kept_apart_by_conversation_and_tied_to_their_text(hire):
    mia = hire()
    assert "Tandem" in mia(ASK_LIST, message_id="1").reply
    assert Chat(mia.agent, "noor")(ASK_LIST, message_id="1").reply == "You have Unicycle."
    with pytest.raises(InvalidInput, match="other text"):
        mia(ASK_WHEN, message_id="1")


@pytest.mark.parametrize("customer_id", ["", "  ", "a\0b", "x" * 256, False, object(), {"id": "mia"}], ids=type)
def test_an_unusable_customer_id_is_refused(hire, customer_id):
    with pytest.raises(InvalidInput, match="customer_id"):
        hire(customer=customer_id)


def test_an_unknown_conversation_or_a_message_that_is_not_text_is_an_error(hire):
    chat = hire()
    with pytest.raises(NotFound):
        chat.agent.respond("nobody's", "hello")
    with pytest.raises(InvalidInput, match="text"):
        chat(None)


def test_someone_elses_order_never_falls_back_to_the_last_one_discussed(shop):
    chat = shop()
    chat("Where is ORD-1004?")
    turn = chat("Cancel ORD-2001")
    assert "can't find" in turn.reply
    assert not any(call.writes for call in chat("yes").tools)
    assert "Monitor" not in chat.stored


@tool(access=Access.PUBLIC)
def by_email(message: str) -> str | None:
    return "mia" if "mia@example.com" in message else None


def test_an_identity_check_signs_the_customer_in_and_resumes(hire):
    chat = hire(customer=None, identity=IdentityCheck(ask="What is your email?", check=by_email))
    assert chat(ASK_WHEN).reply == "What is your email?"
    assert "Tandem" in chat("mia@example.com").reply
    assert chat.agent.conversation(chat.id).customer_id == "mia"


def test_an_identity_check_allows_only_a_few_guesses(hire):
    chat = hire(customer=None, identity=IdentityCheck(ask="What is your email?", check=by_email))
    turns = [chat(text) for text in (ASK_WHEN, "a@example.com", "b@example.com", "c@example.com")]
    assert turns[-1].state == "escalated"
    assert chat(f"{ASK_WHEN} I am mia@example.com").tools == []


@pytest.mark.parametrize(
    "card",
    [
        "4111111111111111",
        "4111 1111 1111 1111",
        "4111-1111-1111-1111",
        "4111\u00a01111\u00a01111\u00a01111",
        "4111\r\n1111\r\n1111\r\n1111",
        "4111 - 1111 - 1111 - 1111",
        "5555 5555 5555 4444 12 29 123",
        "1005 4111111111111111",
        "3782 822463 10005",
        "2223003122003222",
        "6011111111111117",
        "card4111111111111111",
        "4111111111111111exp12/29",
        "４１１１１１１１１１１１１１１１",
    ],
)
def test_a_card_number_is_redacted_before_it_is_stored(hire, card):
    chat = hire()
    chat(f"I need a person, it was on {card}, thanks")
    (ticket,) = chat.agent.tickets()
    for text in (chat.agent.history(chat.id)[0].message, ticket.transcript[0][1]):
        assert "[card number removed]" in text
        assert sum(map(str.isdigit, text)) <= 7


def test_a_card_number_reaches_no_tool_log_or_file(hire, tmp_path, caplog):
    heard = []
    caplog.set_level(logging.DEBUG, "support_agent")
    chat = hire(
        customer=None,
        store=f"sqlite:///{tmp_path}/s.db",
        identity=IdentityCheck(ask="What is your email?", check=by_email),
        stand_ins={"by_email": lambda message: heard.append(message)},
    )
    chat(f"{ASK_WHEN} I paid with 4242424242424242")
    files = b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode("latin-1")
    assert "I paid with" in heard[0]
    assert "I paid with" in files
    assert "42424242" not in heard[0] + files + caplog.text


@pytest.mark.parametrize(
    "number", ["4111111111111112", "9400111899223197428490", "1234567812345670", "EVR2233445566", "+44 7700 900123"]
)
def test_tracking_and_phone_numbers_survive(hire, number):
    chat = hire()
    chat(f"it says {number}")
    assert number in chat.agent.history(chat.id)[0].message


def test_logs_carry_ids_and_codes_and_nothing_goes_to_stdout(hire, caplog, capsys):
    caplog.set_level(logging.DEBUG, "support_agent")
    chat = hire(stand_ins={"get_booking": raising(RuntimeError("password=hunter2"))})
    chat(f"{ASK_WHEN} My cat is called Marmalade")
    assert chat.id in caplog.text
    assert "tool_fault" in caplog.text
    assert not any(secret in caplog.text for secret in ("Marmalade", "hunter2", "BK-101"))
    assert capsys.readouterr().out == ""
