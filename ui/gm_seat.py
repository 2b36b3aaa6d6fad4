"""The GM's seat for one command: answers from the command line first, and then from the prompt."""

import re
from collections.abc import Callable

from ..rules.errors import SuasionError, quoted
from ..rules.ratings import Pair
from ..rules.words import folded
from ..table.engine.steps import GM, Choice, Die, Step
from ..table.engine.table import Table
from ..table.gm.rulings import note_answer
from .terminal.screen import Quit, Screen
from .terminal.seat import Answer, TerminalSeat, answer_to

ROLL = re.compile(r"(?P<successes>\d{1,3}|botch)|d(?P<sides>\d{1,3}):(?P<face>\d{1,3})")


class GMSeat:
    """It tells nothing until it must ask or the action is saved, lest it tell what is not kept."""

    def __init__(
        self,
        table: Table,
        screen: Screen,
        own_dice: bool = False,
        overrides: bool = False,
        before_waiting: Callable[[], None] | None = None,
    ) -> None:
        self.table, self.before_waiting = table, before_waiting
        self.person = TerminalSeat(table, screen, own_dice=own_dice, overrides=overrides)
        self.by_topic: dict[tuple[str, str], str] = {}
        """A character's answer whenever a topic comes up."""
        self.by_default: dict[tuple[str, str], str] = {}
        """The same, where it is the command's habit and no ruling of the GM's."""
        self.unsaid = {"choice"}
        """Kinds of event that are logged but not told."""
        self._choices: dict[tuple[str, str], bool] = {}
        """Each character and choice, and whether it has come up."""
        self._rolls: list[tuple[str, re.Match[str]]] = []
        self._told = 0

    def will_choose(self, name: str, choice: str) -> None:
        who = GM if folded(name) == "gm" else self.table.world.find(name)
        self._choices[who, choice] = False

    def will_use(self, who: str, pair: str | None) -> None:
        if pair:
            self.by_topic[who, "pair"] = str(Pair.parse(pair))

    def will_roll(self, name: str, result: str) -> None:
        if not (roll := ROLL.fullmatch(result.casefold())):
            raise SuasionError(
                f"{quoted(result)} is not a roll. Give the successes, or botch, or a die as d20:15."
            )
        self._rolls.append((self.table.world.find(name), roll))

    def unused(self) -> list[str]:
        choices = [at for at, came_up in self._choices.items() if not came_up]
        return [
            *(f"--choose {who or 'gm'}={choice}" for who, choice in choices),
            *(f"--roll {who}={roll[0]}" for who, roll in self._rolls),
        ]

    def catch_up(self) -> None:
        for event in self.table.events[self._told :]:
            if event.kind not in self.unsaid:
                self.person.narrate(event)
        self._told = len(self.table.events)

    def __call__(self, step: Step) -> Answer:
        if isinstance(step, Choice) and (usual := self.by_default.get((step.who, step.topic))):
            return usual
        answer = self._chosen(step) if isinstance(step, Choice) else self._rolled(step)
        if answer is None and self.person.is_mine(step):
            answer = self._ask(step)
        if answer is not None:
            note_answer(self.table, step, answer)
        return answer

    def _chosen(self, choice: Choice) -> str | None:
        if key := self.by_topic.get((choice.who, choice.topic)):
            return choice.key_for(key)
        for who, typed in self._choices:
            if who == choice.who:
                try:
                    key = choice.key_for(typed)
                except SuasionError:
                    continue
                self._choices[who, typed] = True
                return key
        return None

    def _rolled(self, step: Step) -> Answer:
        sides = str(step.sides) if isinstance(step, Die) else None
        for who, roll in self._rolls:
            if (who, roll["sides"]) == (step.who, sides):
                self._rolls.remove((who, roll))
                typed = roll["face"] or roll[0]
                return answer_to(step, f"={typed}" if typed.isdecimal() and not sides else typed)
        return None

    def _ask(self, step: Step) -> Answer:
        if self.before_waiting:
            self.before_waiting()
        self.catch_up()
        try:
            return self.person(step)
        except Quit:
            # A script has no one to say if a defeat was crushing, and the rules have a default.
            is_scripted = not self.person.screen.is_live
            if is_scripted and isinstance(step, Choice) and step.topic == "crushing":
                return None
            raise SuasionError(
                f"Broken off at a question for {step.who or 'the GM'}. Nothing is saved."
            ) from None
