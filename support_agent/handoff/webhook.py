"""The notice as JSON, signed as Standard Webhooks specifies, so that any of its libraries can check it."""

import hmac
import re
import time
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping
from contextlib import suppress

from pydantic_core import to_json

from support_agent.core.errors import ConfigError
from support_agent.core.records import Notice
from support_agent.handoff.destination import Destination
from support_agent.handoff.posting import checked_url, post


class Webhook(Destination):
    def __init__(
        self,
        url: str,
        *,
        secret: str,
        headers: Mapping[str, str] | None = None,
        reasons: Collection[str] | None = None,
        name: str = "webhook",
    ) -> None:
        super().__init__(name, reasons)
        self._url, self._key, self._headers = checked_url(url, "webhook"), _key(secret), dict(headers or {})
        if not all(re.fullmatch(r"[\w-]+: [ -~]*", f"{key}: {value}", re.A) for key, value in self._headers.items()):
            raise ConfigError("The webhook's headers must be printable ASCII, each on one line.")

    def send(self, notice: Notice, timeout: float) -> None:
        kind = "ticket.opened" if notice.number == 1 else "ticket.updated"
        body, sent = to_json({"type": kind, "timestamp": notice.at, "data": notice}), str(int(time.time()))
        signature = b64encode(hmac.digest(self._key, f"{notice.id}.{sent}.".encode() + body, "sha256")).decode()
        signed = {"webhook-id": notice.id, "webhook-timestamp": sent, "webhook-signature": f"v1,{signature}"}
        post(self._url, body, self._headers | signed, timeout, final={410})


def _key(secret: str) -> bytes:
    with suppress(ValueError):
        encoded = secret.removeprefix("whsec_")
        key = secret.encode() if encoded == secret else b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
        if len(key) >= 16:
            return key
    raise ConfigError(
        "The webhook's secret must be at least 16 characters, or whsec_ and a key in base64. "
        "Make one with: echo whsec_$(openssl rand -base64 32)"
    )
