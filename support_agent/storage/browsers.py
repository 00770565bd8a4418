"""The token with which a browser opens its conversation."""

import hmac
import secrets
import time

import sqlalchemy as sa

from support_agent.storage.bindings import digest_in
from support_agent.storage.database import Database
from support_agent.storage.statements import Statement, given
from support_agent.storage.tables.service import browsers

_c = browsers.c
_THIS = _c.conversation_id == sa.bindparam("key")
_ISSUE = Statement(browsers.insert())
_DIGEST = Statement(sa.select(_c.token_digest).where(_THIS, _c.expires_at > sa.bindparam("now")))
_RENEW = Statement(
    browsers.update().where(_THIS, _c.token_digest == sa.bindparam("old")).values(given("token_digest", "expires_at"))
)
_END = Statement(browsers.delete().where(_THIS))


class BrowserTokens:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, conversation_id: str, seconds: float) -> str:
        token = secrets.token_urlsafe(32)
        self._database.change(_ISSUE, conversation_id=conversation_id, **_row(conversation_id, token, seconds))
        return token

    def opens(self, conversation_id: str, token: str, *, even_expired: bool = False) -> bool:
        stored = self._database.read(_DIGEST, key=conversation_id, now=0 if even_expired else time.time())
        return any(hmac.compare_digest(digest, digest_in(conversation_id, token)) for (digest,) in stored)

    def renew(self, conversation_id: str, old: str, new: str | None, seconds: float) -> str | None:
        """Returns the new token, or None if the old one has been ended or replaced meanwhile."""
        new = new or secrets.token_urlsafe(32)
        held = {"key": conversation_id, "old": digest_in(conversation_id, old)}
        return new if self._database.change(_RENEW, **held, **_row(conversation_id, new, seconds)) else None

    def end(self, conversation_id: str) -> None:
        self._database.change(_END, key=conversation_id)


def _row(conversation_id: str, token: str, seconds: float) -> dict[str, object]:
    return {"token_digest": digest_in(conversation_id, token), "expires_at": time.time() + seconds}
