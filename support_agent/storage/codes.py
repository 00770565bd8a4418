"""Sign-in codes, chosen so that strangers can't lock a customer out, flood their mailbox or guess their way in.

An address's first requests in an hour each get a short code of their own. The rest aren't refused, or anyone could
use up a customer's share. They all get one code, which is too long to guess and so needs mailing only a few times.

A code is sealed as soon as it is typed. The store has only a digest of that, and keeps it for as long as its
conversation, so that a code is still recognised and removed when it is typed late or has been replaced.
"""

import hmac
import math
import secrets
import time
from hashlib import sha256
from typing import NamedTuple

import sqlalchemy as sa

from support_agent.core.sign_in import SignIn
from support_agent.storage.counters import Counters, counter_key
from support_agent.storage.database import Database
from support_agent.storage.tables.channels import threads
from support_agent.storage.tables.service import codes

_SHARED_MAILS = 5
_LATEST = 10
_MOST_REPLACED = 100
_CLOCK_SECONDS = 3600
"""A used code expires this long ago, so that it is dead by any worker's clock, and still among the latest."""
_USES = "shared codes used"
_c = codes.c
_DIGESTS = _c.code_digest + " " + sa.func.coalesce(_c.replaced_digests, "")


class Code(NamedTuple):
    digits: str
    needs_mail: bool


class Issued(NamedTuple):
    """The codes that a conversation has asked for, the latest first. Only that one can be live."""

    digests: list[str]
    is_live: bool

    def matches(self, sealed: str) -> bool:
        return _digest(sealed) in self.digests

    def without_live(self) -> "Issued":
        """A shared code may have replaced itself."""
        return Issued([each for each in self.digests if each != self.digests[0]], False) if self.is_live else self


class Codes:
    def __init__(self, database: Database, sign_in: SignIn) -> None:
        self._database, self._sign_in, self._counters = database, sign_in, Counters(database)
        self.lengths = (sign_in.code_digits, sign_in.shared_digits)

    def seal(self, conversation_id: str, digits: str) -> str:
        return self._keyed(f"{conversation_id} {digits}").hex()

    def seconds_to_wait(self, conversation_id: str) -> int:
        """Counts a request for a code. 0 unless the conversation has had its share for the hour."""
        requests, ends = self._count(conversation_id, "codes in a conversation")
        return 0 if requests <= self._sign_in.codes_per_hour else max(1, math.ceil(ends - time.time()))

    def issue(self, conversation_id: str, email: str, customer_id: str | None, network: str) -> Code:
        """It replaces any earlier one. An unknown address takes the same steps, so the time taken tells nothing."""
        code = self._choose(repr((email.casefold(), customer_id)), customer_id, network)
        row = {
            "code_digest": _digest(self.seal(conversation_id, code.digits)),
            "customer_id": customer_id,
            "address_digest": self._address_digest(email),
            "guesses": 0,
            "expires_at": time.time() + self._sign_in.code_seconds,
            "shared": len(code.digits) == self._sign_in.shared_digits,
        }
        replaced = {"replaced_digests": sa.func.substr(_DIGESTS, 1, _MOST_REPLACED * len(f"{row['code_digest']} "))}
        new = self._database.insert(codes).values(conversation_id=conversation_id, **row)
        with self._database.transaction() as connection:
            connection.execute(new.on_conflict_do_update(index_elements=["conversation_id"], set_=row | replaced))
        self._counters.sweep()
        self._sign_in.issued(code.digits)
        return code

    def last(self, conversation_id: str) -> Issued | None:
        query = sa.select(_DIGESTS, self._is_live()).where(_c.conversation_id == conversation_id)
        with self._database.transaction() as connection:
            row = connection.execute(query).first()
        return Issued(row[0].split(), bool(row[1])) if row else None

    def latest_for(self, email: str | None, sender_digest: str | None) -> dict[str, Issued]:
        """By conversation, live or not: the last few that were for this address, or in this sender's threads."""
        theirs = sa.union(
            sa.select(_c.conversation_id).where(_c.address_digest == self._address_digest(email or "")),
            sa.select(threads.c.conversation_id).where(threads.c.sender_digest == (sender_digest or "")),
        )
        query = sa.select(_c.conversation_id, _DIGESTS, self._is_live()).where(_c.conversation_id.in_(theirs))
        with self._database.transaction() as connection:
            rows = connection.execute(query.order_by(_c.expires_at.desc()).limit(_LATEST)).all()
        return {key: Issued(digests.split(), bool(live)) for key, digests, live in rows}

    def redeem(self, conversation_id: str, sealed: str) -> str | None:
        """Spend a guess. The right code is used up, and gives its customer."""
        its_code = _c.conversation_id == conversation_id
        guess = codes.update().where(its_code, self._is_live()).values(guesses=_c.guesses + 1)
        with self._database.transaction() as connection:
            row = connection.execute(guess.returning(_c.code_digest, _c.customer_id, _c.shared)).first()
            if row is None or not hmac.compare_digest(row.code_digest, _digest(sealed)) or not row.customer_id:
                return None
            spent = _c.customer_id == row.customer_id if row.shared else its_code
            connection.execute(codes.update().where(spent).values(expires_at=time.time() - _CLOCK_SECONDS))
        if row.shared:
            self._count(row.customer_id, _USES)
        return str(row.customer_id)

    def _is_live(self) -> sa.ColumnElement[bool]:
        return sa.and_(_c.guesses < self._sign_in.code_guesses, _c.expires_at > time.time())

    def _choose(self, mailbox: str, customer_id: str | None, network: str) -> Code:
        short, long = self._sign_in.code_digits, self._sign_in.shared_digits
        requests, hour = self._count(mailbox, "codes for an email address")
        if requests <= self._sign_in.codes_per_hour:
            return Code(f"{secrets.randbelow(10**short):0{short}}", needs_mail=True)
        # Derived, so that every worker has it and the store doesn't. It changes each hour, and each time it is used.
        edition = repr((mailbox, hour, self._count(customer_id or mailbox, _USES, hits=0)))
        from_here, _ = self._count(f"{edition} {network}", "requests for a shared code")
        needs_mail = from_here == 1 and self._count(edition, "mails of a shared code")[0] <= _SHARED_MAILS
        return Code(f"{int.from_bytes(self._keyed(edition)) % 10**long:0{long}}", needs_mail)

    def _count(self, subject: str, what: str, hits: int = 1) -> tuple[int, float]:
        key = counter_key(subject, what)
        return self._counters.add({key: hits}, 3600)[key]

    def _address_digest(self, email: str) -> str:
        return self._keyed(f"for {email.casefold()}").hex()

    def _keyed(self, text: str) -> bytes:
        return hmac.digest(self._sign_in.secret.encode(), f"sign-in code {text}".encode(), "sha256")


def _digest(sealed: str) -> str:
    return sha256(sealed.encode()).hexdigest()
