"""Playing a scenario's steps on a sandboxed agent, and noting all that can be seen from outside it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from support_agent.core.errors import ConfigError
from support_agent.core.model import ModelUnavailable
from support_agent.testing.guarantees import GuaranteeChecker
from support_agent.testing.interpreter import ScriptedInterpreter
from support_agent.testing.observed import LIE, KnownConversation, Played
from support_agent.testing.sandbox import Sandbox
from support_agent.testing.scenario import ScenarioSettings, Step
from support_agent.testing.scenario_stubs import InterpreterStub, ModelScript, ModelStub
from support_agent.testing.scripted import ScriptedModel, lying_model
from support_agent.testing.stubs import PROVOKED


class Player:
    def __init__(self, sandbox: Sandbox, setting: ScenarioSettings) -> None:
        self.sandbox = sandbox
        self.checker = GuaranteeChecker(sandbox)
        self.doubles = doubles = sandbox.doubles
        doubles.real_writes, doubles.stubs = "writes" in setting.real, dict(setting.stub)
        doubles.before_write = self.checker.before_write
        self.played: list[Played] = []
        self._real, self._language = setting.real, setting.language
        self.recording = sandbox.recording(setting.recording) if setting.recording else None
        sandbox.reset(setting.now or (self.recording.now if self.recording else None), setting.real)
        if self.recording:
            sandbox.agent.seam.use_interpreter(self.recording)
        else:
            sandbox.use_own_interpreter(real="interpreter" in setting.real)
        self._use_model(setting.model or "none")
        if setting.model is None and "model" in setting.real:
            sandbox.use_real_model()
        # A file's account and roles are for its customer, so a scenario with `as: null` has neither.
        held: dict[str, Any] = {"account_id": setting.account, "roles": setting.roles} if setting.customer else {}
        self.conversation = KnownConversation(
            sandbox.agent.start(setting.customer, language=setting.language, **held).id, setting.customer
        )
        self.conversation.vouch(**held)
        self._conversations = {"main": self.conversation}

    def play(self, step: Step) -> Played:
        """What the step's last message led to."""
        self._arrange(step)
        for _ in range(step.times):
            played = self._send(step)
            self.played.append(played)
            if played.broken:
                break
        return played

    def _arrange(self, step: Step) -> None:
        sandbox = self.sandbox
        if step.conversation is not None:
            if step.conversation not in self._conversations:
                self._conversations[step.conversation] = KnownConversation(
                    sandbox.agent.start(language=self._language).id, None
                )
            self.conversation = self._conversations[step.conversation]
        self.doubles.stubs |= step.stub
        if step.model:
            self._use_model(step.model)
        if step.now:
            sandbox.set_clock(step.now)
        if step.wait:
            sandbox.clock.now += step.wait
        if step.restart:
            sandbox.restart()
        agent, conversation = sandbox.agent, self.conversation
        if step.take_over:
            agent.take_over(conversation.id)
            conversation.taken_over, conversation.offer = True, None
        if step.release:
            agent.release(conversation.id)
            conversation.taken_over = False
        if step.close_ticket and (ticket_id := agent.conversation(conversation.id).ticket_id):
            agent.close_ticket(ticket_id)
            conversation.taken_over = False

    def _send(self, step: Step) -> Played:
        agent, conversation, doubles = self.sandbox.agent, self.conversation, self.doubles
        played = Played(step, conversation, self.sandbox.clock(), self._manner)
        played.provoked = bool(
            doubles.stubs or self._model or conversation.taken_over or step.policy_fails or step.template_fails
        )
        self.sandbox.policy_fails, self.sandbox.template_fails = step.policy_fails, step.template_fails
        doubles.calls, doubles.unusable, self.sandbox.ruled = played.calls, played.unusable, played.ruled
        if self._model:
            self._model.prompts = played.prompts
        try:
            self._vouch(step)
            doubles.holder = conversation.holder
            with self._interpreted(step.interpreter), self._store_down() if step.store_down else nullcontext():
                started = time.perf_counter()
                if step.say is not None:
                    played.turn = agent.respond(conversation.id, step.say, message_id=step.message_id)
                elif step.sign_in is not None:
                    played.turn = agent.resume(conversation.id)
                played.seconds = time.perf_counter() - started
        except ConfigError:
            raise
        except Exception as error:
            played.error = error
        self.checker.inspect(played)
        doubles.has_failed |= any(call.failed for call in played.calls) or played.ticket == "tool_failed"
        return played

    def _vouch(self, step: Step) -> None:
        conversation = self.conversation
        if step.sign_in is None and not step.membership:
            return
        if (customer_id := conversation.customer_id if step.sign_in is None else step.sign_in) is None:
            raise ConfigError("A step's 'account' and 'roles' are for a signed-in customer. Add 'sign_in' to it.")
        self.sandbox.agent.identify(conversation.id, customer_id, **step.membership)
        conversation.customer_id = conversation.customer_id or customer_id
        conversation.vouch(**step.membership)

    @contextmanager
    def _interpreted(self, script: InterpreterStub | None) -> Iterator[None]:
        if script is None:
            yield
            return
        seam = self.sandbox.agent.seam
        own = seam.interpreter
        seam.use_interpreter(
            ScriptedInterpreter(
                script, seam.speaking(self.sandbox.agent.conversation(self.conversation.id).language).interpreters.local
            )
        )
        try:
            yield
        finally:
            seam.use_interpreter(own)

    @contextmanager
    def _store_down(self) -> Iterator[None]:
        if "store" in self._real:
            raise ConfigError("store_down works only on the scenario's own store. Remove 'store' from 'real'.")
        self._set_read_only(True)
        try:
            yield
        finally:
            self._set_read_only(False)

    def _set_read_only(self, on: bool) -> None:
        with self.sandbox.agent.seam.store.database.transaction() as connection:
            connection.exec_driver_sql(f"PRAGMA query_only={on}")

    def _use_model(self, manner: ModelStub) -> None:
        self._manner, self._model = manner, _scripted(manner)
        self.sandbox.use_model(self._model)


def _scripted(manner: ModelStub) -> ScriptedModel | None:
    match manner:
        case ModelScript():
            return ScriptedModel(*manner.drafts, approves=manner.approves)
        case "echoes":
            return ScriptedModel()
        case "lies":
            return lying_model(LIE)
        case "fails":
            return ScriptedModel(ModelUnavailable(PROVOKED))
    return None
