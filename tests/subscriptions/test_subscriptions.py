import re
from datetime import UTC, datetime
from functools import partial
from queue import Queue

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from examples import subscriptions
from examples.subscriptions.database import AppointmentRow, InvoiceRow, SubscriptionRow
from support_agent import SignIn
from support_agent.interfaces.cli import main
from support_agent.testing import evaluate, fuzz


def on_3_may():
    return datetime(2027, 5, 3, 11, tzinfo=UTC)


def test_its_scenarios_pass():
    assert evaluate(subscriptions.build_agent, subscriptions.SCENARIOS).passed


def test_a_short_fuzz_finds_nothing(tmp_path):
    report = fuzz(
        subscriptions.build_agent, scenarios=subscriptions.SCENARIOS, real_writes=True, turns=600, failures=tmp_path
    )
    assert "cancel_subscription.cancelled" not in report.coverage.reasons.unreached


def test_it_uses_only_the_public_api_and_no_parser():
    source = "\n".join(path.read_text() for path in subscriptions.FOLDER.rglob("*.py"))
    assert set(re.findall(r"from (support_agent\S*)", source)) == {"support_agent"}
    assert not re.search(r"parse=|^import re\b", source, re.M)


def test_an_upgrade_reaches_the_database():
    with subscriptions.build_agent(clock=on_3_may) as agent:
        conversation = agent.start(**subscriptions.signed_in("usr_ana")).id
        agent.respond(conversation, "Upgrade us to Business")
        agent.respond(conversation, "yes")
        with agent.deps.begin() as session:
            row = session.get_one(SubscriptionRow, "acc_fern")
    assert (row.plan_id, row.balance) == ("business", 54)


def test_a_sign_in_by_code_gets_its_account_and_fresh_roles_from_the_host():
    mail, roles = Queue(), ["billing"]
    sign_in = SignIn(
        find_customer=lambda email: "usr_cleo",
        send_code=lambda email, code: mail.put(code),
        find_account=lambda customer_id: ("acc_fern", roles),
        secret="a secret of the test",
    )
    with subscriptions.build_agent() as agent:
        say = partial(agent.respond, agent.start().id, sign_in=sign_in)
        say("Show me my invoice")
        say("cleo@fern.example")
        assert "INV-1004" in say(mail.get(timeout=10)).reply
        roles.clear()
        assert say("Show me my invoice").decision.reason == "needs_role"


def test_the_tools_command_shows_owners_and_roles():
    shown = CliRunner().invoke(main, ["tools", "--agent", "examples.subscriptions:build_agent"], env={"COLUMNS": "200"})
    assert re.search(r"get_invoice +account +admin or billing +account_id", shown.stdout)


def test_the_readme_gives_the_seeded_dates():
    lines = (subscriptions.FOLDER / "README.md").read_text().splitlines()
    with subscriptions.build_agent(clock=on_3_may) as agent, agent.deps.begin() as session:
        days = {row.invoice_id: row.issued_on for row in session.scalars(select(InvoiceRow))}
        days |= {row.appointment_id: row.starts_at for row in session.scalars(select(AppointmentRow))}
    for reference, day in days.items():
        assert f"{day.day} {day:%B})" in next(line for line in lines if line.startswith(f"| {reference}"))


def test_a_second_change_to_the_same_account_is_offered_once_the_first_is_made():
    with subscriptions.build_agent(clock=on_3_may) as agent:
        say = partial(agent.respond, agent.start(**subscriptions.signed_in("usr_ana")).id)
        say("Change our seats. Also switch us to the Business plan.")
        say("12")
        turn = say("yes")
        assert turn.state == "clarifying" and "12" in turn.reply and "Business" in turn.reply


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        (["I'd like to book a call", "Thursday, for training", "2pm"], "your training call"),
        (["book a billing call on 11 May at 2pm", "make it the 12th, I'm away on the 11th"], "12 May"),
        (["Invite Sam Doyle (sam@fern.example) as a member"], "Sam Doyle"),
        (["I'd like to book a call", "No, we want to have it on the 12th"], "What time"),
        (["I'd like to book a call", "Can you pencil us in for Thursday?"], "What time"),
        (["My Monday call clashes with a flight, so please cancel it"], "(APT-502)"),
        (["list the members", "Add Rosa Lind too, rosa@fern.example"], "invite Rosa Lind"),
        (["show me my lateest invoce"], "INV-1004"),
        (["I can't log in", "oh yes that did it"], "glad"),
        (["if we remove seats, what happens to the price?"], "help pages"),
        (["Could you swap our plan to Business?"], "from Team to Business"),
        (["book an onbaording call on 12 May at 9:30"], "your onboarding call"),
        (["list our invoices", "only those since 15 February"], "come to £435.00"),
    ],
)
def test_it_takes_what_a_customer_volunteers(messages, expected):
    assert expected in last_turn(*messages).reply


def last_turn(*messages, user="usr_ana"):
    with subscriptions.build_agent(clock=on_3_may) as agent:
        conversation = agent.start(**subscriptions.signed_in(user)).id
        return [agent.respond(conversation, message) for message in messages][-1]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("change our seats to 12, no wait, 14", "from 10 to 14"),
        ("pause until 3 June, actually make that 10 June", "until 10 June"),
        ("switch us to Starter, sorry I mean Business", "I can move you from Team to Business"),
        ("send INV-1003 to al@fern.example, sorry, bo@fern.example", "to bo@fern.example"),
        ("book a training call on Friday at 10, no sorry, Thursday", "Thursday 6 May 2027, 10:00"),
        ("book a training call on Friday at 10, no sorry, 11", "What time"),
    ],
)
def test_a_second_thought_in_one_message_replaces_the_first(message, expected):
    assert expected in last_turn(message).reply.split("\n")[0]


@pytest.mark.parametrize(
    "messages",
    [
        ["book a billing call at 11am, any day but Thursday"],
        ["Happy Thursday! Please book a billing call at 11am"],
        ["book a billing call at 11am", "Thursday won't work"],
        ["book a billing call at 11am", "Thursday is impossible"],
    ],
)
def test_a_day_that_is_turned_down_or_only_greeted_is_not_booked(messages):
    assert "Which day" in last_turn(*messages).reply


def test_a_plan_that_is_turned_down_is_not_chosen():
    assert "Shall I" not in last_turn("I want to change our plan", "Business is too dear").reply


def test_it_means_the_record_that_was_just_made():
    turn = last_turn("book a billing call on 12 May at 9:30", "yes", "Oh no, I'm away that week. Please cancel it")
    assert "I can cancel your billing call (APT-504)" in turn.reply


def test_a_correction_to_another_kind_of_thing_keeps_the_verb():
    assert "(APT-503)" in last_turn("cancel my subscription", "no, I meant the call", user="usr_dev").reply


def test_an_offer_with_no_slots_is_not_made_again_after_an_objection():
    assert "Shall I" not in last_turn("cancel my subscription", "no, that date is wrong", user="usr_dev").reply


def test_a_correction_starts_no_request_that_it_has_no_word_of():
    assert last_turn("cancel my subscription", "actually make it 40% off").intent != "resume_subscription"


@pytest.mark.parametrize(
    ("opening", "answer", "written"),
    [
        ("Upgrade us to Business", "yes, switch us over", ["switch_plan"]),
        ("Upgrade us to Business", "yes, downgrade us", []),
        ("cancel our subscription", "ok, we'll take the discount", ["apply_discount"]),
        ("cancel our subscription", "yes, stop it", []),
        ("cancel our subscription", "yes, go ahead with the cancellation", []),
        ("cancel the training call", "yes, scrap it", []),
    ],
)
def test_a_yes_may_use_other_words_for_the_offer_but_not_for_its_alternative(opening, answer, written):
    assert [call.name for call in last_turn(opening, answer).tools if call.writes] == written
