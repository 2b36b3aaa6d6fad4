"""What a recap tells of the events that someone saw: a few past-tense sentences for each scene."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from attrs import define, evolve

from ...agents.cues import words_of
from ...agents.deeds import as_done, gravity, stock_of
from ...npcs.sheets.clause import Clause
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.names import SOMEONE
from ...npcs.sheets.phrase import Phrase, Quote
from ...npcs.sheets.references import names_in
from ...npcs.world import World
from ..consequences.events import AimEnded, CameToPass, Changed
from ..engine.event import Event
from ..narration.narrator import with_articles
from ..narration.tense import as_past
from ..scenes.council_events import Counted, Pleaded, Voted
from ..scenes.events import Did, Exposed, Reacted
from .sentences import TELLER, Sentence, after, with_result

OF_THE_RULES = ("Cashed", "Courted", "Tipped", "SetTrait", "Hooked")
"""Events that say nothing once their numbers are left out."""
UNSEEN = ("willpower", "dominance", "renown", "reputation", "standing", "influence")
"""Changes that are only on a sheet, as a tag is."""
TRIFLES = {f"turn.{each}" for each in ("healed", "unwatched", "unguarded", "drift", "cools")}
TRIFLES |= {"moved.wealth"}
NEWS = {"is dead", "is captive", "is free", "is away", "is dissolved", "holds", "leads"}
NEWS |= {"is in", "has", "owes", "is at war with", "is allied with"}
"""Those that are worth telling to one who did not see what brought them about."""
WEIGHTS = {"so.dead": 10, "so.dissolved": 9, "so.captive": 8, "so.is at war with": 7}
WEIGHTS |= {"turn.war": 7, "turn.broken": 9, "so.holds": 5, "so.leads": 5, "upshot.rallied": 1}
"""How much a thing matters, on the scale of a deed's gravity. Any other weighs 2."""
COUNCIL = ("side", "move", "offense", "help", "vote", "verdict")
"""The kinds of event that keep a council one scene, however many speak."""
SAID_ONCE = ("Urged", "Pleaded", "TookOffense")
"""One speaker may do these many times in a scene."""
WORD_TRAVELS = 7
"""For so many days, a rumor may still explain what everyone has seen."""


@define
class Passage:
    day: int
    names: set[str]
    """All whom it names, as the viewer knows them, and the items."""
    sentences: list[Sentence]
    events: list[Event]
    weight: int
    cause: str = ""
    """Of the rallies that have not carried a crowd, only the latest is news."""
    cried: str = ""
    """A timed event, in its author's own words and tense. The sentences are what came of it."""


def is_story(event: Event) -> bool:
    if isinstance(event, Changed):
        test = event.clause.test
        return _is_news(event.clause) if test == "is" else test not in UNSEEN
    if isinstance(event, Reacted):
        return bool(event.was) or event.outcome in ("hostile", "violent")
    is_bare = event.IS_DETAIL or event.outcome == "empty" or type(event).__name__ in OF_THE_RULES
    return not is_bare


def is_worth_telling(event: Event) -> bool:
    says = getattr(event, "says", None)
    is_trifle = isinstance(event, AimEnded) or (isinstance(says, Phrase) and says.key in TRIFLES)
    return is_story(event) and not is_trifle


class Teller:
    """Remembers what it has told, since a rumor reaches each of a party on its own day."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._deeds: set[str] = set()

    def passages(self, events: Iterable[Event], day: int) -> Iterator[Passage]:
        for scene in _scenes(filter(is_worth_telling, events)):
            last, names = scene[-1], set[str]().union(*map(_named, scene))
            cause = ""
            if last.outcome == "rally":
                # Its summary says all that the rest did, and it goes with the crowd's other days.
                scene = [last, *(each for each in scene if isinstance(each, Changed))]
                names, cause = {last.target}, _cause_of(last)
            weight = max(map(self._weight, scene))
            cried = " ".join(TELLER.say(each) for each in scene if isinstance(each, CameToPass))
            scene = [each for each in scene if not isinstance(each, CameToPass)]
            if (sentences := [*dict.fromkeys(self._sentences(scene))]) or cried:
                text = " ".join(each.text for each in sentences)
                names |= {item for item in self.world.setting.items if item in text}
                yield Passage(day, names, sentences, scene, weight, cause, cried)

    def explained(self, passages: list[Passage]) -> list[Passage]:
        """What everyone saw, and the rumor of who did it, become one sentence."""
        told: list[Passage] = []
        for passage in passages:
            for place, earlier in reversed([*enumerate(told)][-20:]):
                if both := self._both(earlier, passage) or self._both(passage, earlier):
                    told[place] = evolve(both, day=earlier.day)
                    break
            else:
                told.append(passage)
        return told

    def _both(self, seen: Passage, heard: Passage) -> Passage | None:
        if not (len(seen.sentences) == len(heard.sentences) == 1 and heard.sentences[0].rumor):
            return None
        change, deed = next(iter(seen.events), None), getattr(heard.events[0], "deed", None)
        if seen.cried or not (isinstance(change, Changed) and deed and change.is_grave):
            return None
        is_plain, days = self._comes_of(deed, change), abs(seen.day - heard.day)
        is_likely = not days and not deed.like and deed.act.verb == "harm"
        if change.target not in heard.names or not (is_plain or is_likely) or days > WORD_TRAVELS:
            return None
        # A death is not left as hearsay.
        result = None if is_plain and change.clause.name != "dead" else change.says
        says = Phrase("recap.hearsay", says=Quote(heard.sentences[0].rumor), result=result)
        sentences = [Sentence(TELLER.say(says))]
        return evolve(heard, sentences=sentences, weight=max(seen.weight, heard.weight))

    def _weight(self, event: Event) -> int:
        if event.kind in ("deed", "news") and (deed := getattr(event, "deed", None)):
            return gravity(self.world, deed)
        return 7 if isinstance(event, CameToPass | Exposed) else WEIGHTS.get(_key_of(event), 2)

    def _sentences(self, scene: list[Event]) -> list[Sentence]:
        said: list[Sentence] = []
        is_paid, held_out, moves = any(each.kind == "payment" for each in scene), set(), set()
        is_open = False  # The last sentence is a deed, and has no result yet.
        for event, later in pairwise([*scene, None]):
            if not event or _is_said_by(later, event) or (is_paid and event.outcome == "has"):
                continue
            if _is_for_the_minutes(scene, event):
                continue
            move = type(event).__name__, event.actor, event.target
            if move[0] in SAID_ONCE and move in moves:
                continue
            moves.add(move)
            if isinstance(event, Changed) and self._is_plain_from(scene, event):
                continue
            if not (sentence := self._sentence(event)):
                continue
            if event.kind == "answer" and event.outcome.startswith("refuse"):
                held_out.add(event.actor)
            elif event.kind == "deed" and event.actor in held_out:
                sentence = after(Phrase("recap.when.at last"), sentence)
            if is_open and isinstance(event, Changed):
                sentence = with_result(said.pop(), sentence, TELLER.say(event.says, "plain"))
            said.append(sentence)
            is_open = isinstance(event, Did)
        return said

    def _is_plain_from(self, scene: list[Event], change: Changed) -> bool:
        """That the arrested are captive, that a thief has the ring, that the dead lead nothing."""
        test, name = change.clause.test, change.clause.name
        dead = (each.target for each in scene if _key_of(each) == "so.dead")
        if test in ("holds", "leads", "is in") and not change.is_so and change.target in dead:
            return True
        if test in ("holds", "has"):
            told = (TELLER.say(each, "plain") for each in scene if not isinstance(each, Changed))
            return any(name in each for each in told)
        return any(self._comes_of(each.deed, change) for each in scene if isinstance(each, Did))

    def _comes_of(self, deed: Deed, change: Changed) -> bool:
        if change.clause.bond and change.is_so and (stock := stock_of(self.world, deed)):
            return any(each.bond == change.clause.bond for each in stock.makes)
        stock = stock_of(self.world, deed) if deed.act.node == change.target else None
        return bool(stock and change.clause.name in stock.status.values())

    def _sentence(self, event: Event) -> Sentence | None:
        is_rumor = event.kind == "news" and not event.actor
        deed = getattr(event, "deed", None)
        if not (isinstance(deed, Deed) and (is_rumor or event.kind == "deed")):
            text = TELLER.say(event, "plain")
            if is_rumor and not self._is_fresh(text):
                return None
            if type(event).__name__ == "Retold":
                return Sentence.of(text, is_verbatim=True)
            return Sentence.of(text, event.actor, event.target)
        who = event.target if is_rumor else event.actor
        was_asked = getattr(event, "was_asked", False) if is_rumor else bool(event.target)
        deed = evolve(deed, text=with_articles(deed.text, self.world.setting.items))
        done = self._done(deed)
        key = "recap.done" if done else "recap.undone"
        says = Phrase(key, who=who, deed=deed, done=done, was_asked=was_asked)
        is_fresh = self._is_fresh(TELLER.say(Phrase("recap.undone", who=who, deed=deed)))
        if not is_rumor:
            return Sentence.of(TELLER.say(Phrase("recap.seen", says=says)), who)
        return Sentence(text := TELLER.say(says), rumor=text) if is_fresh else None

    def _is_fresh(self, what: str) -> bool:
        is_fresh = what not in self._deeds
        self._deeds.add(what)
        return is_fresh

    def _done(self, deed: Deed) -> Deed | None:
        """In the past tense, if it begins with the library's words or with a known verb."""
        stock = stock_of(self.world, deed)
        may_have_two_verbs = stock and " and " in deed.text and " and " not in stock.text
        if not may_have_two_verbs and (done := as_done(self.world, deed)):
            return done
        text = as_past(deed.text) if deed.text else TELLER.find(f"did.{deed.act.verb}")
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
            is_apart = not any(_bears_on(each, event) for each in scene)
            if is_apart and not _is_news(event.clause):
                continue
        elif isinstance(event, CameToPass):
            is_apart = not all(isinstance(each, CameToPass) for each in scene)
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


def _bears_on(event: Event, change: Changed) -> bool:
    """A rumor is only talk, so nothing that was seen is told as part of it."""
    if event.kind == "news" and (not event.actor or (event.outcome == "rally" and change.is_grave)):
        return False
    is_of_item = change.clause.test == "has" and change.clause.name in TELLER.say(event, "plain")
    return isinstance(event, CameToPass) or is_of_item or bool(_named(event) & _named(change))


def _key_of(event: Event) -> str:
    """Of what it says, if that has come to be so."""
    says = getattr(event, "says", None)
    return says.key if isinstance(says, Phrase) and getattr(event, "is_so", True) else ""


def _is_said_by(later: Event | None, event: Event) -> bool:
    """A deed says all that giving in to it did, and a secret all that telling it did."""
    if isinstance(later, Exposed) and event.kind == "deed" and event.actor == later.actor:
        return True
    return event.kind == "answer" and _is_deed_of(event.actor, later)


def _is_for_the_minutes(scene: list[Event], event: Event) -> bool:
    """Of a vote, only who spoke and who was outvoted is told."""
    if not (count := next((each for each in scene if isinstance(each, Counted)), None)):
        return False
    if isinstance(event, Pleaded):
        return event is not next(
            e for e in scene if isinstance(e, Pleaded) and e.actor == event.actor
        )
    is_with_the_rest = isinstance(event, Voted) and event.in_favor == count.is_carried
    return is_with_the_rest or event.kind == "offense"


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
    named = {name for name in names_in(event) - {SOMEONE} if name.casefold() in text}
    if isinstance(deed := getattr(event, "deed", None), Deed) and deed.act.node != SOMEONE:
        # A GM's own words seldom give a name whole.
        own = (word for word in deed.act.node.split() if word[:1].isupper() and word != "The")
        if any(word in words_of(deed.text) for each in own for word in words_of(each)):
            named.add(deed.act.node)
    return named
