"""A channel's events: stored without their secrets, and then put to the agent."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from support_agent.agent import Agent
from support_agent.channels import notes
from support_agent.channels.clearing import Clearing, sender_digest
from support_agent.channels.protocol import Channel, Echo, Event, Message, PersonReplied, Status
from support_agent.channels.state import QueuedEvent, ThreadState
from support_agent.core.commands import Handoff
from support_agent.core.drivers import finish
from support_agent.core.errors import NotFound
from support_agent.core.outgoing import Handover, Note, Outgoing, Reply
from support_agent.core.records import Conversation, new_id
from support_agent.core.sign_in import SignIn
from support_agent.core.turn import State, Turn
from support_agent.machine.incoming import Incoming
from support_agent.storage.bindings import bind
from support_agent.storage.counters import Counters, counter_key
from support_agent.storage.threads import Threads


class Inbox:
    def __init__(self, agent: Agent, channel: Channel, sign_in: SignIn | None, on_turn: Callable[[Turn], None]) -> None:
        self._agent, self._channel, self._store = agent, channel, agent.seam.store
        self._threads, self._counters = Threads(self._store.database), Counters(self._store.database)
        self._on_turn = on_turn
        self._live = agent.seam.live_intents(channel.live, draft=channel.mode == "draft")
        self._only_drafts = self._live is not None and not self._live
        self._sign_in = sign_in if sign_in and sign_in.send_code else None
        if self._sign_in and channel.answer_seconds:
            self._sign_in = replace(self._sign_in, code_seconds=channel.answer_seconds)
        self._clearing = Clearing(agent, channel, self._sign_in)

    def store(self, events: Sequence[Event]) -> None:
        for thread, group in groupby(events, lambda event: event.thread):
            batch, key = list(group), f"{self._channel.name}:{thread}"
            try:
                conversation = self._agent.conversation(key)
            except NotFound:
                if all(isinstance(event, Status | Echo) for event in batch):
                    continue
                conversation = self._store.conversations.start(key, None, self._agent.seam.clock(), self._channel.name)
            if email := next((event.email for event in batch if event.email), None):
                bind(self._store.database, key, email, None)
            rows = [(event.id, self._clearing.cleared(conversation, event).model_dump_json()) for event in batch]
            state, now = ThreadState(id=thread).model_dump_json(), self._agent.seam.clock().timestamp()
            sender = next(filter(None, (sender_digest(self._channel, event) for event in batch)), None)
            self._threads.receive(key, self._channel.name, sender, state, now, rows)

    def handle(self, key: str, state: ThreadState, waiting: QueuedEvent, being_taken: bool) -> list[Outgoing]:
        """It changes `state`. After a crash it runs again, and comes to the same without a second turn."""
        conversation, event = self._agent.conversation(key), waiting.event
        state.address = event.address or state.address
        if isinstance(event, Status):
            self._follow_status(conversation, state, event)
        elif isinstance(event, PersonReplied):
            self._follow_person(conversation, state, event)
        elif isinstance(event, Message):
            return self._answer(conversation, state, event, waiting.received_at, being_taken)
        return []

    def give_up(self, key: str, reason: str, note: Note) -> list[Outgoing]:
        """Leave it to a person, with no word to the customer."""
        if self._only_drafts:
            return [note]
        self._agent.take_over(key)
        return [note, Handover(reason=reason)]

    def _follow_status(self, conversation: Conversation, state: ThreadState, status: Status) -> None:
        if state.is_outdated(status):
            return
        if status.with_person:
            self._take_over(conversation)
        elif status.changed or state.with_person:
            state.handed_back_at = status.at or 0
            if conversation.ticket_id:
                self._agent.close_ticket(conversation.ticket_id)
            elif conversation.taken_over:
                self._agent.release(conversation.id)
        state.with_person, state.status_at = status.with_person, status.at or state.status_at

    def _follow_person(self, conversation: Conversation, state: ThreadState, replied: PersonReplied) -> None:
        if replied.text:
            turn, now = Turn(state=State.ESCALATED, reply=replied.text), self._agent.seam.clock()
            self._store.takeover.add_operator_reply(conversation.id, turn, None, now, replied.id, is_sent=True)
        if not state.is_outdated(replied):
            self._take_over(conversation)
        elif not conversation.taken_over:  # it has been handed back since
            self._agent.release(conversation.id)

    def _answer(
        self, conversation: Conversation, state: ThreadState, message: Message, received_at: float, being_taken: bool
    ) -> list[Outgoing]:
        key, reason, outgoing = conversation.id, message.needs_person, []
        if conversation.customer_id is None:
            state.sender = message.sender
            if message.customer_id:
                self._agent.identify(key, message.customer_id)
        elif message.customer_id == conversation.customer_id:
            state.sender = message.sender
        elif message.customer_id or message.sender != (state.sender or message.sender):
            reason = "other_sender"
        if being_taken:
            self._take_over(conversation)
        elif self._floods(conversation, message):
            note = notes.of_unanswered("this sender has begun too many threads in an hour")
            outgoing = self.give_up(key, "too_many_threads", note)
        reply_to = state.answered_turn(message, received_at, self._threads.delivered(key))
        state.position = max(state.position, message.position or 0)
        if earlier := self._store.conversations.find_turn(key, message.id):
            return outgoing + self._outgoing(key, earlier[1])
        incoming = Incoming(
            key,
            message.text,
            message_id=message.id,
            given=partial(Handoff, reason=reason) if reason else None,
            live=self._live,
            reply_to=None if self._follows_a_person(conversation) else reply_to,
            unthreaded=message.unthreaded,
            sign_in=self._sign_in,
            offer_seconds=self._channel.answer_seconds,
        )
        self._on_turn(turn := finish(self._agent.seam.take_turn(self._agent.seam.sync_driver, incoming)))
        return outgoing + self._outgoing(key, turn)

    def _outgoing(self, key: str, turn: Turn) -> list[Outgoing]:
        if turn.draft:
            return [notes.of_draft(turn.draft, turn.missing)] if turn.draft.reply else []
        outgoing: list[Outgoing] = []
        if turn.reply:
            outgoing.append(Reply(id=new_id("snd"), turn=turn.number, text=turn.reply, choices=turn.choices))
        elif any(call.writes for call in turn.tools):
            outgoing.append(notes.of_unanswered("a person took over during a write. See the agent's console"))
        if turn.ticket:
            self._agent.take_over(key)
            outgoing += [notes.of_handoff(self._agent.ticket(turn.ticket.id)), Handover(reason=turn.ticket.reason)]
        return outgoing

    def _follows_a_person(self, conversation: Conversation) -> bool:
        """After a draft the customer answers whatever a person said. No offer is open then."""
        last = [] if self._live is None else self._agent.history(conversation.id, after=conversation.turns - 1)
        return any(each.turn.draft or each.author == "operator" for each in last)

    def _floods(self, conversation: Conversation, message: Message) -> bool:
        if (limit := self._channel.threads_per_hour) is None or conversation.turns or self._only_drafts:
            return False
        counter = counter_key(f"{self._channel.name} {message.sender}", "new threads from a sender")
        return self._counters.add({counter: 1}, 3600)[counter][0] > limit

    def _take_over(self, conversation: Conversation) -> None:
        if not conversation.taken_over:
            self._agent.take_over(conversation.id)
