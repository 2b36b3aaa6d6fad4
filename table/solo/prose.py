"""Events in words: the rules' account, told to "you", and what people say as it happens."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from attrs import frozen

from ...npcs.cast import Cast
from ...npcs.schema import read
from ...npcs.yamlfile import read_yaml
from ...rules.acts import PASS_UP
from ..steps import Event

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


@frozen
class Lesson:
    on: tuple[str, ...]
    """Kinds of event, each with an outcome if only that one counts."""
    text: str


@frozen
class Phrasebook:
    cues: dict[str, tuple[str, ...]]
    """For a kind of event and its outcome: who speaks, and the keys of `lines` to try."""
    lines: dict[str, tuple[str, ...]]
    insights: dict[str, str]
    lessons: dict[str, Lesson]


@cache
def phrasebook() -> Phrasebook:
    return read(Phrasebook, read_yaml(Path(__file__).with_name("prose.yaml")))


class Narrator:
    """Tells one player's evening. The same events are always told in the same words."""

    def __init__(self, cast: Cast, player: str, seed: int, brief: bool) -> None:
        self.cast, self.player, self.brief = cast, player, brief
        self.rng = Random(seed)
        self.said: set[str] = set()
        self.said_here: set[str] = set()
        self.taught: set[str] = set()
        self.is_speaking = False

    def tell(self, event: Event) -> list[Line]:
        """The lines for an event as the player saw it."""
        if event.kind == "arrival":
            self.said_here.clear()
        is_overheard = self.player not in (event.actor, event.target)
        if self.brief and is_overheard and event.kind in BLOW_BY_BLOW and not self.is_speaking:
            return []
        if "speech" in (event.kind, event.outcome):
            self.is_speaking = event.kind != "speech"
        return [
            *self._account(event),
            *self._reasons(event),
            *self._cue(event),
            *self._teach(event),
        ]

    def _account(self, event: Event) -> Iterator[Line]:
        if not event.text or (self.brief and event.kind in UNSAID):
            return
        if event.kind == "lead":
            told = f'{event.actor}: "{event.text}"'
            yield Line(told, "speech") if event.actor else Line(event.text, "note")
        elif event.kind in AUTHORED:
            yield Line(event.text, AUTHORED[event.kind])
        elif event.kind == "roll":
            faces = f" [{' '.join(map(str, event.faces))}]" if event.faces else ""
            # Until a speech is over, its rolls are all that there is to tell of it.
            style, faces = ("rule", "") if self.is_speaking else ("roll", faces)
            yield Line(to_you(event.text, self.player) + faces, style)
        elif event.kind == "insight":
            yield Line(to_you(event.text, self.player), "note")
        elif not (self.brief and self._is_echo(event)):
            yield Line(to_you(event.text, self.player), "rule")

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

    def _teach(self, event: Event) -> Iterator[Line]:
        for topic, lesson in phrasebook().lessons.items():
            is_cued = event.kind in lesson.on or f"{event.kind} {event.outcome}" in lesson.on
            if is_cued and topic not in self.taught:
                self.taught.add(topic)
                yield Line(lesson.text, "lesson")


def to_you(text: str, player: str) -> str:
    """The rules' third person, turned to the second."""
    name = rf"(?<!\w){re.escape(player)}(?!\w)"
    if re.match(rf"{name} ", text):
        text = re.sub(r"\band (is|has|[a-z]+s)\b", lambda m: f"and {_plain(m[1])}", text)
    text = re.sub(rf"{name}'s", "your", text)
    text = re.sub(rf"{name} (is|has|[A-Za-z]+s)\b", lambda m: f"you {_plain(m[1])}", text)
    text = re.sub(name, "you", text)
    return re.sub(r"(^|[.?!] )you", r"\1You", text)


def _plain(verb: str) -> str:
    """`presses` to `press`, `studies` to `study`."""
    if verb in ("is", "has"):
        return "are" if verb == "is" else "have"
    if verb.endswith("ies"):
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "ches", "shes", "oes")) else verb[:-1]
