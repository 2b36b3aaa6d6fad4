"""How a recap's sentences run on: under one subject, after a word of time, with shorter names."""

import re
from collections.abc import Collection, Mapping, Sequence

from attrs import define, evolve, field, frozen

from ...npcs.sheets.phrase import Phrase, Quote
from ...rules.words import capital
from ..narration.narrator import PAST, Narrator

TELLER = Narrator(voice=PAST)
OPENERS = {"A", "Among", "An", "At", "It", "No", "Someone", "That", "The", "There", "What", "Word"}
"""The phrasebook's own first words, which lose their capital after a connective."""
_QUOTING = re.compile('[:"“]')
"""What follows is someone's own words."""


@frozen
class Sentence:
    text: str
    subject: str = ""
    """The name that it begins with."""
    rumor: str = ""
    """What was only heard, as a clause. The paragraph says that it was."""
    is_verbatim: bool = False

    @classmethod
    def of(cls, text: str, *names: str, is_verbatim: bool = False) -> "Sentence":
        text = capital(text)
        subjects = (name for name in names if name and text.startswith(f"{capital(name)} "))
        subject = max(subjects, key=len, default="")
        is_shared = text.startswith(f"{capital(subject)} and ")
        return cls(text, "" if is_shared else subject, is_verbatim=is_verbatim)

    @property
    def is_simple(self) -> bool:
        """One clause, to which another can be joined."""
        return bool(self.subject) and not re.search(r'[:;"“,]|[.!?] ', self.text)


def after(connective: Phrase, sentence: Sentence) -> Sentence:
    text = sentence.text
    if text.partition(" ")[0] in OPENERS and not sentence.subject[:1].isupper():
        text = text[0].lower() + text[1:]
    return evolve(
        sentence, text=TELLER.say(Phrase("recap.then", when=connective, says=Quote(text)))
    )


def with_result(first: Sentence, second: Sentence, clause: str = "") -> Sentence:
    """As one sentence. If their subjects differ, `clause` is the second as it follows "and"."""
    if first.subject and first.subject == second.subject:
        rest = second.text.removeprefix(f"{capital(second.subject)} ")
    else:
        rest = f"{clause}."
    says = Phrase("recap.and", first=Quote(first.text.removesuffix(".")), second=Quote(rest))
    return Sentence(TELLER.say(says))


def short_names(people: Collection[str], names: Collection[str]) -> dict[str, str]:
    """Every name, with the one word of it that will do if it is a person's and no other has it."""
    titles, styles = (TELLER.find(f"recap.{each}").split() for each in ("titles", "styles"))
    short = {name: name for name in names}
    for name in people:
        first, *rest = name.split()
        word = (rest[-1] if len(rest) == 1 else "") if first in titles else first
        is_shared = any(word in re.split("[ ']", other) for other in names if other != name)
        if word.isalpha() and word.istitle() and word not in styles and not is_shared:
            short[name] = word
    return short


@define
class Paragraph:
    said: list[Sentence] = field(factory=list)
    opening: str = ""
    """The key of the words of time that it starts with."""
    _last: Sentence | None = None
    """The last as it came, if nothing has been joined to it."""
    _rumors: int = 0

    def can_join(self, sentences: Sequence[Sentence]) -> bool:
        if not (sentences and (last := self._last)):
            return False
        return last.is_simple and sentences[0].is_simple and last.subject == sentences[0].subject

    def add(self, sentences: Sequence[Sentence], opener: Phrase | None = None) -> None:
        for sentence in sentences:
            if not opener and self.can_join([sentence]):
                self.said[-1], self._last = with_result(self.said[-1], sentence), None
            elif not opener and sentence.rumor and self._last and self._last.rumor:
                first, says = Quote(self.said[-1].text.removesuffix(".")), Quote(sentence.rumor)
                both = TELLER.say(Phrase("recap.heard too", first=first, says=says))
                self.said[-1], self._last = Sentence(both), None
            else:
                told = self._heard(sentence.rumor) if sentence.rumor else sentence
                self.said.append(after(opener, told) if opener else told)
                self._last, opener = sentence, None

    def _heard(self, rumor: str) -> Sentence:
        self._rumors, turn = self._rumors + 1, self._rumors % 3
        says = Phrase("recap.heard", says=Quote(rumor), first=turn == 0, second=turn == 1)
        return Sentence(TELLER.say(says))

    def text(self, short: Mapping[str, str]) -> str:
        """A name is whole the first time. Nothing is changed in anyone's own words."""
        longest_first = "|".join(map(re.escape, sorted(short, key=len, reverse=True)))
        named, met = re.compile(rf"(?<!\w)({longest_first})(?!\w| [A-Z])"), set[str]()

        def shorter(found: re.Match[str]) -> str:
            is_met = found[0] in met
            met.add(found[0])
            return short[found[0]] if is_met else found[0]

        def shortened(sentence: Sentence) -> str:
            own = _QUOTING.split(sentence.text)[0] if short and not sentence.is_verbatim else ""
            return (named.sub(shorter, own) if own else "") + sentence.text[len(own) :]

        return " ".join(map(shortened, self.said))
