"""The nested settings: `SUPPORT_AGENT_HTTP__PORT` is `HttpSettings.port`."""

import re
from abc import abstractmethod
from types import FunctionType
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    IPvAnyNetwork,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    model_validator,
)

from support_agent.core.importing import import_named
from support_agent.handoff import Destination, Email, Slack, Webhook

SPLIT = BeforeValidator(lambda v: [item.strip() for item in v.split(",") if item.strip()] if isinstance(v, str) else v)
CommaList = Annotated[list[str], SPLIT]


def _origin(text: str) -> str:
    """As a browser spells it, since it is compared with what a browser says."""
    if not (found := re.fullmatch(r"(https?)://([a-z0-9.-]+)(?::(\d{1,5}))?/?", text.strip().lower())):
        raise ValueError("Give each site's origin in full, with no path or wildcard, such as https://shop.example.")
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, "443" if scheme == "https" else "80") else f":{port}")


class Group(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, hide_input_in_errors=True, allow_inf_nan=False
    )


class HttpSettings(Group):
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    workers: PositiveInt = 1
    trusted_proxies: Annotated[list[IPvAnyNetwork], SPLIT] = []
    shutdown_seconds: PositiveInt = 120
    chat: bool = True
    title: str = "Support"
    body_bytes: PositiveInt = 256 * 1024
    conversation_messages_per_minute: PositiveInt = 60
    address_messages_per_minute: PositiveInt = 600
    token_seconds: PositiveFloat = 24 * 3600
    waiting_seconds: PositiveFloat = 14 * 24 * 3600
    widget_origins: Annotated[list[Annotated[str, AfterValidator(_origin)]], SPLIT] = []
    widget_secret: Annotated[SecretStr, Field(min_length=32)] | None = None
    widget_seconds: PositiveFloat = 3600
    code_digits: int = Field(default=8, ge=6, le=20)
    code_seconds: PositiveFloat = 10 * 60
    code_guesses: PositiveInt = 5
    codes_per_hour: PositiveInt = 10
    job_seconds: PositiveFloat = 24 * 3600
    jobs_at_once: PositiveInt = 200

    def url(self, port: int | None = None) -> str:
        """How this machine reaches the service."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://{f'[{host}]' if ':' in host else host}:{port or self.port}"


class McpSettings(Group):
    allow: CommaList = []


class DestinationSettings(Group):
    url: SecretStr
    reasons: CommaList | None = None

    @abstractmethod
    def build(self) -> Destination: ...

    @model_validator(mode="after")
    def _builds(self) -> Self:
        self.build()
        return self


class WebhookSettings(DestinationSettings):
    secret: SecretStr

    def build(self) -> Destination:
        return Webhook(self.url.get_secret_value(), secret=self.secret.get_secret_value(), reasons=self.reasons)


class SlackSettings(DestinationSettings):
    def build(self) -> Destination:
        return Slack(self.url.get_secret_value(), reasons=self.reasons)


class EmailSettings(DestinationSettings):
    sender: str
    to: str
    reply_to: str | None = None

    def build(self) -> Destination:
        look_up = import_named(self.reply_to, FunctionType) if self.reply_to else None
        url = self.url.get_secret_value()
        return Email(url, sender=self.sender, to=self.to, reply_to=look_up, reasons=self.reasons)
