"""The one command that a message's moves come to for the request in hand, by what the agent waits for."""

from typing import NamedTuple

from support_agent.core.commands import Command, Correct, Fill, Unclear, Wait, Withdraw
from support_agent.interpret.clauses import Clause
from support_agent.interpret.context import Context
from support_agent.interpret.opening import without_a_request
from support_agent.interpret.roles import AGAIN, ANSWER, CHANGE, UNSURE, WAIT, WITHDRAW
from support_agent.interpret.weighing import NOTHING
from support_agent.language.text import fold

_FEWEST_WORDS_OF_A_REMARK = 3


class Moves(NamedTuple):
    """The part of a message that makes no other request."""

    roles: dict[Clause, str]
    """Of each of its clauses, in order."""
    text: str
    has_asides: bool

    def clauses(self, *roles: str) -> list[Clause]:
        return [clause for clause, role in self.roles.items() if role in roles]

    @property
    def takes_it_back(self) -> bool:
        """In "I've changed my mind, only the lamp", what comes last stands."""
        standing = self.clauses(WITHDRAW, ANSWER, AGAIN)[-1:]
        return bool(standing) and self.roles[standing[0]] == WITHDRAW and not self.clauses(CHANGE)


def at_a_question(moves: Moves, context: Context) -> Command | None:
    message, text = context.message, moves.text
    if moves.takes_it_back:
        return Withdraw()
    if moves.clauses(CHANGE) and ((slot := context.changed_slot(text)) or not moves.clauses(ANSWER)):
        return Correct(text, slot=slot)
    if answers := moves.clauses(ANSWER, AGAIN):
        valued = any(map(context.gives_a_value, answers))
        meant = [c.text for c in moves.roles if message.grammar.corrects.search(c.folded) and context.gives_a_value(c)]
        return Unclear(text, "remark") if message.is_a_remark and not valued else Fill(meant[-1] if meant else text)
    if moves.has_asides:
        return None
    if moves.clauses(WAIT):
        return Wait()
    if _is_in_passing(moves, context):
        return Unclear(text, "remark")
    return Unclear(text) if context.asked and context.asked.is_free_text and moves.clauses(UNSURE) else Fill(text)


def at_an_offer(moves: Moves, context: Context) -> Command | None:
    message, is_open = context.message, bool(context.consent and context.consent.offer)
    if moves.takes_it_back:
        return Withdraw()
    if objection := _objection(moves, context):
        return objection
    if moves.has_asides:  # after "yes, and where is …" the customer must hear that nothing has been done yet
        agrees = is_open and message.says_yes and message.own[0].kind == "agreement"
        return Unclear(message.text, "nothing_to_confirm") if agrees else None
    if moves.clauses(WAIT):
        return Wait()
    if (message.says_yes and not is_open) or (moves.clauses(AGAIN, CHANGE) and not message.says_yes):
        return Correct(moves.text)
    if not is_open:
        return without_a_request(message, context.state)
    return Unclear(moves.text, "remark" if _is_in_passing(moves, context) else "unclear")


def _objection(moves: Moves, context: Context) -> Correct | Withdraw | None:
    """It doesn't rest on the roles alone, since an offer that was objected to must never be made again."""
    message = context.message
    # The reason for a pause, or for another request, objects to nothing.
    is_explaining = moves.has_asides or moves.clauses(WAIT)
    told = [c for c in message.content if c in (moves.clauses(CHANGE, AGAIN) if is_explaining else moves.roles)]
    changed = context.changed_slot(" ".join(clause.text for clause in told))
    changed = changed or context.other_choice(" ".join(clause.folded for clause in moves.clauses(CHANGE, AGAIN)))
    corrects = any(message.grammar.corrects.search(clause.folded) for clause in told)
    is_restated = any(_only_restates(clause, context) for clause in moves.clauses(CHANGE, AGAIN))
    if changed or corrects or (moves.clauses(CHANGE) and (message.says_no or not (is_restated or message.says_yes))):
        unheard = [clause.text for clause in moves.clauses(CHANGE) if clause not in message.content]  # "just Team"
        text = moves.text if moves.has_asides else " ".join([message.new_values, *unheard]).strip()
        return Correct(text, rejects=True, slot=changed or _disputed(context))
    if message.says_no and not (moves.clauses(WAIT) and not message.content):
        return Correct(moves.text, rejects=True, slot=_disputed(context)) if moves.clauses(AGAIN) else Withdraw()
    if any(clause.is_negated or _finds_fault(clause, context) for clause in told):
        return Correct(rejects=True, slot=_disputed(context))
    names_a_number = any(map(str.isdigit, "".join(clause.folded for clause in told)))
    is_harmless = is_restated or (message.says_yes and all(reader.names_a_record for reader in context.filled))
    return Correct(moves.text, rejects=True) if names_a_number and not is_harmless else None


def _finds_fault(clause: Clause, context: Context) -> bool:
    """It tells of trouble with the offer or with one of its slots, or says anything of a value that was read back."""
    message = context.message
    is_of_the_offer = clause.opening.replace("'", " ").partition(" ")[0] in message.grammar.demonstratives
    if clause.tells_of_trouble and (is_of_the_offer or context.disputed_slot(clause.folded)):
        return True
    typed = (reader.typed for reader in context.filled if reader.typed and not (message.says_yes or clause.asks))
    return any(each.is_spoken_of(clause.text, message.router.pack) for each in typed)


def _only_restates(clause: Clause, context: Context) -> bool:
    """It makes the same request, and names nothing that the first didn't."""
    message, frame = context.message, context.frame
    if not frame or not any(each.intent == frame.intent and each.clause is clause for each in message.requests):
        return False
    said = message.lexicon.stems(fold(" ".join([frame.text, *map(str, frame.slots.values())])))
    return not context.other_choice(clause.folded) and message.lexicon.known.union(said).issuperset(clause.content)


def afterwards(moves: Moves, context: Context) -> Command | None:
    message = context.message
    is_open = context.filled and not (moves.has_asides or context.is_after_help or context.is_done)
    names = [clause for clause in moves.clauses(NOTHING) if is_open and clause.is_only_a_name and clause.subjects]
    if meant := moves.clauses(CHANGE, AGAIN) or names:
        naming = [c for c in moves.roles if c.is_only_a_name or (c.things and message.corrects)]
        text = " ".join(clause.text for clause in moves.roles if clause in meant or clause in naming)
        if moves.clauses(CHANGE) and not message.router.referenced(text):
            return Correct(text, rejects=True, slot=context.changed_slot(text) or _disputed(context))
        return Correct(text, slot=context.changed_slot(text))
    if moves.has_asides:
        return None
    if moves.clauses(WITHDRAW, WAIT):
        return Withdraw() if moves.clauses(WITHDRAW) else Wait()
    return without_a_request(message, context.state)


def _is_in_passing(moves: Moves, context: Context) -> bool:
    """Then it doesn't count as a failed try."""
    is_a_sentence = len(moves.text.split()) >= _FEWEST_WORDS_OF_A_REMARK
    return context.message.is_a_remark or (is_a_sentence and not moves.clauses(UNSURE))


def _disputed(context: Context) -> str:
    only = context.filled[0].slot.name if len(context.filled) == 1 and context.message.corrects else ""
    return context.disputed_slot(context.message.folded) or only
