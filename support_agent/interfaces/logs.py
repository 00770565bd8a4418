"""Where a server's log goes. The library itself never sets logging up."""

import logging

from support_agent.interfaces.settings import Settings


def log_to_stderr(settings: Settings) -> None:
    """A JSON object a line."""
    logger = logging.getLogger("support_agent")
    logger.setLevel(settings.log_level.upper())
    logger.handlers = [logging.StreamHandler()]
    logger.propagate = False
