"""Sending a mail."""

from collections.abc import Collection, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING
from urllib.parse import SplitResult, unquote, urlsplit

from support_agent.core.errors import ConfigError
from support_agent.handoff.addresses import domain_of
from support_agent.handoff.destination import Undelivered

if TYPE_CHECKING:
    from email.message import EmailMessage

_PORTS = {"smtp": 587, "smtps": 465, "smtp+insecure": 25}
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Smtp:
    def __init__(self, url: str, sender: str) -> None:
        self._url = server_url(url, _PORTS, "smtp://user:password@host:587, or begin smtps:// or smtp+insecure://")
        self.domain = domain_of(sender)

    def send(self, message: "EmailMessage | None", recipients: Sequence[str], timeout: float) -> None:
        """With no message, it only signs in."""
        import smtplib

        try:
            refused = self._submit(message, recipients, timeout)
        except smtplib.SMTPRecipientsRefused as error:
            refused = error.recipients
        except smtplib.SMTPResponseException as error:
            final = isinstance(error, smtplib.SMTPDataError) and error.smtp_code >= 500
            raise Undelivered(f"SMTP {error.smtp_code}", final=final) from None
        except smtplib.SMTPNotSupportedError:
            raise Undelivered("the server lacks STARTTLS, AUTH or SMTPUTF8") from None
        if refused:
            code = min(code for code, _ in refused.values())
            others_have_it = code != 421 and len(refused) < len(recipients)  # 421 ends the session
            raise Undelivered(f"SMTP {code} for a recipient", final=code >= 500 or others_have_it)

    def _submit(
        self, message: "EmailMessage | None", to: Sequence[str], timeout: float
    ) -> dict[str, tuple[int, bytes]]:
        import smtplib
        import ssl
        from email.utils import parseaddr

        url, tls = self._url, ssl.create_default_context  # it loads every authority, so only if it is needed
        host, port = str(url.hostname), url.port or _PORTS[url.scheme]
        if url.scheme == "smtps":
            server: smtplib.SMTP = smtplib.SMTP_SSL(host, port, self.domain, timeout=timeout, context=tls())
        else:
            server = smtplib.SMTP(host, port, self.domain, timeout=timeout)
        with closing(server):
            server.ehlo()
            if url.scheme == "smtp" and (host not in THIS_MACHINE or (url.username and server.has_extn("starttls"))):
                server.starttls(context=tls())
            if url.username:
                server.login(unquote(url.username), unquote(url.password or ""))
            refused = server.send_message(message, to_addrs=[parseaddr(each)[1] for each in to]) if message else {}
            with suppress(OSError):  # it has been accepted, however the goodbye goes
                server.quit()
            return refused


def server_url(url: str, schemes: Collection[str], shape: str, *, has_path: bool = False) -> SplitResult:
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        plain = "@" not in parts.path if has_path else parts.path in ("", "/")
        if parts.scheme in schemes and parts.hostname and parts.port != 0 and plain:
            return parts
    raise ConfigError(f"The mail server's URL must look like {shape}. Percent-encode any / # or ? in the password.")
