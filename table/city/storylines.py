"""Which storyline each happening belongs to, found from its aim or its causes, and its end."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, starmap

from ...agents.planning.backward import is_early
from ...agents.planning.intent import Intent
from ...npcs.graph.aims import INQUIRY, WRITTEN, Aim, aims_of, every_aim, story_id
from ...npcs.graph.fact import Address
from ...npcs.graph.plans import headway_of
from ...npcs.graph.storyline import Storyline, Tangle, Trace, Wake, awaits, title_of
from ...npcs.graph.town_facts import News
from ...npcs.sheets.phrase import Phrase
from ...npcs.world import World
from ..consequences.events import AimEnded
from ..scenes.events import Exposed
from .happening import Happening

LULL = 14
"""Days after which a happening is no longer a cause, and a storyline with no aim has died down."""
ACTED_ON = {"Duty", "Errand", "KnownFor", "Membership", "Pile", "Preparation", "Secret", "Stirred"}
"""The kinds of fact by which one happening leads to another."""
Lead = tuple[Address, str]
"""A fact, and who has come to know of it."""


class Chronicle:
    """Keeps the `Storyline` facts while days pass."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._tangle: Tangle | None = None
        self._wakes: dict[Lead, Wake] = {}
        self._today = 0
        for wake in sorted(world.every(Wake), key=lambda each: (each.day, each.place)):
            self._index(wake)

    def cause(self, leads: Iterable[Lead]) -> Wake | None:
        oldest = self.world.calendar.day - LULL
        wakes = (self._wakes.get(lead) for lead in leads)
        return next((wake for wake in wakes if wake and wake.day > oldest), None)

    def storyline_for(self, intent: Intent, cause: Wake | None) -> str:
        """Asked before the scene, so that what the scene leaves behind is stamped with it."""
        if intent.aim:
            story = intent.storyline or intent.aim.story
            return story if self._get(story) else self._joined(intent.aim) or story
        stamps = (getattr(fact, "storyline", "") for fact in intent.rests_on)
        return intent.storyline or next(filter(None, stamps), cause.story if cause else "")

    def note(
        self, happening: Happening, intent: Intent, cause: Wake | None, leads: Iterable[Lead]
    ) -> str:
        """Count a happening that has been played. One that ends an aim is in that aim's story."""
        world, aim, story = self.world, intent.aim, intent.storyline
        if not happening.events:
            return story if self._get(story) else ""
        if not story and (ended := [e for e in happening.events if isinstance(e, AimEnded)]):
            story, owned = ended[0].storyline, aims_of(world, ended[0].actor, ended_too=True)
            aim = next((each for each in owned if each.story == story), None)
        self._leave(happening, story, leads)
        if not story:
            return ""
        if not (found := self._get(story)):
            root = cause if cause and not self._get(cause.story) else None
            # A lie may be the first step toward an aim that the world file wrote.
            written = (a for a in aims_of(world, intent.actor) if a.kind in WRITTEN)
            # Or the story may have begun at the table, with somebody's answer to a deed.
            answers = (a for a in world.every(Aim) if not a.ending and a.kind not in WRITTEN)
            aim = aim or next((a for a in chain(written, answers) if a.story == story), None)
            title = self._bind(aim, story) if aim else _title_from(root or happening, happening)
            found = Storyline(story, title, (root or happening).day, events=1 if root else 0)
        elif intent.aim and intent.aim.kind != INQUIRY and self._is_misnamed(found):
            found = found.but(title=title_of(intent.aim))
        world.put(found.but(events=found.events + 1, latest=happening.day))
        return story

    def _is_misnamed(self, story: Storyline) -> bool:
        """It was named before anyone acted, or for something that ended in an earlier week."""
        today = self.world.calendar.day
        monday = today - (today - 1) % self.world.house.days_a_story
        return story.title.key in ("title.between", "title.inquiry") or 0 < story.ended <= monday

    def close_day(self) -> None:
        world, today = self.world, self.world.calendar.day
        self._tangle, self._today = None, 0
        world.drop(*(wake for wake in world.every(Wake) if wake.day <= today - LULL))
        for each in as_they_stand(world) if world.has(Storyline) else ():
            if each.ended and max(each.ended, each.latest) <= today - world.house.memory_days:
                world.drop(each)
            elif each != self._get(each.id):
                world.put(each)
        if (today - 2) % world.house.days_a_story == 0 and world.has(Storyline):
            self._retitle()  # The week's first day is over.

    def _retitle(self) -> None:
        """One that has outlived the aim that it was named for is named for what is open now."""
        world, aims = self.world, aims_by_storyline(self.world)
        for story in world.every(Storyline):
            own = aims.get(story.id, [])
            named = [aim for aim in own if title_of(aim) == story.title]
            live = [aim for aim in own if not aim.ending and not is_early(world, aim)]
            live.sort(key=lambda aim: (aim.kind == "gratitude", -headway_of(world, aim).day))
            if live and named and all(0 < aim.ended < world.calendar.day - 1 for aim in named):
                is_feud = live[0].kind == "revenge" and sum(a.kind == "revenge" for a in own) > 2
                world.put(story.but(title=_feud(world, live[0]) if is_feud else title_of(live[0])))

    def _leave(self, happening: Happening, story: str, leads: Iterable[Lead]) -> None:
        traces = sorted({(*at, knower) for at, knower in leads if at.kind in ACTED_ON})
        if traces:
            day, actor, target = happening.day, happening.actor, happening.target
            story = story or story_id(day, actor, happening.kind, target)
            self._today += 1
            wake = Wake(day, self._today, story, actor, target, tuple(starmap(Trace, traces)))
            self.world.put(wake)
            self._index(wake)

    def _index(self, wake: Wake) -> None:
        for each in wake.traces:
            self._wakes[Address(each.kind, each.who, each.toward, each.key), each.knower] = wake

    def _get(self, story: str) -> Storyline | None:
        return self.world.get(Storyline, key=story)

    def _kin(self, aim: Aim) -> list[Aim]:
        """The open aims that are bound up with this one, as they stand now."""
        world = self.world
        self._tangle = self._tangle or Tangle(every_aim(world))
        kin = {each.address for each in self._tangle.around(aim)}
        owners = dict.fromkeys(address.who for address in sorted(kin))
        return [each for who in owners for each in aims_of(world, who) if each.address in kin]

    def _joined(self, aim: Aim) -> str:
        """The storyline under way that an aim falls in with, if there is one."""
        story = next((each.story for each in self._kin(aim) if self._get(each.story)), "")
        if story:
            self._bind(aim, story)
        return story

    def _bind(self, aim: Aim, story: str) -> Phrase:
        """Put an aim's kin in its storyline, which is named for where they lead."""
        kin = self._kin(aim)
        for each in kin:
            # Even the first is stamped, or a rename would change its id.
            if each.storyline != story and not self._get(each.story):
                self.world.put(each.but(storyline=story))
        for _ in kin:
            later = (e for e in kin if e.who == aim.who and e.key != aim.key and awaits(e, aim))
            aim = next(later, aim)
        return title_of(aim)


def _feud(world: World, aim: Aim) -> Phrase:
    """Blow has answered blow, so it is named for the two sides."""
    who, other = ([*world.factions(name), name][0] for name in (aim.who, aim.toward))
    who, other = (aim.who, aim.toward) if who == other else (who, other)
    return Phrase("title.feud", who=who, other=other)


def _title_from(first: Wake | Happening, second: Happening) -> Phrase:
    if second.kind == "slander":
        return Phrase("title.lie", who=second.actor, other=second.says.slots["other"])
    if exposed := [each for each in second.events if isinstance(each, Exposed)]:
        return Phrase("title.secret", who=exposed[0].target)
    people = (first.actor, first.target, second.actor, second.target)
    who, *others = dict.fromkeys(filter(None, people))
    return Phrase("title.between", who=who, other=others[0] if others else "")


def aims_by_storyline(world: World) -> dict[str, list[Aim]]:
    """Those that have ended too."""
    aims = defaultdict(list)
    for aim in every_aim(world, ended_too=True):
        aims[aim.story].append(aim)
    return aims


def as_they_stand(world: World) -> list[Storyline]:
    """Play at the table ends aims and adds them, so whether a storyline is over is worked out."""
    aims, today = aims_by_storyline(world), world.calendar.day
    talked_of = {news.storyline for news in world.every(News) if news.tellers}
    found = []
    for each in world.every(Storyline):
        own = aims.get(each.id, [])
        if any(not aim.ending for aim in own):
            each = each.but(ended=0, ending="") if each.ended else each
        elif own and not each.ended:
            last = max(own, key=lambda aim: (aim.ended, aim.ending == "won"))
            # Word of how it ended may yet bring an answer.
            if each.id not in talked_of:
                each = each.but(ended=today, ending=last.ending)
        elif not each.ended and today - each.latest >= LULL:
            each = each.but(ended=today)
        found.append(each)
    return found
