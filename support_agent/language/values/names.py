"""A person's name: the whole of an answer, what follows "my name is", or what is written like one."""

import re

from support_agent.language.pack import AnyCase, Section, Words
from support_agent.language.thesaurus import thesaurus
from support_agent.language.values.found import Found, Setting
from support_agent.language.values.lead_in import core_of
from support_agent.language.vocabulary import Vocabulary, stem

_PART = re.compile(r" ?([^\W\d_]\.|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff]|['’-](?=\w))*+)(?![\w@])")
_CAPITALISED = re.compile(r"(?<=[a-z] )(?<!day )[A-Z][a-z]{1,20} [A-Z][a-z'’-]{1,30}(?![\w'’]| [A-Z\d])")
_MOST_PARTS = 7
_BEFORE_AN_ADDRESS = re.compile(
    r"(?<![^ ])(?=(?P<name>\w{2,30} [\w'’-]{2,30})\W{1,3}(?:\w\w )?(?P<user>[\w.+-]{1,64})@)"
)


class NameWords(Section):
    file = "names"

    introduces: AnyCase
    titles: Words
    """A full stop after one doesn't end the name."""
    also_names: Words
    """Ordinary words that are names, or parts of them."""


def names(text: str, setting: Setting) -> list[Found]:
    known = setting.pack[NameWords]
    found = [name for cue in known.introduces.finditer(text) if (name := _name_at(text, cue.end(), setting))]
    found = found or _before_an_address(text) or ([] if setting.expected else _in_capitals(text, setting))
    if found or not setting.expected:
        return found
    start, end = core_of(text, setting.pack)
    name = _name_at(text, start, setting)
    is_all = name and not text[name.end : end].strip(" .!")
    return [name._replace(marked=False)] if name and is_all else []


def _before_an_address(text: str) -> list[Found]:
    """Two words with capitals, one of which the address bears out."""
    pairs = _BEFORE_AN_ADDRESS.finditer(text) if "@" in text else ()
    return [
        Found(*pair.span("name"), (pair["name"],))
        for pair in pairs
        if pair["name"].istitle() and any(part in pair["user"].lower() for part in pair["name"].lower().split())
    ]


def _in_capitals(text: str, setting: Setting) -> list[Found]:
    """Two words with capitals in mid-sentence, of which neither is a word of the language."""
    pack, common = setting.pack, thesaurus(setting.pack)
    ordinary = pack[Vocabulary].small | pack[NameWords].titles
    return [
        Found(*pair.span(), (pair[0],))
        for pair in _CAPITALISED.finditer(text[:300])
        if common and not any(word in ordinary or stem(word, pack) in common for word in pair[0].lower().split())
    ]


def _name_at(text: str, start: int, setting: Setting) -> Found | None:
    known, vocabulary = setting.pack[NameWords], setting.pack[Vocabulary]
    position, end = start, start
    for count in range(_MOST_PARTS + 1):
        if not (part := _PART.match(text, position)):
            break
        word = part[1].lower().replace("’", "'")
        # A capital marks a surname such as Long or Day, but says nothing at the start.
        is_surname = count and part[1].istitle() and word not in vocabulary.function_words
        if vocabulary.is_ordinary(word) and not is_surname and word not in known.also_names | known.titles:
            break
        if count == _MOST_PARTS:
            return None
        position = part.end() + (word in known.titles and text.startswith(".", part.end()))
        end = end if word in known.titles else part.end()
    return Found(start, end, (text[start:end].strip(),)) if end > start else None
