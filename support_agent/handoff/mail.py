"""Plain-text email over SMTP, which every helpdesk accepts. Additions join the first message's thread."""

import copy
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from support_agent.core.errors import ConfigError
from support_agent.core.records import Notice
from support_agent.handoff.addresses import customer_address, domain_of
from support_agent.handoff.destination import Destination
from support_agent.handoff.smtp import Smtp

if TYPE_CHECKING:
    from email.message import EmailMessage


class Email(Destination):
    """`smtp://` insists on STARTTLS unless the server is on this machine. `smtps://` uses TLS from the start.

    `reply_to`, sync or async, gives a customer's address from their id, so that staff answer the customer.
    """

    def __init__(
        self,
        url: str,
        *,
        sender: str,
        to: str | Sequence[str],
        reply_to: Callable[[str], object] | None = None,
        reasons: Collection[str] | None = None,
        name: str = "email",
    ) -> None:
        super().__init__(name, reasons)
        self._smtp, self._sender = Smtp(url, sender), sender
        self._to = [address.strip() for address in (to.split(",") if isinstance(to, str) else to)]
        for address in self._to or [""]:
            domain_of(address)
        if not (reply_to is None or callable(reply_to)):
            raise ConfigError("reply_to= takes a function from a customer's id to their email address, or None.")
        self._reply_to = reply_to
        self._recipients = list(dict.fromkeys(self._to))

    def parts(self) -> Sequence[Destination]:
        if len(self._recipients) == 1:
            return [self]
        parts = [copy.copy(self) for _ in self._recipients]
        for number, (part, recipient) in enumerate(zip(parts, self._recipients, strict=True), start=1):
            part.name, part._recipients = f"{self.name}/{number}", [recipient]
        return parts

    def send(self, notice: Notice, timeout: float) -> None:
        message = self._message(notice)
        if address := customer_address(self._reply_to, notice, timeout / 3):
            message["Reply-To"] = address
        self._smtp.send(message, self._recipients, timeout)

    def _message(self, notice: Notice) -> "EmailMessage":
        from email.message import EmailMessage
        from email.policy import SMTP

        message = EmailMessage(SMTP.clone(max_line_length=200))  # folded shorter, a long Message-ID gets encoded
        message["From"], message["To"] = self._sender, ", ".join(self._to)
        message["Subject"], message["Date"] = notice.title, notice.at
        message["Message-ID"] = f"<{notice.id}@{self._smtp.domain}>"
        if notice.number > 1:
            message["In-Reply-To"] = message["References"] = f"<{notice.ticket_id}_1@{self._smtp.domain}>"
        message.set_content(notice.body, cte="base64")
        return message
