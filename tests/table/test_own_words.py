import pytest
from scripted import play, table_of

from suasion import SuasionError
from suasion import operations as ops
from suasion.agents.tactics import framings
from suasion.npcs.graph.ties import Renown
from suasion.table.operations.leverage import leverage_typed
from suasion.table.operations.names import deed_asked, goal_sought
from suasion.table.scenes.bargains import give_in

BEN = {"name": "Ben", "items": ["key"], "intimacies": [{"toward": "Cy", "virtue": "compassion"}]}
CUTTHROAT = {"name": "Eve", "side": "evil"}


@pytest.fixture
def table():
    ana = {"name": "Ana", "resources": 3}
    return table_of(ana, BEN, "Cy", "Di", CUTTHROAT, items={"key": "thing"})


@pytest.mark.parametrize(
    "typed, text, act, like",
    [
        ("arrest Cy", "", "harm Cy", "arrest"),
        ("give me the key", "", "help Ana", "hand over"),
        ("help me kill Cy", "", "harm Cy", "kill"),
        ("help Ana", "murder Cy", "harm Cy", "kill"),
        ("punch Cy", "", "harm Cy", "wound"),
        ("give us the key", "", "help Ana", "hand over"),
        ("help me", "", "help Ana", ""),
        ("help Cy move house", "", "help Cy", ""),
        ("blow up the dam for me", "", "do blow up the dam for me", ""),
    ],
)
def test_own_words_are_taken_for_the_deed_that_they_name(table, typed, text, act, like):
    deed = deed_asked(table.world, "Ana", "Ben", typed, text)
    assert (str(deed.act), deed.like) == (act, like)


def test_what_is_asked_for_me_is_told_of_the_asker(table):
    assert str(deed_asked(table.world, "Ana", "Ben", "carry my bags")) == "carry Ana's bags"
    assert str(deed_asked(table.world, "Ana", "Ben", "show us your boat")) == "show Ana their boat"


def test_nobody_guesses_at_feelings_about_a_clause(table):
    goal = goal_sought(table.world, "Ana", "Ben", "blow up the dam")
    assert [*framings(table.world, "Ana", "Ben", goal)] == [("paradigm",), ("motivation",)]


@pytest.mark.parametrize("act, is_told", [("upset the applecart", True), ("punch Cy", False)])
def test_the_gm_is_told_of_a_deed_that_comes_to_nothing(table, act, is_told):
    ops.deed(table, "Ana", act)
    assert any("fit no deed" in event.text for event in table.events) == is_told


@pytest.mark.parametrize(
    "threat, exposes",
    [
        ("tell everyone that he waters the wines", ("wine",)),
        ("expose your secret", ("wine",)),
        ("tell everyone that you poisoned the well", ()),
        ("tell Cy that you are late", ()),
        ("smash the wine barrels", ()),
    ],
)
def test_a_threat_to_tell_a_known_secret_is_understood_in_other_words(threat, exposes):
    wine = {"about": "Ben", "text": "Ben sells watered wine.", "known_by": ["Ana"]}
    well = {"about": "Ben", "text": "Ben poisoned a well."}
    world = table_of("Ana", "Ben", "Cy", secrets={"wine": wine, "well": well}).world
    favor = deed_asked(world, "Ana", "Ben", "help Ana")
    assert leverage_typed(world, "Ana", "Ben", favor, threat=threat).threat.exposes == exposes


def test_what_someone_says_of_themselves_is_only_quoted(table):
    play(table, ops.claim, "Ana", "Ben", "I am a courier")
    assert table.events[0].text == 'Ana tells Ben: "I am a courier". It is a lie.'


def test_a_misspelled_verb_is_not_taken_for_own_words(table):
    with pytest.raises(SuasionError, match='Did you mean "betray"'):
        goal_sought(table.world, "Ana", "Ben", "betrey Cy")


def test_petitions_promises_threats_and_rulings_take_own_words(table):
    world = table.world
    favor = goal_sought(world, "Ana", "Ben", "pardon Cy").deed
    terms = leverage_typed(world, "Ana", "Ben", favor, promise="marry you", threat="kill you")
    deeds = favor, terms.promise, terms.threat
    assert [str(each) for each in deeds] == ["pardon Cy", "marry Ben", "kill Ben"]
    assert [each.like for each in deeds] == ["pardon", "marry", "kill"]
    ops.deed(table, "Ana", "kill Di")
    assert world.sheet("Di").status == "dead"


@pytest.mark.parametrize(
    "who, act, is_bought",
    [
        ("Ben", "kill Cy", False),
        ("Ben", "abduct Cy", False),
        ("Ben", "kill Di", False),
        ("Ben", "kill yourself", False),
        ("Eve", "harm Eve", False),
        ("Eve", "kill Di", True),
        ("Ben", "slander Cy", True),
    ],
)
def test_some_things_are_not_for_sale(table, who, act, is_bought):
    odds = ops.ask_odds(table.world, "Ana", who, act, offer=["3 wealth"])
    assert odds.answers["comply"] == pytest.approx(float(is_bought))
    assert any("will buy" in note for note in odds.notes) != is_bought


def test_a_bribe_for_a_private_favor_earns_no_public_name(table):
    asked = {"text": "unlock the door", "danger": 1, "offer": ["2 wealth"]}
    assert play(table, ops.ask, "Ana", "Ben", "help Ana", **asked).won
    assert not table.world.out(Renown, "Ana")


@pytest.mark.parametrize(
    "typed, told",
    [
        ("killed Cy", "kill Cy"),
        ("quietly stole a horse and fled", "quietly steal a horse and flee"),
        ("drowned the rats", "drown the rats"),
        ("juggled knives", "juggle knives"),
        ("mopped the deck", "mop the deck"),
        ("feed the cat", "feed the cat"),
        ("shred the will", "shred the will"),
    ],
)
def test_a_deed_can_be_recorded_in_the_past_tense(table, typed, told):
    ops.deed(table, "Ana", typed)
    assert table.events[0].text == f"Ana chooses to {told}."


@pytest.mark.parametrize("name", ["Grey", "Lady Grey"])
def test_a_whole_name_is_not_lost_in_another_that_holds_it(name):
    table = table_of("Ana", "Grey", "Lady Grey")
    ops.deed(table, "Ana", f"killed {name} at dawn")
    assert [each for each in table.world.names() if table.world.is_gone(each)] == [name]


def test_all_the_leverage_that_is_listed_can_be_typed():
    secrets = {
        "debt": {"about": "Ben", "text": "Ben is broke.", "known_by": ["Ana"]},
        "heir": {"about": "Cy", "text": "Cy, they say, is the lost heir.", "known_by": ["Ana"]},
        "unknown": {"about": "Ben", "text": "Ben cheats."},
    }
    world = table_of({"name": "Ana", "resources": 1}, "Ben", "Cy", secrets=secrets).world
    offers, threats = ops.leverage_held(world, "Ana", "Ben")
    assert (offers, threats) == (["1 wealth", "is the lost heir."], ["Ben is broke."])
    deed = deed_asked(world, "Ana", "Ben", "help Ana")
    terms = leverage_typed(world, "Ana", "Ben", deed, offers, threat=threats[0])
    assert (terms.wealth, terms.secret, terms.threat.exposes) == (1, "heir", ("debt",))


def test_a_player_who_agrees_to_a_grave_wrong_has_yet_to_do_it():
    table = table_of("Ana", {"name": "Ben", "pc": True}, "Cy")
    give_in(table, "Ben", deed_asked(table.world, "Ana", "Ben", "kill Cy"), "Ana")
    assert not table.world.is_gone("Cy")
    assert [each.who for each in ops.duties(table.world)] == ["Ben"]
    table.play(ops.settle_tasks(table, "Ben"), lambda step: "do")
    assert table.world.is_gone("Cy")
