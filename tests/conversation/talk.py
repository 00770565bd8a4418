"""A compact way to write conversations with the demo shop. All are model-written and model-labelled.

A conversation is a paragraph. Each line is `message => expectation`, and `\\n` in a message is a new line. An
expectation is a list of: a state, an intent, `wrote`, `"text that the reply has"` and `!"text that it lacks"`.
A turn that doesn't say `wrote` must not write. A first line of `@anonymous` or `@grace` changes who is talking.
"""

import shlex
from pathlib import Path

from support_agent import demo

STATES = {"answered", "clarifying", "escalated", "refused"}
CUSTOMERS = {"@anonymous": None, "@grace": "cus_grace"}


def conversations():
    paragraphs = [p for path in sorted(Path(__file__).parent.glob("*.txt")) for p in path.read_text().split("\n\n")]
    scripts = [[line for line in paragraph.splitlines() if not line.startswith("# ")] for paragraph in paragraphs]
    return [script for script in scripts if script]


def first_miss(script, **options):
    with demo.build_agent(**options) as agent:
        conversation = agent.start(CUSTOMERS.get(script[0], "cus_ada")).id
        for line in script:
            if line == "/signin":
                agent.identify(conversation, "cus_ada")
            elif line not in CUSTOMERS:
                message, _, expected = line.rpartition(" => ")
                turn = agent.respond(conversation, message.replace("\\n", "\n"))
                if not _meets(turn, shlex.split(expected, posix=False)):
                    return f"{line}\n    {turn.state} {[part.intent for part in turn.parts]}: {turn.reply[:160]!r}"
    return None


def _meets(turn, expected):
    reply, intents = turn.reply.casefold(), [part.intent for part in turn.parts]

    def holds(item):
        if item.startswith("!"):
            return item[2:-1].replace("_", " ").casefold() not in reply
        if item.startswith('"'):
            return item[1:-1].casefold() in reply
        return turn.state == item if item in STATES else item == "wrote" or item in intents

    return all(map(holds, expected)) and any(call.writes for call in turn.tools) == ("wrote" in expected)
