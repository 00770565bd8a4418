"""The HTTP service. `create_app(agent)` is an ASGI app to run or to mount."""

from support_agent.core.errors import needs_extra

with needs_extra("http", "The HTTP service"):
    from support_agent.interfaces.http.app import create_app
    from support_agent.interfaces.http.sign_in import SignIn

__all__ = ["SignIn", "create_app"]
