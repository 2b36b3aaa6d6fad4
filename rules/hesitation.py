"""What Obligations turn into when they are cashed."""

from attrs import define, evolve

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


@define
class Hesitation:
    """Effects still to be felt. Ruling: those that wait for a roll queue; timed ones refresh.

    The rules below change it in place, so a scene works on a copy of the one in the world.
    """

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


def suffer(felt: Hesitation, obligations: int) -> None:
    this = row(obligations)
    felt.sleepless = felt.sleepless or this == 1
    felt.stumbles += int(this == 2)
    felt.no_channeling = felt.no_channeling or this == 4
    felt.shaken = felt.shaken or this == 5
    felt.rerolls += int(this == 7)
    felt.barren_days = WEEK if this == 8 else felt.barren_days
    felt.botches += botches(obligations)


def describe(obligations: int) -> str:
    effects = [ROWS[row(obligations)]] if row(obligations) else []
    if botches(obligations):
        effects.append(f"{counted(botches(obligations), 'botch', 'botches')} to come")
    return "; ".join(effects)


def botches_outright(felt: Hesitation, is_critical: bool) -> bool:
    """Ruling: a roll is critical if a goal hangs on it. Otherwise the botch goes on waiting."""
    if not (is_critical and felt.botches):
        return False
    felt.botches -= 1
    return True


def must_roll_again(felt: Hesitation, is_critical: bool, successes: int) -> bool:
    if not (is_critical and felt.rerolls and successes):
        return False
    felt.rerolls -= 1
    return True


def blunted(felt: Hesitation, successes: int) -> int:
    """An opposed roll, less the successes that Hesitation takes."""
    lost = min(1, felt.stumbles) + int(felt.shaken)
    felt.stumbles = max(0, felt.stumbles - 1)
    return max(0, successes - lost)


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
        "the next critical roll botches": hesitation.botches,
    }
    return [text + (f" (x{n})" if n > 1 else "") for text, n in waiting.items() if n]
