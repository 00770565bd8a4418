"""Each channel's settings. Its code, and the libraries that it needs, are imported only if they are given."""

from abc import abstractmethod
from types import FunctionType
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, PositiveFloat, PositiveInt, SecretStr, model_validator

from support_agent import channels
from support_agent.core.importing import import_named
from support_agent.handoff import Destination
from support_agent.interfaces.setting_groups import CommaList, Group


def _pairs(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    pairs = [item.partition("=") for item in value.split(",") if item.strip()]
    if not all(reason.strip() and target.strip() for reason, _, target in pairs):
        raise ValueError("Write reason=value, with commas between, such as fraud=3,default=1.")
    return {reason.strip(): target.strip() for reason, _, target in pairs}


_BY_REASON = BeforeValidator(_pairs)


class ChannelSettings(Group):
    mode: Annotated[Literal["draft", "live"], BeforeValidator(lambda value: str(value).strip().lower())] = "draft"
    live: CommaList = []
    answer_seconds: PositiveFloat | None = None

    @abstractmethod
    def build(self) -> "channels.Channel | None": ...

    @model_validator(mode="after")
    def _builds(self) -> Self:
        self.build()
        return self

    def _options(self, *leaving_out: str) -> dict[str, Any]:
        given = {name: value for name, value in self if value is not None and name not in leaving_out}
        return {name: v.get_secret_value() if isinstance(v, SecretStr) else v for name, v in given.items()}


class ChatwootSettings(ChannelSettings):
    url: str
    token: SecretStr
    secret: SecretStr
    teams: Annotated[dict[str, PositiveInt], _BY_REASON] = {}

    def build(self) -> "channels.Channel":
        return channels.Chatwoot(**self._options())


class ZendeskSettings(ChannelSettings):
    url: str
    client_id: str
    client_secret: SecretStr
    refresh_token: SecretStr | None = None
    token_store: SecretStr | None = None
    secret: SecretStr | None = None
    groups: Annotated[dict[str, PositiveInt], _BY_REASON] = {}
    tickets: bool = False
    requester: str | None = None

    def build(self) -> "channels.Channel | None":
        if not (self.destinations() or self.secret):
            raise ValueError("Set its SECRET to answer Zendesk's tickets, or TICKETS=true to send it ours.")
        return self.as_channel(self.secret.get_secret_value()) if self.secret else None

    def as_channel(self, secret: str) -> "channels.Zendesk":
        return channels.Zendesk(**self._options("tickets", "requester", "secret"), secret=secret)

    def destinations(self) -> list[Destination]:
        if not self.tickets:
            return []
        options = self._options("mode", "live", "answer_seconds", "secret", "tickets", "requester")
        look_up = import_named(self.requester, FunctionType) if self.requester else None
        return [channels.ZendeskTickets(**options, requester=look_up)]


class MailboxSettings(ChannelSettings):
    imap_url: SecretStr
    smtp_url: SecretStr
    sender: str
    folders: Annotated[dict[str, str], _BY_REASON] = {}
    poll_seconds: PositiveFloat = 15

    def build(self) -> "channels.Channel":
        return channels.Mailbox(**self._options())
