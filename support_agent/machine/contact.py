"""Taking an anonymous customer's address or number, so that a person can answer their ticket."""

from support_agent.core.commands import AskDocs
from support_agent.dialogue.state import ForConsent, ForSlot
from support_agent.language.contact import contact_in
from support_agent.language.mail import read_letter
from support_agent.machine.run import Run

CONTACT_GIVEN = "contact_given"
_MOST_WORDS = 25


def needs_contact(run: Run) -> bool:
    """Nobody could answer a ticket without being told where."""
    return run.customer_id is None and run.conversation.channel is None and run.incoming.given is not AskDocs


def contact(run: Run) -> str | None:
    return contact_in(run.message.strip()) if needs_contact(run) else None


def gives_contact(run: Run) -> bool:
    """Whether that is all that the message is for."""
    if not run.conversation.ticket_id or isinstance(run.dialogue.waiting, ForSlot | ForConsent) or not contact(run):
        return False
    if "?" in run.message or len(run.message.split()) > _MOST_WORDS or (run.setup.identity and run.dialogue.pending):
        return False
    return not run.setup.interpreters.local.matter_for_a_person(read_letter(run.message, pack=run.pack))
