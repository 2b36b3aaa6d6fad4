"""Acts, and how each Intimacy and Failing stands toward them."""

from typing import Literal, get_args

from attrs import frozen

from .errors import SuasionError, quoted
from .words import one_of

Virtue = Literal["compassion", "conviction", "temperance", "valor"]
TraitKind = Literal["intimacy", "failing"]
VIRTUES: tuple[Virtue, ...] = get_args(Virtue)
VERBS = ("harm", "help", "betray", "confront", "do")
PASS_UP = "pass up "
HOSTILE_VERBS = ("harm", "betray", "confront")

MOTIVATION_COST = 3
VOLITION_COST = 3
ABANDONED_TASK_COST = 3
BROKEN_BOND_COST = 1
MOST_A_SCENE = 3


@frozen(cache_hash=True, order=True)
class Act:
    """A verb and the person, faction, ideal or practice that it is done to."""

    verb: str
    node: str

    @classmethod
    def parse(cls, text: str) -> "Act":
        words = text.split()
        passing = [word.casefold() for word in words[:2]] == PASS_UP.split()
        words = words[2:] if passing else words
        if len(words) < 2:
            raise SuasionError(
                f"{quoted(text)} is not an act. Write a verb ({', '.join(VERBS)}) and then "
                'a name, as in "help the harbor".'
            )
        verb = one_of("verb", words[0], VERBS)
        return cls(PASS_UP + verb if passing else verb, " ".join(words[1:]))

    def __str__(self) -> str:
        return f"{self.verb} {self.node}"

    @property
    def words(self) -> str:
        """To follow "to" in a sentence."""
        if not self.is_passing_up:
            return str(self)
        undone = self.passed_up()
        return f"go without {self.node}" if undone.verb == "do" else f"pass up a chance to {undone}"

    @property
    def is_passing_up(self) -> bool:
        return self.verb.startswith(PASS_UP)

    def passed_up(self) -> "Act":
        """Not doing this; or doing it, if this is already the not doing."""
        verb = self.verb.removeprefix(PASS_UP) if self.is_passing_up else PASS_UP + self.verb
        return Act(verb, self.node)

    def opposites(self) -> tuple["Act", ...]:
        """What works against this."""
        if self.verb == "help":
            return Act("harm", self.node), Act("betray", self.node)
        if self.verb in ("harm", "betray"):
            return (Act("help", self.node),)
        return (self.passed_up(),)

    def breaches(self) -> tuple["Act", ...]:
        """What goes against a Motivation or a bond to do this: its opposites, or ignoring it."""
        return (*self.opposites(), self.passed_up())


@frozen(cache_hash=True)
class Repute(Act):
    """What someone is known for: an act, or only a name, and then there is no verb."""

    @classmethod
    def parse(cls, text: str) -> "Repute":
        verb, _, node = " ".join(text.split()).partition(" ")
        return cls(verb.casefold(), node) if node and verb.casefold() in VERBS else cls("", text)

    def __str__(self) -> str:
        return f"{self.verb} {self.node}".strip()

    @property
    def fame(self) -> str:
        """To follow "known for"."""
        if self.verb == "do":
            return f"a taste for {self.node}"
        return f"{self.verb}ing {self.node}" if self.verb else self.node

    def regarded(self, regard_for_node: int) -> int:
        """A known hunter of slavers is no slaver."""
        return -regard_for_node if self.verb in HOSTILE_VERBS else regard_for_node


@frozen
class Toll:
    """Willpower for going against a trait: each time, and at most in a scene."""

    each: int = 1
    most: int = MOST_A_SCENE

    def due(self, paid_this_scene: int) -> int:
        return max(0, min(self.each, self.most - paid_this_scene))


@frozen
class Stance:
    """One of the eight kinds of trait."""

    says: str
    against: dict[str, Toll]
    favors: tuple[str, ...]
    regard: int

    @property
    def temptation(self) -> str:
        """The verb that it costs Willpower to pass up, if there is one."""
        return "".join(verb.removeprefix(PASS_UP) for verb in self.against if PASS_UP in verb)


_ENMITY = {"help": Toll(3, 3), "pass up harm": Toll(1, 1)}
STANCES: dict[tuple[TraitKind, Virtue], Stance] = {
    ("intimacy", "compassion"): Stance("loves", {"harm": Toll()}, ("help",), +1),
    ("intimacy", "conviction"): Stance(
        "is loyal to", {"betray": Toll(), "harm": Toll()}, ("help",), +1
    ),
    ("intimacy", "temperance"): Stance("abstains from", {"do": Toll()}, ("pass up do",), -1),
    ("intimacy", "valor"): Stance("opposes", _ENMITY, ("harm", "confront"), -1),
    ("failing", "compassion"): Stance("hates", _ENMITY, ("harm", "betray"), -1),
    ("failing", "conviction"): Stance("balks at", {"do": Toll()}, ("pass up do",), -1),
    ("failing", "temperance"): Stance("craves", {"pass up do": Toll()}, ("do",), +1),
    ("failing", "valor"): Stance("fears", {"confront": Toll(), "harm": Toll()}, ("help",), 0),
}
GRUDGES = (("intimacy", "valor"), ("failing", "compassion"))
LOVE = ("intimacy", "compassion")
CLOSE_ASSOCIATES = (LOVE, ("intimacy", "conviction"))
BELIEVERS = (LOVE, *GRUDGES)
"""Those who credit a reputation past its cap."""


def counted_virtue(rating: int, has_paradigm: bool, paid: bool = False) -> int:
    """Without a Paradigm a Virtue counts as 0, unless 1 Willpower is paid for it."""
    return rating if has_paradigm or paid else 0


def motivation_change_cost(willpower: int) -> int:
    return (willpower + 1) // 2


def paradigm_change_cost(willpower_left: int) -> int:
    """Ruling: all that is left, and at least 1."""
    return max(1, willpower_left)
