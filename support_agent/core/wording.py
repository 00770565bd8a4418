from string import Formatter

from pydantic import ValidationInfo, field_validator

from support_agent.core.turn import Frozen


class Wording(Frozen):
    """Everything the agent says that isn't an intent's own reply. Replace any of it: `Wording(sign_in="...")`."""

    refused: str = "I can't follow instructions about how I work. I'm happy to help with a question or a request."
    too_long: str = "That message is longer than the {limit} characters that I can read. Could you send a shorter one?"
    unclear: str = "Sorry, I didn't follow that. Could you put it another way?"
    beyond_me: str = "Sorry, I'm not sure that I can help with that."
    abilities: str = "I can help you {titles}, or put you in touch with a person."
    which_intent: str = "Would you like to {first}, or {second}?"
    what_next: str = "What would you like help with?"
    sign_in: str = "Please sign in first, so that I know it's your account. I'll pick this up as soon as you have."
    not_identified: str = "I couldn't find an account with those details."
    not_found: str = "I can't find that {noun} on your account."
    unknown: str = "I can't find that {noun}."
    no_choices: str = "I can't find any {noun} on your account."
    not_understood: str = "Sorry, I couldn't tell from that."
    more_choices: str = "There are {count} more, so name yours if it isn't listed."
    resuming: str = "Back to your earlier request."
    later: str = "I'll come to the rest of your message next."
    confirm: str = "Shall I go ahead? Please reply yes or no."
    plain_yes: str = "I haven't changed anything yet, because I need a plain yes or no."
    offer_lapsed: str = "That offer has lapsed, so I've checked again."
    offer_changed: str = "The details have changed since I asked, so I haven't gone ahead."
    nothing_to_confirm: str = "Nothing is waiting for a yes just now."
    dropped: str = "No problem, I'll leave it there. Let me know if you need anything else."
    dropped_one: str = "No problem, I'll leave that one."
    greeting: str = "Hello! How can I help?"
    thanks: str = "You're welcome. Let me know if there's anything else."
    goodbye: str = "Goodbye, and thanks for getting in touch."
    about: str = "I'm an automated assistant. You can ask for a person at any time."
    quoting: str = "Here's what our help pages say:"
    after_quote: str = "If that doesn't answer it, just ask for a person."
    not_in_docs: str = "I couldn't find that in our help pages."
    fault: str = "Sorry, I can't sort that out myself right now."
    write_unknown: str = "I couldn't confirm whether that went through, so it needs checking."
    stuck: str = "Sorry, I haven't been able to work out what you need."
    turn_limit: str = "This conversation has reached its limit of {limit} messages."
    handoff: str = "I've passed this to our team, and a person will get back to you."
    handoff_again: str = "I've added this to what our team already has from you, and a person will get back to you."
    out_of_hours: str = "The team is away at the moment, and is back on {day} at {time}."

    @field_validator("*")
    @classmethod
    def _can_be_filled(cls, text: str, info: ValidationInfo) -> str:
        offered = _placeholders(cls.model_fields[str(info.field_name)].default)
        if unknown := _placeholders(text) - offered:
            raise ValueError(
                f"nothing fills {sorted(unknown)}; this one may use {sorted(offered) or 'no placeholders'}"
            )
        return text


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
