"""Making a town from a seed.

People live round a ring and are tied mostly to their neighbors, with a few ties across town, so
that there are circles of friends, and go-betweens, at any size.
"""

from collections import Counter
from random import Random

from attrs import define, evolve, field

from ...npcs.files.templates import stock_templates
from ...npcs.sheets.character import Character, Feeling, Member, Motivation, Paradigm, Want
from ...npcs.sheets.crowd import Bloc, Crowd
from ...npcs.sheets.effects import NAME, filled
from ...npcs.sheets.faction import Ambition, Faction, Wish
from ...npcs.sheets.items import WrittenSecret
from ...npcs.sheets.names import EVERYONE
from ...npcs.sheets.worldfile import WorldFile
from ...rules.acts import Act, Repute, Virtue
from ..crowds.town_names import Cause, town_names
from .plot_casting import Casting

CROWD = "Townsfolk"
NEIGHBORS = 4
"""How far along the ring, each way, a person's own circle runs."""
ACROSS_TOWN = 0.15
JOINERS = 0.6
AGENTS = 3
MOST_PARTISAN_BLOCS = 8
PARTISANS = 45
"""The percentage of the crowd that starts out loyal to some faction."""


def generate(characters: int, factions: int, crowd: int, seed: int) -> WorldFile:
    """Make up a town. The same numbers and seed give the same one."""
    return _Town(Random(seed), characters).written(factions, crowd)


@define
class _Town:
    rng: Random
    size: int
    names: list[str] = field(factory=list)
    causes: list[Cause] = field(factory=list)
    joined: dict[int, int] = field(factory=dict)
    """The faction of each person who has one, both by number."""
    secrets: dict[str, WrittenSecret] = field(factory=dict)
    trades: dict[int, str] = field(factory=dict)
    """A plot may have settled some beforehand."""
    worn: Counter[str] = field(factory=Counter)
    grounds: list[tuple[Want, str, str]] = field(factory=list)
    """Small wants, with whose each is and what it needs to make sense."""

    def begin(self, factions: int) -> str:
        rng, words = self.rng, town_names()
        title = rng.choice(words.town_starts) + rng.choice(words.town_ends)
        self._name_people()
        self._found(factions)
        return title

    def written(self, factions: int, crowd: int) -> WorldFile:
        rng, words, title = self.rng, town_names(), self.begin(factions)
        casting = Casting(rng, self.names, self.joined)
        self.trades = casting.trades
        people = [self._with_means(self.person(number), number) for number in range(self.size)]
        members: list[list[str]] = [[] for _ in self.causes]
        for person, faction in self.joined.items():
            members[faction].append(self.names[person])
        town = WorldFile(
            title=title,
            characters=tuple(people),
            factions=tuple(self._faction(n, members[n]) for n in range(factions)),
            crowds=(Crowd(CROWD, crowd, self._blocs()),),
            ideals=(*words.vices, *dict.fromkeys(cause.cause for cause in self.causes)),
            secrets=self.secrets,
        )
        return casting.plotted(town, members, self.grounds)

    def _with_means(self, sheet: Character, number: int) -> Character:
        wealth = town_names().trades[self.trades[number]].wealth
        return evolve(sheet, resources=self.rng.randint(*wealth))

    def _name_people(self) -> None:
        words = town_names()
        given, family = len(words.given), len(words.family)
        if self.size <= family:
            # In a small town one word is enough to name anybody.
            firsts, lasts = (self.rng.sample(range(n), self.size) for n in (given, family))
            numbers = [last * given + first for first, last in zip(firsts, lasts, strict=True)]
        else:
            numbers = self.rng.sample(range(max(self.size, words.plain_names)), self.size)
        self.names = list(map(words.name, numbers))

    def _found(self, factions: int) -> None:
        words = town_names()
        kinds = self.rng.sample(words.factions, len(words.factions))
        for number in range(factions):
            lap, kind = divmod(number, len(kinds))
            home = words.name(len(words.given) * lap).split()[1]
            name = f"{kinds[kind].name} of {home} Ward" if lap else kinds[kind].name
            self.causes.append(evolve(kinds[kind], name=name))
        joiners = min(self.size, max(factions, round(JOINERS * self.size))) if factions else 0
        for rank, person in enumerate(sorted(self.rng.sample(range(self.size), joiners))):
            self.joined[person] = rank * factions // joiners
        self.joined = dict(self.rng.sample(list(self.joined.items()), joiners))

    def _rival(self, faction: int) -> str:
        """The next along that anyone has heard of."""
        count = len(self.causes)
        others = (self.causes[(faction + step) % count] for step in range(1, count))
        return next((other.name for other in others if not other.hidden), "")

    def _acquaintances(self, person: int, count: int) -> list[str]:
        near = [step for step in range(-NEIGHBORS, NEIGHBORS + 1) if step]
        found = [
            self.rng.randrange(self.size)
            if self.rng.random() < ACROSS_TOWN
            else (person + step) % self.size
            for step in self.rng.sample(near, count)
        ]
        return [self.names[other] for other in dict.fromkeys(found) if other != person]

    def _unworn(self, look: str) -> str:
        """No look is given twice while another is unused."""
        look = min((look, *town_names().looks), key=self.worn.__getitem__)
        self.worn[look] += 1
        return look

    def person(self, number: int) -> Character:
        rng, words, name = self.rng, town_names(), self.names[number]
        cause = self.causes[self.joined[number]] if number in self.joined else None
        trade = rng.choice(cause.trades if cause else list(words.trades))
        trade = self.trades.setdefault(number, trade)
        sheet = stock_templates()[trade].sheet(name, lambda _, r: rng.randint(r.least, r.most))
        sheet = evolve(
            sheet,
            concept=rng.choice(words.trades[trade].concepts),
            personality=rng.choice(words.trades[trade].personalities),
            look=self._unworn(rng.choice(words.looks)),
            at=words.places[number * len(words.places) // self.size],
            side=rng.choices(("good", "neutral", "evil"), (3, 6, 1))[0],
        )
        if len(circle := self._acquaintances(number, 6)) >= 2:
            sheet = self._with_ties(sheet, circle)
        if rng.random() < 0.3:
            vice = Feeling(rng.choice(words.vices), "temperance", tuple(circle[:2]))
            sheet = evolve(sheet, failings=(*sheet.failings, vice))
        return self._enrolled(sheet, self.joined[number], circle) if cause else sheet

    def _with_ties(self, sheet: Character, circle: list[str]) -> Character:
        rng, words = self.rng, town_names()
        dear, foe, *others = circle

        def feeling(toward: str, virtue: Virtue) -> Feeling:
            is_open = rng.random() < 0.5
            return Feeling(toward, virtue, (EVERYONE,) if is_open else (toward, *others[-1:]))

        intimacies = [feeling(dear, "compassion")]
        failings = []
        if others and rng.random() < 0.7:
            intimacies.append(feeling(others[0], rng.choice(("compassion", "conviction"))))
        if has_foe := rng.random() < 0.6:
            if rng.random() < 0.6:
                intimacies.append(feeling(foe, "valor"))
            else:
                failings.append(feeling(foe, "compassion"))
        if others[1:] and rng.random() < 0.15:
            failings.append(Feeling(others[1], "valor", (others[1],)))
        about = {"help": dear, "harm": foe, "confront": foe}
        verb = "harm" if has_foe and rng.random() < 0.5 else "help"
        drive = rng.choice(words.drives[verb]).format(name=about[verb])
        favor = rng.choice([each for each in words.wants if has_foe or each.verb == "help"])
        act = Act(favor.verb, about[favor.verb])
        wants = [Want(act, favor.text.format(name=act.node), of=of) for of in others[-1:]]
        self.grounds += [(want, sheet.name, favor.needs) for want in wants if favor.needs]
        if rng.random() < 0.45:
            secret = rng.choice(words.secrets)
            exposed = filled(secret.exposed, {NAME: sheet.name, "$other": foe})
            self.secrets[f"secret {len(self.secrets) + 1}"] = WrittenSecret(
                sheet.name,
                secret.text.format(name=sheet.name, other=foe),
                tuple(rng.sample([dear, *others], 1)),
                evolve(exposed, strips="influence" if sheet.influence else None),
            )
        return evolve(
            sheet,
            intimacies=tuple(intimacies),
            failings=tuple(failings),
            motivation=Motivation(Act(verb, about[verb]), drive, (dear,)),
            wants=tuple(wants),
        )

    def _enrolled(self, sheet: Character, faction: int, circle: list[str]) -> Character:
        cause, rival = self.causes[faction], self._rival(faction)
        known_by = (cause.name, *circle[:1]) if cause.hidden else (EVERYONE,)
        feelings = [Feeling(cause.name, "conviction", known_by)]
        if rival and self.rng.random() < 0.4:
            feelings.append(Feeling(rival, "valor", (cause.name,)))
        if self.rng.random() < 0.35:
            serve, betray = Act("help", cause.name), Act("betray", cause.name)
            sheet = evolve(
                sheet,
                motivation=Motivation(serve, cause.drive, known_by),
                paradigm=Paradigm(cause.creed, (betray,), (serve,)),
            )
        return evolve(
            sheet,
            intimacies=(*sheet.intimacies, *feelings),
            member_of=(Member(cause.name, known_by if cause.hidden else None),),
            known_for=() if cause.hidden else (Repute("", cause.name),),
        )

    def _faction(self, number: int, members: list[str]) -> Faction:
        rng, cause, rival = self.rng, self.causes[number], self._rival(number)
        influence = rng.randint(1, 3)
        needs = 20 + 5 * influence
        rally = Ambition(
            CROWD,
            Wish("do", cause.cause),
            cause.rally,
            needs,
            danger=1,
            influences={cause.name: 1},
            wealth={rival: -1} if rival else {},
        )
        picked = rng.sample(range(self.size), min(self.size, 6))
        outsiders = [self.names[n] for n in picked if self.joined.get(n) != number]
        favors = [
            Ambition(who, Wish("help", cause.name), rng.choice(cause.favors), danger=2)
            for who in outsiders[:1]
        ]
        return Faction(
            cause.name,
            intimacies=(Feeling(rival, "valor", (EVERYONE,)),) if rival else (),
            motivation=Motivation(Act("help", cause.name), cause.drive),
            agents=tuple(members[:AGENTS]),
            agenda=(rally, *favors),
            influence=influence,
            leader=next(iter(members), None),
            resources=rng.randint(2, 4),
            standing={rival: -1} if rival else {},
        )

    def _blocs(self) -> tuple[Bloc, ...]:
        commoner, causes = stock_templates()["commoner"], self.causes[:MOST_PARTISAN_BLOCS]

        def bloc(name: str, share: int | None, *intimacies: Feeling) -> Bloc:
            return Bloc(
                name=name,
                share=share,
                attributes=commoner.attributes,
                willpower=commoner.willpower,
                virtues=commoner.virtues,
                intimacies=intimacies,
            )

        each = min(20, PARTISANS // max(1, len(causes)))
        partisans = [
            bloc(cause.bloc, each + self.rng.randint(-2, 2), Feeling(cause.name, "conviction"))
            for cause in causes
        ]
        return (*partisans, bloc("the uncommitted", None))
