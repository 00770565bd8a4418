"""Finding conversations and working in them, with an operator's key or the backend's."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from support_agent.core.records import Action, Exchange, Listed, Ticket, View
from support_agent.interfaces.http.bodies import After, Body, BodyId, Id, Seen, Text
from support_agent.interfaces.http.conversations import ConversationStatus
from support_agent.interfaces.http.routing import Call, OperatorRoute

router = APIRouter(prefix="/v1", tags=["operators"], route_class=OperatorRoute)
_ONE = "/conversations/{conversation_id:path}"


class ReplyBody(Body):
    text: Text
    message_id: BodyId | None = None
    """Sending it again adds nothing, so a retry is safe."""


class Queue(BaseModel):
    operator: str | None
    counts: dict[View, int]


class Overview(ConversationStatus):
    channel: str | None
    exchanges: list[Exchange]
    actions: list[Action]
    tickets: list[Ticket]


@router.get("/queue")
async def queue(call: Call) -> Queue:
    """Whose key this is, and how many conversations each view has. Counting stops at 1,000."""
    store = call.service.agent.seam.store
    await call.service.offload(store.sweep)
    counts = await call.service.offload(store.listing.counts, call.operator)
    return Queue.model_validate({"operator": call.operator, "counts": counts})


@router.get("/conversations")
async def list_conversations(
    call: Call,
    search: Annotated[str, Query(max_length=500)] = "",
    view: View = "all",
    oldest_first: bool = False,
    after: Annotated[str | None, Query(max_length=4096)] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
) -> list[Listed]:
    """Those that have every word of `search`, the latest first. For more, pass the last `cursor` as `after`."""
    find = call.service.agent.conversations
    return await call.service.offload(
        find, search, view=view, operator=call.operator, oldest_first=oldest_first, after=after, limit=limit
    )


@router.get(f"{_ONE}/messages")
async def history(call: Call, conversation_id: Id, after: After = 0) -> list[Exchange]:
    """Each message with its turn and its trace, oldest first. `after` is the last `number` that you have."""
    return await call.service.offload(call.service.agent.history, conversation_id, after=after)


@router.get(f"{_ONE}/overview")
async def overview(call: Call, conversation_id: Id, after: After = 0) -> Overview:
    """The summary, the messages, who did what, and the tickets without their transcripts."""
    agent = call.service.agent

    def read() -> Overview:
        conversation, tickets = agent.conversation(conversation_id), agent.seam.store.tickets
        return Overview.of(
            conversation,
            exchanges=agent.history(conversation_id, after=after),
            actions=agent.seam.store.operators.actions(conversation_id),
            tickets=[each.model_copy(update={"transcript": []}) for each in tickets.of_conversation(conversation_id)],
        )

    return await call.service.offload(read)


@router.post(f"{_ONE}/read", status_code=204)
async def mark_read(call: Call, conversation_id: Id, body: Seen) -> None:
    await call.service.offload(call.service.agent.seam.store.listing.mark_read, conversation_id, body.seen)


@router.post(f"{_ONE}/takeover")
async def take_over(call: Call, conversation_id: Id) -> ConversationStatus:
    """Until release, the agent stores messages, calls no tool and says nothing."""
    agent = call.service.agent
    return ConversationStatus.of(await call.service.offload(agent.take_over, conversation_id, operator=call.operator))


@router.post(f"{_ONE}/reply")
async def reply(call: Call, conversation_id: Id, body: ReplyBody) -> ConversationStatus:
    """Add a person's reply, which takes the conversation over."""
    service = call.service
    service.check_length(body.text)
    await service.offload(
        service.agent.reply, conversation_id, body.text, operator=call.operator, message_id=body.message_id
    )
    return await get_conversation(call, conversation_id)


@router.post(f"{_ONE}/release")
async def release(call: Call, conversation_id: Id) -> ConversationStatus:
    """Hand the conversation back to the agent."""
    agent = call.service.agent
    return ConversationStatus.of(await call.service.offload(agent.release, conversation_id, operator=call.operator))


@router.get(_ONE)
async def get_conversation(call: Call, conversation_id: Id) -> ConversationStatus:
    return ConversationStatus.of(await call.service.offload(call.service.agent.conversation, conversation_id))
