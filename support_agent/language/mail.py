"""Telling what a customer wrote this time from the salutation, signature and quoted history around it.

Only what can be accounted for is ever hidden from the reading of consent, or of a matter for a person.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, takewhile
from typing import Literal, NamedTuple

from support_agent.language.consent import ConsentWords
from support_agent.language.pack import ENGLISH, Pack, Pattern, Section, Words
from support_agent.language.sentences import sentences
from support_agent.language.text import fold, plain, words
from support_agent.language.vocabulary import Vocabulary, stem

_SIGNATURE_LINES = 10
_SENTENCE_LINES = 20
_MOST_LINES = 400
_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w.-]{1,255}")
_NAME = re.compile(r"[-~ ]{0,3}((?:[^\W\d_][^\W\d_'.-]{0,24}['.-]? ?){1,5})")
_RULE = re.compile(r"[-_=*]{1,80}")


class Mail(Section):
    file = "mail"

    salutation: Pattern
    closing: Pattern
    client_line: Pattern
    disclaimer: Pattern
    writer: Words
    attribution: Pattern
    separator: Pattern
    first_field: Pattern
    field: Pattern
    heading_words: Words
    talk: Words
    not_names: Words
    automatic: Pattern


class Said(NamedTuple):
    """An earlier message, and the reply that it got."""

    message: str
    reply: str


@dataclass(frozen=True, slots=True)
class Letter:
    body: str
    """Where requests and values are read from."""
    typed: str
    """All that the customer may have typed, wherever it stands."""
    answer: str | None
    """What consent is read from. None if the message holds something else that can't be accounted for."""
    quoted: tuple[str, ...] = ()
    """What it quotes from outside this conversation."""


class _Line(NamedTuple):
    text: str
    place: Literal["typed", "quoted", "history", "heading"]
    """`quoted` has a ">" before it. `history` stands under a heading with none, as Outlook quotes."""


def is_a_letter(message: str) -> bool:
    """Whether it may hold anything but its body, so that reading it needs the earlier messages."""
    return len(message.strip().splitlines()) > 1


def is_automatic(message: str, pack: Pack = ENGLISH) -> bool:
    return bool(pack[Mail].automatic.search(fold(message)))


def read_letter(message: str, earlier: Sequence[Said] = (), pack: Pack = ENGLISH) -> Letter:
    if not is_a_letter(message):
        text = " ".join(plain(message).split())
        return Letter(text, text, _Reader(pack).without_closing(text) if ". " in text and "," in text else text)
    reader = _Reader(pack)
    lines = reader.lines(message)
    typed = reader.without_salutation([line.text for line in lines if line.place == "typed" and line.text])
    body, details = reader.signed(typed[: reader.disclaimer_at(typed)])
    strays = [line for line in _unaccounted(lines, earlier, reader) if not reader.signs_off(line.text)]
    unmarked = [line.text for line in strays if line.place == "history"]
    # In a reply to us, a marked line that none of us wrote was typed inside the quotation.
    inline = [line.text for line in strays if line.place == "quoted" and earlier]
    return Letter(
        body="\n".join(body or unmarked),
        typed="\n".join([*body, *(line for line in details if not line.istitle()), *unmarked, *inline]),
        quoted=tuple(line.text for line in strays if body),
        answer=None if strays else "\n".join(reader.without_sign_off(typed, earlier)),
    )


class _Reader:
    def __init__(self, pack: Pack) -> None:
        self.pack, self._mail, self._consent = pack, pack[Mail], pack[ConsentWords]

    def lines(self, message: str) -> list[_Line]:
        raw = [" ".join(line.split()) for line in plain(message).splitlines()]
        texts = [line.lstrip("> ") for line in raw]
        lines: list[_Line] = []
        place: Literal["typed", "history"] = "typed"
        while (at := len(lines)) < len(raw):
            if size := self._heading(texts[at : at + 8]):
                lines += [_Line(text, "heading") for text in texts[at : at + size]]
                place = "history"
            elif raw[at].startswith(">"):
                lines.append(_Line(texts[at], "quoted"))
                place = "typed"  # where quoted lines are marked, the others are the customer's
            else:
                lines.append(_Line(texts[at], place))
        return lines

    def without_salutation(self, typed: list[str]) -> list[str]:
        if len(typed) > 1 and self._mail.salutation.fullmatch(first := fold(typed[0])):
            addressee = words(first)[1:]
            if len(addressee) > 3 or not (self.hedges(first) or self._mail.talk.intersection(addressee)):
                return typed[1:]
        return typed

    def disclaimer_at(self, typed: list[str]) -> int:
        """Where a firm's legal notice starts, or else the end."""
        at = next((at for at, line in enumerate(typed) if self._mail.disclaimer.search(line.lower())), len(typed))
        is_the_firms = self._mail.writer.isdisjoint(words(fold(" ".join(typed[at:]))))
        is_under_a_signature = typed[at:] and any(map(self._is_formula, typed[1:at][-_SIGNATURE_LINES:]))
        return at if is_the_firms and is_under_a_signature else len(typed)

    def signed(self, typed: list[str], *, by_name: bool = False) -> tuple[list[str], list[str]]:
        """The body, and a signature's details. A postscript, or whatever else goes on talking, stays in the body."""
        for start in range(max(1, len(typed) - _SIGNATURE_LINES), len(typed)):
            # A name alone may as well be a town or a product.
            if self._is_formula(typed[start]) or (by_name and not typed[start - 1] and self._is_name(typed[start])):
                body, is_named = typed[:start], False
                details: list[str] = []
                for line in typed[start:]:
                    if self.signs_off(line):
                        is_named |= not self._mail.closing.fullmatch(line.lower().rstrip(",.!"))
                    else:
                        (details if is_named and not self._talks(line) else body).append(line)
                return body, details
        return typed, []

    def without_sign_off(self, typed: list[str], earlier: Sequence[Said]) -> list[str]:
        used = {fold(line) for said in earlier for line in self._details(said.message)} if typed[1:] else set()
        end = len(typed)
        while end > 1 and (self.signs_off(typed[end - 1]) or fold(typed[end - 1]) in used):
            end -= 1
        # "Ok" above a bare "thanks" is still "ok thanks".
        return typed[:end] + [line for line in typed[end:] if self._consent.parting.fullmatch(fold(line).strip(".!"))]

    def without_closing(self, line: str) -> str:
        """A closing and a name may end the only line: "Yes, please. Kind regards, Ada"."""
        *said, last = line.rsplit(". ", 1)
        is_signed = said and self._is_formula(last) and not self._consent.parting.search(fold(last))
        return said[0] if is_signed else line

    def _details(self, message: str) -> list[str]:
        typed = "\n".join(line.text for line in self.lines(message) if line.place == "typed").strip().splitlines()
        end = self.disclaimer_at(typed)
        return self.signed("\n".join(typed[:end]).strip().splitlines(), by_name=True)[1] + typed[end:]

    def signs_off(self, line: str) -> bool:
        return not line or self._is_formula(line) or self._is_name(line)

    def hedges(self, text: str) -> bool:
        folded = _ADDRESS.sub("", fold(text))
        return "?" in folded or any(map(self._consent.hedge, words(folded)))

    def _talks(self, line: str) -> bool:
        return self.hedges(line) or not self._mail.talk.isdisjoint(words(fold(line)))

    def _is_formula(self, line: str) -> bool:
        """A closing, with or without a name, or a line that a mail client adds."""
        if self._mail.client_line.fullmatch(line.lower()) or _RULE.fullmatch(line):
            return True
        closing = self._mail.closing.match(line.lower())
        rest = line[closing.end() :].lstrip(",.! ") if closing else ""
        return closing is not None and (not rest or (not line[closing.end() :][:1].isalpha() and self._is_name(rest)))

    def _is_name(self, line: str) -> bool:
        name = _NAME.fullmatch(line) if len(line) <= 50 else None
        parts = name[1].split() if name else []
        if not 0 < len(parts) <= 3 or not all(
            part[0].isupper() and (len(part) < 3 or not part.isupper()) for part in parts
        ):
            return False
        known = self.pack[Vocabulary].everyday | self._consent.hedges | self._mail.not_names
        spoken = words(fold(line))
        return not self.hedges(line) and known.isdisjoint(
            form for word in spoken if len(word) > 1 for form in (word, stem(word, self.pack))
        )

    def _heading(self, texts: list[str]) -> int:
        """How many of these lines are the heading of a quotation."""
        mail, first = self._mail, texts[0].lower()
        if mail.separator.fullmatch(first):
            return 1
        if mail.first_field.fullmatch(first):
            fields = next((at for at, text in enumerate(texts) if not mail.field.fullmatch(text.lower())), len(texts))
            return fields if fields > 1 else 0
        for size in (1, 2):
            if mail.attribution.fullmatch(joined := " ".join(texts[:size]).lower()):
                spoken = set(words(_ADDRESS.sub("", joined))) - mail.heading_words
                return 0 if self.hedges(joined) or spoken & mail.talk else size
        return 0


class _Known:
    """What was said earlier, as a run of words in which the sentences' starts are known."""

    def __init__(self, texts: Iterable[str], pack: Pack) -> None:
        parts = [part for text in texts for sentence in sentences(text, pack) for part in sentence.split(": ")]
        spoken = [" " + " ".join(said) for part in parts if (said := words(fold(part)))]
        self._words, self._starts = "".join(spoken) + " ", set(accumulate(map(len, spoken), initial=0))

    def repeated(self, lines: Sequence[str], *, whole: bool) -> int:
        """How many of these lines repeat it, however they were wrapped: whole sentences, or else a fair stretch."""
        size, spoken = 0, ""
        for count, line in enumerate(lines, 1):
            spoken += "".join(f" {word}" for word in words(fold(line)))
            if not spoken or (start := self._words.find(f"{spoken} ")) < 0:
                break
            if (not whole and spoken.count(" ") > 3) or self._starts.issuperset([start, start + len(spoken)]):
                size = count
        return size


def _unaccounted(lines: list[_Line], earlier: Sequence[Said], reader: _Reader) -> Iterator[_Line]:
    """The quoted lines that repeat nothing from this conversation."""
    if len(lines) > _MOST_LINES or all(line.place == "typed" for line in lines):
        yield from (line for line in lines if line.place != "typed")
        return
    ours, theirs = (
        _Known([said.reply for said in earlier], reader.pack),
        _Known([said.message for said in earlier], reader.pack),
    )
    for place, group in groupby(lines, lambda line: line.place):
        texts, start = [line.text for line in group if line.text], 0
        while place != "typed" and start < len(texts):
            stretch = texts[start : start + _SENTENCE_LINES]
            if place == "heading":  # its subject is the customer's to edit
                subject = stretch[0].rpartition(":")[2]
                size = int(not reader.hedges(subject) or theirs.repeated([subject], whole=False))
            else:
                size = ours.repeated(stretch, whole=place == "history") or theirs.repeated(
                    stretch if place == "quoted" else list(takewhile(lambda text: not reader.hedges(text), stretch)),
                    whole=True,
                )
            if not size:
                yield _Line(texts[start], "quoted" if place == "quoted" else "history")
            start += size or 1
