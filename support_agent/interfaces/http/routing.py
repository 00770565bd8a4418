"""What happens around every route. A caller is admitted before its body is read."""

import hmac
import time
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any, ClassVar

from fastapi import Request, Response
from fastapi.routing import APIRoute

from support_agent.interfaces.http.problems import Problem, problem_response, unauthorized
from support_agent.interfaces.http.service import Service
from support_agent.storage.operators import KEY_PREFIX


class Call(Request):
    operator: str | None = None
    """Whose key it came with, unless that was the backend's."""

    @property
    def service(self) -> Service:
        service: Service = self.app.state.service
        return service

    @property
    def bearer(self) -> str:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    async def stream(self) -> AsyncGenerator[bytes, None]:
        """Starlette's own limit answers in plain text, and doesn't say what the limit is."""
        limit, size = self.service.settings.body_bytes, 0
        async for chunk in super().stream():
            if (size := size + len(chunk)) > limit:
                raise Problem("body-too-large", f"The limit for a request's body is {limit:,} bytes.")
            yield chunk


class OpenRoute(APIRoute):
    scheme: ClassVar[str | None] = None
    """The security scheme in OpenAPI."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        if self.scheme:
            options["openapi_extra"] = {"security": [{self.scheme: []}]}
        super().__init__(*arguments, **options)

    async def admit(self, call: Call) -> None:
        """Raise a Problem to turn the caller away."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handler = super().get_route_handler()

        async def handle(request: Request) -> Response:
            started, call = time.perf_counter(), Call(request.scope, request.receive)
            call.service.start()
            try:
                await self.admit(call)
                response = await handler(call)
            except Exception as error:  # the server would log it whole, with whatever text it holds
                response = await problem_response(call, error)
            response.raw_headers += [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]
            call.service.metrics.request(self.name, response.status_code, time.perf_counter() - started)
            return response

        return handle


class KeyRoute(OpenRoute):
    scheme = "apiKey"

    admits_operators: ClassVar[bool] = False

    async def admit(self, call: Call) -> None:
        service = call.service
        if hmac.compare_digest(call.bearer.encode(), service.api_key.encode()):
            return
        if call.bearer.startswith(KEY_PREFIX):
            call.operator = await service.offload(service.agent.seam.store.operators.with_key, call.bearer)
        if call.operator is None:
            raise unauthorized("Send the API key in the header Authorization: Bearer <key>.")
        if not self.admits_operators:
            raise Problem("not-allowed", "An operator's key can't do this. It needs the API key.")


class OperatorRoute(KeyRoute):
    admits_operators = True
