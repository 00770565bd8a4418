"""`SUPPORT_AGENT_*` variables, from the environment and then from `.env`, with `__` for nesting."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from support_agent.core.errors import ConfigError
from support_agent.core.limits import Limits
from support_agent.core.model import Model

PREFIX = "SUPPORT_AGENT_"

_LOWER = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
CommaList = Annotated[
    list[str],
    BeforeValidator(lambda v: [item.strip() for item in v.split(",") if item.strip()] if isinstance(v, str) else v),
]


class Group(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, hide_input_in_errors=True)


class HttpSettings(Group):
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    workers: PositiveInt = 1
    trusted_proxies: CommaList = []
    shutdown_seconds: PositiveInt = 120
    chat: bool = True
    title: str = "Support"
    body_bytes: PositiveInt = 256 * 1024
    conversation_messages_per_minute: PositiveInt = 60
    address_messages_per_minute: PositiveInt = 600
    token_seconds: PositiveFloat = 24 * 3600
    code_digits: int = Field(8, ge=6, le=20)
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


class Settings(BaseSettings):
    # `.env` is shared with other programs, so extras are ignored. An unknown name with our prefix is caught below.
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_nested_delimiter="__",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        enable_decoding=False,
        extra="ignore",
        hide_input_in_errors=True,
    )

    environment: Annotated[Literal["development", "production"], _LOWER] = "development"
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _LOWER] = "info"
    api_key: SecretStr | None = None
    sign_in: str | None = None
    retention_days: int | None = Field(None, ge=1, le=36_500)
    http: HttpSettings = HttpSettings()
    mcp: McpSettings = McpSettings()

    store: str = Field("sqlite:///support-agent.db", repr=False)
    embedder: str | None = None
    model: Model | None = None
    limits: Limits = Limits()

    def agent_options(self) -> dict[str, Any]:
        """What the `demo` and `docs` agents are built with. A user's own agent keeps its own options."""
        return {"store": self.store, "embedder": self.embedder, "model": self.model, "limits": self.limits}

    def unused_by(self, options: Mapping[str, Any]) -> list[str]:
        """The options that were set here, and that an agent has other values for."""
        defaults = Settings.model_construct().agent_options()
        wanted = self.agent_options().items()
        return [name for name, value in wanted if value not in (defaults.get(name), options[name])]

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: Any,
        env_settings: Any,
        dotenv_settings: Any,
        file_secret_settings: Any,
    ) -> tuple[Any, ...]:
        known = set(setting_names())
        for source in (env_settings, dotenv_settings):
            ours = {name.upper(): value for name, value in source.env_vars.items() if name.upper().startswith(PREFIX)}
            ours = {f"{name}__NAME" if f"{name}__NAME" in known else name: value for name, value in ours.items()}
            for name in sorted(ours.keys() - known):
                raise ConfigError(f"{name} is not a setting. {_nearest(name, known)}")
            source.env_vars = {name.lower(): value for name, value in ours.items()}
        return init_settings, env_settings, dotenv_settings


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise ConfigError("\n".join(f"{_name(fault['loc'])}: {fault['msg']}" for fault in error.errors())) from None
    except UnicodeDecodeError:
        raise ConfigError(".env is not UTF-8 text. Save it as UTF-8.") from None


def setting_names(group: type[BaseModel] = Settings, prefix: str = PREFIX) -> Iterator[str]:
    for name, field in group.model_fields.items():
        kinds = [field.annotation, *get_args(field.annotation)]
        if nested := next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)), None):
            yield from setting_names(nested, f"{prefix}{name.upper()}__")
        else:
            yield prefix + name.upper()


def _nearest(name: str, known: set[str]) -> str:
    """The prefix is left out of the comparison, or every name would look close."""
    rest = name.removeprefix(PREFIX)
    rests = [other.removeprefix(PREFIX) for other in sorted(known)]
    close = [other for other in rests if rest in other.split("__")] or get_close_matches(rest, rests, n=1)
    return f"Did you mean {PREFIX}{close[0]}?" if close else "docs/configuration.md lists them all."


def _name(location: tuple[int | str, ...]) -> str:
    return PREFIX + "__".join(part for part in location if isinstance(part, str)).upper()
