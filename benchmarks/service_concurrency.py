"""Conversations at once through one `serve` worker whose model takes 1 s, against as many bare litellm calls.

The model is an OpenAI-compatible server on loopback that waits, and then gives the decided reply back.
"""

import argparse
import asyncio
import statistics
import sys
import time
from tempfile import TemporaryDirectory

from service_rig import Connection, run_app, serving, started

from support_agent.providers.litellm_loader import load_litellm


def model_app():
    from fastapi import FastAPI

    app = FastAPI()

    @app.post("/v1/chat/completions")
    async def complete(body: dict) -> dict:
        await asyncio.sleep(1)
        message = {"role": "assistant", "content": body["messages"][-1]["content"]}
        usage = {"prompt_tokens": 100, "completion_tokens": 30, "total_tokens": 130}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        return {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "choices": choices, "usage": usage}

    return app


async def seconds_for(count, work):
    began = time.perf_counter()
    await asyncio.gather(*[work() for _ in range(count)])
    return time.perf_counter() - began


async def measure(service, model_url, count, rounds):
    litellm = load_litellm()

    async def converse():
        async with Connection(service) as connection:
            turn = await connection.call("POST", await connection.begin(), {"message": "Where is my order ORD-1005?"})
        assert (turn["state"], turn["model_calls"]) == ("answered", 1), turn

    async def call_model():
        messages = [{"role": "user", "content": "It has shipped."}]
        await litellm.acompletion("openai/m", messages, api_base=model_url, api_key="none", max_retries=0)

    await converse()
    await call_model()
    return [(await seconds_for(count, converse), await seconds_for(count, call_model)) for _ in range(rounds)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, started([sys.executable, __file__, "model"], folder) as model:
        url = f"http://127.0.0.1:{model}/v1"
        with serving(folder, model="m", model__base_url=url) as service:
            rounds = asyncio.run(measure(service, url, options.conversations, options.rounds))
    served, bare = (statistics.median(column) for column in zip(*rounds, strict=True))
    ratios = sorted(ours / theirs for ours, theirs in rounds)
    print(f"{options.conversations} conversations: {served:.2f} s; bare litellm calls: {bare:.2f} s")
    print(f"ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    run_app(model_app()) if sys.argv[1:] == ["model"] else main()
