"""A conversation, written out for whoever has to find what went wrong in it."""

from collections.abc import Iterable, Iterator

import yaml

from support_agent.core.display import spoken
from support_agent.testing.observed import Played
from support_agent.testing.scenario import Actions

_SCENE = Actions.model_fields.keys() - {"say", "times"}


def transcript(played: Iterable[Played]) -> Iterator[str]:
    for one in played:
        for key, value in one.step.model_dump(mode="json", include=_SCENE, exclude_unset=True).items():
            yield f"({key})" if value is True else f"({key}: {_flow(value)})"
        if one.step.say is not None:
            yield from spoken("customer", one.step.say)
        if one.error:
            yield f"raised    {type(one.error).__name__}: {one.error}"
        if one.turn:
            yield from spoken("agent", one.turn.reply or "(says nothing)")
            faults = [entry["fault"]["error"] for entry in (one.stored.trace if one.stored else ()) if "fault" in entry]
            yield from (f"{'':10}{line}" for line in [*(one.stored or one.turn).details(), *faults])
        for call in one.writes:
            if call.simulated:
                yield f"{'':10}{call.name} was simulated and changed nothing; 'real: writes' runs it"


def _flow(value: object) -> str:
    text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6)[1:-2]
    return text if len(text) <= 200 else f"{text[:200]}…"
