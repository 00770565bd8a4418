"""The models that phrase and judge replies, if there are any, and the one policy for calling them."""

import logging
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, get_args

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt, stop_before_delay

from support_agent.core.drivers import Driver
from support_agent.core.errors import ConfigError, suggest
from support_agent.core.limits import Limits
from support_agent.core.log import log
from support_agent.core.model import ChatModel, Completion, Model, ModelMisconfigured, ModelUnavailable, Prompt
from support_agent.providers.chat import load_model
from support_agent.tools.breaker import Breaker
from support_agent.verifier.judge import Trust

ModelChoice = str | Model | ChatModel | None
JudgeChoice = ModelChoice | bool
"""True is the model that phrases. With False or None, whatever code can't prove is rejected."""
OnRejected = Literal["escalate", "template"]

CALLS_PER_REQUEST = 3


@dataclass(slots=True)
class Meter:
    """What one request has spent on models. A failed attempt counts as a call."""

    conversation_id: str
    now: datetime
    calls: int = 0
    most: int = CALLS_PER_REQUEST


@dataclass(slots=True)
class Spent:
    """What a whole turn has spent on models."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0

    def add(self, completion: Completion) -> None:
        self.input_tokens += completion.input_tokens
        self.output_tokens += completion.output_tokens
        self.cost = None if self.cost is None or completion.cost is None else self.cost + completion.cost


class ModelClient:
    """A model, with retries, a deadline, and a pause once it keeps failing so that customers don't wait for it."""

    def __init__(self, model: ChatModel, limits: Limits) -> None:
        self._model, self._seconds = model, limits.model_seconds
        self._breaker = Breaker(limits.breaker_failures, limits.breaker_seconds)

    async def ask(self, prompt: Prompt, driver: Driver, meter: Meter) -> Completion:
        """Raises ModelUnavailable, and nothing else."""
        if meter.calls >= meter.most:
            raise ModelUnavailable(f"retries used up the request's {meter.most} model calls")
        if not self._breaker.allows(meter.conversation_id, meter.now):
            raise ModelUnavailable("the model keeps failing, so it is being left alone for a while")
        try:
            completion = await driver.wait(lambda: self._with_retries(prompt, meter), self._seconds)
        except Exception as error:
            self._breaker.failed(meter.conversation_id, meter.now)
            if isinstance(error, ModelMisconfigured):
                log(logging.ERROR, "model_misconfigured", conversation=meter.conversation_id, problem=str(error))
            else:
                log(
                    logging.WARNING, "model_unavailable", conversation=meter.conversation_id, error=type(error).__name__
                )
            if isinstance(error, ModelUnavailable):
                raise
            slow = isinstance(error, TimeoutError)
            why = f"took over {self._seconds:g} seconds" if slow else f"raised {type(error).__name__}"
            raise ModelUnavailable(f"the model {why}") from None
        self._breaker.succeeded()
        return completion

    async def _with_retries(self, prompt: Prompt, meter: Meter) -> Completion:
        async def attempt() -> Completion:
            meter.calls += 1
            return await self._model.complete(prompt)

        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda error: getattr(error, "retry_after", None) is not None),
            wait=_as_asked,
            stop=stop_after_attempt(meter.most - meter.calls) | stop_before_delay(self._seconds),
            reraise=True,
        )
        return await retrying(attempt)


def _as_asked(state: RetryCallState) -> float:
    assert state.outcome
    return float(getattr(state.outcome.exception(), "retry_after", 0))


class Models:
    def __init__(
        self, model: ModelChoice, judge: JudgeChoice, tone: str, on_rejected: OnRejected, limits: Limits
    ) -> None:
        if on_rejected not in get_args(OnRejected):
            raise ConfigError(f"Unknown on_rejected {on_rejected!r}. {suggest(str(on_rejected), get_args(OnRejected))}")
        if model is None and not (judge is None or isinstance(judge, bool)):
            raise ConfigError("judge= is set but model= isn't. A judge only checks what a model has phrased.")
        self.tone, self.on_rejected, self.trust = tone, on_rejected, Trust()
        self.model = self.judge = None
        if model is not None:
            self.model = ModelClient(load_model(model, "model", limits.model_seconds), limits)
            if judge is True:
                self.judge = self.model
            elif judge is not None and judge is not False:
                self.judge = ModelClient(load_model(judge, "judge", limits.model_seconds), limits)
            _warm_up()


def _warm_up() -> None:
    """Importing the verifier takes a moment, which the first customer and the event loop shouldn't pay for."""
    import support_agent.verifier.checking  # noqa: F401
