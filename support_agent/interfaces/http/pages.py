"""The pages, the widget's script and the probes: all that is served without a key or a token."""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt

from support_agent.agent import Agent
from support_agent.core.showcase import Showcase
from support_agent.interfaces.http.problems import Problem
from support_agent.interfaces.http.routing import Call, OpenRoute
from support_agent.interfaces.http.shown_sign_in import ShownSignIn
from support_agent.language.pack import code_of
from support_agent.language.page_text import PageText

STATIC = Path(__file__).with_name("static")
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
_VARIES = {"Vary": "Accept-Language"}
_CHAT, _CONSOLE, _ARTICLE, _WIDGET = (
    Template(Path(__file__).with_name(name).read_text("utf-8"))
    for name in ("chat.html", "console.html", "article.html", "widget.js")
)

router = APIRouter(route_class=OpenRoute)
chat_router = APIRouter(route_class=OpenRoute, include_in_schema=False)


@router.get("/health", tags=["operations"])
async def health() -> dict[str, str]:
    """The process is up. This touches nothing."""
    return {"status": "ok"}


@router.get("/readyz", tags=["operations"])
async def ready(call: Call) -> dict[str, str]:
    """The store answers, or this is a 503."""
    await call.service.offload(call.service.database.ping)
    return {"status": "ready"}


@router.get("/console", include_in_schema=False)
async def console_page(call: Call) -> HTMLResponse:
    """It holds no data: it asks for a key, and calls /v1 with it."""
    return _page(_CONSOLE.substitute(title=html.escape(call.service.settings.title)))


@chat_router.get("/")
async def chat_page(call: Call) -> HTMLResponse:
    return _page(await call.service.offload(_chat, call))


@chat_router.get("/embed")
async def framed_chat_page(call: Call) -> HTMLResponse:
    origins = call.service.settings.widget_origins
    return _page(await call.service.offload(_chat, call, hosts=origins), framed_by=origins)


@chat_router.get("/widget.js")
async def widget(call: Call) -> Response:
    settings, text = call.service.settings, _texts(call)[language := _language(call)]
    config = {"title": settings.title, "hosts": settings.widget_origins, "open": text["open_chat"]}
    script = _WIDGET.safe_substitute(config=json.dumps(config | {"close": text["close_chat"], "language": language}))
    return Response(script, media_type="text/javascript", headers=_VARIES)


@chat_router.get("/help/{page}")
async def article_page(call: Call, page: str) -> HTMLResponse:
    if (article := _own_articles(call.service.agent).get(page)) is None:
        raise Problem("not-found", "No such help article is served here.")
    body = MarkdownIt("js-default").render(re.sub("<!--.*?-->", "", article, flags=re.S))
    title = html.escape(call.service.settings.title)
    return _page(
        _ARTICLE.substitute(title=title, language=call.service.agent.seam.docs.language_of(page), article=body)
    )


def address_of(page: str, agent: Agent) -> str | None:
    """For a source that has no `url`. A showcase has no site but this one, so its articles are relative to the chat."""
    if re.match("https?://", page, re.I):
        return page
    return f"help/{quote(page)}" if page in _own_articles(agent) else None


def _own_articles(agent: Agent) -> Mapping[str, str]:
    docs = agent.options.docs
    return docs if isinstance(agent.deps, Showcase) and isinstance(docs, Mapping) else {}


def _language(call: Call) -> str:
    """That of `?lang=`, or else the browser's, which lists them in the order that it prefers."""
    languages = call.service.agent.seam.languages
    wanted = [call.query_params.get("lang", ""), *re.split("[,;]", call.headers.get("accept-language", ""))]
    return next((code for code in map(code_of, wanted) if code in languages.packs), languages.first)


def _texts(call: Call) -> dict[str, dict[str, str]]:
    return {code: pack[PageText].text for code, pack in call.service.agent.seam.languages.packs.items()}


def _chat(call: Call, **more: Any) -> str:
    service, language = call.service, _language(call)
    wording = service.agent.seam.speaking(language).wording
    config = more | {
        "title": service.settings.title,
        "language": language,
        "texts": _texts(call),
        "greeting": f"{wording.greeting} {wording.about}",
        "takesCodes": service.code_sign_in() is not None,
    }
    if isinstance(showcase := service.agent.deps, Showcase) and isinstance(service.sign_in, ShownSignIn):
        config["demo"] = {"suggestions": list(showcase.suggestions(language)), "addresses": list(showcase.addresses())}
    values = {"title": service.settings.title, "language": language, "config": json.dumps(config)}
    return _CHAT.substitute({name: html.escape(value) for name, value in values.items()})


def _page(text: str, framed_by: list[str] | None = None) -> HTMLResponse:
    policy = " ".join([_POLICY, *(framed_by or ())])
    return HTMLResponse(text, headers={"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer", **_VARIES})
