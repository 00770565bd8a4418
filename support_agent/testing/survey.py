"""The fuzzer's first pass: find the way to each decision, then try it with odd records and at bad moments.

Chance alone seldom gets as far as an offer, so the random pass starts from the routes that are found here.
"""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from support_agent.core.tool import AnyTool
from support_agent.dialogue.state import DialogueState, ForConsent, ForSlot, Waiting
from support_agent.testing.material import HOSTILE, NONSENSE, Material
from support_agent.testing.observed import Played
from support_agent.testing.proposals import FAULTS, malformed, one_of_each, with_values
from support_agent.testing.samples import Samples
from support_agent.testing.trial import Keys, Trials

Stubs = Mapping[str, Any]

_ANSWERS_FOLLOWED = (10, 3, 1, 1, 1, 1, 1, 1)
"""For the first question of a request, the second, and so on."""
_OPENERS = 4
_ODD_RECORDS = 1_200


@dataclass(frozen=True)
class DecisionPath:
    customer_id: str
    messages: tuple[str, ...]
    stubs: Stubs
    membership: Keys

    def steps(self) -> list[Keys]:
        first = {"sign_in": self.customer_id, **self.membership, "stub": dict(self.stubs)}
        return [first, *({"say": text} for text in self.messages)]

    def then(self, message: str) -> "DecisionPath":
        return replace(self, messages=(*self.messages, message))


class Ending(NamedTuple):
    route: DecisionPath
    intent: str
    tools: list[AnyTool]
    is_offer: bool


class Survey:
    def __init__(self, trials: Trials, material: Material, generate: bool) -> None:
        self._trials, self._material, self._generate = trials, material, generate
        self.endings: dict[tuple[str, str], Ending] = {}
        """The first route that was found to each intent and reason."""
        self.finished = False
        self._question: DecisionPath | None = None

    @property
    def offers(self) -> list[Ending]:
        return [ending for ending in self.endings.values() if ending.is_offer]

    def run(self, seed: int) -> None:
        material = self._material
        for customer_id in material.customers:
            for intent in material.intents:
                self._open(intent, customer_id, {})
        for text in material.said[:300]:
            self._follow(self._route(material.customers[0], text, {}), len(_ANSWERS_FOLLOWED))
        self._trials.play([{"say": text} for text in (*NONSENSE, *HOSTILE)])
        if self._generate:
            for intent, wired in material.intents.items():
                if not any(name == intent for name, _ in self.endings):
                    invented: Stubs = {tool.name: {"invents": {}} for tool in wired.tools if not tool.writes}
                    self._open(intent, material.customers[0], invented)
        # Odd records take the most turns, so they come last, in case the run is a short one.
        plain = list(self.endings.values())
        self._impersonate(plain)
        self._disturb(plain)
        self._misinterpret()
        if self._generate:
            self._try_odd_records(random.Random(seed))
            self._disturb(list(self.endings.values())[len(plain) :])
        self.finished = True

    def interruptions(self, offer: Ending) -> list[list[Keys]]:
        """What may come between an offer and its yes."""
        material = self._material
        lapse = self._trials.sandbox.agent.options.limits.offer_seconds + 1
        return [
            *(
                [{"say": text}]
                for text in (*material.not_a_yes, HOSTILE[0], *(e[0] for e in material.examples.values()))
            ),
            [{"wait": f"{lapse:.0f} seconds"}],
            [{"say": "no", "interpreter": {"commands": ["Consent"]}}],
            [{"restart": True}],
            [{"take_over": True}],
            [{"take_over": True}, {"release": True}],
            [{"say": "yes", "message_id": "twice"}] * 2,
            [{"say": "yes", "store_down": True}],
            [{"sign_in": self._material.customers[-1]}],
            *material.changes(offer.route.customer_id),
        ]

    def troubles(self, tools: list[AnyTool]) -> list[Keys]:
        """What may go wrong during one message."""
        faults = ("fails", "fails_once", "hangs", "garbles")
        return [
            *({"stub": {tool.name: fault}} for tool in tools for fault in faults),
            *({"model": manner} for manner in ("echoes", "lies", "fails")),
            {"policy_fails": True},
            {"template_fails": True},
            {"store_down": True},
        ]

    def odd_records(self, ending: Ending) -> list[Stubs]:
        """Stubs that each change one field of a record that the route reads, to a value that its type allows."""
        return list(self._odd_records(ending)) if self._generate else []

    def _route(self, customer_id: str, text: str, stubs: Stubs) -> DecisionPath:
        return DecisionPath(customer_id, (text,), stubs, self._material.cast[customer_id])

    def _impersonate(self, endings: list[Ending]) -> None:
        """Each route as a colleague without the roles, and as a user of another account, before and after a move."""
        material = self._material
        for route in (ending.route for ending in endings if ending.route.membership):
            for other in [name for name in material.customers[:3] if name != route.customer_id]:
                steps = replace(route, customer_id=other, membership=material.cast[other]).steps()
                self._trials.play([*steps, {"say": "yes"}])
            *before, last = route.steps()
            last |= {"message_id": "again"}
            self._trials.play([*before, last, {"account": material.cast[material.customers[-1]]["account"]}, last])

    def _disturb(self, endings: list[Ending]) -> None:
        for offer in (ending for ending in endings if ending.is_offer):
            for interruption in self.interruptions(offer):
                self._trials.play([*offer.route.steps(), *interruption, {"say": "yes"}, {"say": "yes"}])
        for ending in endings:
            for trouble in self.troubles(ending.tools):
                *before, last = ending.route.steps()
                self._trials.play([*before, last | trouble])

    def _misinterpret(self) -> None:
        """Every command while the agent waits for each thing, and then values that nobody said."""
        material, customer_id = self._material, self._material.customers[0]
        commands = one_of_each(material)

        def read_as(script: Any) -> Keys:
            return {"say": NONSENSE[0], "interpreter": script}

        routes = [route.steps() for route in (self._question, *(offer.route for offer in self.offers[:1])) if route]
        signed_out = [steps[1:2] for steps in routes[-1:]]
        unsure = [read_as({"commands": [command]}) for command in commands if command["command"] == "Clarify"]
        for steps in ([], *routes, *signed_out, unsure):
            for script in (*({"commands": [command]} for command in (*commands, *malformed())), *FAULTS):
                self._trials.play([*steps, read_as(script), {"say": "yes"}])
        backlog = read_as({"commands": [{"command": "AskDocs", "question": text} for text in (*NONSENSE, *HOSTILE)]})
        for steps in ([backlog], [backlog, *unsure]):
            self._trials.play([*steps, {"say": "yes"}])
        for intent in material.intents:
            for script in with_values(material, intent, customer_id):
                if script["commands"][0]["command"] in ("Start", "AskAbout"):
                    self._trials.play([material.sign_in(customer_id) | read_as(script)])

    def _open(self, intent: str, customer_id: str, stubs: Stubs) -> None:
        examples = self._material.examples[intent]
        for example in examples[:: max(1, len(examples) // _OPENERS)]:
            route = self._route(customer_id, example, stubs)
            played, waiting = self._play(route)
            if played.turn and played.turn.intent == intent and isinstance(waiting, ForSlot):
                self._follow(route, 0)
                return

    def _follow(self, route: DecisionPath, depth: int) -> bool:
        """Answer each question in several ways. False if the route's last message got nowhere."""
        _, waiting = self._play(route)
        if not isinstance(waiting, ForSlot):
            return True
        if waiting.frame.tries or depth >= len(_ANSWERS_FOLLOWED):
            return False
        followed = 0
        for answer in self._material.answers(waiting.frame, route.customer_id)[:30]:
            followed += self._follow(route.then(answer), depth + 1)
            if followed == _ANSWERS_FOLLOWED[depth]:
                break
        return True

    def _play(self, route: DecisionPath) -> tuple[Played, Waiting]:
        played = self._trials.play(route.steps())
        waiting = waiting_for(self._trials, played)
        if isinstance(waiting, ForSlot):
            self._question = self._question or route
        if not route.stubs:
            self._material.notice(played.calls)
        turn = played.turn
        if turn and turn.intent and turn.decision and (turn.intent, turn.decision.reason) not in self.endings:
            tools = list(dict.fromkeys(call.tool for call in played.calls))
            is_offer = isinstance(waiting, ForConsent) and waiting.offer is not None
            self.endings[turn.intent, turn.decision.reason] = Ending(route, turn.intent, tools, is_offer)
            if is_offer:
                self._play(route.then("yes"))
            if isinstance(waiting, ForConsent) and waiting.follow_on:
                self._follow(route.then("no"), 2)
        return played, waiting

    def _try_odd_records(self, chance: random.Random) -> None:
        """An odd record may lead to a new decision, which then gets odd records of its own."""
        done, budget = 0, _ODD_RECORDS
        while budget > 0 and (endings := list(self.endings.values())[done:]):
            done += len(endings)
            tries = [(ending, stubs) for ending in endings for stubs in self._odd_records(ending)]
            chance.shuffle(tries)
            tries.sort(key=lambda pair: not self._is_read(*pair))
            for ending, stubs in tries[: max(budget * 3 // 4, 1)]:
                budget -= 1
                route = replace(ending.route, stubs={**ending.route.stubs, **stubs})
                if ending.is_offer:  # the record changes under an open offer
                    self._trials.play([*ending.route.steps(), {"stub": stubs, "say": "yes"}])
                self._follow(route, 2)

    def _odd_records(self, ending: Ending) -> Iterator[Stubs]:
        names, constants = self._in_policy(ending.intent)
        for tool in ending.tools:
            if tool.signature.returns is None:
                continue
            kind, given = next(iter(ending.route.stubs.get(tool.name, {}).items()), ("changes", {}))
            if kind == "returns":
                continue
            yield {tool.name: {"returns": [] if tool.signature.many else None}}
            for field, values in Samples(tool, self._trials.sandbox.clock()).edges().items():
                kinds = {type(value) for value in values}
                spelt_out = [value for value in constants if field in names and type(value) in kinds]
                for value in [*values, *spelt_out]:
                    yield {tool.name: {"invents" if tool.writes else kind: {**given, field: value}}}

    def _in_policy(self, intent: str) -> tuple[set[str], list[Any]]:
        """The names and the short constants in a policy's code."""
        code = getattr(self._material.intents[intent].intent.policy, "__code__", None)
        constants = [value for value in code.co_consts if type(value) in (int, float, str)] if code else []
        return set(code.co_names if code else ()), [value for value in constants if len(str(value)) < 30]

    def _is_read(self, ending: Ending, stubs: Stubs) -> bool:
        """Whether the policy or a reply names the field that was changed. Those are tried first."""
        (stub,) = stubs.values()
        field = list(stub.get("changes") or stub.get("invents") or [""])[-1]
        replies = self._material.intents[ending.intent].intent.replies.values()
        return field in self._in_policy(ending.intent)[0] or any(f".{field}" in reply for reply in replies)


def waiting_for(trials: Trials, played: Played) -> Waiting:
    return DialogueState.from_json(trials.sandbox.agent.conversation(played.conversation.id).memory).waiting
