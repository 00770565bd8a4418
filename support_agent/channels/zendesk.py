"""Zendesk, on tickets. A webhook says only which ticket has changed, and its comments are then read in order."""

import hmac
import html
import json
from base64 import b64encode
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from support_agent.channels.api import ApiRefusal, checked_secret, require_recent, require_signature, seconds_of
from support_agent.channels.protocol import (
    Changed,
    Channel,
    Event,
    Message,
    Mode,
    PersonReplied,
    Receipt,
    Status,
    Thread,
    Unchecked,
    routed,
)
from support_agent.channels.zendesk_api import HANDED_OVER, ZendeskApi, comment, tags
from support_agent.channels.zendesk_oauth import GrantRefused
from support_agent.core.outgoing import Note, Reply
from support_agent.core.records import new_id
from support_agent.handoff.destination import Undelivered

# A comment's flags.
_AUTOMATIC = 4
_FILE_REJECTED = 5
_MAY_BE_ANOTHERS = {0, 2, 3, 11, 14, 20, 21}


class Zendesk(Channel):
    """`secret` is the webhook's. `groups` maps a handoff's reason, or "default", to a group's id.

    With `refresh_token` it acts as whoever granted that, and keeps its successors at the store URL `token_store`.
    """

    threads_per_hour = 10

    def __init__(
        self,
        url: str,
        *,
        client_id: str,
        client_secret: str,
        secret: str,
        refresh_token: str | None = None,
        token_store: str | None = None,
        groups: Mapping[str, int] | None = None,
        mode: Mode = "draft",
        live: Collection[str] = (),
        answer_seconds: float = 24 * 3600,
        timeout: float = 15,
        name: str = "zendesk",
    ) -> None:
        super().__init__(name, mode=mode, live=live, answer_seconds=answer_seconds)
        self._secret, self._groups = checked_secret(secret, "The Zendesk webhook's secret").encode(), groups or {}
        self._api = ZendeskApi(url, (client_id, client_secret), refresh_token, token_store, timeout)

    def read(self, headers: Mapping[str, str], body: bytes) -> Sequence[Event]:
        stamp = headers.get("x-zendesk-webhook-signature-timestamp", "")
        expected = b64encode(hmac.digest(self._secret, stamp.encode(errors="replace") + body, "sha256")).decode()
        require_signature(headers.get("x-zendesk-webhook-signature", ""), expected)
        require_recent(seconds_of(stamp) or 0, 3600)  # long enough for any retry: a replay only reads the ticket again
        return [Changed(thread=str(int(json.loads(body)["ticket_id"])), id=new_id("evt"))]

    def fetch(self, thread: Thread, cursor: str) -> tuple[Sequence[Event], str]:
        last, assignee = json.loads(cursor or "[null, null]")
        # In this order, so that a takeover is never older than the comments that it bears on.
        comments = self._public_comments(thread, last)
        ticket = self._api.call("GET", f"tickets/{thread.id}")["ticket"]
        users = {key: self._user(key) for key in {each["author_id"] for each in comments} - {self._me}}
        staff = {self._me} | {key for key, user in users.items() if user["role"] != "end-user"}
        answered = [each["id"] for each in comments if each["author_id"] in staff]
        if last is None:  # a ticket that is new to us is joined at its latest reply
            last = answered[-1] - 1 if answered else 0
        events: list[Event] = [self._status(ticket, reassigned=ticket["assignee_id"] != assignee)]
        ours = ""
        for each in comments:
            author, flags = each["author_id"], set((each.get("metadata") or {}).get("flags") or ())
            ours = str(each["id"]) if author == self._me else ours
            if each["id"] <= last or author == self._me or _AUTOMATIC in flags:
                continue
            if author in staff:
                text, at = each["plain_body"], seconds_of(each["created_at"])
                events.append(PersonReplied(thread=thread.id, id=str(each["id"]), text=text, at=at))
            elif ticket["status"] not in ("solved", "closed"):
                opens = last == 0 and each is comments[0]
                events.append(_message(ticket, each, flags, users[author], ours, opens=opens))
        return events, json.dumps([max([last, *(each["id"] for each in comments)]), ticket["assignee_id"]])

    def reply(self, thread: Thread, reply: Reply) -> Receipt:
        change = {"comment": comment(reply.text, public=True), "status": "pending"}
        audit = self._api.call("PUT", f"tickets/{thread.id}", json={"ticket": change})["audit"]
        return Receipt(next((str(event["id"]) for event in audit["events"] if event["type"] == "Comment"), "?"))

    def find(self, thread: Thread, reply: Reply) -> Receipt | None:
        """Our last reply, if it has these words. Zendesk keeps the letters, but not the spacing."""
        ours = [each for each in self._public_comments(thread, None) if each["author_id"] == self._me]
        is_it = ours and _letters(html.unescape(ours[-1]["plain_body"])) == _letters(reply.text)
        return Receipt(str(ours[-1]["id"])) if is_it else None

    def note(self, thread: Thread, note: Note) -> None:
        self._api.call("PUT", f"tickets/{thread.id}", json={"ticket": {"comment": comment(note.text, public=False)}})

    def hand_over(self, thread: Thread, reason: str) -> None:
        """Tags are replaced as a whole, so the update is refused, and tried again, if the ticket has changed."""
        ticket = self._api.call("GET", f"tickets/{thread.id}")["ticket"]
        change: dict[str, Any] = {"tags": sorted({*ticket["tags"], *tags(reason)}), "status": "open"}
        change |= {"safe_update": True, "updated_stamp": ticket["updated_at"]}
        is_free = ticket["assignee_id"] in (None, self._me)
        group = routed(self._groups, reason) if is_free else None
        self._api.with_group("PUT", f"tickets/{thread.id}", change | ({"assignee_id": None} if is_free else {}), group)

    def check(self) -> list[str]:
        return self.check_client() or self._check_webhook()

    def check_client(self) -> list[str]:
        try:
            self._api.token()
        except GrantRefused as error:
            return [str(error)]
        except (Undelivered, KeyError) as error:
            return [f"{self._api.http.url} gave no token ({error}). The URL is https://SUBDOMAIN.zendesk.com."]
        try:
            if self._user("me").get("role") not in ("agent", "admin"):
                return ["The OAuth client doesn't act as an agent or an admin, so it can't answer tickets."]
            self._api.call("GET", "tickets", params={"page[size]": 1})
            return [fault for group in sorted(set(self._groups.values())) for fault in self._check_group(group)]
        except Undelivered as error:
            return [f"Zendesk gave a token, but not its tickets ({error}). Allow the scopes read and tickets:write."]

    def close(self) -> None:
        self._api.http.close()

    def _check_webhook(self) -> list[str]:
        path = f"/channels/{self.name}"
        try:
            ours = [hook for hook in chain(*self._pages("webhooks")) if hook["endpoint"].rstrip("/").endswith(path)]
            secrets = [self._api.call("GET", f"webhooks/{hook['id']}/signing_secret") for hook in ours]
        except Undelivered as error:
            why = f"Zendesk didn't show its webhooks ({error}), so the signing secret is untried."
            return [Unchecked(f"{why} Serve, and update a ticket: with a wrong one the log says webhook_refused.")]
        if not ours:
            return [f"No webhook posts to {path}. Add one in Admin Center, and a trigger that notifies it."]
        for hook, secret in zip(ours, secrets, strict=True):
            if secret["signing_secret"]["secret"].encode() == self._secret:
                works = (hook["status"], hook["http_method"], hook["request_format"]) == ("active", "POST", "json")
                return [] if works else [f"The webhook {hook['name']!r} must be active, and POST JSON."]
        return [f"The secret isn't that of the webhook {ours[0]['name']!r}. Reveal it in Admin Center, and copy it."]

    def _check_group(self, group: int) -> list[str]:
        try:
            self._api.call("GET", f"groups/{group}")
        except ApiRefusal as refusal:
            return [f"The group {group} can't be read ({refusal}). Check its id."]
        return []

    @cached_property
    def _me(self) -> int:
        return int(self._user("me")["id"])

    def _user(self, key: int | str) -> dict[str, Any]:
        """An author that is no user, such as Zendesk's own -1, is treated as a stranger."""
        try:
            return dict(self._api.call("GET", f"users/{key}")["user"])
        except ApiRefusal as refusal:
            if not refusal.final or key == "me":
                raise
        return {"role": "end-user"}

    def _public_comments(self, thread: Thread, last: int | None) -> list[dict[str, Any]]:
        """Oldest first, and at least back to the last that was read."""
        found: list[dict[str, Any]] = []
        for page in self._pages(f"tickets/{thread.id}/comments", sort="-created_at"):
            found += page
            if last is None or not page or page[-1]["id"] <= last:
                break
        return sorted((each for each in found if each["public"]), key=lambda each: each["id"])

    def _pages(self, path: str, **query: str) -> Iterator[list[dict[str, Any]]]:
        while True:
            page = self._api.call("GET", path, params=query | {"page[size]": "100"})
            yield page[path.rpartition("/")[2]]
            if not page["meta"]["has_more"]:
                return
            query["page[after]"] = page["meta"]["after_cursor"]

    def _status(self, ticket: dict[str, Any], *, reassigned: bool) -> Status:
        ended, is_mine = ticket["status"] in ("solved", "closed"), ticket["assignee_id"] == self._me
        held = bool(ticket["assignee_id"]) or HANDED_OVER in ticket["tags"]
        return Status(
            thread=str(ticket["id"]),
            id=new_id("evt"),
            with_person=held and not (is_mine or ended),
            changed=ended or (is_mine and reassigned),
            at=seconds_of(ticket["updated_at"]),
        )


def _message(
    ticket: dict[str, Any], said: dict[str, Any], flags: set[int], user: dict[str, Any], ours: str, *, opens: bool
) -> Message:
    """Everyone on a ticket reads its replies, so only its requester is answered."""
    is_requester, text = said["author_id"] == ticket["requester_id"], said["plain_body"]
    if opens and (subject := (ticket.get("subject") or "").rstrip(".")) and subject not in text:
        text = f"{subject}\n\n{text}"
    stranger = not is_requester or (flags & _MAY_BE_ANOTHERS and not opens)
    has_file = said.get("attachments") or _FILE_REJECTED in flags
    return Message(
        thread=str(ticket["id"]),
        id=str(said["id"]),
        text=text,
        sender=str(said["author_id"]),
        email=user.get("email") if is_requester else None,
        answers=ours,
        unthreaded=True,  # a comment doesn't say which mail it answers
        needs_person="other_sender" if stranger else "attachment" if has_file else None,
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
