"""The GM's seat for one command: answers from the command line first, and then from the prompt."""

import re
from collections.abc import Callable, Iterable, Sequence

from ..rules.errors import SuasionError, quoted
from ..rules.words import folded
from ..table.engine.event import Event
from ..table.engine.policies import flags
from ..table.engine.steps import GM, Choice, Die, Step
from ..table.engine.table import Table
from ..table.operations import note_answer
from .terminal.screen import QUIT, Quit, Screen
from .terminal.seat import Answer, answer_to, event_lines, show_step, words_for

ROLL = re.compile(r"(?P<successes>\d{1,3}|botch)|d(?P<sides>\d{1,3}):(?P<face>\d{1,3})")
RULINGS = ("crushing", "attempt", "risk")


class GMSeat:
    """It tells nothing until it must ask or the action is saved, lest it tell what is not kept."""

    def __init__(
        self,
        table: Table,
        screen: Screen,
        own_dice: bool = False,
        overrides: bool = False,
        before_waiting: Callable[[], bool] | None = None,
    ) -> None:
        """`before_waiting` says whether it has kept the scene to be resumed."""
        self.table, self.screen, self.before_waiting = table, screen, before_waiting
        self.own_dice = own_dice
        self.overrides = overrides
        """Ask for NPCs' choices as well, with what each would do as the advice."""
        self.by_default: dict[tuple[str, str], str] = {}
        """A character's answer whenever a topic comes up, as the command's habit."""
        self.unsaid = {"choice"}
        """Kinds of event that are logged but not told."""
        self.telling: Callable[[Sequence[Event]], Iterable[Event | str]] = list
        """It may put a line of its own in place of several events."""
        self._choices: dict[tuple[str, str], bool] = {}
        """Each character and choice, and whether it has come up."""
        self._rolls: list[tuple[str, re.Match[str]]] = []
        self._told = 0

    def will_choose(self, name: str, choice: str) -> None:
        who = GM if folded(name) == "gm" else self.table.world.find(name)
        self._choices[who, choice] = False

    def will_roll(self, name: str, result: str) -> None:
        if not (roll := ROLL.fullmatch(result.casefold())):
            raise SuasionError(
                f"{quoted(result)} is not a roll. Give the successes, or botch, or a die as d20:15."
            )
        self._rolls.append((self.table.world.find(name), roll))

    def forget_choices(self) -> None:
        self._choices.clear()

    def unused(self) -> list[str]:
        choices = [at for at, came_up in self._choices.items() if not came_up]
        return [
            *(f"--choose {who or 'gm'}={choice}" for who, choice in choices),
            *(f"--roll {who}={roll[0]}" for who, roll in self._rolls),
        ]

    def pass_over(self, count: int) -> None:
        """The first so many events have been told before."""
        self._told = count

    def catch_up(self) -> None:
        news = [each for each in self.table.events[self._told :] if each.kind not in self.unsaid]
        for told in self.telling(news):
            for text, style in [(told, "rule")] if isinstance(told, str) else event_lines(told):
                self.screen.say(text, style)
        self._told = len(self.table.events)

    def __call__(self, step: Step) -> Answer:
        if isinstance(step, Choice) and (usual := self.by_default.get((step.who, step.topic))):
            return usual
        answer = self._chosen(step) if isinstance(step, Choice) else self._rolled(step)
        if answer is None and self._is_asked(step):
            answer = self._ask(step)
        if answer is not None:
            note_answer(self.table, step, answer)
        return answer

    def _chosen(self, choice: Choice) -> str | None:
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

    def _is_asked(self, step: Step) -> bool:
        if not isinstance(step, Choice):
            return self.own_dice
        return step.who == GM or self.overrides or self.table.world.sheet(step.who).pc

    def _prompt(self, step: Step) -> Answer:
        self.screen.gap()
        show_step(self.screen, step, named=True)
        while (
            typed := self.screen.ask(words=[*words_for(step), "why", "quit"])
        ).casefold() not in QUIT:
            try:
                if typed.casefold() != "why" or not isinstance(step, Choice):
                    return answer_to(step, typed)
                self.screen.say(f"{step.advice.move}: {step.advice.why}", "why")
            except SuasionError as error:
                self.screen.say(str(error), "error")
        raise Quit

    def _ask(self, step: Step) -> Answer:
        is_kept = self.before_waiting and self.before_waiting()
        self.catch_up()
        try:
            return self._prompt(step)
        except Quit:
            # A script has no one to make these rulings, and each has a default.
            is_scripted = not self.screen.is_live
            if is_scripted and isinstance(step, Choice) and step.topic in RULINGS:
                return None
            resume = f"suasion resume CAMPAIGN{flags(self.table.policies.typed)}"
            later = f" `{resume}` goes on from this question." if is_kept else ""
            raise SuasionError(
                f"Broken off at a question for {step.who or 'the GM'}. Nothing is saved.{later}"
            ) from None
