import json

from support_agent.core.model import Completion, Model, Prompt
from support_agent.providers.chat import HostedModel


class Remembering:
    """A slow model that is asked each prompt once, because at temperature 0 it has one answer."""

    def __init__(self, model: Model, seconds: float) -> None:
        self._model, self._answers = HostedModel(model, seconds), dict[str, Completion]()

    async def complete(self, prompt: Prompt) -> Completion:
        if (key := json.dumps(prompt.messages)) not in self._answers:
            self._answers[key] = await self._model.complete(prompt)
        return self._answers[key]
