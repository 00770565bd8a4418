"""Erasure, metrics, and what the agent is made of."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel

from support_agent.core.turn import State
from support_agent.interfaces.http.bodies import Id
from support_agent.interfaces.http.routing import Call, KeyRoute, OperatorRoute
from support_agent.machine.catalogue import ToolEntry
from support_agent.machine.table import FINAL, MOVES

router = APIRouter(route_class=KeyRoute)
for_operators = APIRouter(route_class=OperatorRoute)


class Erased(BaseModel):
    conversations: int


class Move(BaseModel):
    source: State
    event: str
    target: State


class Diagram(BaseModel):
    working: list[State]
    final: list[State]
    moves: list[Move]


@router.delete("/v1/customers/{customer_id:path}", tags=["customers"])
async def erase_customer(call: Call, customer_id: Id) -> Erased:
    """Delete the customer's conversations, with their messages, traces and tickets."""
    return Erased(conversations=await call.service.offload(call.service.agent.erase, customer_id))


@router.get("/v1/tools", tags=["agent"])
async def list_tools(call: Call) -> list[ToolEntry]:
    """The tools, as the registry enforces them."""
    return call.service.agent.seam.catalogue()


@for_operators.get("/v1/diagram", tags=["agent"])
async def diagram() -> Diagram:
    """The transition table."""
    return Diagram(
        working=[state for state in State if state not in FINAL],
        final=[state for state in State if state in FINAL],
        moves=[Move(source=source, event=event, target=target) for (source, event), target in MOVES.items()],
    )


@router.get("/metrics", tags=["operations"], response_class=PlainTextResponse)
async def metrics(call: Call) -> Response:
    """For Prometheus, summed over this server's workers."""
    return Response(await call.service.offload(call.service.metrics.exposition), media_type=CONTENT_TYPE_PLAIN_0_0_4)
