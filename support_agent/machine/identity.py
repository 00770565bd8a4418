"""Establishing who the customer is, before any account tool runs."""

from support_agent.machine.run import Pass, Stop


async def require_identity(current: Pass) -> None:
    run, request, identity = current.run, current.request, current.run.setup.identity
    if run.customer_id is not None:
        return
    if identity is None:
        current.say("sign_in")
    elif run.memory.identity_tries > run.setup.limits.tries:
        raise Stop(current.escalate("not_identified", "not_identified"))
    else:
        answered = request.awaits == "identity" and request.answer is not None
        # Details often come one at a time: a name, and then a postcode.
        said = f"{run.memory.credentials}\n{run.message}".strip()
        permit = current.permit({identity.check: None})
        found = await run.setup.registry.call(identity.check, {"message": said}, permit)
        if found.value:
            run.customer_id, run.memory.credentials = str(found.value), ""
            return
        run.memory.credentials = run.message
        run.memory.identity_tries += 1
        if run.memory.identity_tries > run.setup.limits.tries:
            raise Stop(current.escalate("not_identified", "not_identified"))
        if answered:
            current.say("not_identified")
        current.sentences += current.fill(identity.ask, "identity.ask")
    request.awaits = "identity"
    run.memory.pending = request
    raise Stop("ask")
