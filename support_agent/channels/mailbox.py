"""A mailbox, read by IMAP and answered by SMTP.

A thread is one sender's part in one exchange, so someone who is copied in has a conversation of their own, and a reply
goes to the sender alone: never to Reply-To or Cc.
"""

import json
import logging
import ssl
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email import message_from_bytes
from email.message import EmailMessage
from email.policy import SMTP, default
from email.utils import parseaddr
from typing import Any
from urllib.parse import unquote

import imapclient

from support_agent.channels import mime
from support_agent.channels.protocol import (
    Channel,
    Event,
    Message,
    Mode,
    PersonReplied,
    Receipt,
    Thread,
    routed,
)
from support_agent.core.log import log
from support_agent.core.outgoing import Note, Reply
from support_agent.core.records import new_id
from support_agent.handoff.addresses import bare_address
from support_agent.handoff.destination import Undelivered
from support_agent.handoff.smtp import THIS_MACHINE, Smtp, server_url

_PORTS = {"imap": 143, "imaps": 993}
_LARGEST = 10 * 1024 * 1024
_SENT, _DRAFTS = rb"\Sent", rb"\Drafts"
_UNREADABLE = (LookupError, ValueError)  # as from an unknown character set


class Mailbox(Channel):
    """`imap://` insists on STARTTLS unless the server is on this machine. `imaps://` uses TLS from the start.

    `folders` maps a handoff's reason, or "default", to a folder that gets a copy of the mail.
    """

    threads_per_hour = 10
    replies_by_email = True

    def __init__(
        self,
        imap_url: str,
        *,
        smtp_url: str,
        sender: str,
        folders: Mapping[str, str] | None = None,
        mode: Mode = "draft",
        live: Collection[str] = (),
        answer_seconds: float = 24 * 3600,
        poll_seconds: float = 15,
        timeout: float = 30,
        name: str = "email",
    ) -> None:
        super().__init__(name, mode=mode, live=live, answer_seconds=answer_seconds)
        self._url = server_url(imap_url, _PORTS, "imaps://user:password@host/INBOX", has_path=True)
        self._inbox, self._folders = unquote(self._url.path.strip("/")) or "INBOX", folders or {}
        self._smtp, self._sender, self._timeout = Smtp(smtp_url, sender), sender, timeout
        self.poll_seconds = poll_seconds

    def poll(self, cursor: str) -> Iterator[tuple[Sequence[Event], str]]:
        """The cursor has each folder's UIDVALIDITY, its last UID, and when it was last read to the end."""
        places: dict[str, list[Any]] = json.loads(cursor or "{}")
        with self._imap() as imap:
            # Live, Sent comes first, so that the agent doesn't answer what a person has. A draft precedes their reply.
            folders = [(imap.find_special_folder(_SENT), self._sent), (self._inbox, self._received)]
            for folder, read in folders[:: 1 if self.mode == "live" or self.live else -1]:
                if folder is None:
                    continue
                began, status = time.time(), imap.select_folder(folder, readonly=True)
                validity, newest = status[b"UIDVALIDITY"], status[b"UIDNEXT"] - 1
                known, last, since = places.get(folder) or (validity, newest, began)  # older mail isn't ours to answer
                if known == validity:
                    found = imap.search(["UID", f"{last + 1}:{newest}"]) if newest > last else []
                else:  # renumbered. SINCE is in whole days of the server's zone, and a repeat is known by its id
                    found = imap.search(["SINCE", datetime.fromtimestamp(since, UTC).date() - timedelta(days=1)])
                    dates = imap.fetch(found, ["INTERNALDATE"]).items()
                    found = [uid for uid, data in dates if data[b"INTERNALDATE"].timestamp() >= int(since)]
                for uid in sorted(found):
                    places[folder] = [known, uid if known == validity else last, since]
                    events = [_with_uid(event, validity, uid) for event in self._events(imap, uid, read)]
                    yield events, json.dumps(places)
                places[folder] = [validity, newest, began]
                yield [], json.dumps(places)

    def reply(self, thread: Thread, reply: Reply) -> Receipt:
        mail = self._mail(thread, reply.id, thread.address["to"], reply.text)
        mail["Auto-Submitted"], mail["X-Auto-Response-Suppress"] = "auto-replied", "All"
        self._smtp.send(mail, [thread.address["to"]], self._timeout)
        try:
            with self._imap() as imap:
                self._flag(imap, thread, rb"\Answered")
                if sent := imap.find_special_folder(_SENT):
                    imap.append(sent, mail.as_bytes(), [rb"\Seen"])
        except Exception as error:  # it has gone, and must not go again
            log(logging.WARNING, "sent_copy_failed", channel=self.name, error=type(error).__name__)
        return Receipt(str(mail["Message-ID"]))

    def find(self, thread: Thread, reply: Reply) -> Receipt | None:
        own_id = self._message_id(thread, reply.id)
        with self._imap() as imap:
            if sent := imap.find_special_folder(_SENT):
                imap.select_folder(sent, readonly=True)
            return Receipt(own_id) if sent and imap.search(["HEADER", "Message-ID", own_id]) else None

    def note(self, thread: Thread, note: Note) -> None:
        """A draft goes to Drafts, ready to send. What only staff may read is filed beside the mail, and never sent."""
        with self._imap() as imap:
            if note.draft and (drafts := imap.find_special_folder(_DRAFTS)):
                mail = self._mail(thread, new_id("snd"), thread.address["to"], note.draft)
                imap.append(drafts, mail.as_bytes(), [rb"\Draft", rb"\Seen"])
                return
            mail = self._mail(thread, new_id("snd"), self._sender, note.text)
            mail["Auto-Submitted"] = "auto-generated"
            imap.append(self._inbox, mail.as_bytes())

    def hand_over(self, thread: Thread, reason: str) -> None:
        with self._imap() as imap:
            found, folder = self._flag(imap, thread, rb"\Flagged"), routed(self._folders, reason)
            if found and folder and imap.folder_exists(folder):
                imap.copy(found, folder)

    def check(self) -> list[str]:
        faults = []
        try:
            with self._imap() as imap:
                wanted = dict.fromkeys([self._inbox, *self._folders.values()])
                faults += [
                    f"There is no folder {name!r}. Create it." for name in wanted if not imap.folder_exists(name)
                ]
                if not imap.find_special_folder(_SENT):
                    faults.append("There is no Sent folder, so a person's reply wouldn't be noticed. Create it.")
        except Undelivered as error:
            faults.append(f"IMAP: {error}. Check its URL. Many providers need an app password.")
        try:
            self._smtp.send(None, [], self._timeout)
        except (Undelivered, OSError) as error:
            faults.append(f"SMTP: {error}. Check its URL. Many providers need an app password.")
        return faults

    def _events(self, imap: Any, uid: int, read: Any) -> Sequence[Event]:
        if not (sized := imap.fetch([uid], ["RFC822.SIZE"]).get(uid)):
            return []  # it has just been moved or deleted
        whole = sized[b"RFC822.SIZE"] <= _LARGEST
        part = "[]" if whole else "[HEADER]"
        raw = imap.fetch([uid], [f"BODY.PEEK{part}"]).get(uid, {}).get(f"BODY{part}".encode()) or b""
        try:
            mail = message_from_bytes(raw, policy=default)
            if mime.is_automatic(mail):
                return []
            own_id = [*mime.message_ids(mail, "Message-ID"), f"<{mime.digest(raw.decode('latin-1'))}@invalid>"][0]
            events: Sequence[Event] = read(mail, own_id, whole)
        except Exception as error:  # one broken mail must not stop the rest. It stays unread in the inbox
            log(logging.ERROR, "mail_unread", channel=self.name, uid=uid, error=type(error).__name__)
            return []
        return events

    def _received(self, mail: EmailMessage, own_id: str, whole: bool) -> list[Event]:
        [sender] = map(bare_address, mime.addresses(mail, "From"))
        if sender.casefold() == parseaddr(self._sender)[1].casefold():
            return []
        address, answers = _address(mail, own_id, sender), mime.message_ids(mail, "In-Reply-To")
        try:
            text, needs_person = mime.text_of(mail), "attachment" if not whole or mime.has_attachment(mail) else None
        except _UNREADABLE:
            text, needs_person = "", "unreadable"
        if not answers and (subject := address["subject"]) not in text:
            text = f"{subject}\n\n{text}".strip()
        message = Message(
            thread=_thread(mail, own_id, sender),
            id=own_id,
            text=text,
            sender=sender.casefold(),
            email=sender,
            answers="".join(answers[:1]),
            needs_person=needs_person if text else needs_person or "unreadable",
            address=address,
        )
        return [message]

    def _sent(self, mail: EmailMessage, own_id: str, whole: bool) -> list[Event]:
        """A person has taken over even if their words, or another of the recipients, can't be read."""
        said: dict[str, Any] = {"id": own_id}
        with suppress(*_UNREADABLE):
            said["text"] = mime.text_of(mail)
        recipients = []
        for address in mime.addresses(mail, "To")[:20]:
            with suppress(ValueError):
                recipients.append(bare_address(address))
        return [
            PersonReplied(**said, thread=_thread(mail, own_id, to), email=to, address=_address(mail, own_id, to))
            for to in recipients
        ]

    def _mail(self, thread: Thread, key: str, to: str, text: str) -> EmailMessage:
        subject, references = thread.address["subject"], thread.address["references"]
        mail = EmailMessage(SMTP.clone(max_line_length=500))  # folded shorter, a long Message-ID gets encoded
        mail["From"], mail["To"], mail["Date"] = self._sender, to, datetime.now(UTC)
        # An encoded word would be decoded again, to anything, a line break included.
        mail["Subject"] = (subject if subject.lower().startswith("re:") else f"Re: {subject}").replace("=?", "= ?")
        mail["Message-ID"] = self._message_id(thread, key)
        if plain := [each for each in references if "=?" not in each]:
            mail["In-Reply-To"], mail["References"] = plain[-1], " ".join(plain)
        mail.set_content(text, cte="quoted-printable")
        return mail

    def _message_id(self, thread: Thread, key: str) -> str:
        return f"<{thread.id.partition('-')[0]}.{key}@{self._smtp.domain}>"

    def _flag(self, imap: Any, thread: Thread, flag: bytes) -> list[int]:
        """The customer's latest mail."""
        is_placed = imap.select_folder(self._inbox)[b"UIDVALIDITY"] == thread.address.get("validity")
        by = ["UID", thread.address["uid"]] if is_placed else ["HEADER", "Message-ID", thread.address["references"][-1]]
        if found := imap.search(by):
            imap.add_flags(found, [flag])
        return list(found)

    @contextmanager
    def _imap(self) -> Iterator[Any]:
        url, is_tls = self._url, self._url.scheme == "imaps"
        try:
            imap = imapclient.IMAPClient(
                url.hostname, url.port or _PORTS[url.scheme], ssl=is_tls, timeout=self._timeout
            )
            try:
                if not is_tls and url.hostname not in THIS_MACHINE:
                    imap.starttls()
                imap.login(unquote(url.username or ""), unquote(url.password or ""))
                yield imap
            finally:
                with suppress(Exception):
                    imap.shutdown()
        except imapclient.exceptions.LoginError:
            raise Undelivered("the user or the password was refused") from None
        except ssl.SSLCertVerificationError as error:
            raise Undelivered(f"its certificate was refused ({error.verify_message.rstrip('.')})") from None
        except (OSError, imapclient.exceptions.IMAPClientError) as error:
            raise Undelivered(f"the server can't be used ({type(error).__name__})") from None


def _with_uid(event: Event, validity: int, uid: int) -> Event:
    """Where a customer's mail is, because a search by its id reads the whole folder."""
    placed = event.address | {"validity": validity, "uid": uid}
    return event.model_copy(update={"address": placed}) if isinstance(event, Message) else event


def _thread(mail: EmailMessage, own_id: str, customer: str) -> str:
    return f"{mime.root(mail, own_id)}-{mime.digest(customer.casefold())}"


def _address(mail: EmailMessage, own_id: str, customer: str) -> dict[str, Any]:
    earlier = mime.message_ids(mail, "References") or mime.message_ids(mail, "In-Reply-To")
    subject = " ".join(str(mail["Subject"] or "").split())
    return {"to": customer, "subject": subject, "references": [*earlier[:1], *earlier[1:][-18:], own_id]}
