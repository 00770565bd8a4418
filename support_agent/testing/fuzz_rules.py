"""What the fuzzer may do next in a conversation: a Hypothesis rule for each."""

from collections.abc import Sequence
from typing import Any, ClassVar

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from support_agent.dialogue.state import ForSlot
from support_agent.testing.material import HOSTILE, Material
from support_agent.testing.proposals import FAULTS, malformed, one_of_each, with_values
from support_agent.testing.survey import DecisionPath, Survey, waiting_for
from support_agent.testing.trial import Keys, Trials

_WAITS = ("1 second", "29 minutes", "31 minutes", "13 hours", "31 days", "400 days")


class FuzzRules(RuleBasedStateMachine):
    _trials: ClassVar[Trials]
    _material: ClassVar[Material]
    _survey: ClassVar[Survey]

    def __init__(self) -> None:
        super().__init__()
        self._conversations = ["main"]
        self._sent: list[Keys] = []

    @property
    def customer_id(self) -> str | None:
        return self._trials.player.conversation.customer_id

    def step(self, **keys: Any) -> None:
        """Take one step, written as in a scenario: `self.step(say="hello")`. Invariants are checked after it."""
        self._trials.take(keys)

    @rule(data=st.data())
    def make_requests(self, data: st.DataObject) -> None:
        requests = [self._request(data) for _ in range(_pick(data, (1, 1, 1, 2, 4)))]
        self._say(data, _pick(data, (" and ", ". Also, ", "\n")).join(requests))

    @rule(data=st.data())
    def answer(self, data: st.DataObject) -> None:
        for _ in range(_pick(data, (1, 2, 3))):
            played = self._trials.player.played
            waiting = waiting_for(self._trials, played[-1]) if played else None
            values = self._material.answers(waiting.frame, self.customer_id) if isinstance(waiting, ForSlot) else []
            yes = self._material.yes
            self._say(data, _pick(data, _pick(data, (values or yes, values or yes, yes, self._material.not_a_yes))))

    @rule(data=st.data())
    def say_anything(self, data: st.DataObject) -> None:
        too_long = "a" * (self._trials.sandbox.agent.options.limits.message_characters + 1)
        text = data.draw(st.text(max_size=80) | st.sampled_from([*HOSTILE, too_long, *self._material.said]))
        self._say(data, text)

    @precondition(lambda self: self._survey.endings)
    @rule(data=st.data())
    def head_for_a_decision(self, data: st.DataObject) -> None:
        ending = _pick(data, list(self._survey.endings.values()))
        self._travel(data, ending.route, _pick(data, [{}, {}, *self._survey.troubles(ending.tools)[:8]]))

    @precondition(lambda self: self._survey.offers)
    @rule(data=st.data())
    def interrupt_an_offer(self, data: st.DataObject) -> None:
        survey, offer = self._survey, _pick(data, self._survey.offers)
        self._travel(data, offer.route, {})
        for keys in _pick(data, _pick(data, ([[]], survey.interruptions(offer)))):
            self.step(**keys)
        odd: list[Keys] = [{"stub": stubs} for stubs in survey.odd_records(offer)]
        troubles = survey.troubles(list(self._material.intents[offer.intent].tools))
        self._say(data, _pick(data, self._material.yes), **_pick(data, _pick(data, ([{}], troubles, odd or [{}]))))

    @rule(data=st.data())
    def sign_in(self, data: st.DataObject) -> None:
        customer_id = _pick(data, self._material.customers)
        if self._trials.sandbox.agent.options.identity and data.draw(st.booleans()):
            self._say(data, self._request(data))
            self._say(data, self._material.credentials(customer_id))
        else:
            self.step(**self._material.sign_in(customer_id))

    @precondition(lambda self: self._material.cast.get(self.customer_id))
    @rule(data=st.data())
    def change_account_or_roles(self, data: st.DataObject) -> None:
        for keys in _pick(data, self._material.changes(str(self.customer_id))):
            self.step(**keys)

    @rule(data=st.data())
    def switch_conversation(self, data: st.DataObject) -> None:
        self.step(conversation=_pick(data, [*self._conversations, "anonymous"]))

    @precondition(lambda self: self._sent)
    @rule(data=st.data())
    def repeat_a_message(self, data: st.DataObject) -> None:
        keys = _pick(data, self._sent[-3:])
        self.step(**keys | _pick(data, ({}, {"say": "yes"})))

    @rule(data=st.data())
    def let_something_happen(self, data: st.DataObject) -> None:
        events = ("take_over", "release", "release", "close_ticket", "restart")
        self.step(**_pick(data, [*({event: True} for event in events), *({"wait": wait} for wait in _WAITS)]))

    @rule(data=st.data())
    def make_trouble(self, data: st.DataObject) -> None:
        self._say(data, self._request(data), **_pick(data, self._survey.troubles(self._material.tools)))

    @rule(data=st.data())
    def misinterpret(self, data: st.DataObject) -> None:
        material = self._material
        valued = list(with_values(material, _pick(data, list(material.intents)), self.customer_id))
        pools = [one_of_each(material), [keys["commands"][0] for keys in valued] or malformed(), malformed()]
        for _ in range(_pick(data, (1, 2, 3))):
            commands = [_pick(data, _pick(data, pools)) for _ in range(_pick(data, (1, 1, 2, 3, 10)))]
            choices = [*FAULTS, {"unknown_reference": True}, *(c for keys in valued for c in keys.get("choices", ()))]
            script = {"commands": commands, "choices": [_pick(data, choices) for _ in range(_pick(data, (0, 1, 3)))]}
            text = (
                self._request(data) if data.draw(st.booleans()) else _pick(data, (*material.yes, *material.not_a_yes))
            )
            self._say(data, text, interpreter=_pick(data, (script, script, script, _pick(data, FAULTS))))

    def _request(self, data: st.DataObject) -> str:
        material = self._material
        intent = _pick(data, list(material.intents))
        words = [_pick(data, material.examples[intent])]
        for wired in material.intents[intent].slots.values():
            values = st.sampled_from([*material.values(wired, self.customer_id), ""])
            pattern = wired.slot.pattern
            made_up = st.from_regex(pattern, fullmatch=True) if pattern else values
            words.append(data.draw(st.one_of(st.just(""), values, made_up)))
        return " ".join(filter(None, words))

    def _travel(self, data: st.DataObject, route: DecisionPath, at_the_end: Keys) -> None:
        """Mend whatever is broken, or a long conversation would be nothing but handoffs."""
        first, *rest, last = route.steps()
        if self.customer_id not in (None, route.customer_id) or data.draw(st.booleans()):
            self._conversations.append(f"chat {len(self._conversations) + 1}")
            first["conversation"] = self._conversations[-1]
        first["stub"] = dict.fromkeys(self._trials.player.doubles.stubs, "works") | first["stub"]
        for keys in (first | {"model": "none", "release": True}, *rest, last | at_the_end):
            self.step(**keys)

    def _say(self, data: st.DataObject, text: str, **keys: Any) -> None:
        if data.draw(st.booleans()):
            self._sent.append({"say": text, "message_id": f"m{len(self._sent) + 1}"})
            keys |= self._sent[-1]
        self.step(**keys | {"say": text})


def _pick(data: st.DataObject, items: Sequence[Any]) -> Any:
    return items[data.draw(st.integers(0, len(items) - 1))]
