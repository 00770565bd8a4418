"""One question, before and after sign-in. Run: python examples/sign_in.py"""

from support_agent import Turn, demo


def show(heading: str, turn: Turn) -> None:
    tools = ", ".join(call.name for call in turn.tools) or "none"
    print(f"{heading}\n  {turn.reply}\n  state: {turn.state}, tools: {tools}\n")


with demo.build_agent(store="memory") as agent:
    conversation = agent.start()
    question = "Where is my order ORD-1005?"
    print(f"> {question}\n")
    show("Anonymous", agent.respond(conversation.id, question))

    # Your app vouches for the customer. Nothing typed in the chat can.
    agent.identify(conversation.id, "cus_ada")
    if turn := agent.resume(conversation.id):
        show("Signed in as cus_ada", turn)
