"""An OpenTelemetry span for each state, free when no SDK is set up."""

import sys
from collections.abc import Awaitable
from typing import TypeVar

from support_agent.core.turn import State

T = TypeVar("T")


def in_span(state: State, handling: Awaitable[T]) -> Awaitable[T]:
    return _spanned(state, handling) if "opentelemetry.sdk.trace" in sys.modules else handling


async def _spanned(state: State, handling: Awaitable[T]) -> T:
    from opentelemetry import trace

    # An exception's text could hold a customer's words, so it stays out of the span.
    with trace.get_tracer("support_agent").start_as_current_span(
        f"support_agent.{state}", record_exception=False, set_status_on_exception=False
    ):
        return await handling
