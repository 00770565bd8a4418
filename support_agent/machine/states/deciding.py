"""DECIDING: the intent's policy, a pure function of what was gathered and the clock."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import UTC, timedelta
from functools import partial
from hashlib import sha256

from support_agent.composing.templates import template
from support_agent.core.decision import Decision
from support_agent.core.errors import Conflict
from support_agent.core.evidence import Evidence, joined, leaves
from support_agent.core.records import Locks, Offer, Standing, new_id
from support_agent.core.tool import Access, AnyTool
from support_agent.core.turn import State
from support_agent.core.values import PersonName
from support_agent.dialogue.state import FollowOn, ForConsent, OpenOffer
from support_agent.language.consent import Restating
from support_agent.language.text import words
from support_agent.language.vocabulary import stem
from support_agent.machine.case import Case, Request
from support_agent.machine.events import Confirmed, Decided, Escalate, Gathered, Halt, ProposedOffer
from support_agent.machine.run import Run
from support_agent.machine.states.asking import ask_again, other_choices
from support_agent.machine.states.identity import denial_of, require_access
from support_agent.machine.unthreaded import OFFERED, may_answer_another, reference_for_offer


async def decide(run: Run, case: Case, gathered: Gathered) -> Decided | Confirmed | Halt:
    request, wired = gathered.request, gathered.request.wired
    decision = gathered.early or wired.policy.function(**gathered.arguments)
    if not isinstance(decision, Decision):
        raise TypeError(f"The policy of {case.intent!r} returned {type(decision).__name__}, not a Decision.")
    case.decision = decision = _open_to_them(request, decision)
    request.frame = replace(request.frame, earlier=None) if request.frame.earlier else request.frame
    for name, fact in decision.facts.items():
        evidence = Evidence.of(fact)
        if _repeats_untrusted(evidence, case.evidence.values()):
            raise ValueError(f"The policy of {case.intent!r} passed an untrusted field as {name!r}. Leave it out.")
        request.learn(name, evidence)
    if decision.write:
        return await _offer(case, request, decision, decision.write)
    if decision.outcome in ("allow", "deny"):
        return Decided(request, decision)
    said = request.reply_for(decision.reason) if decision.reason in wired.intent.replies else []
    if decision.outcome == "ask":
        request.lead += said
        return ask_again(request, wired.slots[decision.slot], position=decision.position, hint=not said)
    return Escalate(decision.reason, said, decision.missing)


def _open_to_them(request: Request, decision: Decision) -> Decision:
    """Past the offers that the customer has turned down, or lacks the role for."""
    while decision.write:
        denial = denial_of(request, [decision.write])
        if not (decision.otherwise and (denial or decision.reason in request.frame.declined)):
            return denial or decision
        decision = decision.otherwise
    return decision


def _repeats_untrusted(fact: Evidence, records: Collection[Evidence]) -> bool:
    withheld = [value for record in records for value in record.withheld if value]
    repeated = withheld and set(leaves(fact.data)).intersection(leaves(Evidence.of(withheld).data))
    return bool(repeated and repeated.difference(leaves([record.data for record in records])))


async def _offer(case: Case, request: Request, decision: Decision, write: AnyTool) -> Decided | Confirmed | Halt:
    run, permit = request.run, request.permit(State.DECIDING, request.wired.tools)
    if write.access is Access.ACCOUNT and run.customer_id and (halt := await require_access(request, write)):
        return halt
    run.setup.registry.authorize(write, decision.arguments, permit)
    arguments = Evidence.of(dict(sorted(decision.arguments.items()))).json.decode()
    key = _digest(permit.context.holder(write.access) or run.conversation.id, write.name, arguments)
    terms = _digest(key, joined(request.reply_for(decision.reason)), Evidence.of(decision.facts).json.decode())
    if run.pack.code != run.setup.languages.first:  # a yes counts only in the language that the offer was made in
        terms = _digest(terms, run.pack.code)
    accepted = None if run.overtaken or run.drafting else request.frame.accepted
    locks = run.setup.registry.locks(write, decision.arguments, permit)
    standing, obstacle = await _standing(run, locks, accepted.id if accepted else None)
    if standing == "in_doubt":
        request.learn("blocked_by", Evidence.of(obstacle))
        return Escalate("write_unknown", run.say("write_unknown"))
    if accepted and standing == "clear" and accepted.terms == terms and run.now <= accepted.expires:
        if not await may_answer_another(run):
            return Confirmed(request, decision, accepted.id)
        request.lead += run.say("offer_unsure")
    elif accepted:
        request.lead += run.say("offer_lapsed" if accepted.terms == terms else "offer_changed")
    if run.incoming.unthreaded:
        case.trace[OFFERED] = True
    offer = Offer(new_id("ofr"), write.name, arguments, key, locks)
    expires = run.now.astimezone(UTC) + timedelta(seconds=run.incoming.offer_seconds or run.setup.limits.offer_seconds)
    restating = _restating(request, decision)
    frame = replace(request.frame, slots=request.slots, resumed=False, accepted=None)
    opened = OpenOffer(offer.id, terms, expires, restating.actions, restating.things)
    waiting = ForConsent(frame, opened, _follow_on(request, decision), other_choices(request))
    return Decided(request, decision, ProposedOffer(offer, waiting, await reference_for_offer(run)))


def _restating(request: Request, offer: Decision) -> Restating:
    if offer.write is None:
        return Restating()
    wording = re.sub("{.*?}", "", request.wired.intent.replies[offer.reason])
    name = request.run.setup.localized.verbs.get(offer.write.name, offer.write.name)
    restating, pack = Restating.of(name, wording, _things(request), request.run.pack), request.run.pack
    # The request's own verbs count only if the offer does just that, and isn't an alternative to it.
    doing = {stem(word, pack) for word in (*restating.actions, *words(offer.done.replace("_", " "))[-1:])}
    if doing.isdisjoint(stem(word, pack) for word in words(request.wired.intent.title.casefold())[:1]):
        return restating
    return restating.also_by(request.run.setup.interpreters.local.verbs(request.frame.intent), pack)


def _follow_on(request: Request, offer: Decision) -> FollowOn | None:
    if (last := offer.otherwise) is None:
        return None
    while last.otherwise:
        last = last.otherwise
    this, wanted = _restating(request, offer), _restating(request, last)
    shared = {*this.actions, *this.things}  # these don't tell the two apart
    actions = tuple(word for word in wanted.actions if word not in shared)
    return FollowOn(offer.reason, actions, tuple(sorted({*wanted.things, *wanted.actions}.difference(actions))))


def _things(request: Request) -> Iterator[str]:
    """What the offer is about. Not one of several values, because naming only that one would narrow it."""
    for name, value in request.slots.items():
        wired = request.wired.slots[name]
        yield wired.reader.noun
        if wired.reader.typed and wired.reader.typed.kind is PersonName:
            yield str(value)
        if wired.reader.names_a_record and not isinstance(value, list):
            yield str(value)
            kind = wired.choices and wired.choices.signature.record
            records = (evidence.value for evidence in request.evidence.values() if type(evidence.value) is kind)
            yield from (template(wired.slot.label or "").text(r, request.run.setup.formats) for r in records)


async def _standing(run: Run, locks: Locks, offer_id: str | None) -> Standing:
    """If another conversation is writing to the same record, wait for it and start again on fresh data."""
    limits = None if run.attempt else run.setup.limits
    done = run.attempt[0] if run.attempt and run.attempt[1] == "done" else None
    check = partial(run.setup.store.conversations.standing, run.conversation.id, locks, offer_id, limits, done)
    if (standing := await run.driver.offload(check)).state != "running":
        return standing
    while (await run.driver.offload(check)).state == "running":
        await run.driver.sleep(0.02)
    raise Conflict


def _digest(*parts: str) -> str:
    return sha256("\0".join(parts).encode()).hexdigest()[:32]
