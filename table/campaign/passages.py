"""What a recap tells of the events that someone saw: a few past-tense sentences for each scene."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from attrs import define, evolve

from ...agents.deeds import as_done, stock_of
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import SOMEONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.references import names_in
from ...npcs.world import World
from ..consequences.events import CameToPass, Changed
from ..engine.event import Event
from ..narration.narrator import PAST, Narrator
from ..scenes.events import Did, Exposed, Reacted

TELLER = Narrator(voice=PAST)
OF_THE_RULES = ("Cashed", "Courted", "Tipped", "SetTrait", "Hooked")
"""Events that say nothing once their numbers are left out."""
UNSEEN = ("willpower", "dominance", "renown", "reputation", "standing", "influence")
"""Changes that are only on a sheet, as a tag is."""
NEWS = {"is dead", "is captive", "is free", "is away", "is dissolved", "holds", "leads"}
NEWS |= {"is in", "has", "owes", "is at war with", "is allied with"}
"""Those that are worth telling to one who did not see what brought them about."""


COUNCIL = ("side", "move", "offense", "help", "vote", "verdict")
"""The kinds of event that keep a council one scene, however many speak."""
OPENERS = {"A", "Among", "An", "At", "It", "No", "Someone", "That", "The", "There", "What", "Word"}
"""The phrasebook's own first words, which lose their capital after a connective."""


@define
class Passage:
    day: int
    names: set[str]
    """All whom it names, as the viewer knows them."""
    sentences: list[str]
    cause: str = ""
    """Of the rallies that have not carried a crowd, only the latest is news."""
    is_quoted: bool = False
    """A timed event, in its author's own words and tense."""


def after(connective: Phrase, sentence: str, names: set[str]) -> str:
    if sentence.partition(" ")[0] in OPENERS and not any(map(sentence.startswith, names)):
        sentence = sentence[0].lower() + sentence[1:]
    return TELLER.say(Phrase("recap.then", when=connective, says=Quote(sentence)))


def is_story(event: Event) -> bool:
    if isinstance(event, Changed):
        test = event.clause.test
        return _is_news(event.clause) if test == "is" else test not in UNSEEN
    if isinstance(event, Reacted):
        return bool(event.was) or event.outcome in ("hostile", "violent")
    is_bare = event.IS_DETAIL or event.outcome == "empty" or type(event).__name__ in OF_THE_RULES
    return not is_bare


class Teller:
    """Remembers what it has told, since a rumor reaches each of a party on its own day."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._deeds: set[str] = set()
        self._rumors = 0

    def passages(self, events: Iterable[Event], day: int) -> Iterator[Passage]:
        for scene in _scenes(filter(is_story, events)):
            last, names = scene[-1], set[str]().union(*map(_named, scene))
            cause = ""
            if last.outcome == "rally":
                # Its summary says all that the rest did, and it goes with the crowd's other days.
                scene = [last, *(each for each in scene if isinstance(each, Changed))]
                names, cause = {last.target}, _cause_of(last)
            if quoted := [each for each in scene if isinstance(each, CameToPass)]:
                yield Passage(day, set(), [*map(TELLER.say, quoted)], is_quoted=True)
                scene = [each for each in scene if not isinstance(each, CameToPass)]
            if sentences := [*dict.fromkeys(self._sentences(scene))]:
                yield Passage(day, names, sentences, cause)

    def _sentences(self, scene: list[Event]) -> Iterator[str]:
        is_paid, held_out = any(each.kind == "payment" for each in scene), set()
        for event, later in pairwise([*scene, None]):
            if not event or _is_said_by(later, event) or (is_paid and event.outcome == "has"):
                continue
            if isinstance(event, Changed) and self._is_plain_from(scene, event):
                continue
            sentence = self._sentence(event)
            if event.kind == "answer" and event.outcome.startswith("refuse"):
                held_out.add(event.actor)
            elif event.kind == "deed" and event.actor in held_out:
                sentence = after(Phrase("recap.when.at last"), sentence, {event.actor})
            if sentence:
                yield sentence

    def _is_plain_from(self, scene: list[Event], change: Changed) -> bool:
        """That someone who was arrested is captive, or who was named to an office holds it."""
        if change.is_so and change.clause.test == "holds":
            told = (TELLER.say(each, "plain") for each in scene if not isinstance(each, Changed))
            return any(change.clause.name in each for each in told)
        deeds = (each.deed for each in scene if isinstance(each, Did))
        stocks = (stock_of(self.world, deed) for deed in deeds if deed.act.node == change.target)
        return any(stock and change.clause.name in stock.status.values() for stock in stocks)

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
        if (done := as_done(self.world, deed)) or deed.text:
            return done
        text = TELLER.find(f"did.{deed.act.verb}")
        return evolve(deed, text=text) if text else None


def _scenes(events: Iterable[Event]) -> Iterator[list[Event]]:
    """Runs of events between the same two people, with the changes that name them."""
    scene: list[Event] = []
    in_council = False
    for event in events:
        in_council &= event.kind in COUNCIL
        people = {n for e in scene if not isinstance(e, Changed) for n in (e.actor, e.target) if n}
        theirs = {event.actor, event.target} - {""}
        if isinstance(event, Changed):
            is_apart = not any(_named(event) & _named(each) for each in scene)
            if is_apart and not _is_news(event.clause):
                continue
        elif event.kind == "news":
            is_apart = event.outcome != "rally" or people != theirs
        else:
            is_apart = len(people | theirs) > max(2, len(people)) or people.isdisjoint(theirs)
            is_apart = (is_apart or scene[-1].outcome == "rally") and not in_council
        in_council |= event.kind == "council"
        if is_apart and scene:
            yield scene
            scene = []
        scene.append(event)
    if scene:
        yield scene


def _is_said_by(later: Event | None, event: Event) -> bool:
    """A deed says all that giving in to it did, and a secret all that telling it did."""
    if isinstance(later, Exposed) and event.kind == "deed" and event.actor == later.actor:
        return True
    return event.kind == "answer" and _is_deed_of(event.actor, later)


def _is_deed_of(who: str, event: Event | None) -> bool:
    return event is not None and (event.kind, event.actor) == ("deed", who)


def _cause_of(rally: Event) -> str:
    """The crowd that was called on. Once it is carried, that stands whatever comes after."""
    slots = getattr(rally, "says", Phrase("something")).slots
    return rally.target if slots.get("goal") and not slots.get("carried") else ""


def _is_news(clause: Clause) -> bool:
    return bool(clause.bond) or clause.test in NEWS or f"{clause.test} {clause.name}" in NEWS


def _named(event: Event) -> set[str]:
    """Only those whom its sentence names: what else it refers to, the viewer was not told."""
    text = TELLER.say(event, "plain").casefold()
    return {name for name in names_in(event) - {SOMEONE} if name.casefold() in text}
