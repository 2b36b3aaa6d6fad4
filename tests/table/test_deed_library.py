"""The stock deeds: each can be done, changes something, words well and can be undone."""

from functools import cache

import pytest

from suasion.agents.deeds import cast_as, complete, gravity, particular
from suasion.npcs.files.importers.batch import import_files
from suasion.npcs.files.library import library
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.effects import filled
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.sheets.worldfile import WorldFile
from suasion.npcs.terms.conditions import fillings
from suasion.rules.acts import VERBS, Act
from suasion.rules.errors import SuasionError
from suasion.rules.ratings import Pair
from suasion.table import operations
from suasion.table.campaign.opening import parse_world
from suasion.table.engine.table import Table
from suasion.table.scenes.outcomes import achieve

STOCK = library(WorldFile())
TAGS = {"violent", "sly", "lawful", "coercive", "bold"}
TAGS |= {"greedy", "kind", "generous", "loyal", "peaceable"}
WORLD = """
characters:
  - name: Queen Ada
    concept: the Queen
    resources: 5
    influence: 5
    items: [the ring]
    member_of: [Court]
    debts: {Dov: 1}
    intimacies:
      - {toward: Bo, virtue: compassion}
      - {toward: Cy, virtue: valor}
      - {toward: Old Guard, virtue: conviction}
    bonds: [{toward: Bo, kind: heir}, {toward: Cy, kind: suitor}, {toward: Bo, kind: employs}]
  - name: Bo
    tags: [accused, wounded, licensed, watched]
    items: [Bo's key]
    member_of: [Court]
    debts: {Queen Ada: 1}
    intimacies: [{toward: Queen Ada, virtue: compassion}, {toward: Dov, virtue: conviction}]
    failings: [{toward: Queen Ada, virtue: valor}]
    bonds: [{toward: Fay, kind: spouse}]
  - name: Cy
    resources: 3
    influence: 2
    member_of: [Court]
    intimacies: [{toward: Queen Ada, virtue: valor}, {toward: Hal, virtue: compassion}]
    failings: [{toward: Dov, virtue: valor}]
  - {name: Dov, resources: 3, influence: 2, member_of: [Eels], tags: [guarded]}
  - {name: Eli, status: captive, kept_by: Queen Ada}
  - {name: Fay, tags: [accused, outlawed], bonds: [{toward: Dov, kind: serves}], member_of: [Monks]}
  - {name: Gil, status: away}
  - {name: Jo, resources: 4, intimacies: [{toward: Gil, virtue: compassion}]}
  - {name: Hal, tags: [sheltered], resources: 0}
  - {name: Ida, status: captive}
factions:
  - {name: Court, leader: Queen Ada, standing: {Eels: -3, Rats: -1, Monks: 2, Cats: -3}}
  - {name: Eels, leader: Dov, influence: 1, standing: {Court: -3}}
  - {name: Rats, influence: 1, standing: {Court: -1}}
  - {name: Monks, standing: {Court: 2}}
  - {name: Cats, resources: 0}
  - {name: Old Guard, dissolved: true}
crowds: [{name: Mob, size: 10}]
ideals: [liberty]
items: {the ring: thing, Bo's key: thing}
offices:
  Judge: {holder: Queen Ada, powers: [arrest, fine, banish, pardon, outlaw, license, dismiss]}
  Steward: {holder: Bo, appointed_by: Queen Ada}
  Crier: Fay
  Herald: {appointed_by: Queen Ada}
secrets:
  theft: {about: Dov, text: Dov robbed the mint., known_by: [Cy]}
"""


@cache
def town():
    return parse_world(WORLD)


def a_way_to(like):
    world, stock = town(), STOCK[like]
    people = [*world.names()]
    nodes = ["Eels", *people, "Court", "Rats", "Monks", "Cats", "Old Guard", "liberty"]
    for doer in (*filter(world.is_free, people), "Mob"):
        for node in nodes if stock.act.node == "$name" else [stock.act.node]:
            for asker in (doer, "Queen Ada"):
                roles = cast_as(Act(stock.act.verb, node), doer, asker)
                for found in fillings(world, stock, asker, roles) if node != doer else ():
                    return doer, asker, particular(like, stock, found)
    raise AssertionError(f"Nobody can {like}.")


@pytest.mark.parametrize("like", STOCK)
def test_a_stock_deed_can_be_done_changes_the_world_and_words_well(like):
    doer, asker, deed = a_way_to(like)
    table = Table(parse_world(WORLD), seed=1)
    before = table.world.facts()
    achieve(table, doer, Goal.task(deed), asker)
    assert table.world.facts() != before
    assert not {*"${}"} & {*str(deed)}
    assert STOCK[like].did and {*STOCK[like].tags} <= TAGS


def test_whatever_a_deed_makes_so_another_can_undo_but_for_death_and_knowledge():
    def kind(clause):
        return clause.test, clause.name if clause.test == "is" else ""

    made = [(kind(c), is_so) for stock in STOCK.values() for c, is_so in stock.made()]
    undone = {what for what, is_so in made if not is_so}
    lasting = {what for what, is_so in made if is_so} - undone
    # Giving an item takes it from its holder, and one status replaces another.
    replaced = {("has", ""), ("keeps", ""), ("is", "free"), ("is", "captive"), ("is", "away")}
    assert lasting - replaced == {("is", "dead"), ("knows", ""), ("exposed", ""), ("", "")}


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("node", ["Cy", "Eels", "Mob", "liberty"])
def test_a_bare_act_is_a_mild_deed(verb, node):
    deed = complete(town(), Deed(Act(verb, node)), "Bo")
    assert deed.has_effects and gravity(town(), deed) <= 5


@pytest.mark.parametrize(
    ("doer", "act", "text", "like"),
    [
        ("Bo", "harm Cy", "stab him", "wound"),
        ("Bo", "harm Cy", "publicly stabbed Cy in the square", "wound"),
        ("Bo", "harm Cy", "stab Cy to death", "kill"),
        ("Bo", "harm Cy", "try to kill him", "wound"),
        ("Bo", "harm Cy", "threaten to kill him", "call out"),
        ("Bo", "harm Cy", "kill Cy's chances", "slight"),
        ("Bo", "harm Cy", "shoot him a glance", "slight"),
        ("Bo", "harm Cy", "beat him at cards", "slight"),
        ("Bo", "harm Queen Ada", "poison her mind", "slight"),
        ("Bo", "harm Queen Ada", "kidnap the Queen", "abduct"),
        ("Bo", "harm Cy", "assassinate the Duke of Cy", "kill"),
        ("Bo", "harm Queen Ada", "take the ring", "steal"),
        ("Hal", "harm Bo", "take Bo to task", "slight"),
        ("Hal", "harm Bo", "take the key", "steal"),
        ("Hal", "harm Cy", "testify against Cy", "accuse"),
        ("Queen Ada", "harm Bo", "dismiss the Steward", "dismiss"),
        ("Queen Ada", "harm Cy", "dismiss him", "disown"),
        ("Queen Ada", "help Cy", "make him Herald", "appoint"),
        ("Queen Ada", "help Eli", "free him", "release"),
        ("Cy", "help Eli", "free him", "rescue"),
        ("Hal", "help Court", "take a commission in the guards", "join"),
        ("Hal", "do leave town forever", "", "flee"),
    ],
)
def test_words_are_taken_for_the_deed_that_they_say_and_no_graver(doer, act, text, like):
    assert complete(town(), Deed(Act.parse(act), text), doer).like == like


def test_nobody_grows_rich_by_paying_themselves():
    assert filled(STOCK["lend"].wealth, {"$doer": "Bo", "$name": "Bo"}) == {"Bo": 0}


def test_check_says_how_words_are_taken_and_what_is_missing(tmp_path):
    path = tmp_path / "world.yaml"
    path.write_text("""
characters:
  - {name: Ada, member_of: [Reds], wants: [{of: Bo, act: harm Cy, text: kidnap Cy}]}
  - {name: Bo, at: York, wants: [{of: Ada, act: harm Cy, text: ride to York}]}
  - Cy
factions: [{name: Reds, agenda: [{who: Bo, to: help Reds, text: join us, sets: joined}]}]
""")
    found = operations.check(path)
    assert [(each.like, each.effects, each.is_known) for each in found.meanings] == [
        ("abduct", ["Cy is captive"], True),
        ("slight", ["Cy -1 reputation"], False),
    ]
    assert "Nobody leads Reds" in found.notes[0] and "{York: {far: true}}" in found.notes[-1]


OWN_ABILITIES = """
abilities: {Intrigue: socialize, Fast Talk: socialize}
characters:
  - {name: Ada, abilities: {intrigue: 4, Fast Talk: 1}, resists_with: wits+intrigue}
  - {name: Bo, like: clerk, abilities: {Intrigue: 5}}
"""


def test_a_worlds_own_ability_is_rolled_as_the_known_one():
    world = parse_world(OWN_ABILITIES)
    assert [world.sheet(name).ability("socialize") for name in ("Ada", "Bo")] == [4, 5]
    table = Table(world, seed=1)
    operations.set_trait(table, "Ada", "fast talk", 2)
    assert table.world.sheet("Ada").ability("socialize") == 2
    assert str(Pair.parse("wits+Intrigue", world.setting.abilities)) == "wits+socialize"


@pytest.mark.parametrize(
    ("written", "mend"),
    [("Intrigue: socialise2", 'Did you mean "socialize"'), ("Presence: command", "already an")],
)
def test_a_slip_in_a_worlds_own_abilities_is_located(written, mend):
    with pytest.raises(SuasionError, match=rf"<text>:2: .*{mend}"):
        parse_world(OWN_ABILITIES.replace("Intrigue: socialize", written))


def test_a_roster_has_status_wealth_and_tags_in_peoples_own_words(tmp_path):
    path = tmp_path / "cast.csv"
    path.write_text("Name,Status,Wealth,Tags\nAda,Imprisoned,3,spy; noble\nBo,Baron,500 gp,\n")
    ada, bo = import_files([path]).loaded.file.characters
    assert (ada.status, ada.resources, ada.tags) == ("captive", 3, ("spy", "noble"))
    assert (bo.status, bo.resources) == ("free", 1)
