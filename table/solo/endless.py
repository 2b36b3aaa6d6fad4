"""Endless mode: a scenario made from a seed, among new people or the user's own.

A chain of trades always leads to the objective without a die being rolled, so it can be won by any
character. The clock is too short to find the chain at leisure, and a rival is out to break it.
"""

from functools import cache
from pathlib import Path
from random import Random

from attrs import define, evolve, field, frozen

from ...npcs.building import build_world
from ...npcs.character import Character
from ...npcs.props import Exposure, Item
from ...npcs.scenario import (
    Clause,
    Clock,
    Ending,
    Hour,
    Lead,
    Offer,
    PlotAct,
    Price,
    Scenario,
    While,
)
from ...npcs.schema import read
from ...npcs.states import Setting
from ...npcs.ties import Secret
from ...npcs.world import World
from ...npcs.yamlfile import read_yaml
from ...rules.errors import SuasionError
from ..city.generating import generate
from .stage import AWAY

CAST, PLACES, MOST_LINKS = 6, 4, 3
TURNS = 4
KEEPERS_INFLUENCE = 3
START = 18 * 60
MINUTES_A_PERSON, MINUTES_TO_SPARE = 45, 120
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


@frozen
class Promise:
    text: str
    rumor: str


@frozen
class Plots:
    premises: tuple[Premise, ...]
    places: dict[str, str]
    tokens: dict[str, str]
    cravings: tuple[str, ...]
    finds: tuple[str, ...]
    lies: tuple[str, ...]
    scandals: tuple[str, ...]
    promises: tuple[Promise, ...]


@cache
def plots() -> Plots:
    return read(Plots, read_yaml(Path(__file__).with_name("plots.yaml")))


def new_world(seed: int) -> World:
    town = generate(CAST, 2, 0, seed)
    people = (*town.characters, STRANGER)
    world = build_world(evolve(town, characters=people, crowds=(), secrets={}))
    return scenario_among(world, STRANGER.name, seed)


def scenario_among(world: World, player: str, seed: int) -> World:
    """A copy of the world with a new scenario in it, in place of any that it had."""
    rng = Random(f"endless:{seed}")
    others = [name for name in world.names() if name != player]
    if not others:
        raise SuasionError("there is nobody here to talk to. Add a second character.")
    plot = _Plot(world.copy(), rng, player, rng.sample(others, min(CAST, len(others))))
    return plot.written()


@define
class _Plot:
    world: World
    rng: Random
    player: str
    cast: list[str]
    """The keeper of the objective comes first, and the rival last."""
    acts: dict[str, PlotAct] = field(factory=dict)
    leads: dict[str, Lead] = field(factory=dict)
    items: dict[str, Item] = field(factory=dict)

    @property
    def roles(self) -> dict[str, str]:
        rival = self.cast[-1] if len(self.cast) > 1 else "Half the town"
        return {"keeper": self.cast[0], "rival": rival}

    def written(self) -> World:
        rng, world, words = self.rng, self.world, plots()
        premise = rng.choice(words.premises)
        places = rng.sample(list(words.places), PLACES)
        self._scatter(places)
        self._chain(premise, places)
        self._scandal()
        self._loose_end()
        self._rivalry()
        ends = Hour(START + MINUTES_TO_SPARE + MINUTES_A_PERSON * max(3, len(self.cast)))
        scenario = Scenario(
            player=self.player,
            objective=("objective",),
            intro=f"You are {self.player}. {premise.intro.format(ends=ends, **self.roles)}",
            clock=Clock(Hour(START), ends, deadline=premise.deadline),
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
        """Two people who know a thing, so that it cannot hang on meeting one."""
        others = [name for name in self.cast if name not in but] or self.cast
        return tuple(self.rng.sample(others, min(2, len(others))))

    def _chain(self, premise: Premise, places: list[str]) -> None:
        """Each link wants what the next one has, and the last wants something that is lost."""
        rng, words = self.rng, plots()
        links = self.cast[: min(MOST_LINKS, max(1, len(self.cast) - 1))]
        tokens = rng.sample(list(words.tokens), len(links))
        self.items = {token: Item(text=words.tokens[token]) for token in tokens}
        name, act = (
            "objective",
            PlotAct(by=links[0], text=premise.objective, serious=True, circle=2, danger=2),
        )
        for number, (wanter, token) in enumerate(zip(links, tokens, strict=True)):
            self.acts[name] = evolve(act, for_=(Offer(price=Price("give", token)),))
            name, lead = token, f"word of the {token}"
            heard, has = (Clause("", lead),), (token,)
            if holder := next(iter(links[number + 1 :]), None):
                text = rng.choice(words.cravings).format(wanter=wanter, token=token, holder=holder)
                act = PlotAct(
                    by=holder, text=f"part with the {token}", danger=2, when=heard, gives=has
                )
            else:
                place = rng.choice(places)
                text = rng.choice(words.finds).format(wanter=wanter, token=token, place=place)
                self.acts[name] = PlotAct(
                    by=self.player,
                    text=f"search for the {token}",
                    at=place,
                    time=While(20),
                    when=heard,
                    gives=has,
                    done="It is in the last place that anyone sensible would look.",
                )
            tellers, failing = self._tellers(wanter, holder or ""), (list(self.acts)[number],)
            self.leads[lead] = Lead(text=text, from_=tellers, failing=failing)

    def _scandal(self) -> None:
        """Somebody knows what would bring the keeper down in a duel, and the rival denies it."""
        keeper, words = self.cast[0], plots()
        if len(self.cast) > 1:
            text = self.rng.choice(words.scandals).format(**self.roles)
            knower = self._tellers(keeper, self.cast[-1])[:1]
            self.world.put(Secret(keeper, keeper, knower, "scandal", text, Exposure("influence")))
            sheet = self.world.sheet(keeper)
            self.world.put_sheet(evolve(sheet, influence=max(sheet.influence, KEEPERS_INFLUENCE)))
            lie = self.rng.choice(words.lies).format(**self.roles)
            self.leads["advice"] = Lead(text=lie, from_=(self.cast[-1],), lie=True)

    def _loose_end(self) -> None:
        who = self.rng.choice(self.cast[1:] or self.cast)
        promise = self.rng.choice(plots().promises)
        self.leads["threat"] = Lead(text=promise.rumor.format(who=who), from_=self._tellers(who))
        self.acts["loose end"] = PlotAct(
            by=who, text=promise.text, danger=1, when=(Clause("", "threat"),)
        )

    def _rivalry(self) -> None:
        """Late in the evening the rival comes for whatever the player is carrying."""
        rival, late = self.cast[-1], Clause("after", str(Hour(START + 120)))
        for token in list(self.items)[1:] if len(self.cast) > 1 else ():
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
