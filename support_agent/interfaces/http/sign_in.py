"""What the host supplies so that an email address can lead to a customer."""

import asyncio
import inspect
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any, ClassVar

from support_agent.core.errors import ConfigError
from support_agent.core.log import log
from support_agent.interfaces.http.problems import Problem

# Not the loop's own pool, which a mail server that hangs would fill.
_POOL = ThreadPoolExecutor(32, "support-agent-sign-in")


@dataclass(frozen=True, kw_only=True)
class SignIn:
    """Either function may be sync or async."""

    find_customer: Callable[[str], Any]
    """From an email address to a customer's id, or None."""
    send_code: Callable[[str, str], Any] | None = None
    """Takes the address and the code. Without it the chat page offers no sign-in."""
    shows_code: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not callable(self.find_customer) or not (self.send_code is None or callable(self.send_code)):
            raise ConfigError("SignIn takes functions: find_customer(email) and send_code(email, code).")


class DemoSignIn(SignIn):
    """The demo's customers have no mailboxes, so its page shows the code."""

    shows_code = True


async def call_host(function: Callable[..., Any], seconds: float, *arguments: str) -> Any:
    try:
        async with asyncio.timeout(seconds):
            result = await asyncio.get_running_loop().run_in_executor(_POOL, copy_context().run, function, *arguments)
            return await result if inspect.isawaitable(result) else result
    except Exception as error:
        log(logging.ERROR, "sign_in_failed", function=getattr(function, "__name__", None), error=type(error).__name__)
        raise Problem("sign-in-unavailable", "Sign-in is unavailable. Try again shortly.") from None
