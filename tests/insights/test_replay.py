import json
from pathlib import Path

import pytest

from support_agent import Access, Agent, Decision, Intent, demo, insights, tool
from support_agent.core.errors import InvalidInput
from support_agent.insights.exports import read_export
from support_agent.insights.masking import shortened

PAST = """Ticket ID,Created at,Author type,Body,Intent
7,2026-03-02 09:00,customer,Hello,Order status
7,2026-03-02 09:01,agent,How can I help?,
7,2026-03-02 09:02,customer,"Where is my order,
please?",
7,2026-03-02 09:03,customer,I want a person,
8,2026-03-10 09:00,customer,How long do refunds take?,help_question
9,2026-03-10 09:00,customer,I want a person,cancel_order
10,2026-03-10 09:00,customer,blorp flurb,wholesale
11,2026-03-10 09:00,customer,,
"""


def saved(text, name="past.csv"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


def test_it_says_how_much_would_be_taken_on_and_stores_nothing(run, tmp_path):
    found = json.loads(run("replay", str(saved(PAST)), "--json", "--html", "replay.html"))
    assert [tuple(result.values()) for result in found["results"]] == [
        ("7", "recognised", "order_status"),
        ("8", "answered", "help_question"),
        ("9", "handed_over", "human"),
        ("10", "not_understood", "none"),
    ]
    assert (found["conversations"], found["taken_on"], found["handed_over"]) == (4, 2, 1)
    assert {week: row["conversations"] for week, row in found["by_week"].items()} == {"2026-03-02": 1, "2026-03-09": 3}
    assert [found["accuracy"][name] for name in ("labelled", "right", "other_labels")] == [3, 2, 1]
    assert [(fix["title"], fix["conversation_ids"]) for fix in found["fixes"]] == [("blorp flurb", ["10"])]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["past.csv", "replay.html"]
    assert "Accuracy: 67% (2 of 3)" in run("replay", "past.csv")


def test_nothing_is_written_or_delivered(store):
    happened = []

    @tool(access=Access.PUBLIC, writes=True)
    def subscribe() -> None:
        happened.append("write")

    def offer() -> Decision:
        return Decision.offer("offer", subscribe, done="done")

    replies = {"offer": "I can subscribe you.", "done": "Subscribed."}
    intent = Intent(name="subscribe", examples=["subscribe me"], policy=offer, writes=[subscribe], replies=replies)
    with Agent(intents=[intent], store=store, destinations=[happened.append]) as agent:
        found = insights.replay(agent, saved("conversation,message\n1,subscribe me\n1,yes\n2,I want a person\n"))
        assert (found.recognised, found.handed_over) == (1, 1)
        assert insights.report(agent).conversations == 0
    assert happened == []


def test_it_lists_what_changed_between_two_versions(run):
    Path("before.json").write_text(run("replay", str(saved(PAST)), "--json"))
    before = insights.Replay.model_validate_json(Path("before.json").read_text())
    examples = dict(demo.build_agent().options.examples)
    examples["cancel_order"] = [*examples["cancel_order"], "blorp flurb"]
    [change] = insights.replay(demo.build_agent(examples=examples), "past.csv", against=before).changes
    assert (change.message, change.before.outcome, change.after.intent) == (
        "blorp flurb",
        "not_understood",
        "cancel_order",
    )
    assert "0 conversations changed" in run("replay", "past.csv", "--against", "before.json")
    assert "→ recognised (order_status)" in run("replay", "past.csv", "--against", "docs")
    assert "other messages" in run("replay", str(saved("message\nhi\n")), "--against", "before.json", code=2)


def test_a_changed_message_is_shown_without_its_card_number():
    saved("message\nWhere is my order? I paid with 4111111111111111\n")
    before = insights.replay(Agent(intents=[], store="memory"), "past.csv")
    [change] = insights.replay(demo.build_agent, "past.csv", against=before).changes
    assert change.message.startswith("Where is my order?") and "4111" not in change.message


@pytest.mark.parametrize("detail", ["jane.doe@mailhost.com", "+44 (161) 496 0753 21"])
def test_shortening_a_long_message_leaves_no_half_of_a_detail_unmasked(detail):
    assert set(shortened(f"{'blorp ' * 81}{detail} blorp").split()) == {"blorp"}


@pytest.mark.parametrize(
    "text",
    [
        'message,label\n"Hi, all",a\nCafé,b\n',
        "\ufeffMessage;Label;;\r\nHi, all;a;;\r\n;;;\r\nCafé;b;;\r\n",
        "Export of March\n\nLabel\t Customer message \na\tHi,\xa0all\nb\tCafé",
        'sep=,\rmessage, label\r"Hi, all", a\rmessage, label\rCafé, b\r',
        '{"message": "Hi, all", "label": "a"}\n\n{"Text": "Caf\\u00e9", "intent": "b"}\n',
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text):
    pasts, _ = read_export(saved(text), {})
    assert [(past.id, past.messages, past.label) for past in pasts] == [("1", ["Hi, all"], "a"), ("2", ["Café"], "b")]


def test_a_column_can_be_named_and_a_plain_list_needs_no_quotes():
    [past], _ = read_export(saved("Anfrage\nHi, all\n"), {"message": "anfrage"})
    assert past.messages == ["Hi, all"]


def test_half_an_emoji_does_no_harm(run):
    path = saved('{"message": "blorp \\ud83d", "label": "\\ud83d", "conversation": "\\ud83d"}', "past.jsonl")
    assert json.loads(run("replay", str(path), "--json", "--html", "replay.html"))["conversations"] == 1


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "no header with a column called 'message'"),
        ("message\n", "no customer's message"),
        ("message,label\nok,a\nHi, all,b\n", "line 3 has more cells"),
        ('message\nok\n"Hi\nthere\n', "line 3 isn't valid CSV"),
        ("message,Message\na,b\n", "two columns"),
        ("message\nCafé".encode("cp1252"), "not UTF-8"),
        ('{"message": "a"}\n[1]\n', "line 2 isn't a JSON object"),
        ('{"words": "a"}\n', "--column message=NAME"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(text, error):
    with pytest.raises(InvalidInput, match=error):
        read_export(saved(text), {})


@pytest.mark.parametrize(
    ("dates", "weeks"),
    [
        (["03/02/2026", "17/02/2026 9:30"], ["2026-02-02", "2026-02-16"]),
        (["2/3/26", "2/17/26 9:30 PM"], ["2026-02-02", "2026-02-16"]),
        (["3 Feb 2026", "1771329600"], ["2026-02-02", "2026-02-16"]),
        (["46056", "46070.5"], ["2026-02-02", "2026-02-16"]),
        (["03/02/2026", "04/02/2026"], []),
        (["09:30", "10:30"], []),
    ],
)
def test_a_date_is_never_guessed(dates, weeks):
    found = insights.replay(demo.build_agent, saved("message,date\n" + "".join(f"hi,{day}\n" for day in dates)))
    assert list(found.by_week) == weeks and bool(found.notes) != bool(weeks)
