"""A sentence that asks for something: which thing, in what manner, and with what on the table."""

from collections.abc import Iterable

from attrs import define, evolve

from ...agents.levers import blackmail, dread
from ...npcs.graph.bargain import Leverage
from ...npcs.graph.ties import Secret
from ...npcs.sheets.deed import Deed
from ...npcs.sheets.goal import Goal
from ...npcs.sheets.names import EVERYONE, LONGEST_NAME
from ...npcs.sheets.phrase import Phrase
from ...rules.acts import Act
from ...rules.errors import SuasionError
from ..engine.steps import Scene
from .evening import Evening
from .grammar import (
    Opening,
    Referents,
    Words,
    among,
    find,
    gist,
    leading,
    named_in,
    things,
    with_synonyms,
    words_of,
)
from .menu import Move
from .saga import RealAct
from .stage import Stage
from .wishes import as_wished, known_deed

MANNERS = {
    "request": ("request",),
    "sway": ("ask", "chat", "linger"),
    "debate": ("debate",),
    "appeal": ("debate",),
    "duel": ("duel",),
    "persuade": ("ask", "chat", "linger", "debate"),
}
"""The moves that each kind of sentence may be."""
TERMS = ("bribe", "promise", "threaten")
CONDITIONS = ("if", "unless")


def which_of(stage: Stage, kind: str, moves: list[Move], is_sure: bool = True) -> Move | None:
    """Among several the player is asked, and so too of one that is not quite what was said."""
    if not moves or (is_sure and not moves[1:]):
        return next(iter(moves), None)
    if kind in MANNERS:
        # Enter takes the first, so that is the likeliest.
        moves = sorted(moves, key=lambda move: -(move.intention.chance or 0))
    acts = {move.intention.act for move in moves}
    if len(acts) > 1:
        moves = [evolve(m, intention=evolve(m.intention, label=m.intention.title)) for m in moves]
    act = acts.pop() if len(acts) == 1 else ""
    line = Phrase("which", who=stage.sitting.facing)
    return stage.submenu(f"{kind} {act}".strip(), line, moves.copy, act=act)


def evening_meant(stage: Stage, moves: list[Move], words: Words) -> Move | None:
    """It is always put to the player, since an evening that names Pell may be for or against."""
    is_undertaken = words and words[0] in among("undertaking") and words[1:2] != ("to",)
    if stage.sitting.facing or not is_undertaken:
        return None
    said = {*gist(words[1:])} | with_synonyms({*gist(words[:1])}) - {*gist(words[:1])}
    fits = [
        (len(said & {*gist(words_of(f"{move.intention.label} {move.intention.note}"))}), move)
        for move in moves
        if move.intention.kind == "evening"
    ]
    best = max((fit for fit, _ in fits), default=0)
    apt = [move for fit, move in fits if fit == best]
    return stage.submenu("which", Phrase("which"), apt.copy) if best else None


def as_bargain(opening: Opening) -> Opening | None:
    """`Tell him I will go to Kroll if he does not sign` is a threat, and no piece of news."""
    rest = opening.rest[opening.rest[:1] == ("that",) :]
    if rest[:2] != ("i", "will") or not (at := [n for n, w in enumerate(rest) if w in CONDITIONS]):
        return None
    terms, (hinge, *asked) = rest[2 : at[0]], rest[at[0] :]
    kind = "threaten" if hinge == "unless" or "not" in asked else "promise"
    wanted = (word for word in asked if word != "not")
    return Opening(kind, (kind,), opening.who, (*terms, "if", *wanted))


@define
class Petition:
    evening: Evening
    names: Referents
    moves: list[Move]

    @property
    def stage(self) -> Stage:
        return self.evening.stage

    def move(self, opening: Opening) -> Move | None:
        kind = opening.kind
        terms, asked = self._halves(kind, opening.rest) if kind in TERMS else ((), opening.rest)
        if opening.verb[0] in ("buy", "purchase") and not asked and "off" not in opening.verb:
            terms, asked = ("money",), terms
        if kind == "appeal":
            asked = ()  # The rest says why, and not what.
        ways = self._ways_to(asked)
        if not ways and "to" in asked[1:] and among("denials").isdisjoint(asked):
            # `Find it in your heart to...`
            ways = self._ways_to(asked[asked.index("to", 1) :], may_wish=False)
        is_assent = kind in TERMS and {*gist(asked)} <= {*gist(among("assent"))}
        if not ways and (is_assent or gist(asked) == ["help"]):
            ways = self._ways()
        is_manner = kind not in (*TERMS, "request") and {"to", "into"}.isdisjoint(asked[:2])
        is_elsewhere = any(words_of(aim.act) == asked for aim in self.evening.aims())
        if not ways and is_manner and not is_elsewhere:
            ways = self._ways()  # The rest is how it is put.
        if not ways:
            return None
        loans = [way for way in ways if way.intention.upshot == "borrows"]
        if loans and kind == "promise" and "owe" in (*opening.verb, *terms):
            return which_of(self.stage, "offer", loans)
        if kind in TERMS:
            acts = dict.fromkeys(way.intention.act for way in ways)
            of_each = ([way for way in ways if way.intention.act == act] for act in acts)
            found = [move for each in of_each for move in self._bargains(opening, terms, each)]
            is_sure = not gist(terms) or self._given(kind, (*opening.verb, *terms), terms)
            if kind == "bribe" and not (found or gist(terms)):
                # `Pay him off`, where the one price has a name of its own.
                priced = [way for way in ways if way.price.startswith("give ")]
                return which_of(self.stage, "offer", priced, is_sure=False)
            return which_of(self.stage, kind, found, bool(is_sure))
        found = [way for way in ways if way.intention.kind in MANNERS[kind]]
        if kind == "persuade" and all(way.intention.chance is None for way in found):
            # An hour that cannot win it is not what was meant, unless the player says so.
            stories = [way for way in ways if way.intention.kind in ("plead", "lie")]
            return which_of(self.stage, kind, stories + found, is_sure=False)
        free = [way for way in ways if way.price == "ask"]
        return which_of(self.stage, kind, free if free and kind == "request" else found)

    def word_for_word(self, words: Words) -> Move | None:
        said = {*gist(words)} - {*gist(among("giving"))}
        apt = [way for way in self._ways() if said and said <= self._words_for(way)]
        return which_of(self.stage, "request", [w for w in apt if w.intention.kind == "request"])

    def _halves(self, kind: str, words: Words) -> tuple[Words, Words]:
        """What is put on the table, and what is asked for."""
        if parts := find(words, "hinges"):
            return parts
        if kind == "bribe" and "to" in words:
            return words[: words.index("to")], words[words.index("to") :]
        return words, ()

    def _ways(self) -> list[Move]:
        facing = (self.stage.name_of(self.stage.sitting.facing),)
        return [m for m in self.moves if m.intention.heading and m.intention.people == facing]

    def _words_for(self, way: Move) -> set[str]:
        act = self.stage.world.setting.acts.get(way.intention.act)
        texts = (
            way.intention.heading.partition(" to ")[2],
            str(act.deed) if isinstance(act, RealAct) else "",
            way.intention.act,
            *(act.gives if act else ()),
        )
        return with_synonyms({*gist(words_of(" ".join(texts)))})

    def _ways_to(self, asked: Words, may_wish: bool = True) -> list[Move]:
        """Its first telling word must be the act's: to burn the coffee is not to part with it."""
        ways, giving = self._ways(), {*gist(among("giving"))}
        who, rest = self.names.person_at(asked)
        asked = rest if who == self.stage.sitting.facing else asked
        if not (said := gist(asked)):
            return ways
        head = next((word for word in said if word not in giving), said[0])
        denials = {*gist(among("denials") & {*asked})}
        fits = [
            (sum(word in own for word in said), way)
            for way in ways
            if head in (own := self._words_for(way)) and denials <= own
            if not self._names_another(asked, own)
        ]
        best = max((fit for fit, _ in fits), default=0)
        return [way for fit, way in fits if fit == best] or (
            self._wished(asked) if may_wish else []
        )

    def _names_another(self, asked: Words, own: set[str]) -> bool:
        """To help Tam is not to help Pell."""
        deed = known_deed(self.names, asked, self.stage.sitting.facing, "")
        named = {
            *named_in(self.names.nodes, asked),
            *([deed.act.node] if deed and not deed.text else ()),
        }
        others = named - {self.stage.name_of(self.stage.sitting.facing)}
        return any(own.isdisjoint(gist(self.names.nodes.get(name, ()))) for name in others)

    def _wished(self, asked: Words) -> list[Move]:
        """In a campaign, anything at all. It stays on the menu, should it be refused."""
        stage, who = self.stage, self.stage.sitting.facing
        words = asked[asked[:1] == ("to",) :]
        if not (deed := known_deed(self.names, words, who, "")):
            if asked[:1] != ("to",) or len(text := self.names.written(words)) > LONGEST_NAME:
                return []
            deed = Deed(Act("do", text))
        goal = Goal.task(deed if deed.like else as_wished(stage, deed, who))
        return [self._taking_up(goal, way) for way in self.evening.ways_to(goal)]

    def _taking_up(self, goal: Goal, way: Move) -> Move:
        def scene() -> Scene[None]:
            self.stage.amend(matter=goal)
            yield from way.scene()

        def backed(given: Leverage) -> Move | None:
            move = way.backed_by(given)
            return move and self._taking_up(goal, move)

        return evolve(way, scene=scene, backed_by=backed)

    def _bargains(self, opening: Opening, terms: Words, ways: list[Move]) -> Iterable[Move]:
        """With what was named; or, if nothing was that can be made out, with any of its kind."""
        kind, words = opening.kind, (*opening.verb, *terms)
        if not (given := self._given(kind, words, terms)):
            if kind == "bribe" and gist(terms):
                raise SuasionError(
                    "you have no such thing to offer. Your notes list what you have."
                )
            more = (each for way in ways for each in way.more())
            trades = [way for way in ways if way.price.startswith("give") and kind == "bribe"]
            return [*trades, *(each for each in more if each.intention.kind == kind)]
        prices = (
            f"{verb} {given.item or given.secret}".casefold() for verb in ("give", "show", "tell")
        )
        trades = [way for price in prices for way in ways if way.price.casefold() == price]
        if trades or opening.verb == ("show",):
            return trades
        return [move for way in ways if (move := way.backed_by(given))][:1]

    def _given(self, kind: str, words: Words, terms: Words) -> Leverage | None:
        stage, names = self.stage, self.names
        face, sheet = stage.name_of(stage.sitting.facing), stage.known.sheet(stage.player)
        named = [name for name in named_in(names.nodes, terms) if name not in (face, stage.face)]
        is_secret = not among("secrets").isdisjoint(words)
        secrets = [s for s in stage.shown.every(Secret) if EVERYONE not in s.known_by and is_secret]
        if kind == "bribe":
            if item := next(named_in(things(sheet.items), terms), ""):
                return Leverage(item=item)
            if secret := next((each for each in secrets if each.who in named), None):
                return Leverage(secret=secret.name, about=secret.who)
            is_money = not among("money").isdisjoint(words) and sheet.resources
            return Leverage(wealth=1) if is_money else None
        while terms[:1] and terms[0] in ("to", "that", "i", "will"):
            terms = terms[1:]
        deed = known_deed(names, terms, stage.player, face)
        if kind == "promise":
            deed = Deed(Act("help", face)) if "owe" in words else deed
            return Leverage(promise=deed) if deed else None
        if secret := next((each for each in secrets if each.who == face), None):
            return Leverage(threat=blackmail(secret))
        if not deed and (feared := leading(names.nodes, terms[1 + (terms[1:2] == ("to",)) :])[0]):
            deed = dread(face, feared) if feared != face and terms[0] in among("giving") else None
        return Leverage(threat=deed) if deed else None
