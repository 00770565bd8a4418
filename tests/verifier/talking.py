import re

WHERE = "Where is ORD-1005?"
PLAIN = re.compile(r"Your order ORD-1005 \(Running shoes\) has shipped with Evri .*EVR2233445566\.")


def say(agent, message):
    agent.last_conversation = agent.start("cus_ada").id
    return agent.respond(agent.last_conversation, message)


def trace(agent):
    """Of the last thing that was said."""
    return agent.history(agent.last_conversation)[-1].trace[0]
