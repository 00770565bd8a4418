"""Putting the app together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from pydantic import SecretStr
from starlette.exceptions import HTTPException

from support_agent.agent import Agent
from support_agent.channels import Channel
from support_agent.core.errors import ConfigError
from support_agent.core.sign_in import SignIn
from support_agent.interfaces.http import (
    back_office,
    chat,
    chat_sign_in,
    conversations,
    operating,
    pages,
    questions,
    reports,
    tickets,
    webhooks,
)
from support_agent.interfaces.http.problems import MEDIA_TYPE, ProblemDetails, problem_response
from support_agent.interfaces.http.service import Service
from support_agent.interfaces.production import check_production
from support_agent.interfaces.settings import Settings, load_settings

_PROBLEM = {
    "description": "Problem details (RFC 9457)",
    "content": {MEDIA_TYPE: {"schema": ProblemDetails.model_json_schema()}},
}
_SCHEMES = {
    "apiKey": {"type": "http", "scheme": "bearer", "description": "SUPPORT_AGENT_API_KEY, or an operator's key"},
    "chatToken": {"type": "http", "scheme": "bearer", "description": "From POST /chat/conversations"},
}


def create_app(
    agent: Agent,
    *,
    api_key: str | None = None,
    sign_in: SignIn | None = None,
    settings: Settings | None = None,
    channels: Sequence[Channel] | None = None,
) -> FastAPI:
    """The key, the settings and the channels default to the environment's. The agent stays the caller's to close."""
    settings = settings or load_settings()
    if api_key is not None:
        settings = settings.model_copy(update={"api_key": SecretStr(api_key)})
    check_production(settings, vars(agent.options))
    service = Service(
        agent, checked_key(settings), sign_in, settings.http, settings.channels() if channels is None else channels
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        service.start()
        yield
        await service.stop()

    app = FastAPIOffline(
        title="support-agent",
        version=version("support-agent"),
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
        lifespan=lifespan,
        responses={"4XX": _PROBLEM, "5XX": _PROBLEM},
        exception_handlers={HTTPException: problem_response},
        generate_unique_id_function=lambda route: route.name,
        telemetry={"logs": False},  # they would hold the text of exceptions
    )
    app.state.service = service
    routers = [
        conversations.router,
        questions.router,
        tickets.router,
        back_office.router,
        back_office.for_operators,
        operating.router,
        reports.router,
        pages.router,
        webhooks.router,
    ]
    if settings.http.chat:
        routers += [chat.opening, chat.router, chat_sign_in.router, chat_sign_in.vouching, pages.chat_router]
    for router in routers:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    describe = app.openapi

    def openapi() -> dict[str, Any]:
        schema = describe()
        schema["components"]["securitySchemes"] = _SCHEMES
        return schema

    app.openapi = openapi  # type: ignore[method-assign]
    return app


def checked_key(settings: Settings) -> str:
    key = settings.api_key.get_secret_value().strip() if settings.api_key else ""
    if not key:
        raise ConfigError("The service needs a key. Set SUPPORT_AGENT_API_KEY, or pass api_key= to create_app.")
    if not (key.isascii() and key.isprintable()):
        raise ConfigError("SUPPORT_AGENT_API_KEY must be printable ASCII, so that it can travel in a header.")
    return key
