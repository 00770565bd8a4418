"""A Slack incoming webhook."""

from collections.abc import Collection
from html import escape

from pydantic_core import to_json

from support_agent.core.records import Notice
from support_agent.handoff.destination import Destination
from support_agent.handoff.posting import checked_url, post
from support_agent.handoff.writing import body

_SECTION = 3000  # the most characters that Slack takes in one
_ROOM = 8000


class Slack(Destination):
    def __init__(self, url: str, *, reasons: Collection[str] | None = None, name: str = "slack") -> None:
        super().__init__(name, reasons)
        self._url = checked_url(url, "Slack")

    def send(self, notice: Notice, timeout: float) -> None:
        # Escaped and in plain_text, so that <!channel> pings nobody and nothing becomes a link.
        texts = _sections(f"{notice.title}\n\n{body(notice, _ROOM)}")
        blocks = [{"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}} for text in texts]
        message = {"text": escape(notice.title, quote=False), "blocks": blocks, "mrkdwn": False}
        post(self._url, to_json(message), {}, timeout, final={400, 403, 404, 410})


def _sections(text: str) -> list[str]:
    """Split between lines where it can, and never inside an escape."""
    sections, width = [""], _SECTION // len("&amp;")
    for line in text.splitlines(keepends=True):
        for start in range(0, len(line), width):
            piece = escape(line[start : start + width], quote=False)
            if len((sections[-1] + piece).encode("utf-16-le")) > 2 * _SECTION:
                sections.append("")
            sections[-1] += piece
    return [section for section in sections if section.strip()]
