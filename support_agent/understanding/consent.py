"""Reading a yes. It is a closed grammar: any word outside it means that the yes is qualified."""

import re
from collections.abc import Collection

_YES = (
    r"y|ye+s+|yea+h?|yep|yup|yas|aye|sure(?: thing)?|of course|absolutely|definitely|certainly|affirmative"
    r"|(?:i )?confirm(?:ed)?|(?:i )?agreed?|go ahead|go for it|go on|proceed|(?:let'?s )?do (?:it|that|so)|please do"
    r"|(?:(?:that|it)(?:'?s| is) |is )?(?:all )?correct|(?:that|it)(?:'?s| is) right|(?:sounds|looks) (?:good|right)"
)
# A yes by themselves, but "ok thanks" may only be a way of leaving.
_MILD_YES = r"ok(?:ay)?|alright|all right|(?:that'?s |that is )?fine"
_COURTESY = (
    r"please|pls|plz|thanks?(?: you)?(?: so much| very much| a lot)?|thx|ty|ta|cheers|great|perfect|lovely|brilliant"
    r"|good|oh|then|now|and|with|it|that|them|this|for me|i do|i am|i'?m sure|i am sure|i would|i'?d like (?:that|to)"
    r"|that(?: would|'d) be (?:great|good|lovely|perfect)|that works|(?:that'?s |that is )(?:it|the one)|you can"
    r"|mate|sir|madam|kindly|indeed|just|all good|spot on|exactly|awesome|cool"
)
_PHRASE = re.compile(rf"(?:(?P<yes>{_YES})|(?P<mild>{_MILD_YES})|(?P<courtesy>{_COURTESY})|(?P<word>\S+))(?: |$)")
_HARMLESS = re.compile("[.,!;:\\-'\"]*\\s+|[.,!;\\-]+|:\\)|[👍🙏✅✔👌😊🙂😀😁❤\ufe0f\U0001f3fb-\U0001f3ff]")
_THANKS = re.compile(r"\b(?:thanks?|thx|ty|ta|cheers)\b")
_LONGEST = 200


def is_plain_yes(folded: str, restating: Collection[str] = ()) -> bool:
    """`restating` holds the words that only say the offer again, as in "yes, cancel it"."""
    if len(folded) > _LONGEST:
        return False
    kinds = set()
    for phrase in _PHRASE.finditer(" ".join(_HARMLESS.sub(" ", folded).split())):
        if phrase.lastgroup == "word" and phrase["word"] not in restating:
            return False
        kinds.add(phrase.lastgroup)
    return "yes" in kinds or ("mild" in kinds and not _THANKS.search(folded))
