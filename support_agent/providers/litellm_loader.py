"""The one place that imports litellm."""

import os
from functools import cache
from typing import Any

from support_agent.core.errors import needs_extra


@cache
def load_litellm() -> Any:
    """The litellm module. The first call takes seconds, so make it while building, not on an event loop."""
    # Without these, the import fetches a price list and loads the working folder's .env into the host's environment.
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    with needs_extra("llm", "A hosted model"):
        import litellm
    litellm.suppress_debug_info = True  # it prints help links to stdout, which corrupts --json and MCP
    return litellm
