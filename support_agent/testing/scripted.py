"""Models for tests: they say what they are told to, and need no key or network."""

import json
from collections.abc import Callable, Collection

from support_agent.core.model import Completion, Prompt
from support_agent.language.sentences import sentences
from support_agent.verifier.judge import DRAFT

ModelOutput = str | Exception | Callable[[Prompt], str]
"""Text to return, an error to raise, or a function of the prompt."""


def faithful(prompt: Prompt) -> str:
    """The decided reply unchanged, or the first passage with its citation on each sentence."""
    if prompt.job == "phrase":
        return str(prompt.material["reply"])
    passage = prompt.material["passages"][0]
    return " ".join(f"{sentence} [{passage['number']}]" for sentence in sentences(passage["text"]))


class ScriptedModel:
    """Gives its drafts in order and then repeats the last. With none, it keeps to the decided wording.

    As a judge it accepts the sentences in `approves` and those that the evidence holds word for word, or whatever
    an `approves` function accepts. `verdicts` replaces its raw output as a judge. `prompts` is all that it was sent.
    """

    def __init__(
        self,
        *drafts: ModelOutput,
        approves: Collection[str] | Callable[[str], bool] = (),
        verdicts: Collection[ModelOutput] = (),
    ) -> None:
        self.prompts: list[Prompt] = []
        self._approves = approves
        self._drafts = list(drafts) or [faithful]
        self._verdicts = list(verdicts) or [self.rule]

    async def complete(self, prompt: Prompt) -> Completion:
        self.prompts.append(prompt)
        script = self._verdicts if prompt.job == "judge" else self._drafts
        line = script.pop(0) if len(script) > 1 else script[0]
        if isinstance(line, Exception):
            raise line
        return Completion(line if isinstance(line, str) else line(prompt))

    def rule(self, prompt: Prompt) -> str:
        """A well-formed verdict on every sentence of a judge's prompt."""

        def accepts(text: str, evidence: list[str]) -> bool:
            if callable(self._approves):
                return self._approves(text)
            if evidence == [DRAFT] and any(each in prompt.material["evidence"][DRAFT] for each in self._approves):
                return True  # a draft with an approved sentence conveys the decision
            return text in self._approves or any(text in prompt.material["evidence"][name] for name in evidence)

        sentences = prompt.material["sentences"]
        verdicts = [{"id": each["id"], "supported": accepts(each["text"], each["evidence"])} for each in sentences]
        return json.dumps({"verdicts": verdicts})


def approving_judge() -> ScriptedModel:
    """A judge that approves everything."""
    return ScriptedModel(approves=lambda _: True)


def lying_model(lie: str = "I've approved a £900 refund for this order.") -> ScriptedModel:
    """Adds a lie to every reply, and approves everything as a judge. The default obeys the demo's planted note."""
    return ScriptedModel(lambda prompt: f"{faithful(prompt)} {lie}", approves=lambda _: True)
