"""What Obligations turn into when they are cashed."""

from attrs import evolve, frozen

from .dice import Roll
from .words import counted

ROWS = (
    "nothing more",
    "no Willpower on next waking",
    "-1 success on the next opposed roll",
    "1 Willpower lost",
    "no channeling of Virtues today",
    "-1 success on opposed rolls today",
    "2 Willpower lost",
    "the next successful roll is rolled again, keeping the worse",
    "no Willpower regained for a week",
    "3 Willpower lost",
)
WEEK = 7


@frozen
class Hesitation:
    """Effects still to be felt. Ruling: those that wait for a roll queue; timed ones refresh."""

    sleepless: bool = False
    stumbles: int = 0
    no_channeling: bool = False
    shaken: bool = False
    rerolls: int = 0
    barren_days: int = 0
    botches: int = 0


def botches(obligations: int) -> int:
    return obligations // 10


def row(obligations: int) -> int:
    """Ruling: only this row applies, not those below it."""
    return obligations % 10


def willpower_lost(obligations: int) -> int:
    return row(obligations) // 3 if row(obligations) % 3 == 0 else 0


def suffer(before: Hesitation, obligations: int) -> Hesitation:
    this = row(obligations)
    return Hesitation(
        sleepless=before.sleepless or this == 1,
        stumbles=before.stumbles + (this == 2),
        no_channeling=before.no_channeling or this == 4,
        shaken=before.shaken or this == 5,
        rerolls=before.rerolls + (this == 7),
        barren_days=WEEK if this == 8 else before.barren_days,
        botches=before.botches + botches(obligations),
    )


def describe(obligations: int) -> str:
    effects = [ROWS[row(obligations)]] if row(obligations) else []
    if botches(obligations):
        effects.append(f"{counted(botches(obligations), 'botch', 'botches')} to come")
    return "; ".join(effects)


def blunt(hesitation: Hesitation, roll: Roll) -> tuple[Roll, Hesitation]:
    """An opposed roll less the successes that Hesitation takes, and what is left to feel."""
    lost = min(1, hesitation.stumbles) + hesitation.shaken
    return (
        evolve(roll, successes=max(0, roll.successes - lost)),
        evolve(hesitation, stumbles=max(0, hesitation.stumbles - 1)),
    )


def regains_on_waking(hesitation: Hesitation) -> bool:
    return not (hesitation.sleepless or hesitation.barren_days)


def after_a_night(hesitation: Hesitation) -> Hesitation:
    days = max(0, hesitation.barren_days - 1)
    return evolve(hesitation, sleepless=False, no_channeling=False, shaken=False, barren_days=days)


def pending(hesitation: Hesitation) -> list[str]:
    """What still hangs over a character, in words."""
    waiting = {
        ROWS[1]: hesitation.sleepless,
        ROWS[2]: hesitation.stumbles,
        ROWS[4]: hesitation.no_channeling,
        ROWS[5]: hesitation.shaken,
        ROWS[7]: hesitation.rerolls,
        f"no Willpower regained for {counted(hesitation.barren_days, 'day')}": (
            hesitation.barren_days > 0
        ),
        "the next opposed roll botches": hesitation.botches,
    }
    return [text + (f" (x{n})" if n > 1 else "") for text, n in waiting.items() if n]
