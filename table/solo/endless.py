"""Endless mode: a scenario made from a seed, among new people or the user's own.

A chain of trades always leads to the objective without a die being rolled, so it can be won by any
character. The clock is too short to find the chain at leisure, and a rival is out to break it.
"""

from functools import cache
from pathlib import Path
from random import Random

from attrs import astuple, define, evolve, field, frozen

from ...agents.tactics import social_dice
from ...npcs.files.building import build_world
from ...npcs.files.schema import read
from ...npcs.files.yamlfile import read_yaml
from ...npcs.graph.states import Setting
from ...npcs.graph.ties import Secret
from ...npcs.sheets.character import Character, Motivation
from ...npcs.sheets.items import Exposure, Item
from ...npcs.sheets.scenario import (
    Clause,
    Clock,
    Ending,
    Hour,
    Involvement,
    Lead,
    Offer,
    PlotAct,
    Price,
    Scenario,
    While,
)
from ...npcs.sheets.worldfile import WorldFile
from ...npcs.world import World
from ...rules.acts import Act
from ...rules.words import folded
from .casting import cast_for
from .stage import AWAY

PLACES, LINKS = 4, 3
TURNS = 4
DANGER_AT = (6, 8)
"""The player's dice at which people start asking a higher price, and then a higher still."""
START = 18 * 60
ENDS = Hour(30)
STRANGER = Character(
    "Robin Ash",
    pc=True,
    concept="who knows everybody a little",
    attributes={"charisma": 3, "manipulation": 3, "perception": 3, "intelligence": 3, "wits": 3},
    abilities={"presence": 3, "subterfuge": 4, "investigation": 4},
    willpower=5,
    virtues={"compassion": 3, "conviction": 3},
)


@frozen
class Premise:
    title: str
    deadline: str
    intro: str
    objective: str
    won: str
    lost: str
    about: str = ""
    """The stake of the player's own that it needs: `dear` or `drive`."""

    def told_of(self, roles: dict[str, str]) -> "Premise":
        return Premise(*(text.format(**roles) for text in astuple(self)))


@frozen
class Token:
    text: str
    given: str


@frozen
class Promise:
    text: str
    rumor: str


@frozen
class Plots:
    premises: tuple[Premise, ...]
    places: dict[str, str]
    tokens: dict[str, Token]
    cravings: tuple[str, ...]
    finds: tuple[str, ...]
    hiding_places: tuple[str, ...]
    levers: tuple[str, ...]
    lies: tuple[str, ...]
    scandals: tuple[str, ...]
    promises: tuple[Promise, ...]


@cache
def plots() -> Plots:
    return read(Plots, read_yaml(Path(__file__).with_name("plots.yaml")))


def new_world(seed: int) -> World:
    return scenario_among(build_world(WorldFile(characters=(STRANGER,))), STRANGER.name, seed)


def scenario_among(world: World, player: str, seed: int) -> World:
    """A copy of the world with a new scenario in it, in place of any that it had."""
    rng, world = Random(f"endless:{seed}"), world.copy()
    stakes = _stakes(world, player, rng)
    personal = [each for each in plots().premises if each.about in stakes]
    premise = rng.choice(personal or [each for each in plots().premises if not each.about])
    cast = cast_for(world, player, rng, stakes.get(premise.about, ""))
    roles = stakes | {"keeper": cast[0], "rival": cast[-1], "ends": str(ENDS)}
    return _Plot(world, rng, player, cast, roles).written(premise.told_of(roles))


def _stakes(world: World, player: str, rng: Random) -> dict[str, str]:
    """What the player holds dear and is driven by, so far as the sheet says."""
    fond = [trait for trait in world.traits(player) if trait.kind == "intimacy"]
    dear = [trait.toward for trait in fond if trait.stance.regard > 0 and trait.toward != player]
    # "To be a warrior" is an Intimacy too, but it cannot stand in a sentence as a name can.
    names = [each for each in dear if world.is_character(each) or " " not in each]
    names = names or [each for each in dear if each.startswith("the ")]
    drives = [str(m).rstrip(".") for m in world.sheet(player).motivations if m != Motivation()]
    found = {"dear": names, "drive": drives}
    return {stake: rng.choice(each) for stake, each in found.items() if each}


@define
class _Plot:
    world: World
    rng: Random
    player: str
    cast: list[str]
    """The keeper of the objective comes first, and the rival last."""
    roles: dict[str, str]
    acts: dict[str, PlotAct] = field(factory=dict)
    leads: dict[str, Lead] = field(factory=dict)
    items: dict[str, Item] = field(factory=dict)

    @property
    def danger(self) -> int:
        """How much is being asked. It keeps dice worth rolling, for a weak player or a strong."""
        return sum(social_dice(self.world, self.player) >= dice for dice in DANGER_AT)

    def written(self, premise: Premise) -> World:
        rng, world, words = self.rng, self.world, plots()
        places = rng.sample(list(words.places), PLACES)
        self._scatter(places)
        self._chain(premise, places)
        self._scandal()
        self._loose_end()
        self._rivalry()
        scenario = Scenario(
            player=self.player,
            objective=("objective",),
            intro=f"You are {self.player}. {premise.intro}",
            clock=Clock(Hour(START), ENDS, deadline=premise.deadline),
            places={place: words.places[place] for place in places},
            leads=self.leads,
            endings=_endings(premise, self.acts["loose end"].by),
        )
        file = world.setting
        house = evolve(file.house, duel_turns=TURNS, debate_turns=TURNS)
        file = evolve(file, title=premise.title, scenario=scenario, acts=self.acts, house=house)
        world.put(Setting(evolve(file, items=file.items | self.items)))
        return world

    def _scatter(self, places: list[str]) -> None:
        """The player starts away from the keeper. Whoever has no part stays home."""
        at = {name: places[(n + 1) % len(places)] for n, name in enumerate(self.cast)}
        at[self.player] = places[0]
        for name in self.world.names():
            self.world.put_sheet(evolve(self.world.sheet(name), at=at.get(name, AWAY)))

    def _tellers(self, *but: str) -> tuple[str, ...]:
        """Two people who know a thing, so that it cannot hang on meeting one. The news is shared
        out evenly, so that nobody has all of it."""
        others = [name for name in self.cast if name not in but]
        self.rng.shuffle(others)
        others.sort(key=lambda name: sum(name in lead.from_ for lead in self.leads.values()))
        return tuple(others[:2])

    def _chain(self, premise: Premise, places: list[str]) -> None:
        """Each link wants what the next one has, and the last wants something that is lost."""
        rng, words = self.rng, plots()
        links, tokens = self.cast[:LINKS], rng.sample(list(words.tokens), LINKS)
        cravings, levers = rng.sample(words.cravings, LINKS - 1), rng.sample(words.levers, LINKS)
        self.items = {token: Item(text=words.tokens[token].text) for token in tokens}
        name = "objective"
        act = PlotAct(by=links[0], text=premise.objective, serious=True, danger=2 + self.danger)
        for wanter, holder, token in zip(links, [*links[1:], ""], tokens, strict=True):
            given = words.tokens[token].given.format(who=wanter)
            act = evolve(act, for_=(Offer(price=Price("give", token), text=given),))
            self.acts[name] = self._with_lever(act, levers.pop())
            lead, failing, name = f"word of the {token}", (name,), token
            act = PlotAct(by=self.player, text="", when=(Clause("", lead),), gives=(token,))
            if holder:
                text = cravings.pop().format(wanter=wanter, token=token, holder=holder)
                act = evolve(act, by=holder, text=f"part with the {token}", danger=self.danger)
            else:
                place = rng.choice(places)
                text = rng.choice(words.finds).format(wanter=wanter, token=token, place=place)
                act = evolve(act, text=f"search for the {token}", at=place, time=While(20))
                self.acts[name] = evolve(act, done=rng.choice(words.hiding_places))
            tellers = self._tellers(wanter, holder)
            self.leads[lead] = Lead(text=text, from_=tellers, failing=failing)

    def _with_lever(self, act: PlotAct, hint: str) -> PlotAct:
        """Somebody knows whom this person loves, which lets an argument stand in for the trade."""
        fond = [t.toward for t in self.world.traits(act.by) if t.stance.regard > 0]
        if not (dear := next((each for each in fond if each != self.player), "")):
            return act
        lead = f"what moves {act.by}"
        self.leads[lead] = Lead(
            text=hint.format(who=act.by, dear=dear),
            from_=self._tellers(act.by, dear)[:1],
            reveals={act.by: (dear,)},
        )
        appeal = Involvement(act=Act("help", dear), when=(Clause("", folded(lead)),))
        return evolve(act, involves=(appeal,))

    def _scandal(self) -> None:
        """Somebody knows what would bring the keeper down in a duel, and the rival denies it."""
        keeper, words = self.cast[0], plots()
        text = self.rng.choice(words.scandals).format(**self.roles)
        knower = self._tellers(keeper, self.cast[-1])[:1]
        self.world.put(Secret(keeper, keeper, knower, "scandal", text, Exposure("influence")))
        sheet = self.world.sheet(keeper)
        self.world.put_sheet(evolve(sheet, influence=max(sheet.influence, 1 + self.danger)))
        lie = self.rng.choice(words.lies).format(**self.roles)
        self.leads["advice"] = Lead(text=lie, from_=(self.cast[-1],), lie=True)

    def _loose_end(self) -> None:
        who = self.rng.choice(self.cast[1:])
        promise = self.rng.choice(plots().promises)
        self.leads["threat"] = Lead(text=promise.rumor.format(who=who), from_=self._tellers(who))
        self.acts["loose end"] = PlotAct(
            by=who, text=promise.text, danger=min(1, self.danger), when=(Clause("", "threat"),)
        )

    def _rivalry(self) -> None:
        """Late in the evening the rival comes for whatever the player is carrying."""
        rival, late = self.cast[-1], Clause("after", str(Hour(START + 120)))
        for token in list(self.items)[1:]:
            self.acts[f"lose the {token}"] = PlotAct(
                by=self.player,
                wanted_by=rival,
                text=f"hand over the {token}",
                when=(Clause("has", token), late),
                takes=(token,),
            )


def _endings(premise: Premise, creditor: str) -> tuple[Ending, ...]:
    won, tidied = Clause("", "objective"), Clause("", "loose end")
    untidy = f"{premise.won} But you have not heard the last of {creditor}."
    return (
        Ending(name="Free and Clear", when=(won, tidied), score=3, text=premise.won),
        Ending(name="A Loose End", when=(won,), score=2, text=untidy),
        Ending(name="Too Late", text=premise.lost),
    )
