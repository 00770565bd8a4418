"""Running one scenario, and comparing each turn with what its step expects."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import ValidationError

from support_agent.core.signature import adapter_for
from support_agent.core.turn import Turn
from support_agent.testing.differences import differences
from support_agent.testing.observed import Broken, Played
from support_agent.testing.player import Player
from support_agent.testing.sandbox import Sandbox
from support_agent.testing.scenario import CHECKS, Scenario, Step
from support_agent.testing.stubs import ToolRun

_TICKET: dict[bool | str, str] = {True: "a ticket", False: "no ticket"}


class Miss(NamedTuple):
    step: int
    key: str
    message: str
    broken: Broken | None = None


@dataclass(frozen=True, slots=True)
class ScenarioRun:
    played: list[Played]
    misses: list[Miss]


def run_scenario(sandbox: Sandbox, scenario: Scenario) -> ScenarioRun:
    """It stops at the first step that misses, because what follows would only be confused."""
    player = Player(sandbox, scenario)
    for number, step in enumerate(scenario.steps):
        start = len(player.played)
        played = player.play(step)
        if player.recording and player.recording.problem:
            return ScenarioRun(player.played, [Miss(number, "say", player.recording.problem)])
        misses = [Miss(number, "say", str(broken), broken) for broken in played.broken]
        misses += [Miss(number, "stub", problem) for problem in played.unusable]
        misses += [Miss(number, key, message) for key, message in _misses(step, played, player)]
        replies = folded("\n".join(sent.turn.reply for sent in player.played[start:] if sent.turn))
        forbidden = [text for text in scenario.never_says if folded(text) in replies]
        misses += [Miss(number, "say", f"no reply may say {text!r}, and this one does") for text in forbidden]
        if misses:
            return ScenarioRun(player.played, misses)
    return ScenarioRun(player.played, repeat(sandbox, scenario, player.played) if scenario.twice else [])


def repeat(sandbox: Sandbox, scenario: Scenario, first: list[Played]) -> list[Miss]:
    """Guarantees 2 and 7: play it again from the same moment, with no model."""
    player = Player(sandbox, scenario.model_copy(update={"model": "none", "now": scenario.now or sandbox.began}))
    for step in scenario.steps:
        player.play(step.model_copy(update={"model": None}))
    for played, broken in differences(first, player.played):
        number = next(number for number, step in enumerate(scenario.steps) if step is played.step)
        return [Miss(number, "say", str(broken), broken)]
    return []


def _misses(step: Step, played: Played, player: Player) -> Iterator[tuple[str, str]]:
    raised = type(played.error).__name__ if played.error else None
    if step.error not in (None, raised):
        yield "error", f"expected the error {step.error}, got {raised or 'none'}"
    if step.tickets is not None and (count := len(player.checker.tickets(played.conversation.id))) != step.tickets:
        yield "tickets", f"expected {step.tickets} tickets, got {count}"
    yield from _tool_misses(step, played)
    if played.turn:
        yield from _turn_misses(step, played.turn, played.ticket)
        yield from _reply_misses(step, played.turn)
    elif played.error and step.error is None:
        yield "say", f"got {raised} instead of a turn: {played.error} If that is right, add 'error: {raised}'"
    elif unchecked := step.model_fields_set & CHECKS - {"error", "tickets", "calls", "never_calls", "writes"}:
        yield min(unchecked), "there is no turn to check: no request was waiting for the sign-in, or the step raised"


def _turn_misses(step: Step, turn: Turn, ticket: str | None) -> Iterator[tuple[str, str]]:
    if step.state is not None and turn.state not in step.state:
        yield "state", f"expected the state {' or '.join(step.state)}, got {turn.state}"
    if step.language not in (None, turn.language):
        yield "language", f"expected the language {step.language}, got {turn.language or 'none'}"
    visited = iter(turn.path)
    if not all(state in visited for state in step.path or ()):
        yield "path", f"expected the path to go through {_listed(step.path or ())}"
    intents = [part.intent or "none" for part in turn.parts]
    if step.intent is not None and intents[: len(step.intent)] != step.intent:
        yield "intent", f"expected the intent {_listed(step.intent)}, got {_listed(intents)}"
    rulings = [(part.decision.outcome, part.decision.reason) if part.decision else ("none",) for part in turn.parts]
    wanted = step.decision or []
    if len(wanted) > len(rulings) or any(word not in ruling for word, ruling in zip(wanted, rulings, strict=False)):
        yield "decision", f"expected the decision {_listed(wanted)}, got {_listed([': '.join(r) for r in rulings])}"
    ticket = ticket or (turn.ticket.reason if turn.ticket else None)  # a repeated message id stores nothing new
    if step.ticket is not None and step.ticket not in (bool(ticket), ticket):
        expected = _TICKET.get(step.ticket, f"a ticket for {step.ticket}")
        yield "ticket", f"expected {expected}, got {f'one for {ticket}' if ticket else 'none'}"
    pages = [citation.page for citation in turn.citations]
    if not _among(step.cites, pages):
        yield "cites", f"expected citations of {_listed(step.cites or ())}, got {_listed(pages)}"
    if step.model_calls not in (None, turn.model_calls):
        yield "model_calls", f"expected {step.model_calls} model calls, got {turn.model_calls}"


def _reply_misses(step: Step, turn: Turn) -> Iterator[tuple[str, str]]:
    if step.reply is not None and step.reply.split() != turn.reply.split():
        yield "reply", f"expected the reply {step.reply!r}"
    reply = folded(turn.reply)
    yield from (("has", f"the reply doesn't say {text!r}") for text in step.has or () if folded(text) not in reply)
    yield from (("lacks", f"the reply says {text!r}") for text in step.lacks or () if folded(text) in reply)


def _tool_misses(step: Step, played: Played) -> Iterator[tuple[str, str]]:
    called = [call.name for call in played.calls]
    if not _among(step.calls, called):
        yield "calls", f"expected calls to {_listed(step.calls or ())}, got {_listed(called)}"
    yield from (("never_calls", f"{name} was called") for name in step.never_calls or () if name in called)
    writes = played.writes
    if step.writes is not None and not (len(writes) == len(step.writes) and all(map(_is_write, step.writes, writes))):
        made = [f"{call.name} {call.arguments}" for call in writes]
        yield "writes", f"expected the writes {_listed(step.writes)}, got {_listed(made)}"


def _is_write(wanted: str | dict[str, dict[str, Any]], call: ToolRun) -> bool:
    if isinstance(wanted, str) or list(wanted) != [call.name]:
        return wanted == call.name
    types = {parameter.name: parameter.annotation for parameter in call.tool.signature.parameters}
    try:
        return all(
            call.arguments[name] == adapter_for(types[name]).validate_python(value)
            for name, value in wanted[call.name].items()
        )
    except (KeyError, ValidationError):
        return False


def _among(wanted: list[str] | None, found: list[str]) -> bool:
    return wanted is None or (set(wanted) <= set(found) if wanted else not found)


def _listed(items: Sequence[Any]) -> str:
    return ", ".join(map(str, items)) or "none"


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
