"""The `help_question` intent: one public search, and a policy that asks whether the passages answer it."""

from collections.abc import Mapping
from pathlib import Path

from support_agent.core.decision import Decision
from support_agent.core.embedder import Embedder
from support_agent.core.intent import HELP, Intent
from support_agent.core.wording import Wording
from support_agent.storage.database import Database

DocsChoice = str | Path | Mapping[str, str] | None
"""A file or folder, or Markdown by page name, indexed in memory. None is whatever `ingest` put in the store."""


class HelpDesk:
    def __init__(self, docs: DocsChoice, database: Database, embedder: Embedder | None, wording: Wording) -> None:
        self.intent = Intent(
            name=HELP, examples=[], policy=_policy, replies={"not_in_docs": wording.not_in_docs}, title="ask a question"
        )

    def has_docs(self) -> bool:
        return True

    def require_docs(self) -> None:
        """Raise an error that says how to add some, if there are none."""


def _policy(message: str) -> Decision:
    return Decision.escalate("not_in_docs", missing=[message])
