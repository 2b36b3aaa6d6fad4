"""What characters have been told, and how the world looks to one who believes it."""

from collections.abc import Iterable
from typing import Any, Literal, Self, TypeVar

from attrs import evolve, frozen

from ...rules.acts import Act
from ..sheets.character import Motivation
from ..sheets.claim import Claim
from ..sheets.items import secret_name
from ..sheets.names import Name, inset
from .fact import Address, Fact, Tie, Viewer
from .states import Sheet
from .ties import Debt, KnownFor, Membership, Possession, Secret, Trait

F = TypeVar("F", bound=Fact)
Taken = Literal["believed", "doubted", "heard"]


@frozen
class Belief(Tie):
    """From one who has heard a claim to the one whom it is about; a loop, if it is about nobody.

    A player's character has only ever `heard`.
    """

    claim: Claim = Claim("words")
    source: Name = ""
    """Who told it, by the face that they wore."""
    taken: Taken = "believed"
    liar: Name = ""
    """Who made it up, if anyone did. Those who passed it on in good faith are not named."""
    day: int = 0
    """0 if the world file wrote it."""
    storyline: str = ""
    found: Literal["", "meant", "true", "false"] = ""
    """What a test has shown: only that the source meant it, or the truth."""
    is_despite: bool = False
    """It was taken against what was known before, so that is no news against it."""

    had_grudge: bool | None = None
    """Whether its holder was against the one whom it is about, on coming to believe it."""

    @classmethod
    def held_by(cls, who: str, claim: Claim, source: str = "", **rest: Any) -> Self:
        return cls(who, claim.who or who, claim, source, **rest)

    @property
    def key(self) -> str:
        return f"{'not ' * self.claim.is_denial}{self.claim.matter}, from {inset(self.source)}"

    @property
    def is_held(self) -> bool:
        return self.taken == "believed"

    @property
    def is_firsthand_lie(self) -> bool:
        return bool(self.liar) and self.liar == self.source

    def seen_by(self, outlook: Viewer) -> Self | None:
        if outlook.viewer == self.who:
            return self.but(liar="", storyline="")
        if outlook.viewer and outlook.viewer == self.source:
            return self.but(liar="", storyline="", found="", is_despite=False, had_grudge=None)
        return None


def edge_of(claim: Claim, *known_by: str) -> Tie | None:
    """The edge that a claim says is there, for the kinds that are edges."""
    who, toward = claim.who, claim.toward
    match claim.kind:
        case "feeling":
            kind, virtue = claim.how.split()
            return Trait(who, toward, known_by, kind, virtue)  # type: ignore[arg-type]
        case "deed" if not (claim.like and claim.is_denial):
            return KnownFor(who, toward, known_by, claim.how)
        case "member":
            return Membership(who, toward, known_by)
        case "item":
            return Possession(who, who, known_by, claim.words)
        case "debt":
            return Debt(who, toward)
        case "secret" if claim.words:
            return Secret(who, who, known_by, secret_name(who, claim.words), claim.words)
    return None


def claim_of(secret: Secret) -> Claim:
    if deed := secret.deed:
        return Claim("deed", secret.who, deed.act.node, deed.act.verb)
    return Claim("secret", secret.who, words=secret.text)


class Supposed:
    """All that one character believes, as changes to what it knows."""

    def __init__(self, believer: str, beliefs: Iterable[Belief]) -> None:
        self.believer = believer
        self.claims = [each.claim for each in beliefs if each.is_held]
        self._edges: dict[type, dict[Address, Any]] = {}
        for claim in self.claims:
            if edge := edge_of(claim, believer):
                believed = None if claim.is_denial else edge
                self._edges.setdefault(type(edge), {})[edge.address] = believed
        self._of_sheets = [c for c in self.claims if c.kind in ("status", "place", "intent")]

    def one(self, kind: type[F], known: F | None, *ends: str) -> F | None:
        if kind is Sheet:
            return known and self._sheet(known)
        edges, at = self._edges.get(kind, {}), Address(kind.__name__, *ends)
        return edges[at] and (known or edges[at]) if at in edges else known

    def among(self, kind: type[F], known: list[F], who: str = "", toward: str = "") -> list[F]:
        """Of the facts from `who`, or `toward` a node, or else of them all."""
        if kind is Sheet:
            return [*map(self._sheet, known)]
        if not (edges := self._edges.get(kind)):
            return known
        facts = {a: e for a, e in edges.items() if who in ("", a.who) and toward in ("", a.toward)}
        for fact in known:
            # A true secret has the GM's name, and one that is believed is named by its words.
            is_secret = isinstance(fact, Secret)
            at = fact.address
            at = at._replace(key=secret_name(at.who, fact.words)) if is_secret else at  # type: ignore[attr-defined]
            if at not in facts or facts.pop(at):
                facts[fact.address] = fact
        return [fact for at in sorted(facts) if (fact := facts[at])]

    def acts(self, acts: tuple[Act, ...]) -> tuple[Act, ...]:
        """With all that they are believed to amount to, and less what they are believed not to."""
        for claim in self.claims:
            if claim.asked and claim.asked.act in acts:
                rest = tuple(act for act in acts if act != claim.act)
                acts = rest if claim.is_denial else (*rest, claim.act)
        return acts

    def _sheet(self, known: Any) -> Any:
        sheet = known.character
        for claim in (each for each in self._of_sheets if each.who == known.who):
            if claim.kind == "status" and (sheet.status == claim.how) == claim.is_denial:
                sheet = evolve(sheet, status="free" if claim.is_denial else claim.how)
            elif claim.kind == "place" and (sheet.at == claim.words) == claim.is_denial:
                sheet = evolve(sheet, at="" if claim.is_denial else claim.words)
            elif claim.kind == "intent":
                drives = [m for m in sheet.motivations if m.act != claim.act and m != Motivation()]
                drives += [Motivation(claim.act, known_by=(self.believer,))] * (not claim.is_denial)
                sheet = sheet.with_motivations(*drives or [Motivation()])
        return known if sheet is known.character else Sheet(known.who, sheet)
