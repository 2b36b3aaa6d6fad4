"""Who talks, who keeps quiet, and what the GM is shown of it."""

from random import Random

import pytest

from suasion.agents.planning.intent import Intent
from suasion.agents.planning.planner import Planner
from suasion.agents.planning.town import Town
from suasion.npcs.graph.ties import KnownFor
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.sheets.phrase import Phrase
from suasion.rules.acts import Act
from suasion.table.campaign.opening import parse_world
from suasion.table.city.draft import Draft
from suasion.table.engine.table import Table
from suasion.table.scenes.deeds import perform

GOSSIPS = [f"N{n}" for n in range(5)]
TOWN = (
    """
house: {activity: 0}
factions: [{name: Eels, hidden: true}]
characters:
  - {name: Isa, pc: true, bonds: [Spy, NAMES]}
  - {name: Bo, pc: true, bonds: [Spy, NAMES]}
  - {name: Spy, bonds: [NAMES]}
  - Pell
""".replace("NAMES", ", ".join(GOSSIPS))
    + "".join(f"  - {name}\n" for name in GOSSIPS)
)


def spied(who, witnesses=()):
    world = parse_world(TOWN)
    with (table := Table(world)).watched_by(witnesses):
        perform(table, who, Deed(Act("harm", "Eels"), "spy at the ball"), at_behest_of="Spy")
    return world


def heard_after(draft, who):
    draft.accept(Table(draft.world))
    return set(draft.world.get(KnownFor, who, "Eels", "harm").known_by)


@pytest.mark.parametrize("who", ["Isa", "Pell"])
def test_one_who_had_a_deed_done_in_private_does_not_tell(who):
    assert heard_after(Draft(spied(who), 7, 1), who) == {"Spy"}


@pytest.mark.parametrize("who", ["Isa", "Pell"])
def test_a_rumor_about_a_player_or_with_a_secret_for_one_is_a_headline(who):
    draft = Draft(spied(who, GOSSIPS), 3, 1)
    said = f"Word goes round that {who} spied at the ball"
    assert [each.text for each in draft.headlines if each.kind == "rumor"] == [said]
    assert "Why:" in draft.why(next(h.number for h in draft.headlines if h.text == said))[1]
    assert "Bo" in heard_after(draft, who)


def test_a_vetoed_rumor_dies_away_for_good_and_a_restored_one_goes_round():
    draft = Draft(world := spied("Isa", GOSSIPS), 3, 1)
    [rumor] = (each.number for each in draft.happenings if each.kind == "rumor")
    draft.veto(rumor)
    assert draft.restore(rumor).restored == (rumor,)
    draft.veto(rumor)
    assert heard_after(draft, "Isa") == heard_after(Draft(world, 7, 2), "Isa") == {"Spy", *GOSSIPS}


def test_a_partys_recap_tells_a_rumor_once(suasion, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "w.yaml").write_text(TOWN)
    repeated = 0
    for seed in "123456":
        suasion("new", "w.yaml", path := f"{seed}.campaign", "--seed", seed)
        suasion("deed", path, "Pell", "help Spy", "--witness", "N0", "--witness", "N1")
        suasion("run", path, "--days", "3", "--accept")
        own = [suasion("recap", path, "--as", who).output for who in ("Isa", "Bo")]
        said = "that Pell helped Spy."
        assert suasion("recap", path).output.count(said) == any(said in each for each in own)
        days = {each.partition(said)[0].rpartition(", day")[2][:3] for each in own if said in each}
        repeated += len(days) > 1
    assert repeated


LEAGUE = """
factions: [{name: Eels, hidden: HIDDEN, agenda: AGENDA}]
characters:
  - {name: Ann, member_of: [{faction: Eels, known_by: []}]}
  - {name: Fellow, member_of: [Eels]}
  - {name: Friend, intimacies: [{toward: Eels, virtue: conviction}]}
  - {name: Foe, motivation: harm Eels}
  - Host
  - Stranger
"""


@pytest.mark.parametrize("hidden", ["true", "false"])
def test_a_secret_member_speaks_for_its_faction_only_to_friends_and_as_its_agenda_says(hidden):
    agenda = "[{who: Host, to: help Eels}, {who: Foe, to: help Eels}]"
    world = parse_world(LEAGUE.replace("HIDDEN", hidden).replace("AGENDA", agenda))
    mind = Planner(Town(world), "Ann", Random(1))

    def asked(goal):
        intents = (Intent("ask", "Ann", name, Phrase("why.time"), goal) for name in world.names())
        return {each.target for each in intents if mind.will(each)} - {"Ann"}

    assert asked(Goal.task(Act("help", "Eels"))) == {"Fellow", "Friend", "Host"}
    assert asked(Goal("intimacy", virtue="conviction", node="Eels")) == {"Fellow", "Friend"}
