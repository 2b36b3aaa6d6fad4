"""What a speech is, and how the members of one bloc stand toward it before a word is said."""

from math import ceil

import numpy as np
from attrs import frozen

from ...agents import tactics, wants
from ...agents.personality.roster import Roster
from ...agents.personality.rules import Personality
from ...npcs.graph.cast import Cast
from ...npcs.graph.crowd_facts import Converts, Wavering
from ...npcs.graph.goal_parsing import parse_goal, parse_node
from ...npcs.graph.states import FactionSheet
from ...npcs.sheets.character import Character
from ...npcs.sheets.faction import Ambition, Wish
from ...npcs.sheets.goal import Goal
from ...npcs.terms.defense import Argument, defense
from ...npcs.terms.judging import pointless
from ...npcs.terms.members import Mask, Members, Numbers, blocs_of
from ...npcs.terms.pools import attack_pool
from ...npcs.world import World
from ...rules.acts import VIRTUES
from ...rules.debate import ATTACKS_IN_WRITING
from ...rules.dice import EXALTED, Pool
from ...rules.errors import SuasionError
from ...rules.ratings import Pair
from ..engine.checks import check_two
from ..scenes.obligations import bring_about
from .converts import feelings_in, opposite, won_to
from .kinds import STAND_IN, Kinds, Rolls, faces_of, tabulate

NEVER = 10_000
"""A pile that no speech reaches."""


@frozen
class Voice:
    """A speaker or a heckler. With no pair it uses its best."""

    name: str
    pair: Pair | None = None
    frame: tuple[str, ...] = ()
    dice: int = 0

    def using(self, cast: Cast) -> Pair:
        return (
            self.pair
            or tactics.best_pairs(cast.sheet(self.name), tactics.DEBATE_PAIRS, mega_counts=False)[0]
        )

    def pool(self, cast: Cast) -> Pool:
        if self.using(cast).ability in ATTACKS_IN_WRITING:
            raise SuasionError("Linguistics attacks only in writing. Speak with Performance.")
        return attack_pool(cast, self.name, self.using(cast), self.dice)


@frozen
class Speech:
    crowd: str
    speaker: Voice
    goal: Goal
    heckler: Voice | None = None
    rounds: int | None = None
    turnout: float = 1
    """The part of the crowd that comes to listen."""

    @property
    def sides(self) -> list[tuple[Voice, Goal]]:
        heckling = [(self.heckler, opposite(self.goal))] if self.heckler else []
        return [(self.speaker, self.goal), *heckling]

    def length(self, cast: Cast) -> int:
        most = cast.house.speech_rounds
        if self.rounds is not None and not 1 <= self.rounds <= most:
            raise SuasionError(f"a speech is 1 to {most} attacks. Give fewer rounds.")
        return self.rounds or most


@frozen
class Resolve:
    """What one kind of member puts up against one side."""

    defense: Pool
    gives_in_at: int


@frozen(eq=False)
class Audience:
    members: Members
    kinds: Kinds[tuple[Resolve, ...]]
    """Against the speaker, and then against any heckler."""
    present: Mask
    already: Mask
    pile: Numbers
    """What is left standing from the speaker's earlier speeches."""

    def rolls(self, side: int, kind: Numbers | None = None) -> Rolls:
        pools = [resolves[side].defense for resolves in self.kinds.answers]
        return Rolls(pools, self.kinds.kind if kind is None else kind.astype(np.intp))

    def gives_in_at(self, side: int) -> Numbers:
        return self.kinds.each(lambda resolves: resolves[side].gives_in_at)


def obligations_needed(cast: Cast, who: str, goal: Goal, personality: Personality) -> int:
    """The pile at which a character Capitulates by price."""
    return max(1, ceil(personality.numbers["give_in"] * wants.price_of_giving_in(cast, who, goal)))


def audiences(world: World, speech: Speech, roster: Roster) -> list[Audience]:
    if speech.heckler:
        check_two(speech.speaker.name, speech.heckler.name)
    return [_audience(members, speech, roster) for members in blocs_of(world, speech.crowd)]


def _audience(members: Members, speech: Speech, roster: Roster) -> Audience:
    world = members.world
    personality = roster[members.bloc.personality]

    def resolve(voice: Voice, goal: Goal) -> Resolve:
        pool = Pool(defense(world, STAND_IN, goal, Argument(voice.frame)).dice, die=EXALTED)
        if pointless(world, STAND_IN, goal):
            return Resolve(pool, NEVER)
        return Resolve(pool, min(NEVER, obligations_needed(world, STAND_IN, goal, personality)))

    columns = _deciding(members, [goal for _, goal in speech.sides])
    kinds = tabulate(members, columns, lambda _: tuple(resolve(*side) for side in speech.sides))
    earlier = members.blank(Wavering, goal=speech.goal, speaker=speech.speaker.name)
    already = won_to(members, speech.goal)
    return Audience(members, kinds, members.present, already, members.column(earlier))


def _deciding(members: Members, goals: list[Goal]) -> list[Numbers]:
    """The columns that a defense against these goals can depend on. The fewer, the quicker."""
    world, bloc = members.world, members.bloc
    if not all(goal.virtue or goal.deed for goal in goals):
        return [
            *members.bearing_on(world.nodes()),
            *members.varying("willpower", "essence", *VIRTUES),
        ]
    named = [goal.node for goal in goals if goal.virtue]
    named += [act.node for goal in goals if goal.deed for act in goal.deed.acts]
    nodes = faces_of(world, named)
    ratings: list[str] = [goal.virtue or "conviction" for goal in goals]
    is_driven = bloc.motivation.act or bloc.paradigm.forbids or bloc.paradigm.demands
    is_plain = all(goal.aim == "task" and goal.deed and goal.deed.circle == 1 for goal in goals)
    changed = {each.goal.aim for each in members.stored(Converts)}
    if is_driven or not is_plain or changed & {"motivation", "paradigm"}:
        ratings += ["willpower", "essence"]
    return [*members.bearing_on(nodes), *members.varying(*ratings)]


def parse_crowd_goal(world: World, crowd: str, typed: str) -> Goal:
    """A goal, an act, or a practice alone. `destroy intimacy NAME` finds the crowd's Virtue."""
    words = typed.casefold().split()
    if words[:1] not in (["add"], ["destroy"], ["task"]):
        wish = Wish.parse(typed)
        bare = Ambition(crowd, Wish(wish.verb, parse_node(world, wish.node)))
        # An agenda may say more of the same matter, such as its danger.
        agendas = (item for each in world.every(FactionSheet) for item in each.faction.agenda)
        return next(
            (item for item in agendas if (item.who, item.to) == (crowd, bare.to)), bare
        ).goal
    if words[0] != "destroy" or words[1:2] not in (["intimacy"], ["failing"]):
        return parse_goal(world, None, typed)
    start = len(world.journal)
    try:
        # For a moment the crowd is one character, who feels all that any member does.
        world.put_sheet(Character(crowd))
        for members in blocs_of(world, crowd):
            for goal in feelings_in(members):
                bring_about(world, crowd, goal)
        return parse_goal(world, crowd, typed)
    finally:
        world.rewind(start)
