"""What is still to be delivered. Its times are the machine's own, not the agent's clock, which a test may stop."""

import time
from collections.abc import Callable, Sequence

import sqlalchemy as sa

from support_agent.core.records import Parcel
from support_agent.core.turn import Delivery
from support_agent.storage.database import Database
from support_agent.storage.statements import Session, Statement, given
from support_agent.storage.tables.conversations import outbox

_o, _earlier = outbox.c, outbox.alias("earlier").c
_TICKET = _o.ticket_id == sa.bindparam("ticket")
_FOR = _o.destination == sa.bindparam("to")
_THIS = outbox.update().where(_TICKET, _FOR, _o.number == sa.bindparam("position"), _o.status == "pending")
_OURS = _THIS.where(_o.attempts == sa.bindparam("seen"))
# An addition waits for what it adds to.
_STATUS_BEFORE = (
    sa.select(_earlier.status)
    .where(_earlier.ticket_id == _o.ticket_id, _earlier.destination == _o.destination, _earlier.number < _o.number)
    .order_by(_earlier.number.desc())
    .limit(1)
    .scalar_subquery()
)

_ADD = Statement(outbox.insert())
_DUE = Statement(
    sa.select(*(_o[name] for name in Parcel._fields))
    .where(_FOR, _o.due_at <= sa.bindparam("now"), _STATUS_BEFORE.is_distinct_from("pending"))
    .order_by(_o.due_at)
    .limit(8)
)
_CLAIM = Statement(
    _OURS.where(_o.due_at <= sa.bindparam("now")).values({"attempts": _o.attempts + 1, **given("due_at")})
)
_REPORT = Statement(_OURS.values(given("status", "due_at", "error")))
_POSTPONE = Statement(outbox.update().where(_TICKET, _FOR, _o.status == "pending").values(given("due_at")))
_RETRY = Statement(
    outbox.update().where(_TICKET, _o.status != "delivered").values(given("status", "due_at", "expires_at"))
)


class Outbox:
    def __init__(self, database: Database, route: Callable[[str], Sequence[str]], retry_seconds: float) -> None:
        self._database, self._route, self._retry_seconds = database, route, retry_seconds

    def add(self, session: Session, ticket_id: str, number: int, reason: str) -> None:
        """Part of the transaction that stores the escalation."""
        for destination in self._route(reason):
            session.change(
                _ADD, ticket_id=ticket_id, number=number, destination=destination, attempts=0, error=None, **self._new()
            )

    def claim(self, destination: str, seconds: float) -> Parcel | None:
        """The next that is due. No other worker takes it for this long, and after that any may."""
        while due := self._database.read(_DUE, to=destination, now=time.time()):
            for parcel in map(Parcel._make, due):
                if self._database.change(_CLAIM, **_key(parcel), now=time.time(), due_at=time.time() + seconds):
                    return parcel._replace(attempts=parcel.attempts + 1)
        return None

    def report(self, parcel: Parcel, status: Delivery, error: str | None = None, due_at: float | None = None) -> None:
        with self._database.write() as session:
            if session.change(_REPORT, **_key(parcel), status=status, error=error, due_at=due_at) and due_at:
                # Its additions too, or during an outage every claim would read past all of them.
                session.change(_POSTPONE, ticket=parcel.ticket_id, to=parcel.destination, due_at=due_at)

    def retry(self, ticket_id: str) -> None:
        """Make whatever of this ticket hasn't been delivered due now."""
        self._database.change(_RETRY, ticket=ticket_id, **self._new())

    def _new(self) -> dict[str, object]:
        return {"status": "pending", "due_at": time.time(), "expires_at": time.time() + self._retry_seconds}


def _key(parcel: Parcel) -> dict[str, object]:
    return {"ticket": parcel.ticket_id, "to": parcel.destination, "position": parcel.number, "seen": parcel.attempts}
