"""A model's answers as an interpreter, kept in a file so that scenarios need no key."""

from datetime import datetime
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from support_agent.core.errors import ConfigError
from support_agent.core.files import writing
from support_agent.core.model import ChatModel, Completion, Model, ModelUnavailable, Prompt
from support_agent.providers.chat import load_model
from support_agent.wiring.options import Options

_FIX = "Run `support-agent evaluate --record` with the model's key."


class _Answer(BaseModel):
    message: str
    """For whoever reviews the file."""
    output: str


class _File(BaseModel):
    model: str
    now: datetime
    """Replies hold dates and prompts hold replies, so a replay starts at the same moment."""
    answers: dict[str, _Answer] = {}


class Recording:
    """Answers a prompt that it has seen. With `record` it asks the agent's own interpreter about any other."""

    def __init__(self, path: Path, options: Options, now: datetime, *, record: bool) -> None:
        self._path, choice = path, options.interpreter
        if record and not isinstance(choice, str | Model | ChatModel):
            raise ConfigError("There is no model to record. Set interpreter= or SUPPORT_AGENT_INTERPRETER to one.")
        self._live = load_model(choice, "interpreter", options.limits.model_seconds) if record else None
        name = choice.name if isinstance(choice, Model) else choice if isinstance(choice, str) else ""
        stored: _File | None = _read(path)
        self._why = "doesn't exist" if stored is None else "is stale: the message, the agent or the prompt has changed"
        if stored and name and stored.model != name:
            self._why = f"is stale: it is of {stored.model or 'another model'}, and the agent uses {name}"
            stored = None
        self._file = stored or _File(model=name, now=now)
        self.now = self._file.now
        self.problem = ""

    async def complete(self, prompt: Prompt) -> Completion:
        key = sha256(to_json([prompt.messages, prompt.schema and prompt.schema.model_json_schema()])).hexdigest()[:16]
        if key not in self._file.answers:
            self.problem = f"the recording {self._path} {self._why}. {_FIX}"
            if self._live is None:
                raise ModelUnavailable(self.problem)
            self.problem = f"the model gave no answer to record in {self._path}. Check its key and max_tokens."
            if (completion := await self._live.complete(prompt)).cut_off:
                return completion
            self._file.answers[key] = _Answer(message=prompt.material.get("message", ""), output=completion.text)
            self._save()
        return Completion(self._file.answers[key].output)

    def _save(self) -> None:
        try:
            with writing(self._path):
                self._path.write_text(self._file.model_dump_json(indent=1) + "\n", encoding="utf-8")
            self.problem = ""
        except ConfigError as error:  # the agent would take it for the model's failure
            self.problem = str(error)


def _read(path: Path) -> _File | None:
    try:
        return _File.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return None
    except (ValidationError, OSError, UnicodeError):
        raise ConfigError(f"{path} is not a recording. Name another file, or delete it and record again.") from None
