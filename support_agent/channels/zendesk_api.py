"""Zendesk's API, and Zendesk as a destination for tickets that began elsewhere."""

import html
from collections.abc import Callable, Collection, Mapping
from typing import Any

from support_agent.channels.api import Api, ApiRefusal, defused
from support_agent.channels.protocol import routed
from support_agent.channels.zendesk_oauth import ClientCredentials, RefreshToken
from support_agent.core.records import Notice
from support_agent.handoff.addresses import customer_address
from support_agent.handoff.destination import Destination
from support_agent.handoff.writing import body

HANDED_OVER = "support_agent_handover"
_ROOM = 20_000  # a comment is cut off at 64 kB


class ZendeskApi:
    def __init__(
        self, url: str, client: tuple[str, str], refresh_token: str | None, token_store: str | None, timeout: float
    ) -> None:
        self.http = http = Api(url, "Zendesk", timeout)
        grant = RefreshToken(http, *client, refresh_token, token_store) if refresh_token else None
        self.token = (grant or ClientCredentials(http, *client)).token

    def call(self, method: str, path: str, *, headers: Mapping[str, str] = {}, **options: Any) -> Any:
        def attempt(token: str) -> Any:
            signed = {**headers, "Authorization": f"Bearer {token}"}
            return self.http.call(method, f"/api/v2/{path}", headers=signed, **options)

        token = self.token()
        for _ in range(2):  # the first replacement may be another worker's, and have expired too
            try:
                return attempt(token)
            except ApiRefusal as refusal:
                if refusal.status != 401:
                    raise
            token = self.token(refused=token)
        return attempt(token)

    def with_group(self, method: str, path: str, ticket: dict[str, Any], group: int | None, key: str = "") -> None:
        """A group that has gone costs the routing, never the ticket. An idempotency key may have only one body."""
        if group:
            try:
                headers = {"Idempotency-Key": f"{key}-{group}"} if key else {}
                self.call(method, path, json={"ticket": ticket | {"group_id": group}}, headers=headers)
                return
            except ApiRefusal as refusal:
                if refusal.status != 422:
                    raise
        self.call(method, path, json={"ticket": ticket}, headers={"Idempotency-Key": key} if key else {})


def comment(text: str, *, public: bool) -> dict[str, Any]:
    """As HTML, because `body` would be read as Markdown. Without `public` it would follow the ticket's first."""
    return {"html_body": html.escape(defused(text), quote=False).replace("\n", "<br>"), "public": public}


def tags(reason: str) -> list[str]:
    return [HANDED_OVER, "support_agent_" + "".join(c if c.isalnum() else "_" for c in reason.lower())[:60]]


class ZendeskTickets(Destination):
    """Each ticket becomes one in Zendesk, with private notes. `groups` maps a reason, or "default", to a group's id.

    `requester`, sync or async, gives a customer's address from their id, so that staff answer the customer.
    """

    def __init__(
        self,
        url: str,
        *,
        client_id: str,
        client_secret: str,
        refresh_token: str | None = None,
        token_store: str | None = None,
        groups: Mapping[str, int] | None = None,
        requester: Callable[[str], object] | None = None,
        reasons: Collection[str] | None = None,
        name: str = "zendesk",
    ) -> None:
        super().__init__(name, reasons)
        self._api = ZendeskApi(url, (client_id, client_secret), refresh_token, token_store, timeout=10)
        self._groups, self._requester = groups or {}, requester

    def send(self, notice: Notice, timeout: float) -> None:
        if notice.conversation_id.startswith(f"{self.name}:"):
            return  # it began on the channel of this name, so it is a Zendesk ticket already
        note = comment(body(notice, _ROOM), public=False)
        found = self._api.call("GET", "tickets", params={"external_id": notice.ticket_id})["tickets"]
        if existing := next((ticket for ticket in found if ticket["status"] != "closed"), None):
            if notice.number > 1:  # otherwise this is a retry, whose first response was lost
                self._api.call("PUT", f"tickets/{existing['id']}", json={"ticket": {"comment": note, "status": "open"}})
            return
        ticket: dict[str, Any] = {"subject": defused(notice.title), "comment": note, "external_id": notice.ticket_id}
        ticket["tags"] = tags(notice.reason)
        if address := customer_address(self._requester, notice, timeout / 3):
            ticket["requester"] = {"email": address, "name": address}
        self._api.with_group("POST", "tickets", ticket, routed(self._groups, notice.reason), key=notice.id)
