"""Events in words: the rules' account, told to "you", and what people say as it happens."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from attrs import frozen

from ...npcs.files.schema import read
from ...npcs.files.yamlfile import read_yaml
from ...npcs.graph.cast import Cast
from ...npcs.graph.ties import Secret
from ...rules.acts import PASS_UP
from ..engine.event import Event, Retold
from ..narration import narrator
from .person import to_you, unechoed

AUTHORED = {
    "intro": "story",
    "story": "story",
    "portrait": "story",
    "happening": "story",
    "visit": "story",
    "want": "story",
    "aside": "aside",
    "arrival": "heading",
    "note": "note",
    "lead": "speech",
    "choice": "choice",
}
"""Kinds of event whose text is already prose, and the style of each."""
UNSAID = ("reaction", "stand-in", "approach")
BLOW_BY_BLOW = ("move", "argument", "turn", "plan", "equipment", "cash")
"""Left out of other people's conversations."""
_RUNNERS_UP = re.compile(r" ?(Runner-up|Ruled out): .*")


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
    """Kinds of event, each with an outcome if only that one counts."""
    words: tuple[str, ...] = ()
    """Terms of the rules that call for it, in an event or in a question."""
    terminal: bool = False
    """It teaches words that only a terminal takes."""


@frozen
class Phrasebook:
    cues: dict[str, tuple[str, ...]]
    """For a kind of event and its outcome: who speaks, and the keys of `lines` to try."""
    lines: dict[str, tuple[str, ...]]
    moods: dict[str, str]
    insights: dict[str, str]
    lessons: dict[str, Lesson]


@cache
def phrasebook() -> Phrasebook:
    return read(Phrasebook, read_yaml(Path(__file__).with_name("prose.yaml")))


def mood(felt: str) -> str:
    return phrasebook().moods.get(felt, felt)


class Narrator:
    """Tells one player's evening. The same events are always told in the same words."""

    def __init__(self, cast: Cast, player: str, seed: int, brief: bool) -> None:
        self.cast, self.player, self.brief = cast, player, brief
        self.rng = Random(seed)
        self.said: set[str] = set()
        self.said_here: set[str] = set()
        self.taught: set[str] = set()
        self.is_speaking = False
        self.aggressor = ""

    def tell(self, event: Event) -> list[Line]:
        """The lines for an event as the player saw it."""
        if event.kind == "arrival":
            self.said_here.clear()
        if event.kind == "duel":
            self.aggressor = event.actor
        is_overheard = self.player not in (event.actor, event.target)
        if self.brief and is_overheard and event.kind in BLOW_BY_BLOW and not self.is_speaking:
            return []
        if "speech" in (event.kind, event.outcome):
            self.is_speaking = event.kind != "speech"
        account = list(self._account(event))
        # People's lines are written to be said to the player.
        is_aside = is_overheard and event.target and event.kind != "exposure"
        terms = "" if is_overheard else " ".join(x.text for x in account if x.style == "rule")
        return [
            *account,
            *self._reasons(event),
            *(() if is_aside else self._cue(event)),
            *self.teach(terms, event.kind, f"{event.kind} {event.outcome}"),
        ]

    def reworded(self, event: Event) -> str:
        """The rules' account of an event, as it is told to the player."""
        if not isinstance(event, Retold):
            return narrator.Narrator(self.player).say(event)
        authored = [secret.words for secret in self.cast.out(Secret, event.target)]
        if event.kind == "insight" and self.cast.is_character(event.target):
            authored += [each.text for each in self.cast.sheet(event.target).motivations]
        text = event.text.replace("+", ", then ") if event.kind == "plan" else event.text
        # A secret is quoted only by these, and a short one could be mistaken for other words.
        is_quoting = event.kind in ("ambush", "exposure", "insight")
        return to_you(unechoed(text, event.actor), self.player, authored if is_quoting else ())

    def _account(self, event: Event) -> Iterator[Line]:
        if not event.text or (self.brief and event.kind in UNSAID):
            return
        if event.kind == "lead":
            told = f'{event.actor}: "{event.text}"'
            yield Line(told, "speech") if event.actor else Line(event.text, "note")
        elif event.kind in AUTHORED:
            text = unechoed(event.text, event.actor) if event.kind == "want" else event.text
            yield Line(text, AUTHORED[event.kind])
        elif event.kind == "roll":
            faces = f" [{' '.join(map(str, event.faces))}]" if event.faces else ""
            # Until a speech is over, its rolls are all that there is to tell of it.
            style, faces = ("rule", "") if self.is_speaking else ("roll", faces)
            yield Line(self.reworded(event) + faces, style)
        elif event.kind == "insight":
            yield Line(self.reworded(event), "note")
        elif not (self.brief and self._is_echo(event)):
            yield Line(self.reworded(event), "rule")

    def _is_echo(self, event: Event) -> bool:
        """It only says again what the player has just chosen, or what the deed itself will."""
        if event.kind == "answer" and event.outcome in ("capitulate", "done"):
            return True
        is_choice = event.kind in ("plan", "duel") or event.outcome == "read"
        is_choice |= event.kind == "deed" and not event.target and PASS_UP not in event.outcome
        return is_choice and event.actor == self.player

    def _reasons(self, event: Event) -> Iterator[Line]:
        if self.brief and self._is_echo(event):
            return
        why = _RUNNERS_UP.sub("", event.why) if self.brief else event.why
        text = f"{event.actor} thinks: {why}"
        if why and event.actor != self.player and not (self.brief and text in self.said_here):
            self.said_here.add(text)
            yield Line(text, "why")

    def _cue(self, event: Event) -> Iterator[Line]:
        book = phrasebook()
        cue = book.cues.get(f"{event.kind} {event.outcome}".strip(), ())
        if event.kind == "verdict" and event.target == self.aggressor != self.player:
            # One who came to demand something, and lost, has nothing to give in about.
            cue = book.cues["verdict repulsed"]
        if event.kind == "greeting" and not cue:
            cue = (f"actor {event.outcome}",)
        for role in ("actor", "target"):
            who = getattr(event, role)
            keys = [key.removeprefix(f"{role} ") for key in cue if key.startswith(f"{role} ")]
            if keys and who != self.player and (line := self._line(who, keys)):
                yield line
                return

    def _line(self, who: str, keys: list[str]) -> Line | None:
        """The character's own words if there are any left, and otherwise the narrator's."""
        own = self.cast.sheet(who).lines if self.cast.is_character(who) else {}
        groups = [[Line(f'{who}: "{t}"', "speech") for t in own.get(key, ())] for key in keys]
        stock = (phrasebook().lines.get(key, ()) for key in keys)
        groups += [[Line(t.replace("{name}", who), "story") for t in texts] for texts in stock]
        for spent in (self.said, self.said_here):
            for group in groups:
                if fresh := [line for line in group if line.text not in spent]:
                    line = self.rng.choice(fresh)
                    self.said.add(line.text)
                    self.said_here.add(line.text)
                    return line
        return None

    def teach(self, text: str, *cues: str) -> Iterator[Line]:
        """The lessons not yet given that these words, or these kinds of event, call for."""
        for topic, lesson in phrasebook().lessons.items():
            is_cued = any(cue in lesson.on for cue in cues) or any(w in text for w in lesson.words)
            if is_cued and topic not in self.taught:
                self.taught.add(topic)
                yield Line(lesson.text, "lesson", lesson.terminal)
