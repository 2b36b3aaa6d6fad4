"""What a recap tells of the events that someone saw: a few past-tense sentences for each scene."""

from collections.abc import Iterable, Iterator

from attrs import define, evolve

from ...agents.deeds import stock_of
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import SOMEONE
from ...npcs.sheets.phrase import Phrase
from ...npcs.sheets.references import names_in
from ...npcs.world import World
from ..consequences.events import Changed
from ..engine.event import Event
from ..narration.narrator import PAST, Narrator

TELLER = Narrator(voice=PAST)
OF_THE_RULES = ("Cashed", "Courted", "Tipped", "SetTrait", "Hooked")
"""Events that say nothing once their numbers are left out."""
UNSEEN = ("willpower", "dominance", "renown", "reputation", "standing")
"""Changes that are only on a sheet, as a tag is."""
NEWS = {"is dead", "is captive", "is free", "is away", "is dissolved", "is at", "holds", "leads"}
NEWS |= {"is in", "has", "owes", "is at war with", "is allied with"}
"""Those that are worth telling to one who did not see what brought them about."""


@define
class Passage:
    day: int
    names: set[str]
    """All whom it names, as the viewer knows them."""
    sentences: list[str]


def is_story(event: Event) -> bool:
    if isinstance(event, Changed):
        test = event.clause.test
        return _is_news(event.clause) if test == "is" else test not in UNSEEN
    is_bare = event.IS_DETAIL or event.outcome == "empty" or type(event).__name__ in OF_THE_RULES
    return not is_bare


class Teller:
    """Remembers what it has told, since a rumor reaches each of a party on its own day."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._deeds: set[str] = set()
        self._rumors = 0

    def passages(self, events: Iterable[Event], day: int) -> Iterator[Passage]:
        """One for each run of events between the same two people, with nothing said twice."""
        passage, people, previous = Passage(day, set(), []), set[str](), None
        carried = ""  # A rally's own account says it better.
        for event in filter(is_story, events):
            if not (sentence := self._sentence(event)):
                continue
            theirs, names = {event.actor, event.target} - {""}, _named(event)
            if isinstance(event, Changed):
                theirs, is_apart = set(), passage.names.isdisjoint(names)
                if is_apart and not _is_news(event.clause):
                    continue
            elif event.outcome == "rally" and carried and people == theirs:
                passage.sentences[passage.sentences.index(carried)] = sentence
                is_apart, carried = False, ""
            else:
                is_apart = len(people | theirs) > 2 or event.kind in ("news", "occasion")
                is_apart |= event.LEADS and people.isdisjoint(theirs)
            if is_apart and passage.sentences:
                yield passage
                passage, people, carried = Passage(day, set(), []), set(), ""
            carried = sentence if event.kind == "carried" else carried
            is_answer = previous and (previous.kind, previous.actor) == ("answer", event.actor)
            if event.kind == "deed" and is_answer and passage.sentences:
                passage.sentences.pop()  # The deed says all that giving in to it did.
            if sentence not in passage.sentences:
                passage.sentences.append(sentence)
            people, previous = people | theirs, event
            passage.names |= names
        if passage.sentences:
            yield passage

    def _sentence(self, event: Event) -> str:
        is_rumor = event.kind == "news" and not event.actor
        deed = getattr(event, "deed", None)
        if not (isinstance(deed, Deed) and (is_rumor or event.kind == "deed")):
            text = TELLER.say(event, "plain")
            text = text[:1].upper() + text[1:]
            return text if not is_rumor or self._is_fresh(text) else ""
        who = event.target if is_rumor else event.actor
        was_asked = getattr(event, "was_asked", False) if is_rumor else bool(event.target)
        done = self._done(deed)
        key = "recap.done" if done else "recap.undone"
        says = Phrase(key, who=who, deed=deed, done=done, was_asked=was_asked)
        is_fresh = self._is_fresh(TELLER.say(Phrase("recap.undone", who=who, deed=deed)))
        if not is_rumor:
            return TELLER.say(Phrase("recap.seen", says=says))
        if not is_fresh:
            return ""
        self._rumors, turn = self._rumors + 1, self._rumors % 3
        return TELLER.say(Phrase("recap.heard", says=says, first=turn == 0, second=turn == 1))

    def _is_fresh(self, what: str) -> bool:
        is_fresh = what not in self._deeds
        self._deeds.add(what)
        return is_fresh

    def _done(self, deed: Deed) -> Deed | None:
        """In the past tense, if the library has the words that it begins with."""
        if not deed.text:
            text = TELLER.find(f"did.{deed.act.verb}")
            return evolve(deed, text=text) if text else None
        if not (stock := stock_of(self.world, deed)) or not stock.did:
            return None
        present, past = stock.text.split(), stock.did.split()
        while present[1:] and past[1:] and present[-1] == past[-1]:
            del present[-1], past[-1]
        words = deed.text.split()
        if words[: len(present)] != present:
            return None
        return evolve(deed, text=" ".join([*past, *words[len(present) :]]))


def _is_news(clause: Clause) -> bool:
    return bool(clause.bond) or clause.test in NEWS or f"{clause.test} {clause.name}" in NEWS


def _named(event: Event) -> set[str]:
    """Only those whom its sentence names: what else it refers to, the viewer was not told."""
    text = TELLER.say(event, "plain").casefold()
    return {name for name in names_in(event) - {SOMEONE} if name.casefold() in text}
