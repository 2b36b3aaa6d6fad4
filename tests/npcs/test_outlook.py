import yaml
from hypothesis import given
from hypothesis import strategies as st
from scripted import CHARM, deed, table_of

from suasion import Attempt, Goal, Running, approach, debate_odds, sway_odds
from suasion.npcs.files.building import world_file
from suasion.npcs.graph.fact import KINDS
from suasion.rules.acts import VIRTUES
from suasion.ui.sheets import sheet_lines

ANA = {"name": "Ana", "pc": True, "abilities": {"presence": 4}}
dots = st.integers(1, 5)
nodes = st.sampled_from(["Ana", "gin", "crown", "Eels"])
acts = st.builds("{} {}".format, st.sampled_from(["help", "harm", "betray", "do"]), nodes)
feelings = st.lists(
    st.fixed_dictionaries({"toward": nodes, "virtue": st.sampled_from(VIRTUES)}), max_size=3
)
hidden_sheets = st.fixed_dictionaries(
    {"name": st.just("Ben")},
    optional={
        "attributes": st.dictionaries(st.sampled_from(["charisma", "wits", "manipulation"]), dots),
        "abilities": st.dictionaries(st.sampled_from(["presence", "stealth"]), dots),
        "virtues": st.dictionaries(st.sampled_from(VIRTUES), dots),
        "willpower": st.integers(1, 10),
        "essence": dots,
        "resist_bonus": dots,
        "intimacies": feelings,
        "failings": feelings,
        "motivation": acts,
        "paradigm": st.fixed_dictionaries(
            {"name": st.just("Duty"), "forbids": st.lists(acts, max_size=2)}
        ),
        "member_of": st.just([{"faction": "Eels", "known_by": []}]),
        "personas": st.just(["the Heron"]),
        "personality": st.sampled_from(["bully", "coward"]),
        "side": st.sampled_from(["good", "evil"]),
        "notes": st.just("A spy."),
        "wants": st.lists(acts, max_size=1),
    },
)


def shown_to_ana(ben, secrets, asked):
    table = table_of(ANA, ben, factions=["Eels"], secrets=secrets)
    known = table.world.seen_by("Ana")
    before = (
        [known.every(kind) for kind in KINDS.values()],
        world_file(known),
        sheet_lines(known, "Ben"),
        sway_odds(known, "Ana", "Ben", Attempt(CHARM, demand=(asked,))),
        debate_odds(known, "Ana", "Ben", CHARM, Goal.task(asked)),
    )
    running = Running(table, approach(table, "Ana", "Ben", asked))
    while running.step.who != "Ana":
        running.answer()
    return before, (running.step.question, running.step.options)


@given(hidden_sheets, st.booleans(), acts)
def test_what_a_player_does_not_know_changes_nothing_that_it_is_shown(ben, has_secret, act):
    secrets = {"debt": {"about": "Ben"}} if has_secret else {}
    assert shown_to_ana(ben, secrets, deed(act)) == shown_to_ana({"name": "Ben"}, {}, deed(act))


def test_a_trait_is_shown_to_those_named_their_factions_members_or_everyone(suasion, tmp_path):
    loves = [
        {"toward": toward, "virtue": "compassion", "known_by": known_by}
        for toward, known_by in (
            ("a", ["Ana", "Cat"]),
            ("b", ["Eels"]),
            ("c", ["everyone"]),
            ("d", []),
        )
    ]
    people = ["Ana", {"name": "Ben", "intimacies": loves}, {"name": "Cat", "member_of": ["Eels"]}]
    path = tmp_path / "world.yaml"
    path.write_text(yaml.safe_dump({"characters": people, "factions": ["Eels"]}))

    def known_to(viewer):
        ben = suasion("show", path, "Ben", "--as", viewer, "--json").json["characters"][0]
        return {each["toward"]: each.get("known_by") for each in ben["intimacies"]}

    assert known_to("Ana") == {"a": ["Ana"], "c": ["everyone"]}
    assert list(known_to("Cat")) == ["a", "b", "c"]
    assert known_to("Ben") == {"a": None, "b": None, "c": ["everyone"], "d": None}


def test_a_faction_that_only_a_secret_membership_names_is_itself_secret():
    ben = {"name": "Ben", "member_of": [{"faction": "Cabal", "known_by": []}]}
    world = table_of(ANA, ben).world
    assert ["Cabal" in world.seen_by(name).nodes() for name in ("Ana", "Ben")] == [False, True]
