"""Endless mode: a scenario made from a seed, among new people or the user's own.

A chain of trades always leads to the objective without a die being rolled, so it can be won by any
character. The clock is too short to find the chain at leisure, and a rival is out to break it.
"""

from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any

from attrs import evolve

from ...agents.tactics import social_dice
from ...npcs.files.building import build_world
from ...npcs.files.schema import read
from ...npcs.files.spelling import Names
from ...npcs.files.tree import Node, node_of
from ...npcs.files.yamlfile import read_yaml
from ...npcs.graph.states import Setting
from ...npcs.graph.ties import Secret
from ...npcs.sheets.character import Character
from ...npcs.sheets.items import Exposure
from ...npcs.sheets.worldfile import WorldFile
from ...npcs.world import World
from .casting import cast_for
from .stage import AWAY

PLACES, LINKS = 4, 3
TURNS = 4
DANGER_AT = (6, 8)
"""The player's dice at which people start asking a higher price, and then a higher still."""


@cache
def plots() -> Node:
    return read_yaml(Path(__file__).with_name("plots.yaml"))


def new_world(seed: int) -> World:
    sheet = plots().at("stranger")
    player = read(Character, sheet, _declared([sheet.at("name").text], []))
    return scenario_among(build_world(WorldFile(characters=(player,))), player.name, seed)


def scenario_among(world: World, player: str, seed: int) -> World:
    """A copy of the world with a new scenario in it, in place of any that it had."""
    rng, world = Random(f"endless:{seed}"), world.copy()
    stakes, premises = _stakes(world, player, rng), plots().at("premises").items()
    personal = [each for each in premises if each.at("about").text in stakes]
    premise = rng.choice(personal or [each for each in premises if not each.at("about").text])
    cast = cast_for(world, player, rng, stakes.get(premise.at("about").text, ""))
    places = rng.sample(list(plots().at("places").entries()), PLACES)
    # The player starts away from the keeper. Whoever has no part stays home.
    at = {name: places[(n + 1) % PLACES] for n, name in enumerate(cast)} | {player: places[0]}
    for name in world.names():
        world.put_sheet(evolve(world.sheet(name), at=at.get(name, AWAY)))
    roles = {"player": player, "keeper": cast[0], "rival": cast[-1], **stakes}
    written = _Plot(world, rng, cast, roles).written(premise, places)
    made = read(WorldFile, node_of(written), _declared(world.names(), list(written["items"])))
    file, house = world.setting, evolve(world.house, duel_turns=TURNS, debate_turns=TURNS)
    file = evolve(file, title=made.title, scenario=made.scenario, acts=made.acts, house=house)
    world.put(Setting(evolve(file, items=file.items | made.items)))
    return world


def _declared(people: list[str], items: list[str]) -> Names:
    names = Names()
    for kind, each in (("character", people), ("item", items)):
        for name in each:
            names.declare(kind, name, plots())
    return names


def _filled(node: Node, slots: dict[str, Any]) -> Any:
    """A piece of `plots.yaml` as plain data, with its slots filled."""
    if isinstance(node.value, dict):
        return {key.format(**slots): _filled(each, slots) for key, each in node.value.items()}
    if isinstance(node.value, list):
        return [_filled(each, slots) for each in node.value]
    return node.text.format(**slots)


def _stakes(world: World, player: str, rng: Random) -> dict[str, str]:
    """What the player holds dear and is driven by, so far as the sheet says."""
    fond = [trait for trait in world.traits(player) if trait.kind == "intimacy"]
    dear = [trait.toward for trait in fond if trait.stance.regard > 0 and trait.toward != player]
    # "To be a warrior" is an Intimacy too, but it cannot stand in a sentence as a name can.
    names = [each for each in dear if world.is_character(each) or " " not in each]
    names = names or [each for each in dear if each.startswith("the ")]
    drives = [str(m).rstrip(".") for m in world.sheet(player).motivations if m.text or m.act]
    found = {"dear": names, "drive": drives}
    return {stake: rng.choice(each) for stake, each in found.items() if each}


class _Plot:
    """Writes an evening as a world file would. The keeper heads the cast; the rival ends it."""

    def __init__(self, world: World, rng: Random, cast: list[str], roles: dict[str, Any]) -> None:
        self.world, self.rng, self.cast, self.told = world, rng, cast, Counter[str]()
        # Asking more of a strong player keeps the dice worth rolling.
        self.danger = sum(social_dice(world, roles["player"]) >= dice for dice in DANGER_AT)
        self.slots = roles | {"ends": plots().at("evening", "scenario", "clock", "ends").text}

    def written(self, premise: Node, places: list[str]) -> dict[str, Any]:
        world, cast, slots, danger = self.world, self.cast, self.slots, self.danger
        slots |= _filled(premise, slots) | {"place": self.rng.choice(places), "danger": danger}
        slots |= {"creditor": self.rng.choice(cast[1:])}
        slots |= {"peril": 2 + danger, "risk": min(1, danger)}
        slots |= {"lie": self._any("lies"), "hiding": self._any("hiding_places")}
        slots |= self._any("promises") | {"threat": self._tellers(slots["creditor"])}
        file: dict[str, Any] = _filled(plots().at("evening"), slots | {"links": self._links()})
        file["scenario"]["places"] = {name: plots().at("places", name).text for name in places}
        for who, act in zip(cast[:LINKS], file["acts"].values(), strict=False):
            fond = (trait.toward for trait in world.traits(who) if trait.stance.regard > 0)
            if dear := next((each for each in fond if each != slots["player"]), ""):
                roles = {"who": who, "dear": dear, "teller": self._tellers(who, dear, most=1)[0]}
                lever = _filled(plots().at("lever"), roles | {"hint": self._any("levers", **roles)})
                act["involves"] = lever["involves"]
                file["scenario"]["leads"] |= lever["leads"]
        keeper, knower = world.sheet(cast[0]), self._tellers(cast[0], cast[-1], most=1)
        scandal = self._any("scandals")
        world.put(Secret(cast[0], cast[0], knower, "scandal", scandal, Exposure("influence")))
        world.put_sheet(evolve(keeper, influence=max(keeper.influence, 1 + danger)))
        return file

    def _links(self) -> list[dict[str, Any]]:
        """Each wants what the next one has, and the last wants something that is lost."""
        tokens = self.rng.sample(list(plots().at("tokens").entries().items()), LINKS)
        rumors = self.rng.sample(plots().at("cravings").items(), LINKS - 1)
        rumors.append(self.rng.choice(plots().at("finds").items()))
        links, chain = [], [*self.cast[:LINKS], ""]
        for (who, holder), rumor in zip(pairwise(chain), rumors, strict=True):
            token, words = tokens.pop()
            link = {"who": who, "holder": holder, "token": token, "place": self.slots["place"]}
            told = {"rumor": _filled(rumor, link), "tellers": self._tellers(who, holder)}
            links.append(link | told | _filled(words, link))
        return links

    def _any(self, key: str, **slots: str) -> Any:
        return _filled(self.rng.choice(plots().at(key).items()), self.slots | slots)

    def _tellers(self, *but: str, most: int = 2) -> tuple[str, ...]:
        """Two who know a thing, so that it cannot hang on meeting one. Nobody has all the news."""
        others = [name for name in self.cast if name not in but]
        self.rng.shuffle(others)
        self.told.update(tellers := tuple(sorted(others, key=self.told.__getitem__)[:most]))
        return tellers
