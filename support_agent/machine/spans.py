"""An OpenTelemetry span for each state, free when no SDK is set up."""

import sys
from contextlib import AbstractContextManager, nullcontext

from support_agent.core.turn import State

_NO_SPAN = nullcontext()


def span(state: State) -> AbstractContextManager[object]:
    if "opentelemetry.sdk.trace" not in sys.modules:
        return _NO_SPAN
    from opentelemetry import trace

    # An exception's text could hold a customer's words, so it stays out of the span.
    return trace.get_tracer("support_agent").start_as_current_span(
        f"support_agent.{state}", record_exception=False, set_status_on_exception=False
    )
