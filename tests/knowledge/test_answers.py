import asyncio
from pathlib import Path

import numpy as np
import pytest

from support_agent import Agent, demo, verify
from support_agent.core.model import ModelUnavailable
from support_agent.knowledge.amounts import amount_asked
from support_agent.language.pack import ENGLISH
from support_agent.providers.embedders import load_embedder
from support_agent.testing.questions import evaluate_questions, load_questions
from support_agent.testing.scripted import ScriptedModel

FIXTURE = Path(__file__).with_name("fixture")
ROTATE = "How do I rotate the API key?"


@pytest.fixture(scope="module")
def helpdesk():
    with Agent(intents=[], store="memory", docs=FIXTURE / "docs") as agent:
        yield agent.copy(docs=agent.seam.docs.snapshot())


@pytest.fixture(scope="module", params=["local", "none"])
def ingested(request):
    with Agent(intents=[], store="memory") as agent:
        assert len(agent.ingest(FIXTURE / "docs", embedder=request.param).added) == 20
        yield agent


def asking(markdown, question):
    return Agent(intents=[], store="memory", docs={"page.md": markdown}).ask(question)


@pytest.mark.parametrize("questions", ["questions.jsonl", "held-out.jsonl"])
def test_the_fixture_passes_the_default_gate(ingested, questions):
    report = evaluate_questions(ingested, load_questions(FIXTURE / questions))
    assert report.failures() == [], report.misses
    assert report.figures["holds_key"] >= 0.8
    assert ingested.tickets() == []


def test_an_embedder_that_rates_everything_alike_is_judged_on_the_same_scale():
    class Crowded:
        name = "crowded"

        def embed(self, texts):
            rows = load_embedder("local").embed(texts)
            return np.hstack([rows * 0.5, np.full((len(rows), 1), 0.75**0.5, np.float32)])

    agent = Agent(intents=[], store="memory", docs=FIXTURE / "docs", embedder=Crowded())
    assert evaluate_questions(agent, load_questions(FIXTURE / "questions.jsonl")).failures() == []


def test_an_answer_is_a_quotation_with_its_source(helpdesk):
    turn = helpdesk.ask(ROTATE)
    quoted = (
        "To rotate an API key, choose Roll key beside it. "
        "The old key keeps working for 24 hours, so that you can deploy the new one."
    )
    assert f"“{quoted}” [1]\n\n[1] API keys > Rotate a key (account/api-keys.md)\n" in turn.reply
    assert "ask for a person" in turn.reply
    assert [(citation.page, citation.text) for citation in turn.citations] == [("account/api-keys.md", quoted)]
    assert all(claim.supported for claim in turn.claims)
    assert asyncio.run(helpdesk.aask(ROTATE)).reply == turn.reply


def test_an_escalation_names_what_the_docs_lack(helpdesk):
    turn = helpdesk.ask("Can I sync with Zoho?")
    assert (turn.state, turn.ticket.reason, turn.citations) == ("escalated", "not_in_docs", [])
    assert turn.missing == ["an answer to: Can I sync with Zoho?", "any mention of: zoho"]
    assert helpdesk.ask("How many API keys can I have?").missing[1] == "the amount asked for, in account/api-keys.md"


def test_an_unanswered_question_comes_with_the_nearest_pages(helpdesk):
    question = "How many API keys can I have?"
    assert helpdesk.ask(question).related[0].page == "account/api-keys.md"
    assert helpdesk.ask(ROTATE).related == []
    assert helpdesk.seam.docs.score(question) < 0.5 <= helpdesk.seam.docs.score(ROTATE)


@pytest.mark.parametrize(
    "question", ["?", "is it?", "a" * 20_000, "why \0 \ud800", "如何更换密钥", "key " * 4000 + "zebra"]
)
def test_an_odd_question_is_no_fault(helpdesk, question):
    assert helpdesk.ask(question).decision.reason in ("not_in_docs", "in_docs")


@pytest.mark.parametrize(
    "items",
    [
        "- cash\n- cheques",
        "Cash\n\nCoupons\n\nCheques",
        "\n".join([*(f"- vouchers from shop number {number}" for number in range(80)), "- cheques"]),
        "| Kind |\n|-|\n| Cash |\n| Cheques |",
    ],
)
def test_a_list_is_never_quoted_without_its_lead_in(items):
    turn = asking(f"# Paying\n\n{'Cards are welcome. ' * 31}\n\nWe do not accept:\n\n{items}", "Do you accept cheques?")
    text = turn.citations[0].text.lower()
    assert 0 <= text.index("we do not accept:") < text.index("cheques")
    assert len(text) < 1000


def test_a_single_page_is_enough_to_answer_from_and_to_decline_on():
    page = "# Payments\n\nWe do not accept:\n\n- cheques\n- cash"
    assert asking(page, "Can I pay with cash?").state == "answered"
    assert asking(page, "Can I pay in instalments?").state == "escalated"


def test_keywords_find_a_passage_and_are_not_quoted():
    turn = asking("---\ntitle: Bicycles\nkeywords: [scooters]\n---\nPark them in the yard.", "where do scooters go")
    assert turn.citations[0].text == "Park them in the yard."


def test_copies_of_a_page_neither_weaken_nor_repeat_the_answer():
    text = "# API keys\n\nTo rotate an API key, choose Roll key."
    others = {f"{word}.md": f"# {word}\n\nAll about {word}." for word in ("tea", "jam", "oil", "figs", "rye", "salt")}
    turn = Agent(intents=[], store="memory", docs=others | {f"v{n}/keys.md": text for n in range(6)}).ask(ROTATE)
    assert [citation.page for citation in turn.citations] == ["v0/keys.md"]
    assert turn.citations[0].score > 0.9


@pytest.mark.parametrize(
    ("question", "answer", "no_answer"),
    [
        ("How many seats do I get?", "You get 5 editor seats.", "It takes 2 minutes to add seats."),
        ("How many seats do I get?", "The number of seats is limited to 5.", "Seats need 2FA."),
        ("how long is the link valid", "It lasts an hour.", "The link has 6 digits."),
        ("How much does it cost?", "It is €9.", "Start a free trial of 14 days."),
        ("Is there a limit on uploads?", "There is no limit.", "Uploads started in 2019."),
        ("What time do you close?", "We close at 5pm.", "We close 3 times a year."),
        ("How big can a file be?", "Up to 20 MB.", "Add 3 files."),
    ],
)
def test_a_question_for_an_amount_needs_one_of_its_kind(question, answer, no_answer):
    holds = amount_asked(question, ENGLISH)
    assert holds(answer)
    assert not holds(no_answer)


@pytest.mark.parametrize("question", ["Where can I see how many seats are used?", "We went over the limit, now what?"])
def test_mentioning_an_amount_is_not_asking_for_one(question):
    assert amount_asked(question, ENGLISH) is None


def test_a_models_cited_draft_is_sent_with_sources_from_code(helpdesk):
    turn = helpdesk.copy(model=ScriptedModel("To rotate an API key, choose Roll key beside it. [1]")).ask(ROTATE)
    assert turn.state == "answered"
    assert turn.reply.startswith("To rotate an API key")
    assert "[1] API keys > Rotate a key (account/api-keys.md)" in turn.reply


@pytest.mark.parametrize("draft", ["The old key keeps working for 48 hours. [1]", "Happy to help!"])
def test_an_unsupported_draft_or_one_with_no_claim_escalates(helpdesk, draft):
    turn = helpdesk.copy(model=ScriptedModel(draft)).ask(ROTATE)
    assert turn.state == "escalated"
    assert draft[:10] not in turn.reply


def test_a_factual_draft_with_no_evidence_is_rejected(helpdesk):
    model = ScriptedModel("Yes, we sync with Zoho. [1]")
    assert helpdesk.copy(model=model).ask("Can I sync with Zoho?").state == "escalated"
    assert not verify("Yes, we sync with Zoho.", evidence=[]).supported


@pytest.mark.parametrize("embedder", ["local", "none"])
def test_the_demo_answers_what_its_articles_say_and_nothing_else(embedder):
    questions = load_questions(Path(__file__).parents[2] / "benchmarks/questions/demo.jsonl")
    report = evaluate_questions(demo.build_agent(embedder=embedder), questions)
    assert report.failures(min_resolved=0.95) == [], report.misses


LOOSE = "Someone pasted our secret in a chat. What now?"


def citing(words, sentence):
    """A model that cites whichever passage has these words."""
    return ScriptedModel(
        lambda prompt: f"{sentence} {[next(p['number'] for p in prompt.material['passages'] if words in p['text'])]}"
    )


def test_a_model_is_given_passages_that_are_too_doubtful_to_quote():
    pages = {f"{word}.md": f"# {word}\n\nOur secret {word} is served in the chat room." for word in "abcde"}
    pages["keys.md"] = "# Keys\n\nChoose Roll key to replace a leaked key."
    model = citing("Roll key", "Choose Roll key to replace a leaked key.")
    assert Agent(intents=[], store="memory", docs=pages).ask(LOOSE).state == "escalated"
    turn = Agent(intents=[], store="memory", docs=pages, model=model).ask(LOOSE)
    assert model.prompts[0].material["passages"][0]["heading"] != "Keys"
    assert turn.reply == "Choose Roll key to replace a leaked key. [1]\n\n[1] Keys (keys.md)"
    assert turn.related == []


def test_a_model_that_says_what_is_missing_escalates_with_the_nearest_pages(helpdesk):
    model = ScriptedModel("MISSING: which keys can be rotated")
    turn = helpdesk.copy(model=model).ask(ROTATE)
    assert (turn.ticket.reason, turn.decision.outcome, turn.citations) == ("not_in_docs", "escalate", [])
    assert turn.missing[-1] == "in the model's words: which keys can be rotated"
    assert "which keys" not in turn.reply
    assert turn.related[0].page == "account/api-keys.md"
    assert len(model.prompts[0].material["passages"]) == 8


@pytest.mark.parametrize(
    "options",
    [
        {"model": ScriptedModel(ModelUnavailable("down"))},
        {"model": ScriptedModel("It takes 99 days. [1]"), "on_rejected": "template"},
    ],
)
def test_when_the_model_is_no_use_only_a_sure_passage_is_quoted(helpdesk, options):
    agent = helpdesk.copy(**options)
    assert agent.ask(ROTATE).reply == helpdesk.ask(ROTATE).reply
    assert agent.ask("Can I sync with Zoho?").ticket.reason == "not_in_docs"


@pytest.mark.parametrize("embedder", ["local", "none"])
def test_a_page_never_answers_for_its_opposite(embedder):
    page = "# {0} auto-renewal\n\nTo {0} auto-renewal for a domain, open the domain and press the {0} button."
    pages = {"on.md": page.format("enable"), "other.md": "# Invoices\n\nInvoices come monthly."}
    question = "How do I turn off auto-renewal for a domain?"
    assert Agent(intents=[], store="memory", docs=pages, embedder=embedder).ask(question).state == "escalated"
    both = Agent(intents=[], store="memory", docs=pages | {"off.md": page.format("disable")}, embedder=embedder)
    assert both.ask(question).citations[0].page == "off.md"


def test_a_quotation_brings_the_conditions_before_and_after_it():
    before, after = "Closing wipes every backup. " * 20, "It can't be undone. " * 25
    fee = "It costs $5 to close a locker. " * 4
    page = "\n\n".join(["# Help", "## Closing", before, fee, after, "## Keys", "Keep them."])
    text = asking(page, "How much does it cost to close a locker?").citations[0].text
    assert "every backup" in text and "undone" in text and "Keep them" not in text


def test_no_page_is_offered_when_none_is_near(helpdesk):
    assert helpdesk.ask("Which volcano erupted?").related == []
