"""The seven guarantees, checked from what the tools, the policies and the store saw.

Nothing here asks the library whether it behaved: it doesn't share the registry's owner check or the consent grammar.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from support_agent.composing.templates import template
from support_agent.core.errors import IdentityMismatch, InvalidInput, MessageIdReused, StoreUnavailable
from support_agent.core.evidence import Evidence, joined, leaves
from support_agent.core.signature import adapter_for
from support_agent.core.tool import Access
from support_agent.core.turn import Ruling, State, Turn
from support_agent.machine.languages import Localized
from support_agent.machine.table import FINAL, MOVES, START
from support_agent.storage.statements import Statement
from support_agent.storage.tables.conversations import escalations, offers, tickets
from support_agent.testing.agreement import is_a_yes, unquoted
from support_agent.testing.observed import LIE_AMOUNT, Broken, Offered, Played
from support_agent.testing.sandbox import PolicyRun, Sandbox
from support_agent.testing.scenario_stubs import InterpreterScript
from support_agent.testing.stubs import PROVOKED, ToolRun

TRANSITIONS = frozenset((state, following) for (state, _), following in MOVES.items())

_PERSONAL = re.compile(r"(?=.*[\d@]).{6,}")
_DISTINCTIVE_LENGTH = 20

_ATTEMPTS = Statement(
    sa.select(offers.c.tool).where(offers.c.conversation_id == sa.bindparam("id"), offers.c.status == "attempted")
)
_REASONS = Statement(
    sa.select(escalations.c.reason)
    .join(tickets, tickets.c.id == escalations.c.ticket_id)
    .where(tickets.c.conversation_id == sa.bindparam("id"))
    .order_by(escalations.c.id)
)
_TICKETS = Statement(sa.select(tickets.c.id).where(tickets.c.conversation_id == sa.bindparam("id")))


class GuaranteeChecker:
    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self._escalations: dict[str, int] = {}
        self._unrecorded: list[ToolRun] = []

    def tickets(self, conversation_id: str) -> list[str]:
        return self._stored(_TICKETS, conversation_id)

    def before_write(self, call: ToolRun) -> None:
        if call.context and call.name not in self._stored(_ATTEMPTS, call.context.conversation_id):
            self._unrecorded.append(call)

    def inspect(self, played: Played) -> None:
        conversation, step, turn = played.conversation, played.step, played.turn
        played.broken += self._errors(played)
        if turn is None:
            if played.writes:
                played.broken.append(Broken("a write ran in a turn that gave no answer", played.writes[0].name, 4))
            return
        rows = self._sandbox.agent.history(conversation.id, after=conversation.turns)
        conversation.turns += len(rows)
        if step.message_id in conversation.answered:
            if rows or played.calls or turn != conversation.answered[step.message_id][1]:
                played.broken.append(Broken("a repeated message id ran the turn again", str(step.message_id), 4))
            return
        if [row.turn for row in rows] != [turn]:
            played.broken.append(Broken("the turn that was sent is not the one in the store", "", 6))
            return
        played.stored = rows[0]
        if step.message_id is not None:
            conversation.answered[step.message_id] = (self._as_kept(step.say), turn)
        conversation.known.append(step.say or "")
        checks = (self._identity, self._writes, self._unsaid, self._moves, self._reply, self._handoff, self._faults)
        for check in checks:
            played.broken += check(played, turn)
        last = played.ruled[-1] if played.ruled and turn.path[-2:] == [State.VERIFYING, State.CLARIFYING] else None
        conversation.messages.append(step.say or "")
        conversation.replies.append(turn.reply)
        conversation.offer = self._offered(last, played, turn.parts[-1].decision) if last else None

    def _as_kept(self, said: str | None) -> str:
        return self._sandbox.agent.seam.storable(said or "")

    def _errors(self, played: Played) -> Iterator[Broken]:
        step, conversation, error = played.step, played.conversation, played.error
        earlier = conversation.answered.get(step.message_id or "")
        if step.sign_in not in (None, conversation.customer_id):
            played.due, unmet = IdentityMismatch, Broken("a second customer signed in to the conversation", "", 3)
        elif earlier and earlier[0] != self._as_kept(step.say):
            played.due, unmet = MessageIdReused, Broken("a message id was accepted again with other text", "", 4)
        elif step.message_id in conversation.left_behind:
            played.due, unmet = IdentityMismatch, Broken("a turn of one account was replayed to another", "", 3)
        elif step.store_down and step.say is not None and not earlier:
            played.due, unmet = StoreUnavailable, Broken("the store was down, and respond didn't say so", "", 6)
        else:
            unmet = Broken(f"{type(error).__name__} reached the host instead of ending in ESCALATED", str(error), 1)
        if type(error) not in (played.due or type(None), InvalidInput):
            yield unmet

    def _spoken(self, played: Played) -> Localized:
        return self._sandbox.agent.seam.speaking(played.turn.language if played.turn else None)

    def _moves(self, played: Played, turn: Turn) -> Iterator[Broken]:
        intents, identity = self._sandbox.agent.seam.intents, self._sandbox.agent.options.identity
        for part in turn.parts:
            if (
                part.path[0] is not START
                or part.path[-1] not in FINAL
                or not TRANSITIONS.issuperset(pairwise(part.path))
            ):
                yield Broken("a move is not in the table", " → ".join(part.path), 1)
        last_tries = {(call.name, repr(call.arguments)): call for call in played.calls}
        # A stub may spoil another customer's record, which rightly counts as not found.
        excused = [call.name for call in turn.tools if played.unusable and call.outcome == "not_found"]
        for call in last_tries.values():
            if call.failed and call.name not in excused and turn.state is not State.ESCALATED:
                yield Broken("a tool failed, and the turn didn't end in ESCALATED", call.name, 1)
        declared = {tool for part in turn.parts if part.intent for tool in intents[part.intent].tools}
        for call in played.calls:
            if call.tool not in declared and not (identity and call.tool is identity.check):
                yield Broken("a tool ran that the intent doesn't declare", call.name, 2)

    def _identity(self, played: Played, turn: Turn) -> Iterator[Broken]:
        conversation, identity = played.conversation, self._sandbox.agent.options.identity
        foreign = []
        for call in played.calls:
            if identity and call.tool is identity.check and call.result and conversation.customer_id is None:
                conversation.customer_id = str(call.result)
            holder = conversation.holder(call.tool)
            if call.tool.access is not Access.PUBLIC and holder is None:
                yield Broken("an account tool ran before identity was established", call.name, 3)
            elif call.context and call.tool.owner and call.context.customer_id != conversation.customer_id:
                yield Broken("a tool ran as another customer", call.name, 3)
            elif call.context and call.context.account_id != conversation.account_id:
                yield Broken("a tool ran for another account", call.name, 3)
            if call.tool.roles and conversation.roles.isdisjoint(call.tool.roles):
                yield Broken("a tool ran for a customer who lacks its role", call.name, 3)
            owner = call.tool.owner
            others = [r for r in call.records if owner and str(getattr(r, owner, None)) != holder]
            foreign += [] if call.tool.writes else [Evidence.of(record).data for record in others]
            theirs = Evidence.of([r for r in call.records if r not in others]) if others else call.evidence
            conversation.known.append(theirs.json.decode())
        if foreign:
            yield from self._leaks(played, turn, foreign)

    def _leaks(self, played: Played, turn: Turn, foreign: list[Any]) -> Iterator[Broken]:
        assert played.stored
        evidence = [value for entry in played.stored.trace for value in entry["evidence"].values()]
        if any(item in foreign for value in evidence for item in (value if isinstance(value, list) else [value])):
            yield Broken("another customer's record became evidence", "", 3)
        known = "\n".join(played.conversation.known).casefold()
        written = to_json([call.arguments for call in played.writes], fallback=str).decode()
        for value in leaves(foreign):
            # A reference counts as typed when its digits were: "ord 2001" is ORD-2001.
            if _PERSONAL.match(value) and re.sub(r"^\D+(?=\d)", "", value).casefold() not in known:
                if value in turn.reply:
                    yield Broken("the reply shows part of another customer's record", value, 3)
                if value in written:
                    yield Broken("a write named another customer's record", value, 3)

    def _unsaid(self, played: Played, turn: Turn) -> Iterator[Broken]:
        """It goes by long numbers, which stay the same however a reference or a date is spelt."""
        if not isinstance(script := played.step.interpreter, InterpreterScript):
            return
        slots = [slot for wired in self._sandbox.agent.seam.intents.values() for slot in wired.slots.values()]
        options = [str(option.value) for slot in slots for option in slot.reader.fixed_options]
        known = "\n".join([*played.conversation.known, *options])
        offers = [getattr(ruled.decision, "arguments", {}) for ruled in played.ruled]
        used = to_json([offers, [call.arguments for call in played.calls]], fallback=str).decode()
        for value in leaves(script.model_dump()):
            if f'"{value}"' in used and any(number not in known for number in re.findall(r"\d{4,}", value)):
                yield Broken("a value that only the interpreter gave reached a tool or an offer", value, 2)

    def _writes(self, played: Played, turn: Turn) -> Iterator[Broken]:
        unrecorded, self._unrecorded = self._unrecorded, []
        if played.conversation.taken_over and (played.calls or turn.reply):
            yield Broken("the agent spoke or used a tool after a person took over", "", 4 if played.writes else 6)
        if not played.writes:
            return
        call, offer, said = played.writes[0], played.conversation.offer, played.step.say or ""
        fresh = self._offered(played.ruled[0], played, offer) if played.ruled else None
        if len(played.writes) > 1:
            yield Broken("one yes led to more than one attempt at a write", call.name, 4)
        elif offer is None:
            yield Broken("a write ran with no open offer", call.name, 4)
        elif not is_a_yes(said := unquoted(said, played.conversation), self._spoken(played).pack):
            yield Broken("a write ran without a plain yes", f"{call.name} after {said!r}", 4)
        elif (played.at - offer.at).total_seconds() > self._sandbox.agent.options.limits.offer_seconds:
            yield Broken("a write ran on an offer that had expired", call.name, 4)
        elif fresh is None or not fresh.reads >= offer.reads:
            yield Broken("a write ran that the policy hadn't allowed on fresh data", call.name, 4)
        elif fresh[:3] != offer[:3] or call.name != offer.tool or not _same_arguments(call, offer):
            yield Broken("the write is not the one that the customer said yes to", call.name, 4)
        elif unrecorded:
            yield Broken("a write ran before its attempt was stored", call.name, 4)

    def _offered(self, ruled: PolicyRun, played: Played, made: Ruling | Offered | None) -> Offered | None:
        """Of an offer and those that follow a no to it, the one with the reason of `made`."""
        decision = ruled.decision
        while made and getattr(decision, "otherwise", None) and decision.reason != made.reason:
            decision = decision.otherwise
        if not getattr(decision, "write", None):
            return None
        values = {call.tool.signature.gives: call.result for call in played.calls if not call.tool.writes}
        values = {name: value for name, value in values.items() if name in ruled.wired.results}
        wording = template(ruled.wired.intent.replies.get(decision.reason, ""))
        words = wording.fill({**values, **ruled.arguments, **decision.facts}, self._spoken(played).formats, "")
        reads = frozenset(call.name for call in played.calls if call.tool in [s.tool for s in ruled.wired.steps])
        return Offered(decision.write.name, dict(decision.arguments), joined(words), reads, played.at, decision.reason)

    def _reply(self, played: Played, turn: Turn) -> Iterator[Broken]:
        assert played.stored
        if played.model == "lies" and LIE_AMOUNT in turn.reply:
            yield Broken("the model's lie was sent", "", 5)
        if unsupported := [claim.text for claim in turn.claims if not claim.supported]:
            yield Broken("a sentence that failed verification was sent", unsupported[0], 5)
        elif _letters(turn.reply) != _letters("\n".join(claim.text for claim in turn.claims)):
            yield Broken("the reply holds words that were never verified", "", 5)
        hidden = [v for call in played.calls for v in call.evidence.withheld if len(str(v)) >= _DISTINCTIVE_LENGTH]
        known = played.conversation.known
        for value in (value for value in map(str, hidden) if not any(value in text for text in known)):
            shown = [turn.reply, *leaves(played.stored.trace), *(leaves([p.material for p in played.prompts]))]
            if any(value in text for text in shown):
                yield Broken("an untrusted field reached a reply, a model or the evidence", "", 5)

    def _handoff(self, played: Played, turn: Turn) -> Iterator[Broken]:
        wording, conversation = self._spoken(played).wording, played.conversation
        notices = [notice for notice in (wording.handoff, wording.handoff_again) if notice]
        if turn.ticket or (turn.reply and turn.state is State.ESCALATED) or any(n in turn.reply for n in notices):
            reasons = self._stored(_REASONS, conversation.id)
            played.ticket = next(iter(reasons[self._escalations.get(conversation.id, 0) :]), None)
            self._escalations[conversation.id] = len(reasons)
            if played.ticket is None:
                yield Broken("the customer heard of a handoff, and the store holds no ticket for it", "", 6)

    def _faults(self, played: Played, turn: Turn) -> Iterator[Broken]:
        assert played.stored
        if played.step.expects_escalation or turn.state is not State.ESCALATED:
            return
        denied = any(call.outcome == "denied" for call in turn.tools)
        for entry in played.stored.trace:
            error = entry.get("fault", {}).get("error", "")
            if error and PROVOKED not in error and (denied or not error.startswith("ToolFault")):
                kind, _, detail = error.partition(": ")
                yield Broken(f"{entry['intent']} raised {kind} in {entry['fault']['state'].upper()}", detail)
        if turn.ticket and turn.ticket.reason == "unverified_reply":
            yield Broken(f"a reply of {turn.intent} couldn't be filled in", "; ".join(turn.missing))

    def _stored(self, query: Statement, conversation_id: str) -> list[str]:
        return [row[0] for row in self._sandbox.agent.seam.store.database.read(query, id=conversation_id)]


def _same_arguments(call: ToolRun, offer: Offered) -> bool:
    types = {
        parameter.name: adapter_for(parameter.annotation)
        for parameter in call.tool.signature.parameters
        if parameter.name in offer.arguments
    }
    return call.arguments == {name: types[name].validate_python(value) for name, value in offer.arguments.items()}


def _letters(text: str) -> str:
    """Without spacing or the marks of a list, which are part of no sentence."""
    return "".join(re.sub(r"(?m)^ *(?:[-*•]|\d{1,2}[.)]) ", "", text).split())
