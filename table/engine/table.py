"""The table: a world, the dice, and a record of what happens."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Any, TypeVar

from ...agents.named_policies import policy_in_world
from ...agents.personality.roster import Roster
from ...agents.personality.rules import Decision, Personality
from ...agents.policy import Chooser, Policy, decide_for
from ...agents.skill import SKILLS, Skill
from ...npcs.graph.states import Guise
from ...npcs.knowledge.disguises import Disguise, disguise_of, unheard_of
from ...npcs.knowledge.hearsay import hear_of
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.references import References, spelled_out
from ...npcs.world import World
from ...rules.dice import Roll
from ...rules.duel import Duel
from ...rules.errors import SuasionError
from ...rules.views import Game, View
from ...rules.words import one_of
from .event import Event
from .policies import Policies, Seated, policies_for, ready
from .running import Running, Seat
from .steps import Die, Scene, Step, T, Throw

E = TypeVar("E", bound=Event)
_IN_CHARACTER = SKILLS["normal"]


class PlayerNeeded(SuasionError):
    """A player's character has a choice to make, and nobody is there to make it."""


class Table:
    def __init__(
        self,
        world: World,
        seed: int | None = None,
        *,
        skill: Skill = "normal",
        policies: Policies | None = None,
        auto: bool = False,
        unattended: bool = False,
    ) -> None:
        self.world = world
        self.seed = secrets.randbelow(10**9) if seed is None else seed
        self.rng = Random(self.seed)
        self.skill = one_of("skill", skill, SKILLS)
        """The policy of each NPC who has no other."""
        self.policies = policies_for(world, policies) if policies else Seated()
        self.auto = auto
        """Players' characters choose by their personalities too."""
        self.soloist = ""
        """A solo game's player, who is asked by that game even so."""
        self.unattended = unattended
        """Time is kept by whoever runs the table, not by the scenes on it."""
        self.onlookers: tuple[str, ...] = ()
        """Who is present, beside those in a scene."""
        self.events: list[Event] = []
        self.listener: Callable[[Event], None] | None = None
        self.roster = Roster(world.setting.personalities)
        self.voice = ""
        """The narrator's, for the questions that are put."""
        self.is_watched = True
        """Someone may want to answer the steps. If not, a scene need not stop at them."""
        self.keeps_details = True
        """If not, rolls and the like go unrecorded. The same dice can tell them later."""
        self.last_met = "", ""
        """Two who have already taken each other's measure in the scene that is running."""
        self.causes: tuple[int, ...] = ()
        """The events that the next one follows from."""
        self.storyline = ""
        """That which the scene in hand belongs to, for whatever it leaves behind."""
        self.under_way: list[Running[Any]] = []
        """The scenes that have begun and not ended, the latest last."""

    def play(self, scene: Scene[T], seat: Seat | None = None) -> T:
        """Run a scene to its end. If it fails or is broken off, the world is left as it was."""
        was_watched, self.is_watched = self.is_watched, seat is not None
        try:
            return Running(self, scene).finish(seat)
        finally:
            self.is_watched = was_watched

    def is_played(self, who: str) -> bool:
        """Whether a person chooses for this character."""
        return bool(who) and not self.auto and self.world.sheet(who).pc

    def default_answer(self, step: Step) -> str | Roll | int:
        if isinstance(step, Throw):
            return step.pool.roll(self.rng)
        if isinstance(step, Die):
            return self.rng.randint(1, step.sides)
        if self.is_played(step.who):
            raise PlayerNeeded(
                f"{step.who} is a player's character, and must choose: {step.question}"
            )
        return step.advice.move

    @contextmanager
    def keyed(self, *key: object) -> Iterator[None]:
        """Dice that depend on the seed and this key alone, and not on what was rolled before."""
        before, self.rng = self.rng, Random(":".join(map(str, (self.seed, *key))))
        try:
            yield
        finally:
            self.rng = before

    def personality(self, who: str) -> Personality:
        return self.roster[self.world.sheet(who).personality]

    def policy(self, who: str) -> Policy:
        """The one given to this table, or else on the sheet, or else the table's skill."""
        sheet = self.world.sheet(who) if self.world.is_character(who) else None
        if sheet and sheet.pc:
            return _IN_CHARACTER
        if who in self.policies:
            return self.policies[who]
        if sheet and sheet.policy:
            return ready(policy_in_world(sheet.policy, self.roster))
        return SKILLS[self.skill]

    def advise(
        self,
        who: str,
        game: Game,
        view: View,
        legal: Sequence[str],
        duel: Callable[[], Duel] | None = None,
        own: Personality | None = None,
    ) -> Decision:
        """The move that a character's policy makes. For a player's, it is only a suggestion.

        A crowd's member goes by the crowd's name, and has its `own` personality from its bloc.
        """
        own = own or self.personality(who)
        if self.is_watched and self.under_way:
            return self.under_way[-1].advised(
                partial(self._decide, who, game, view, legal, duel, own)
            )
        return self._decide(who, game, view, legal, duel, own)

    def _decide(
        self,
        who: str,
        game: Game,
        view: View,
        legal: Sequence[str],
        duel: Callable[[], Duel] | None,
        own: Personality,
    ) -> Decision:
        policy = self.policy(who)
        if policy is _IN_CHARACTER:
            return own.decide(game, view, legal)
        # Its chance follows from the dice so far, and draws none of them.
        luck = Random(f"{hash(self.rng.getstate()[1])}:{view}:{legal}")
        return decide_for(Chooser(own, luck, self.world.house, duel), policy, game, view, legal)

    @contextmanager
    def watched_by(self, onlookers: Iterable[str]) -> Iterator[None]:
        before, self.onlookers = self.onlookers, tuple(onlookers)
        try:
            yield
        finally:
            self.onlookers = before

    def present(self, *names: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*names, *self.onlookers)))

    def record(
        self,
        event: E,
        decision: Decision | None = None,
        *,
        only: Iterable[str] | None = None,
        in_person: Iterable[str] | None = None,
    ) -> E:
        """All who are present see it, unless `only` some do.

        Those named `in_person`, by default the actor and target, go by the faces that they wear.
        """
        if event.IS_DETAIL and not self.keeps_details:
            return event
        world, actor = self.world, event.actor
        both = (actor, event.target) if actor and event.target else (actor or event.target,)
        witnesses = self.present(*both) if only is None else tuple(only)
        # A player who takes the advice need not share its reasons.
        if decision and not self.is_played(actor):
            event.reasons, event.open_reasons = decision.why, decision.open_why
        people = both if in_person is None else in_person
        worn = (
            [each for name in people if (each := disguise_of(world, name))]
            if world.has(Guise)
            else []
        )
        if event.disguises:
            worn = [*event.disguises, *worn]
        if world.hidden and witnesses:
            worn += self._spread_names(event, witnesses, worn)
        event.witnesses, event.disguises, event.day = witnesses, tuple(worn), world.calendar.day
        event.number, event.causes = len(self.events) + 1, event.causes or self.causes
        if event.LEADS:
            self.causes = (event.number,)
        self.events.append(event)
        if self.listener:
            self.listener(event)
        return event

    def _spread_names(
        self, event: Event, witnesses: tuple[str, ...], worn: list[Disguise]
    ) -> list[Disguise]:
        """Teach the hidden names that an event does, and return the disguises of the rest."""
        world, said, actor = self.world, References(event), event.actor
        if event.TEACHES:
            said.quoted, said.dispensable = said.quoted + said.dispensable, ""
        named = world.hidden & said.names
        spelled = spelled_out(world.hidden, said.quoted) if said.quoted else ()
        is_initiative = event.LEADS and event.KIND != "answer"
        for who in witnesses if named or spelled else ():
            taught = {*spelled}
            if event.TEACHES:
                taught |= named - {actor} if who == EVERYONE else named
            elif is_initiative:
                taught |= (
                    named - event.unsaid
                    if who == actor
                    else {actor}
                    if who == event.target
                    else set()
                )
            hear_of(world, who, taught - {each.wearer for each in worn if each.fools(who)})
        return unheard_of(world, said, witnesses) if named or said.dispensable else []
