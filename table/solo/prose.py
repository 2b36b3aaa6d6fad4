"""How a solo game is set out: each event's style, what people say at it, and the lessons."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from attrs import frozen

from ...npcs.files.schema import read
from ...npcs.files.yamlfile import read_yaml
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.phrase import Phrase, Quote
from ...rules.acts import Act
from ..engine.event import Event
from ..engine.rolling import Hesitated
from ..narration.narrator import PAST, Narrator
from ..scenes.events import (
    AnsweredAttack,
    AnsweredDemand,
    Argued,
    Courted,
    Demanded,
    Did,
    DuelEnded,
    Invoked,
    LetItGo,
    Pressed,
    Struck,
    TookOffense,
    TriedSway,
    Urged,
    WoreThin,
)
from ..scenes.request import Accepted, AnsweredRequest, Laid
from ..scenes.word import Answered
from .doubts import is_doubt
from .events import Sought, Told
from .stage import Stage

UNSAID = ("reaction", "stand-in", "approach")
BLOW_BY_BLOW = (
    "move",
    "argument",
    "turn",
    "plan",
    "equipment",
    "cash",
    "attack",
    "wear",
    "offense",
)
"""Left out of other people's conversations."""
STRAINING = ("effort", "hesitation")
"""These have no target, and so are left out only where the whole scene is overheard."""
LATELY = 12
"""None of this many last lines is said again, though it be of someone else."""


@frozen
class Line:
    text: str
    style: str
    """story, speech, heading, aside, note, choice, rule, roll, why or lesson."""
    is_for_terminal: bool = False


@frozen
class Lesson:
    text: str
    on: tuple[str, ...] = ()
    """Kinds of event, each with an outcome if only that counts; or `choice` and a topic."""
    terminal: bool = False
    """It teaches words that a person types, which a program has no use for."""


@frozen
class ProseBook:
    styles: dict[str, str]
    """By kind of event. The rest are rules."""
    cues: dict[str, tuple[str, ...]]
    """For a kind of event and its outcome: who speaks, and the keys of `lines` to try."""
    lines: dict[str, tuple[str, ...]]
    moods: dict[str, str]
    lessons: dict[str, Lesson]
    verbs: dict[str, tuple[str, ...]]
    """What can be typed in free play: what follows each word, and what it does."""
    commands: dict[str, str]
    """What can be typed at any screen of a terminal, and what each does."""


@cache
def script() -> ProseBook:
    return read(ProseBook, read_yaml(Path(__file__).with_name("prose.yaml")))


def mood(felt: str) -> Quote:
    return Quote(script().moods.get(felt, felt))


class Storyteller:
    """Tells one player's evening. The same events are always told in the same words."""

    def __init__(self, stage: Stage, is_summary: bool = False) -> None:
        """A summary has how a debate or a duel came out and what was said, without each blow."""
        self.stage, self.player = stage, stage.player
        self.brief, self.is_summary = True, is_summary
        self.rng = Random(stage.table.seed)
        self.said: set[str] = set()
        self.lately: deque[str] = deque(maxlen=LATELY)
        self.getting_nowhere: tuple[str, str] | None = None
        self.appeal: Phrase | None = None
        self.is_seen_through = False
        self.is_too_late = False
        self.is_listening_in = False
        self.kept: tuple[str, Act] | None = None
        self.lever = ""
        self.urged: tuple[str, Goal] | None = None
        self.sought: tuple[str, str] | None = None
        self.said_here: set[str] = set()
        self.taught: set[str] = set()
        self.is_speaking = False
        self.aggressor = self.caller = ""
        self.asked: Act | None = None
        self.refused: set[tuple[str, Act | None]] = set()

    def tell(self, event: Event) -> Iterator[Line]:
        """The lines for an event as the player saw it."""
        self._follow(event)
        is_overheard = self.player not in (event.actor, event.target)
        is_detail = event.kind in BLOW_BY_BLOW and not self.is_speaking
        is_holding_out = isinstance(event, AnsweredAttack) and event.outcome == "refuse"
        is_detail |= self.is_listening_in and (event.kind in STRAINING or is_holding_out)
        if self.brief and is_overheard and is_detail:
            return
        # People's lines are written to be said to the player.
        is_aside = is_overheard and event.target and event.kind != "exposure"
        cued = [] if is_aside else [*self._cue(event)]
        if self.is_summary and (is_detail or is_holding_out or event.kind in STRAINING):
            yield from (line for line in cued if line.style == "speech")
            return
        if not (self._is_echo(event) or self._is_more_of_the_same(event)):
            yield from () if cued and self._is_standstill(event) else self._account(event)
            yield from self._reasons(event)
        yield from cued
        if not is_overheard:
            details = event.items if isinstance(event, Invoked) else ()
            details += (event.frame.key,) if isinstance(event, Urged) and event.frame else ()
            yield from self.teach(event.kind, event.outcome, *details)

    def _follow(self, event: Event) -> None:
        says = event.says if isinstance(event, Told) else None
        if event.kind in ("arrival", "want", "choice", "visit"):
            self.is_listening_in = bool(says and says.key == "told.earshot")
            self.kept = None
        if isinstance(event, Answered) and event.outcome == "keep":
            self.kept = event.actor, event.deed.act
        elif event.kind == "arrival":
            self.said_here.clear()
            self.is_too_late = bool(says and says.key == "campaign.closed")
        elif event.kind in ("want", "choice", "visit"):
            self.caller = event.actor if event.kind == "want" else ""
            self.appeal, self.is_seen_through, self.lever = None, False, ""
            self.urged = None
        elif isinstance(event, Laid):
            self.lever = event.outcome
        elif isinstance(event, Sought):
            self.sought = event.actor, event.target
        elif isinstance(event, DuelEnded):
            self.sought = None
        elif event.kind == "duel":
            self.aggressor = event.actor
        elif "speech" in (event.kind, event.outcome):
            self.is_speaking = event.kind != "speech"
        elif isinstance(event, Demanded):
            self.asked = event.deed.act
        elif isinstance(event, AnsweredDemand) and event.outcome == "refused":
            self.refused.add((event.actor, self.asked))

    def _account(self, event: Event) -> Iterator[Line]:
        is_past = isinstance(event, Told) and event.says and event.says.key == "campaign.heard"
        narrator = Narrator(self.player, PAST) if is_past else self.stage.narrator
        text = narrator.say(event, self._voice(event))
        style = script().styles.get(event.kind, "rule")
        if isinstance(event, Courted):
            # Which Attribute and Ability is for one who is shown the dice.
            yield Line(text, "roll")
        elif isinstance(event, Hesitated) and event.left:
            # Said once in a place. After that it is one more thing about the dice.
            yield Line(text, "roll" if event.key in self.said_here else style)
            self.said_here.add(event.key)
        elif event.kind == "lead" and event.actor:
            yield self._speech(event.actor, text)
        elif style == "roll" and self.is_speaking:
            # Until a speech is over, its rolls are all that there is to tell of it.
            yield Line(text, "rule")
        elif text and not (self.brief and event.kind in UNSAID):
            faces = " ".join(map(str, event.faces))
            yield Line(f"{text} [{faces}]" if faces else text, style)

    def _voice(self, event: Event) -> str:
        """The set of phrases that is tried first."""
        if isinstance(event, Did) and self.is_too_late and event.actor != self.player:
            return "too late"
        if isinstance(event, Did) and (event.actor, event.deed.act) == self.kept:
            return "as promised"
        if isinstance(event, Did) and (event.actor, event.deed.act) in self.refused:
            return "after all" if event.target else ""
        if isinstance(event, Urged | Argued) and event.actor == self.player:
            return "" if self.is_speaking else "own"
        if isinstance(event, TookOffense) and event.target == self.player:
            return "own"
        if isinstance(event, Urged) and event.target == self.player:
            was, self.urged = self.urged, (event.actor, event.goal)
            return "repeated" if was == self.urged else ""
        is_overheard = self.player not in (event.actor, event.target)
        return "overheard" if is_overheard and event.kind in ("verdict", "ambush") else ""

    def _is_standstill(self, event: Event) -> bool:
        """Nothing has changed hands, so what someone says or does tells the whole of it."""
        if isinstance(event, Argued) and event.outcome == "miss":
            is_news = event.is_subtle and not self.is_seen_through
            self.is_seen_through |= event.is_subtle
            return not is_news
        if isinstance(event, Struck):
            return event.outcome == "miss" and not event.was_soaked
        if isinstance(event, AnsweredAttack | AnsweredRequest):
            return event.outcome == "refuse"
        return isinstance(event, TriedSway) and event.outcome == "failure"

    def _is_echo(self, event: Event) -> bool:
        """It only says again what the player has just chosen, or what the deed itself will."""
        if event.kind == "answer" and event.outcome in ("capitulate", "done", "comply"):
            return True
        if event.kind == "request" and event.actor == self.caller:
            return True
        if isinstance(event, Pressed) and self.sought == (event.actor, event.target):
            return True
        if isinstance(event, WoreThin):
            return event.actor != self.player
        if isinstance(event, Urged) and event.actor == self.player and not event.is_written:
            was, self.appeal = self.appeal, event.frame
            return not event.frame or event.frame == was
        if isinstance(event, Did) and is_doubt(self.stage, event.deed):
            return True
        if event.outcome == "concede":
            return False
        is_choice = event.kind in ("plan", "duel", "request", "leverage") or event.outcome == "read"
        is_choice |= isinstance(event, AnsweredRequest | Accepted) and event.outcome != "haggle"
        is_choice |= isinstance(event, Did) and not (event.target or event.deed.act.is_passing_up)
        return is_choice and event.actor == self.player

    def _is_more_of_the_same(self, event: Event) -> bool:
        """An NPC's run of failed Sways is one line, down to its giving up."""
        pair = event.actor, event.target
        if isinstance(event, Courted) or event.kind in ("roll", *UNSAID):
            return False
        is_vain = isinstance(event, TriedSway) and event.outcome == "failure"
        is_more = self.getting_nowhere == pair and (is_vain or isinstance(event, LetItGo))
        self.getting_nowhere = pair if is_vain and event.actor != self.player else None
        return is_more

    def _reasons(self, event: Event) -> Iterator[Line]:
        """The runner-up, and what was ruled out, are for one who asks why."""
        if (reasons := tuple(map(Quote, event.reasons.reasons))) and event.actor != self.player:
            text = self.stage.narrator.say(Phrase("thinks", who=event.actor, reasons=reasons))
            if not (self.brief and text in self.said_here):
                self.said_here.add(text)
                yield Line(text, "why")

    def _speech(self, who: str, text: str) -> Line:
        return Line(self.stage.narrator.say(Phrase("speaks", who=who, text=Quote(text))), "speech")

    def _cue(self, event: Event) -> Iterator[Line]:
        book = script()
        cue = book.cues.get(f"{event.kind} {event.outcome}".strip(), ())
        if event.kind == "verdict" and event.target == self.aggressor != self.player:
            # One who came to demand something, and lost, has nothing to give in about.
            cue = book.cues["verdict repulsed"]
        if isinstance(event, AnsweredRequest):
            answer = f"request {event.outcome}"
            cue = book.cues.get(f"{answer} {self.lever}") or book.cues.get(answer, ())
        if event.kind == "greeting" and not cue:
            cue = (f"actor {event.outcome}",)
        for role in ("actor", "target"):
            who = getattr(event, role)
            keys = [key.removeprefix(f"{role} ") for key in cue if key.startswith(f"{role} ")]
            if keys and who != self.player and (line := self._line(who, keys, event.kind == "cue")):
                yield line
                return

    def _line(self, who: str, keys: list[str], is_needed: bool) -> Line | None:
        """The character's own words if there are any left, and otherwise the narrator's."""
        world = self.stage.world
        own = world.sheet(who).lines if world.is_character(who) else {}
        groups = [{text: self._speech(who, text) for text in own.get(key, ())} for key in keys]
        stock = (script().lines.get(key, ()) for key in keys)
        groups += [{t: Line(t.format(name=who), "story") for t in texts} for texts in stock]
        for spent in (self.said, {*self.said_here, *self.lately}, *[set()] * is_needed):
            for group in groups:
                if fresh := [text for text in group if text not in spent]:
                    self.said.add(text := self.rng.choice(fresh))
                    self.said_here.add(text)
                    self.lately.append(text)
                    return group[text]
        return None

    def teach(self, kind: str, *details: str) -> Iterator[Line]:
        """The lessons not yet given that a kind of event, or any detail of it, calls for."""
        cues = {kind, *(f"{kind} {detail}" for detail in details)}
        for topic, lesson in script().lessons.items():
            if topic not in self.taught and not cues.isdisjoint(lesson.on):
                self.taught.add(topic)
                yield Line(lesson.text, "lesson", lesson.terminal)
