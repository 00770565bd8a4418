"""Tickets, with an operator's key or the backend's."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query

from support_agent.core.records import Ticket
from support_agent.interfaces.http.bodies import Id, Seen
from support_agent.interfaces.http.routing import Call, OperatorRoute

router = APIRouter(prefix="/v1/tickets", tags=["tickets"], route_class=OperatorRoute)


@router.get("")
async def list_tickets(
    call: Call,
    status: Literal["open", "closed"] | None = None,
    after: Id | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> list[Ticket]:
    """Oldest first. For the next page, pass the last id as `after`."""
    return await call.service.offload(call.service.agent.tickets, status, after=after, limit=limit)


@router.get("/{ticket_id}")
async def get_ticket(call: Call, ticket_id: Id) -> Ticket:
    return await call.service.offload(call.service.agent.ticket, ticket_id)


@router.post("/{ticket_id}/retry")
async def retry_delivery(call: Call, ticket_id: Id) -> Ticket:
    """Try again now whatever of this ticket hasn't been delivered."""
    return await call.service.offload(call.service.agent.retry_ticket, ticket_id)


@router.post("/{ticket_id}/close")
async def close_ticket(call: Call, ticket_id: Id, body: Seen | None = None) -> Ticket:
    """The agent has the conversation again. With `seen`, it is a 409 if the customer has written since."""
    close, seen = call.service.agent.close_ticket, body.seen if body else None
    return await call.service.offload(close, ticket_id, operator=call.operator, seen=seen)


@router.post("/{ticket_id}/reopen")
async def reopen_ticket(call: Call, ticket_id: Id) -> Ticket:
    return await call.service.offload(call.service.agent.reopen_ticket, ticket_id, operator=call.operator)
