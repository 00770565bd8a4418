"""A chat model through litellm. Each call is one attempt: retrying is the caller's."""

import os
from typing import Any

from support_agent.core.errors import ConfigError
from support_agent.core.model import ChatModel, Completion, Model, ModelMisconfigured, ModelUnavailable, Prompt
from support_agent.providers.litellm_loader import load_litellm

_FIXES = {
    401: "the API key was refused. Check api_key, or the provider's key variable",
    403: "the API key may not use this model. Check the key's permissions",
    404: "the provider has no such model. Check its name and base_url",
}


def load_model(choice: object, option: str, timeout: float) -> ChatModel:
    if isinstance(choice, str | Model):
        return HostedModel(Model(choice) if isinstance(choice, str) else choice, timeout)
    if isinstance(choice, ChatModel):
        return choice
    raise ConfigError(
        f"{option}= takes a litellm name such as 'openai/gpt-4o-mini', a Model(name, base_url=..., api_key=...), "
        f"or an object with an async complete(prompt), not {type(choice).__name__}."
    )


class HostedModel:
    def __init__(self, model: Model, timeout: float) -> None:
        self._litellm = load_litellm()
        self._name = model.name.strip()
        self._options: dict[str, Any] = {
            **self._address(model),
            "temperature": 0,
            "max_tokens": model.max_tokens,
            "timeout": timeout,
            "drop_params": True,  # some models take no temperature or response format
            "max_retries": 0,
            "num_retries": 0,
        }

    def _address(self, model: Model) -> dict[str, Any]:
        name, key = self._name, model.api_key.get_secret_value().strip() if model.api_key else None
        if model.base_url:
            if not model.base_url.startswith(("http://", "https://")):
                raise ConfigError("A model's base_url must start with http:// or https://.")
            if name.partition("/")[0] not in self._litellm.provider_list:
                # The client insists on a key, and OpenAI's own must not go to another server unasked.
                name, key = f"openai/{name}", key or "none"
            elif name.startswith("openai/"):
                key = key or os.environ.get("OPENAI_API_KEY", "none")
            return {"model": name, "api_base": model.base_url, "api_key": key}
        try:
            self._litellm.get_llm_provider(name)
        except self._litellm.BadRequestError:
            raise ConfigError(
                f"No provider is known for the model {name!r}. Name one, as in 'openai/gpt-4o-mini', or give "
                "Model(name, base_url=...) for an OpenAI-compatible server."
            ) from None
        unset = self._litellm.validate_environment(name)["missing_keys"]
        if not key and unset and all(variable.endswith("_API_KEY") for variable in unset):
            raise ConfigError(f"The model {name!r} needs a key. Set {' or '.join(unset)}, or give Model(api_key=...).")
        return {"model": name, "api_key": key}

    async def complete(self, prompt: Prompt) -> Completion:
        shape = {"response_format": prompt.schema} if prompt.schema else {}
        try:
            response = await self._litellm.acompletion(messages=prompt.messages, **self._options, **shape)
        except Exception as error:  # its message may quote the key or the prompt, so only its kind goes further
            raise self._explained(error) from None
        if not response.choices:
            raise ModelUnavailable(f"{self._name} sent no choices")
        choice, usage = response.choices[0], getattr(response, "usage", None)
        return Completion(
            text=choice.message.content or "",
            input_tokens=getattr(usage, "prompt_tokens", 0),
            output_tokens=getattr(usage, "completion_tokens", 0),
            cost=self._cost(response),
            cut_off=choice.finish_reason in ("length", "content_filter"),
        )

    def _cost(self, response: Any) -> float | None:
        try:
            return float(self._litellm.completion_cost(response, model=self._options["model"])) or None
        except Exception:  # litellm raises a bare Exception for a model with no price
            return None

    def _explained(self, error: Exception) -> ModelUnavailable:
        status = getattr(error, "status_code", None) or 500
        if status in (408, 409, 429) or status >= 500:
            headers = getattr(error, "litellm_response_headers", None) or {}
            wait = str(headers.get("retry-after", ""))
            return ModelUnavailable(
                f"{self._name} failed with {type(error).__name__}",
                retry_after=float(wait) if wait.replace(".", "", 1).isdecimal() else 0.2,
            )
        fix = _FIXES.get(status, "the request was refused. Check the model's name and that it takes chat messages")
        return ModelMisconfigured(f"{self._name} answered {status}: {fix}.")
