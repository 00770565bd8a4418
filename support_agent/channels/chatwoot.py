"""Chatwoot, as an agent bot. A thread is "account-conversation"."""

import hmac
import json
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from typing import Any

from support_agent.channels.api import (
    Api,
    ApiRefusal,
    checked_secret,
    defused,
    require_recent,
    require_signature,
    seconds_of,
)
from support_agent.channels.protocol import (
    Channel,
    Echo,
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
from support_agent.core.outgoing import Note, Reply
from support_agent.handoff.destination import Undelivered

_WIDGET, _EMAIL = "Channel::WebWidget", "Channel::Email"
_OUR_ID = "support_agent_reply"
_STATUS_EVENTS = ("conversation_status_changed", "conversation_opened", "conversation_resolved")


class Chatwoot(Channel):
    """`teams` maps a handoff's reason, or "default", to a team's id."""

    retry_status = 500

    def __init__(
        self,
        url: str,
        *,
        token: str,
        secret: str,
        teams: Mapping[str, int] | None = None,
        mode: Mode = "draft",
        live: Collection[str] = (),
        answer_seconds: float | None = None,
        timeout: float = 15,
        name: str = "chatwoot",
    ) -> None:
        super().__init__(name, mode=mode, live=live, answer_seconds=answer_seconds)
        self._headers = {"api_access_token": checked_secret(token, "Chatwoot's token")}
        self._secret, self._teams = checked_secret(secret, "Chatwoot's secret").encode(), teams or {}
        self._api = Api(url, "Chatwoot", timeout)

    def read(self, headers: Mapping[str, str], body: bytes) -> Sequence[Event]:
        stamp = headers.get("x-chatwoot-timestamp", "")
        signed = f"{stamp}.".encode(errors="replace") + body
        expected = "sha256=" + hmac.digest(self._secret, signed, "sha256").hex()
        require_signature(headers.get("x-chatwoot-signature", ""), expected)
        require_recent(float(stamp) if stamp.isdecimal() else 0, 300)
        event = json.loads(body)
        if event["event"] in ("message_created", "message_updated"):
            return _message_events(event)
        if event["event"] in (*_STATUS_EVENTS, "conversation_updated"):
            return _conversation_events(event, sha256(signed).hexdigest())
        return []

    def reply(self, thread: Thread, reply: Reply) -> Receipt:
        message: dict[str, Any] = {"content": defused(reply.text), "message_type": "outgoing", "private": False}
        message["content_attributes"] = {_OUR_ID: reply.id}
        if reply.choices and thread.address.get("buttons"):
            items = [{"title": button.label, "value": button.message} for button in reply.choices]
            message["content_type"], message["content_attributes"]["items"] = "input_select", items
        sent = self._post(thread, "messages", message)
        return Receipt(str(sent.get("id")), seconds_of(sent.get("created_at")))

    def find(self, thread: Thread, reply: Reply) -> Receipt | None:
        """A bot is shown only the last message. An earlier one is known by its webhook."""
        try:
            shown = self._api.call("GET", _path(thread), headers=self._headers)
        except ApiRefusal as refusal:
            if refusal.status != 401:  # as releases before June 2026 answer
                raise
            return None
        for message in filter(None, [*shown.get("messages", ()), shown.get("last_non_activity_message")]):
            if (message.get("content_attributes") or {}).get(_OUR_ID) == reply.id:
                return Receipt(str(message["id"]), seconds_of(message.get("created_at")))
        return None

    def note(self, thread: Thread, note: Note) -> None:
        # A note is Markdown, in which a link can hide where it leads, or call a colleague.
        text = defused(note.text).replace("](", "] (").replace("mention://", "mention: //")
        self._post(thread, "messages", {"content": text, "message_type": "outgoing", "private": True})

    def hand_over(self, thread: Thread, reason: str) -> None:
        if team := routed(self._teams, reason):
            try:
                self._post(thread, "assignments", {"team_id": team})
            except ApiRefusal as refusal:
                if not refusal.final:  # with a team that has gone, it must still open
                    raise
        self._post(thread, "toggle_status", {"status": "open"})

    def check(self) -> list[str]:
        if self._secret.decode() == self._headers["api_access_token"]:
            return ["The secret is the same as the token. Copy the bot's webhook secret, which is a separate value."]
        return self._check_token() or [
            Unchecked(
                "Chatwoot shows no bot its webhook secret, so that is untried. Serve, and write in the inbox: "
                "with a wrong secret the log says webhook_refused, and Chatwoot opens the conversation."
            )
        ]

    def _check_token(self) -> list[str]:
        """A bot may not read a profile, and is told so in other words than a stranger is."""
        try:
            profile = self._api.call("GET", "/api/v1/profile", headers=self._headers)
        except ApiRefusal as refusal:
            if refusal.status == 401:
                is_a_bot = "for bots" in refusal.body
                return [] if is_a_bot else ["Chatwoot doesn't know the token. Copy the bot's access token again."]
            profile = {}
        except Undelivered as error:
            return [f"{self._api.url} can't be reached ({error}). Check the URL."]
        if profile:
            return ["The token is a person's, so the agent would fall silent at its own replies. Use the bot's."]
        return [f"{self._api.url} doesn't answer as Chatwoot does. Give its address with no path, and with https."]

    def close(self) -> None:
        self._api.close()

    def _post(self, thread: Thread, action: str, body: dict[str, Any]) -> Any:
        return self._api.call("POST", f"{_path(thread)}/{action}", json=body, headers=self._headers)


def _path(thread: Thread) -> str:
    account, conversation = thread.id.split("-")
    return f"/api/v1/accounts/{account}/conversations/{conversation}"


def _message_events(event: dict[str, Any]) -> list[Event]:
    conversation, number = event["conversation"], int(event["id"])
    thread, at = f"{int(event['account']['id'])}-{int(conversation['id'])}", seconds_of(event.get("created_at"))
    sender, meta, text = event.get("sender") or {}, conversation.get("meta") or {}, event.get("content") or ""
    created, by_person = event["event"] == "message_created", sender.get("type") == "user"
    attributes, inbox = event.get("content_attributes") or {}, conversation.get("channel", _WIDGET)
    pressed = attributes.get("submitted_values")
    said: dict[str, Any]
    if event.get("private") or (attributes.get("email") or {}).get("auto_reply"):
        return []
    if created and event["message_type"] == "incoming" and (text.strip() or event.get("attachments")):
        said = {"id": str(number), "text": text, "position": number, "at": at}
    elif created and event["message_type"] == "outgoing" and by_person:
        return [PersonReplied(thread=thread, id=str(number), text=text, at=at)]
    elif created and event["message_type"] == "outgoing" and _OUR_ID in attributes:
        return [Echo(thread=thread, id=str(number), reply=attributes[_OUR_ID], at=at)]
    elif not created and pressed and event.get("content_type", "input_select") == "input_select":
        sender = meta.get("sender") or {}  # it is our own message that has been updated
        said = {"id": f"{number} pressed", "text": str(pressed[0]["value"]), "answers": str(number)}
    else:
        return []
    customer_id = sender.get("identifier") if meta.get("hmac_verified") is True else None
    message = Message(
        **said,
        thread=thread,
        sender=f"{sender.get('id')} {'verified' if customer_id else 'unverified'}",
        customer_id=str(customer_id) if customer_id else None,
        needs_person="attachment" if event.get("attachments") else None,
        unthreaded=inbox == _EMAIL,
        address={"buttons": inbox == _WIDGET},
    )
    return [_status(thread, f"{message.id} status", conversation, changed=False), message]


def _conversation_events(event: dict[str, Any], key: str) -> list[Event]:
    accounts = [(event.get("account") or {}).get("id"), *(each.get("account_id") for each in event.get("messages", ()))]
    if not (account := next(filter(None, accounts), None)):
        return []  # the next message shows its status
    thread = f"{int(account)}-{int(event['id'])}"
    changes = {name: change for each in event.get("changed_attributes") or () for name, change in each.items()}
    events: list[Event] = [_status(thread, key, event, changed=event["event"] in _STATUS_EVENTS or "status" in changes)]
    if changes.get("assignee_id", {}).get("current_value") and "status" not in changes:
        events.append(PersonReplied(thread=thread, id=f"{key} assigned", at=seconds_of(event.get("updated_at"))))
    return events


def _status(thread: str, key: str, conversation: dict[str, Any], *, changed: bool) -> Status:
    """A resolved conversation becomes pending again when the customer writes."""
    with_person = conversation["status"] not in ("pending", "resolved")
    at = seconds_of(conversation.get("updated_at"))
    return Status(thread=thread, id=key, with_person=with_person, changed=changed, at=at)
