"""`SUPPORT_AGENT_*` variables, with `__` for nesting."""

from typing import Any

from pydantic_settings import BaseSettings, SettingsConfigDict

from support_agent.core.limits import Limits


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SUPPORT_AGENT_", env_nested_delimiter="__")

    store: str = "sqlite:///support-agent.db"
    embedder: str | None = None
    model: str | None = None
    limits: Limits = Limits()

    def agent_options(self) -> dict[str, Any]:
        """What the `demo` and `docs` agents are built with. A user's own agent keeps its own options."""
        return {"store": self.store, "embedder": self.embedder, "model": self.model, "limits": self.limits}


def load_settings() -> Settings:
    return Settings()
