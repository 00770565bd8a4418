"""Every move that a turn can make. Nothing else in the library decides what state comes next."""

from statemachine import State as Node
from statemachine import StateMachine

from support_agent.core.errors import IllegalMove
from support_agent.core.turn import State


class SupportMachine(StateMachine):
    screening = Node(initial=True)
    classifying = Node()
    gathering = Node()
    deciding = Node()
    acting = Node()
    composing = Node()
    verifying = Node()
    answered = Node(final=True)
    clarifying = Node(final=True)
    escalated = Node(final=True)
    refused = Node(final=True)

    screened = screening.to(classifying)
    refuse = screening.to(refused)
    understood = classifying.to(gathering)
    acknowledge = classifying.to(composing)
    gathered = gathering.to(deciding)
    decided = deciding.to(composing)
    confirmed = deciding.to(acting)
    acted = acting.to(composing)
    composed = composing.to(verifying)
    verified = verifying.to(answered)
    ask = clarifying.from_(classifying, gathering, deciding, verifying)
    escalate = escalated.from_(screening, classifying, gathering, deciding, acting, composing, verifying)


# The runner walks this lookup, because building a machine instance would cost more than the rest of a turn.
MOVES = {
    (State(node.id), str(event.id)): State(transition.target.id)
    for node in SupportMachine.states
    for transition in node.transitions
    for event in transition.events
}
START = next(State(node.id) for node in SupportMachine.states if node.initial)
FINAL = frozenset(State(node.id) for node in SupportMachine.states if node.final)


def move(state: State, event: str) -> State:
    try:
        return MOVES[state, event]
    except KeyError:
        raise IllegalMove(f"The table has no move for {event!r} in {state.name}.") from None


def diagram() -> str:
    return f"{SupportMachine:mermaid}".strip()
