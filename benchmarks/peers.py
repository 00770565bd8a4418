"""The demo's order-status turn under LangGraph and Burr. They come with: pip install -e ".[benchmarks]"

Their steps call this library's own classifier, reference finder, tool, policy, template and verifier, and nothing else:
no screening, dialogue, ownership or argument checks. Each loads the conversation and stores the turn as durably as we
do, through as many connections: one to SQLite (WAL, synchronous=FULL), or ten to PostgreSQL.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any, TypedDict

os.environ |= {"BURR_TELEMETRY_ENABLED": "false", "LANGSMITH_TRACING": "false", "LANGCHAIN_TRACING_V2": "false"}

from burr.core import ApplicationBuilder, State, action
from burr.core.graph import GraphBuilder
from burr.core.persistence import BaseStatePersister, SQLitePersister
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph

from support_agent import Agent, Context
from support_agent.composing.templates import template
from support_agent.core.evidence import Evidence, Sentence, joined
from support_agent.demo import rules, tools
from support_agent.demo.shop import Order
from support_agent.verifier.decided import check_decided

MESSAGES = ["Where is my order ORD-1005?", "When will ORD-1005 arrive?", "Has ORD-1005 been sent yet?"]
Values = dict[str, Any]
Step = Callable[[Values], Values]
Respond = Callable[[str, str], str]
"""From a conversation's id and a message to the reply."""
_POOL_SIZE = 10


class TurnState(TypedDict, total=False):
    message: str
    intent: str
    order_id: str
    order: Values
    reason: str
    sentences: list[list[Any]]
    reply: str


def shared_steps(agent: Agent) -> dict[str, Step]:
    """State is plain JSON values, which both peers can persist."""
    seam, shop = agent.seam, agent.deps
    wired, router = seam.intents["order_status"], seam.local_interpreter.router
    formats = seam.speaking(None).formats

    def classify(state: Values) -> Values:
        order_id = wired.slots["order_id"].reader.stated(state["message"], answering=False)
        return {"intent": router.ranking(state["message"])[0][0], "order_id": order_id}

    def gather(state: Values) -> Values:
        order = tools.get_order(Context("cus_ada", "", seam.clock(), shop), state["order_id"])
        return {"order": order.model_dump(mode="json")}

    def decide(state: Values) -> Values:
        order = Order(**state["order"])
        return {"reason": rules.order_status(order, shop.policy.shipping, seam.clock().date()).reason}

    def compose(state: Values) -> Values:
        filled = template(wired.intent.replies[state["reason"]]).fill({"order": Order(**state["order"])}, formats, "")
        return {"sentences": [[s.text, s.gap, s.sources, s.missing] for s in filled]}

    def verify(state: Values) -> Values:
        sentences = [Sentence(*parts) for parts in state["sentences"]]
        assert all(claim.supported for claim in check_decided(sentences, [Evidence.of(state["order"])]))
        return {"reply": joined(sentences)}

    return {step.__name__: step for step in (classify, gather, decide, compose, verify)}


def langgraph(steps: dict[str, Step], store: str) -> Respond:
    graph = StateGraph(TurnState)
    for name, step in steps.items():
        graph.add_node(name, step, input_schema=TurnState)
    for first, second in zip([START, *steps], [*steps, END], strict=True):
        graph.add_edge(first, second)
    app = graph.compile(_saver(store))

    def respond(conversation: str, message: str) -> str:
        config = {"configurable": {"thread_id": conversation}}
        return app.invoke({"message": message}, config, durability="exit").get("reply", "")

    return respond


def burr(steps: dict[str, Step], store: str, *, each_step: bool = False) -> Respond:
    """Its persister commits after each step when it is attached, so by default it is called once a turn instead."""
    persister = _Persisters(store)
    blank = dict.fromkeys(TurnState.__annotations__, "")
    example = blank | {"message": MESSAGES[0]}
    for step in steps.values():
        example |= step(example)

    def as_action(step: Step) -> Any:
        @action(reads=list(blank), writes=list(step(example)))
        def run(state: State) -> State:
            return state.update(**step(state))

        return run

    names = list(steps)
    actions = GraphBuilder().with_actions(**{name: as_action(step) for name, step in steps.items()})
    graph = actions.with_transitions(*zip(names, [*names[1:], names[0]], strict=True)).build()

    def respond(conversation: str, message: str) -> str:
        builder = ApplicationBuilder().with_graph(graph).with_identifiers(conversation, "support")
        builder = builder.initialize_from(persister, False, blank, names[0])
        app = (builder.with_state_persister(persister) if each_step else builder).build()
        app.update_state(app.state.update(message=message))
        last, _, state = app.run(halt_after=names[-1:])
        if not each_step:
            persister.save("support", conversation, app.sequence_id, last.name, state, "completed")
        return state["reply"]

    return respond


def _sqlite(store: str) -> sqlite3.Connection:
    connection = sqlite3.connect(store.removeprefix("sqlite:///"), check_same_thread=False)
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
    return connection


def _saver(store: str) -> Any:
    if store.startswith("sqlite"):
        return SqliteSaver(_sqlite(store))
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg_pool import ConnectionPool

    saver = PostgresSaver(ConnectionPool(store, min_size=_POOL_SIZE, kwargs={"autocommit": True}, open=True))
    saver.setup()
    return saver


def _persister(store: str) -> BaseStatePersister:
    if store.startswith("sqlite"):
        return SQLitePersister(":memory:", connection=_sqlite(store))
    import psycopg2
    from burr.integrations.persisters.b_psycopg2 import PostgreSQLPersister

    connection = psycopg2.connect(store)
    connection.autocommit = True  # which spares it the round trips of BEGIN and COMMIT
    return PostgreSQLPersister(connection)


class _Persisters(BaseStatePersister):
    """Each of Burr's persisters has one connection, so threads take turns with a pool of them."""

    def __init__(self, store: str) -> None:
        self._idle: SimpleQueue[BaseStatePersister] = SimpleQueue()
        for _ in range(1 if store.startswith("sqlite") else _POOL_SIZE):
            persister = _persister(store)
            persister.initialize()
            self._idle.put(persister)

    @contextmanager
    def _one(self) -> Iterator[BaseStatePersister]:
        persister = self._idle.get()
        try:
            yield persister
        finally:
            self._idle.put(persister)

    def is_initialized(self) -> bool:
        return True

    def list_app_ids(self, *arguments: Any, **options: Any) -> list[str]:
        with self._one() as persister:
            return persister.list_app_ids(*arguments, **options)

    def load(self, *arguments: Any, **options: Any) -> Any:
        with self._one() as persister:
            return persister.load(*arguments, **options)

    def save(self, *arguments: Any, **options: Any) -> None:
        with self._one() as persister:
            persister.save(*arguments, **options)
