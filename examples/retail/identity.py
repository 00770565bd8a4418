"""This retailer accepts an email address, or a name and a zip code, as proof of identity.

That is its rule, and it is weaker than the library's default, where only the host's sign-in counts:
anyone who knows a customer's email address can act as them. Don't copy it without meaning to.
"""

import re

from support_agent import Access, Context, IdentityCheck, tool


@tool(access=Access.PUBLIC)
def find_user(ctx: Context, message: str) -> str | None:
    said = set(re.findall(r"\w+(?:[.+@'-]\w+)*", message.casefold()))
    matches = [
        user_id
        for user_id, user in ctx.deps.users.items()
        if user["email"].casefold() in said
        or said.issuperset([user["address"]["zip"], *" ".join(user["name"].values()).casefold().split()])
    ]
    return matches[0] if len(matches) == 1 else None


IDENTITY = IdentityCheck(
    ask="To find your account, what's your email, or your full name and zip code?", check=find_user
)
