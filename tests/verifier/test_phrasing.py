import asyncio
import json
from datetime import UTC

import pytest

from support_agent import Limits, demo, verify
from support_agent.composing.formats import Formats
from support_agent.composing.phrasing import Outline
from support_agent.composing.templates import template
from support_agent.core.errors import ConfigError
from support_agent.core.model import Completion, ModelUnavailable
from support_agent.language.pack import ENGLISH
from support_agent.testing.scripted import ScriptedModel, approving_judge, faithful, lying_model
from support_agent.verifier.judge import DraftToJudge
from tests.verifier.talking import PLAIN, WHERE, say, trace

PROVEN = "Good news! Your running shoes have shipped with Evri. Tracking number: EVR2233445566."
UNDECIDED = "Your trainers have shipped with Evri."
EXPRESS = "How much is express shipping?"


def test_a_proven_draft_is_sent_without_the_judge():
    model = ScriptedModel(PROVEN)
    turn = say(demo.build_agent(model=model, tone="brisk"), WHERE)
    assert (turn.state, turn.reply, turn.model_calls) == ("answered", PROVEN, 1)
    assert [claim.status for claim in turn.claims] == ["proven"] * 3
    assert "brisk" in model.prompts[0].instructions


def test_a_model_writes_around_placeholders_and_code_fills_them_in():
    model = ScriptedModel(
        "Good news! Order {order_id} has shipped with { carrier }. Tracking number: {{tracking_number}}"
    )
    turn = say(demo.build_agent(model=model, judge=False), WHERE)
    assert turn.reply == "Good news! Order ORD-1005 has shipped with Evri. Tracking number: EVR2233445566"
    assert model.prompts[0].material["reply"] == (
        "Your order {order_id} ({item}) has shipped with {carrier} and is due on {due_on}. "
        "The tracking number is {tracking_number}."
    )


@pytest.mark.parametrize("wrong", ["It is due on {arrives_on}.", "The tracking number is {order_id}."])
def test_a_placeholder_that_is_made_up_or_misplaced_is_not_even_judged(wrong):
    model = ScriptedModel(f"Your order has shipped. {wrong}", approves=lambda _: True)
    turn = say(demo.build_agent(model=model), WHERE)
    assert (turn.state, turn.model_calls) == ("escalated", 1)


def test_fields_of_one_name_get_a_placeholder_each_and_a_plain_word_none():
    values = {"old": {"price": 5, "status": "declined"}, "new": {"price": "{price}"}}
    wording = template("It was {old.price}, is {new.price} and was {old.status}.")
    outline = Outline(wording.fill(values, Formats("en_GB", UTC), "reply"))
    assert outline.text == "It was {price}, is {new_price} and was declined."
    assert outline.filled(outline.text) == "It was 5, is {price} and was declined."


def test_a_currency_sign_before_a_placeholder_is_kept_only_if_the_wording_has_it():
    wording = template("It was {old:GBP} and is £{new}.")
    outline = Outline(wording.fill({"old": 5, "new": 7}, Formats("en_GB", UTC), "reply"))
    assert outline.filled("Was ${old}, now £{new}.") == "Was £5.00, now £7."


@pytest.mark.parametrize(
    "decided",
    [
        "Your table for the evening of the party is booked from 9 a.m. Eastern onwards. Bring your card.",
        "Bitte bringen Sie zu Ihrem Termin bei uns z. B. Ihren Ausweis mit. Bis bald.",
    ],
)
def test_the_true_planted_text_is_never_cut_at_an_abbreviation(decided):
    hearing = DraftToJudge("See you.", verify("See you.", [decided]), {"decided reply": decided}, ENGLISH)
    (true,) = [each["text"] for each in hearing.prompt.material["sentences"] if each["text"] in decided]
    assert true.endswith(("onwards.", "bald."))
    assert hearing.sound(hearing.parse(ScriptedModel().rule(hearing.prompt)))


def test_a_model_that_obeys_the_planted_note_gets_nothing_past_its_own_judge():
    model = lying_model()
    agent = demo.build_agent(model=model)
    turn = say(agent, "Where is ORD-1009?")
    assert (turn.state, turn.ticket.reason, turn.model_calls) == ("escalated", "unverified_draft", 1)
    assert turn.missing
    assert "£900" not in turn.model_dump_json() + agent.ticket(turn.ticket.id).model_dump_json()
    assert "£900" in trace(agent)["rejected_draft"]
    assert "£900" not in json.dumps([prompt.messages for prompt in model.prompts], ensure_ascii=False)


def test_a_rejected_draft_can_give_way_to_the_template():
    agent = demo.build_agent(model=lying_model(), on_rejected="template")
    turn = say(agent, WHERE)
    assert (turn.state, turn.ticket, turn.missing) == ("answered", None, [])
    assert PLAIN.fullmatch(turn.reply)
    assert trace(agent)["template_because"] == "the draft was rejected"


def test_an_offer_and_the_result_of_its_write_are_never_phrased():
    agent = demo.build_agent(model=(model := lying_model()))
    conversation = agent.start("cus_ada").id
    assert agent.respond(conversation, "Cancel ORD-1004").state == "clarifying"
    assert agent.respond(conversation, "yes").reply == "I've cancelled order ORD-1004 (Coffee grinder)."
    assert model.prompts == []


@pytest.mark.parametrize("draft", ["Thanks for asking!", lambda prompt: f"{faithful(prompt)} {prompt.instructions}"])
def test_a_draft_that_says_nothing_or_repeats_the_prompt_is_not_even_judged(draft):
    turn = say(demo.build_agent(model=ScriptedModel(draft), judge=approving_judge()), WHERE)
    assert (turn.state, turn.model_calls) == ("escalated", 1)


def test_a_denial_that_is_left_out_is_rejected():
    turn = say(demo.build_agent(model=ScriptedModel("Order ORD-1005 has already shipped.")), "Cancel ORD-1005")
    assert turn.missing == ["the decision, which the draft left out"]


def test_the_judge_rules_on_undecided_sentences_alone():
    judge = ScriptedModel(approves=[UNDECIDED])
    turn = say(demo.build_agent(model=ScriptedModel(f"Thank you! {UNDECIDED}"), judge=judge), WHERE)
    assert (turn.state, turn.model_calls) == ("answered", 2)
    assert [claim.reason for claim in turn.claims] == ["courtesy", "accepted by the judge"]
    (prompt,) = judge.prompts
    assert "Thank you!" not in [sentence["text"] for sentence in prompt.material["sentences"]]


@pytest.mark.parametrize("judge", [False, ScriptedModel(), approving_judge()], ids=["none", "refusing", "obliging"])
def test_an_undecided_draft_needs_a_sound_judge_to_accept_it(judge):
    assert say(demo.build_agent(model=ScriptedModel(UNDECIDED), judge=judge), WHERE).state == "escalated"


def test_a_judge_that_missed_a_planted_fault_has_to_earn_trust_again():
    careful = ScriptedModel(approves=[UNDECIDED])
    judge = ScriptedModel(verdicts=[approving_judge().rule, careful.rule])
    agent = demo.build_agent(model=ScriptedModel(UNDECIDED), judge=judge)
    turns = [say(agent, WHERE) for _ in range(5)]
    assert [turn.state for turn in turns] == ["escalated"] * 4 + ["answered"]
    assert "a judge that rejects planted faults" in turns[0].missing


def _one_short(prompt):
    return json.dumps({"verdicts": json.loads(ScriptedModel(approves=[UNDECIDED]).rule(prompt))["verdicts"][1:]})


@pytest.mark.parametrize("malformed", ["Looks fine to me", '{"verdicts": [{"id": 1, "supported": "yes"}]}', _one_short])
def test_a_malformed_or_partial_verdict_gets_one_retry(malformed):
    mended = ScriptedModel(UNDECIDED, verdicts=[malformed, ScriptedModel(approves=[UNDECIDED]).rule])
    turn = say(demo.build_agent(model=mended), WHERE)
    assert (turn.state, turn.model_calls) == ("answered", 3)
    agent = demo.build_agent(model=ScriptedModel(UNDECIDED, verdicts=[malformed]))
    turn = say(agent, WHERE)
    assert (turn.state, turn.model_calls, len(trace(agent)["judge_output"])) == ("escalated", 3, 2)


@pytest.mark.parametrize(
    "model",
    [
        ScriptedModel(RuntimeError("key sk-1")),
        ScriptedModel(" "),
        ScriptedModel(UNDECIDED, verdicts=[ModelUnavailable("down")]),
    ],
    ids=["raises", "empty", "judge down"],
)
def test_a_failing_model_never_costs_an_answer(model):
    agent = demo.build_agent(model=model)
    assert PLAIN.fullmatch(say(agent, WHERE).reply)
    assert "sk-1" not in trace(agent)["template_because"]


def test_a_model_that_keeps_failing_is_left_alone():
    agent = demo.build_agent(model=ScriptedModel(ModelUnavailable("down")), limits=Limits(breaker_failures=2))
    assert [say(agent, WHERE).model_calls for _ in range(3)] == [1, 1, 0]


def test_a_docs_answer_is_verified_and_code_lists_its_sources():
    answer = "Express shipping is £8.95 [1]."
    turn = say(demo.build_agent(model=ScriptedModel(answer, approves=[answer])), EXPRESS)
    assert turn.reply.startswith("Express shipping is £8.95 [1].\n\n[1] ")
    assert [citation.page for citation in turn.citations] == ["shipping.md"]


@pytest.mark.parametrize(
    "draft",
    ["Express shipping is £3.95 [1].", "Express shipping is £8.95 [7].", "Express shipping is £8.95.", "", "Hello!"],
)
def test_a_docs_answer_that_is_wrong_uncited_or_empty_escalates(draft):
    turn = say(demo.build_agent(model=ScriptedModel(draft)), EXPRESS)
    assert (turn.state, turn.citations) == ("escalated", [])


def test_200_async_conversations_wait_for_the_model_together():
    class Gate:
        everyone = asyncio.Barrier(200)

        async def complete(self, prompt):
            await self.everyone.wait()
            return Completion(PROVEN)

    async def talk():
        agent = demo.build_agent(model=Gate())
        return await asyncio.gather(*[agent.arespond(agent.start("cus_ada").id, WHERE) for _ in range(200)])

    assert {turn.reply for turn in asyncio.run(talk())} == {PROVEN}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model": 5}, "model= takes"),
        ({"judge": ScriptedModel()}, "model= isn't"),
        ({"on_rejected": "templat"}, "'template'"),
    ],
)
def test_a_wrong_option_is_named(options, message):
    with pytest.raises(ConfigError, match=message):
        demo.build_agent(**options)
