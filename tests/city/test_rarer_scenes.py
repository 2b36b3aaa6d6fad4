"""What NPCs do only now and then, each in a town where there is cause for it."""

from random import Random

import pytest
import yaml
from scripted import deed, table_of

from suasion.agents.planning import planner, schemes
from suasion.agents.planning.town import Town as Streets
from suasion.npcs.graph.ties import Rapport, Secret
from suasion.npcs.sheets.phrase import Phrase
from suasion.table.campaign.opening import open_world

NAMES = ("Joss", "Kit", "Lise", "Mab", "Noll", "Osk")
BLUNT = {
    "name": "blunt",
    "extends": "sensible",
    "rules": [
        {"say": "I ask before I look.", "do": "read", "game": game, "veto": True}
        for game in ("approach", "debate")
    ],
}
NOSY = {"name": "nosy", "extends": "blunt", "tries": {"dig": 50, "sound": 50}}
SEEDS = 12
SHARP = {
    "attributes": {"perception": 2},
    "abilities": {"awareness": 10},
    "personality": "nosy",
    "willpower": 10,
}
STUBBORN = {"willpower": 10, "essence": 10, "attributes": {"wits": 1, "manipulation": 1}}
CHARMING = {"attributes": {"charisma": 5}, "abilities": {"presence": 5}, "willpower": 8}


def feels(toward, virtue, **more):
    return {"intimacies": [{"toward": toward, "virtue": virtue, **more}]}


class Town:
    """The first of a few seeds on which these things are all told."""

    def __init__(self, suasion, folder, characters, days, until, **rest):
        world = folder / "town.yaml"
        rest |= {"house": {"activity": 100}, "personalities": [BLUNT, NOSY]}
        world.write_text(yaml.safe_dump({"characters": characters, **rest}))
        self.run = lambda *more: suasion("run", self.path, "--days", days, *more)
        for seed in range(SEEDS):
            self.path = folder / f"{seed}.campaign"
            suasion("new", world, self.path, "--seed", seed)
            self.events = self.run("--all", "--json").json["events"]
            if all(map(self.told, until)):
                return
        pytest.fail(f"{until} is told on none of {SEEDS} seeds")

    def told(self, words):
        return [event for event in self.events if words in event["text"]]

    def why(self, words):
        return " ".join(self.run("--why", self.told(words)[0]["number"]).stdout.split())

    def afterwards(self):
        self.run("--accept")
        return open_world(self.path)


@pytest.fixture
def town(suasion, tmp_path):
    def play(*characters, days=21, until=(), **rest):
        return Town(suasion, tmp_path, characters, days, until, **rest)

    return play


def test_an_actor_trains_at_the_part_and_a_spokesman_at_a_name_once_a_level(town):
    played = town(
        {"name": "Ione", "level": 2, "personas": [{"name": "the Moth", "shown_charisma": 11}]},
        {"name": "Joss", "member_of": ["Dyers"]},
        {"name": "Kit"},
        factions=[{"name": "Dyers", "agents": ["Joss"]}],
        days=35,
        until=["practices the part of the Moth", "Joss works at being known"],
    )
    assert sorted(e["actor"] for e in played.events if e["kind"] == "train") == ["Ione"] * 2 + [
        "Joss"
    ]
    assert "would not have it seen through" in played.why("practices the part of the Moth")
    assert "Joss speaks for Dyers" in played.why("Joss works at being known")
    world = played.afterwards()
    assert world.sheet("Ione").training.disguise == 2
    assert world.character("Joss").reputation == {"public": 1}


def informant(town, until, *forbids, personality="sensible"):
    sworn = {"name": "Silence", "forbids": ["betray Mab", *forbids]}
    return town(
        {"name": "Ione", "failings": [{"toward": "Mab", "virtue": "compassion"}]} | SHARP,
        {"name": "Joss", "paradigm": sworn, "personality": personality} | STUBBORN,
        {"name": "Mab", "willpower": 10} | feels("Joss", "compassion", known_by=["everyone"]),
        secrets={"will": {"about": "Mab", "text": "Mab forged the will.", "known_by": ["Joss"]}},
        until=[until],
    )


def test_an_informant_lies_to_shield_a_friend_and_a_reading_tests_it(town):
    caught = "Ione asks Joss about Mab, and catches them in a lie"
    why = informant(town, caught).why(caught)
    assert "Joss tells Ione that Mab has nothing to hide. It is a lie." in why
    assert "Joss lied in saying that Mab has nothing to hide." in why


@pytest.mark.parametrize(("forbids", "personality"), [([], "zealot"), (["do lying"], "sensible")])
def test_an_honest_informant_only_keeps_silent(town, forbids, personality):
    played = informant(
        town, "Joss about Mab, and is told nothing", *forbids, personality=personality
    )
    assert not played.told("Joss about Mab, and catches") and not played.told("is told a lie")


def test_a_motivation_is_fulfilled_when_four_have_been_brought_to_it(town):
    wants = [{"of": name, "act": "help the almshouse", "text": "give alms"} for name in NAMES]
    ione = {"name": "Ione", "motivation": {"act": "help the almshouse"}, "wants": wants}
    played = town(
        ione | feels("Joss", "compassion") | CHARMING,
        *[{"name": name} | feels("Ione", "compassion") for name in NAMES],
        until=["Ione has done what they set out to"],
    )
    done = played.told("Ione has done what they set out to")[0]
    won = [e for e in played.events if e["day"] <= done["day"] and "give alms" in e["text"]]
    assert len({event["target"] for event in won}) >= 4
    assert "Ione lived to help the almshouse" in played.why("Ione has done what")
    assert str(played.afterwards().sheet("Ione").motivation) != "help the almshouse"


def test_a_friend_who_sees_someone_being_worked_on_warns_them(town):
    played = town(
        {
            "name": "Ione",
            "personality": "coward",
            "wants": [{"of": "Joss", "act": "harm the ferry", "danger": 4}],
        }
        | CHARMING,
        {"name": "Joss", "willpower": 5},
        {"name": "Kit", **SHARP} | feels("Joss", "compassion"),
        until=["Kit warns Joss that Ione is working on them"],
    )
    assert "Kit has seen what Ione is doing" in played.why("Kit warns Joss")


def test_a_good_judge_of_people_reads_one_who_has_turned_them_down(town):
    want = {"of": "Joss", "act": "harm the ferry", "danger": 5}
    played = town(
        {"name": "Ione", "wants": [want]} | SHARP,
        {"name": "Joss", "nature": "Loner", "paradigm": {"forbids": ["harm the ferry"]}} | STUBBORN,
        until=["Ione sounds Joss out. "],
    )
    why = played.why("Ione sounds Joss out")
    assert "Joss has turned Ione down" in why
    assert "What drives Joss" in why or "Joss's Nature is Loner" in why


def test_a_charmer_grows_close_to_someone_in_order_to_ask_something_serious(town):
    wants = [
        {"of": "Joss", "act": "help Ione"},
        *({"of": "Joss", "act": f"betray {name}", "danger": 5} for name in NAMES[1:]),
    ]
    played = town(
        {"name": "Ione", "personality": "charmer", "wants": wants} | CHARMING,
        {"name": "Joss", "willpower": 3, "personality": "zealot"},
        days=42,
        until=["Ione spends the day with Joss, and wins their confidence"],
    )
    why = played.why("Ione spends the day with Joss, and wins their confidence")
    assert "too much to ask of a mere acquaintance" in why and "Intimate Sway" in why
    assert played.afterwards().of(Rapport, "Joss", "Ione").intimate_open


def test_an_npc_leaks_a_secret_under_its_persona_and_the_grudge_is_against_that(town, suasion):
    played = town(
        {"name": "Ione", "personas": ["the Moth"]} | feels("Mab", "valor"),
        {"name": "Mab"},
        {"name": "Pia", "pc": True, "at": "the road"},
        secrets={"will": {"about": "Mab", "text": "Mab forged the will.", "known_by": ["Ione"]}},
        until=["Ione, as the Moth, makes it public", "turn against the Moth"],
    )
    world = played.afterwards()
    recap = suasion("recap", played.path, "--all").stdout
    assert "The Moth made Mab's secret known" in recap and "Ione" not in recap
    assert played.told("Mab resolves to turn against the Moth") and world.face_of("Ione") == "Ione"


def test_even_a_zealot_stops_trying_for_sway_once_it_is_hopeless(suasion, tmp_path):
    world = tmp_path / "town.yaml"
    zealot = {"name": "Ione", "personality": "zealot", "abilities": {"presence": 3}}
    world.write_text(yaml.safe_dump({"characters": [zealot, {"name": "Joss", "willpower": 2}]}))
    dice = ["--roll", "joss=d20:10", *["--roll", "ione=0"] * 9]
    how = ["--choose", "ione=sway", "--time", "7h", "--json"]
    events = suasion("ask", world, "ione", "joss", "help ione", *dice, *how).json["events"]
    tried = [e["text"] for e in events if "at difficulty" in e["text"]]
    assert len(tried) == 4
    assert any("It is hopeless." in str(event) for event in events if event["kind"] == "leave")


def test_nobody_makes_public_a_deed_that_was_done_at_their_own_asking():
    world = table_of("Ione", "Joss", "Kit").world
    hushed = Secret("Joss", "Joss", ("Ione", "Kit"), "x", deed=deed("harm the ferry"), asker="Ione")
    world.put(hushed)

    def leak(who):
        return schemes.leak(
            planner.Planner(Streets(world), who, Random(1)), "Joss", Phrase("why.time")
        )

    assert leak("Ione") is None
    assert leak("Kit").kind == "leak"
