"""Numbers that are ours rather than the texts'. A world file overrides them under `house`."""

from typing import Annotated, Literal

from attrs import field, frozen

from .errors import SuasionError
from .words import Between, Count, Modifier, OneOf, Price

Alignment = Literal["good", "neutral", "evil"]
RESULTS = ("violent", "hostile", "suspicious", "neutral", "agreeable", "friendly", "enthusiastic")
Result = Annotated[str, OneOf("reaction", RESULTS)]
Turns = Annotated[int, Between(1, 100)]
Percent = Annotated[int, Between(0, 100)]
Few = Annotated[int, Between(0, 5)]

_SIDES: dict[Alignment, dict[Alignment, int]] = {
    "good": {"good": 1, "neutral": 0, "evil": -4},
    "neutral": {"good": 0, "neutral": 0, "evil": -2},
    "evil": {"good": -4, "neutral": 0, "evil": 1},
}
_RESULTS = dict(zip(RESULTS[1:], (3, 6, 9, 13, 16, 19), strict=True))
_COLORS = dict(zip(RESULTS, (-3, -2, -1, 0, 1, 2, 3), strict=True))


def _all_sides(
    given: dict[Alignment, dict[Alignment, int]],
) -> dict[Alignment, dict[Alignment, int]]:
    return {viewer: row | given.get(viewer, {}) for viewer, row in _SIDES.items()}


def _all_results(given: dict[str, int]) -> dict[str, int]:
    return _RESULTS | given


def _all_colors(given: dict[str, int]) -> dict[str, int]:
    return _COLORS | given


@frozen
class ReactionTables:
    """A reconstruction. Rows that a world file leaves out keep these values."""

    average_charisma: Modifier = 9
    """The score with no modifier."""
    charisma_step: Annotated[int, Between(1, 100)] = 3
    """Points of the score for each point of modifier."""
    most_charisma: Modifier = 10
    """The highest modifier."""
    negative_charisma: Modifier = -8
    """The modifier for a score below 0."""
    burned_bridge: Modifier = -12
    cause_for_hostility: Modifier = -2
    """With a modifier above this, nobody is hostile or violent."""
    charisma: dict[Annotated[int, Between(0, 1000)], Modifier] = field(factory=dict)
    """The least score for each modifier; if given, it replaces the formula."""
    sides: dict[Alignment, dict[Alignment, Modifier]] = field(factory=dict, converter=_all_sides)
    """By the viewer's side, then the subject's."""
    results: dict[Result, Modifier] = field(factory=dict, converter=_all_results)
    """The least total for each result. Below them all is violent."""
    colors_sway: dict[Result, Modifier] = field(factory=dict, converter=_all_colors)
    """Dice for Sway if above 0, difficulty if below."""

    def __attrs_post_init__(self) -> None:
        totals = [self.results[name] for name in RESULTS if name in self.results]
        if totals != sorted(set(totals)):
            raise SuasionError(
                f"results must rise from hostile to enthusiastic, but they run {totals}. "
                "Give each result's least total."
            )


@frozen
class Prices:
    """What NPCs weigh, in Willpower."""

    hesitation: tuple[Price, ...] = (0.5, 0.5, 1, 0.5, 1.5, 2, 1, 3.5, 3)
    """Each of its nine rows."""
    botch: Price = 4
    defeat: Price = 1.5
    """Being Defeated."""
    dominance: Price = 0.15
    """A point of it."""
    bridge: Price = 4
    """A burned bridge."""
    close_bridge: Price = 8
    """One with a close associate."""
    enemy_bridge: Price = 2
    """One with an enemy."""
    face: Price = 2
    """Walking out of a debate. Regard for the other adds to it."""
    hour: Price = 0.25
    """An hour spent on Sway."""
    willpower: Price = 1
    """A point of it."""
    last_willpower: Price = 3
    """The last point's worth. The nth from last is worth an nth of it, down to `willpower`."""

    def __attrs_post_init__(self) -> None:
        if len(self.hesitation) != 9:
            raise SuasionError("hesitation needs nine prices, one for each row of the table.")


@frozen
class Credulity:
    """What moves the chance in 100 that a claim is believed."""

    leaning: Count = 5
    """For each point of regard for whom it is about."""
    motive: Count = 15
    """The speaker has a plain reason to say it."""
    witness: Count = 25
    """The one to whom it is said to have been done denies it."""
    contrary: Count = 30
    """The hearer has heard otherwise."""
    hunch: Count = 10
    """Toward the truth, for each net success of a test that falls short of it."""
    clean_record: Count = 3
    """Dice against that test, for a speaker not known to have lied or broken a promise."""
    let_down: Count = 25
    """That a lie about what an act would do comes out of itself, after `promise_days`."""


@frozen
class House:
    scenes_a_day: Turns = 4
    """Unattended."""
    days_a_story: Turns = 7
    """Unattended."""
    speech_rounds: Annotated[int, Between(1, 10)] = 4
    """Attacks in a speech."""
    return_successes: Turns = 2
    """On the weekly Virtue roll, these take a crowd member back to its authored self."""
    activity: Annotated[float, Between(0, 100)] = 20
    """The chance in 100 that an NPC starts something on an unattended day."""
    turnout: Annotated[float, Between(0, 100)] = 8
    """The percentage of a crowd that a rally draws, and as much again a dot of Influence."""
    news_days: Turns = 3
    """How many ties away from its witnesses news can travel, at one a day."""
    memory_days: Annotated[int, Between(1, 10_000)] = 42
    """How long the town remembers what was done unattended."""
    serious_wrong: Annotated[int, Between(0, 11)] = 4
    """The least gravity of a deed that gives anyone an aim."""
    most_avengers: Few = 2
    """How many people take up a grave wrong. A lesser one is taken up by one."""
    most_aims: Few = 2
    """That play gives to one person or faction at a time."""
    weariness: Percent = 30
    """The chance in 100, for each blow of a feud after the first, that it is let lie."""
    siding: Percent = 20
    """The chance in 100, each week, that an NPC thinks of taking, leaving or founding a side."""
    drift: Percent = 12
    """The chance in 100, each week, that wealth or Influence goes back a dot."""
    vacancy_days: Turns = 21
    """Until an office is filled, an absent leader replaced, or a newcomer follows a death."""
    intrigue: Percent = 35
    """Storylines for each 100 people, below which those with no aim take one up."""
    sway_cap: Turns = 3
    """Sway of each kind that can be held, for each dot of the target's Willpower."""
    intimate_fade: Count = 1
    """Intimate Sway lost each story."""
    duel_turns: Turns = 10
    """After these the defender has held out."""
    most_actions: Annotated[int, Between(1, 3)] = 3
    """In a duel's plan."""
    debate_turns: Turns = 10
    break_off_turn: Turns = 3
    """The first on which a debater may leave."""
    appeal_wear: Few = 1
    """Defense dice for each time running that an appeal has already been made."""
    offense: Few = 1
    """Defense dice for each wrong guess, for the rest of the debate."""
    most_wear: Few = 3
    """The most that wear can add, and the most that offense can."""
    help_dice: Few = 1
    """From each helper."""
    most_helpers: Few = 3
    council_rounds: Annotated[int, Between(1, 10)] = 3
    speaking_up: Price = 2
    """How much a bystander must care before it speaks in a council."""
    most_speakers: Turns = 4
    """An NPC does not join a side that has so many."""
    promise_days: Turns = 3
    """Until a promise falls due."""
    spot_cost: Count = 1
    """Successes of a reading that spot a subtle attack."""
    secret_cost: Count = 5
    """Successes of a reading that buy a secret."""
    inventing_cost: Count = 1
    """For training with each further audience."""
    reaction: ReactionTables = ReactionTables()
    prices: Prices = Prices()
    claims: Credulity = Credulity()
