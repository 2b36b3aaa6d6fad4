"""The recap as prose, and the turns of English that it shares with the digest."""

import pytest

from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.phrase import Phrase
from suasion.rules.acts import Act
from suasion.table.campaign.opening import parse_world
from suasion.table.campaign.passages import Teller
from suasion.table.campaign.sentences import short_names
from suasion.table.city.events import Rumored
from suasion.table.city.lasting import alterations
from suasion.table.consequences.events import Changed
from suasion.table.narration.narrator import say
from suasion.table.narration.tense import as_past

PARIS = """
items: {signet ring: {}}
secrets: {debt: {about: Kit, text: Kit owes money.}}
events: [{name: ball, day: 2, text: The ball is held.}]
characters:
  - {name: Isa, pc: true}
  - {name: Constance Bonacieux, items: [signet ring]}
  - {name: Jussac}
  - {name: Kit}
  - {name: Rook}
"""


@pytest.fixture
def gm(suasion, tmp_path):
    (tmp_path / "w.yaml").write_text(PARIS)
    suasion("new", tmp_path / "w.yaml", path := tmp_path / "c.campaign", "--seed", "1")
    return lambda command, *words: suasion(command, path, *words).stdout


def test_a_story_is_told_in_order_and_the_leftovers_last(gm):
    def deed(who, act, text):
        gm("deed", who, act, "--text", text, "--witness", "Isa")

    deed("Kit", "help Rook", "sing for {name}")
    deed("Jussac", "harm Constance", "steal the signet ring from {name}")
    gm("end", "day", "2")
    deed("Jussac", "harm Constance", "abduct {name}")
    assert gm("recap").strip().split("\n\n")[3:] == [
        "Jussac stole the signet ring from Constance Bonacieux. "
        "The next day came the news: “The ball is held.” Jussac abducted Constance.",
        "Elsewhere, Kit sang for Rook.",
    ]


def test_one_persons_deeds_are_joined_under_one_subject(gm):
    gm("deed", "Kit", "help Rook", "--witness", "Isa")
    gm("deed", "Kit", "confront Rook", "--witness", "Isa")
    assert "Kit helped Rook, and confronted Rook." in gm("recap")


@pytest.mark.parametrize(
    ("like", "status", "told"),
    [
        ("abduct", "captive", ["Jussac carried Kit off, or so it was said."]),
        ("kill", "dead", ["Jussac carried Kit off, or so it was said; certainly Kit died."]),
        ("slight", "captive", ["Kit was taken captive.", "Jussac carried Kit off"]),
    ],
)
def test_a_rumor_is_told_with_what_was_seen_only_if_it_would_explain_it(like, status, told):
    teller, clause = Teller(parse_world(PARIS)), Clause("is", status, "Kit")
    deed = Deed(Act("harm", "Kit"), "carry {name} off", like=like)
    events = [Changed("", "Kit", clause.phrase(), clause), Rumored("", "Jussac", deed, True)]
    passages = teller.explained([*teller.passages(events, 1)])
    assert [each.text for passage in passages for each in passage.sentences] == told


@pytest.mark.parametrize(
    ("deed", "done"),
    [
        ("give a ball, and ask the Queen to dance", "gave a ball, and asked the Queen to dance"),
        ("quietly drop the case", "quietly dropped the case"),
        ("rally the town", "rallied the town"),
        ("steal the ring and seal", ""),
        ("get Bo to sit and talk it over", ""),
        ("come and caper at the gate", ""),
        ("seize the ship and her cargo", "seized the ship and her cargo"),
        ("voler le collier", ""),
    ],
)
def test_a_deed_is_put_in_the_past_only_where_that_is_sure(deed, done):
    assert as_past(deed) == done


def test_a_name_is_shortened_only_if_nobody_else_could_be_meant():
    people = ["King Rudolf", "Anne of Austria", "La Porte", "Jo March", "Jo Bhaer", "Madame Roux"]
    short = short_names(people, [*people, "Black Party"])
    assert {k: v for k, v in short.items() if k != v} == {
        "King Rudolf": "Rudolf",
        "Anne of Austria": "Anne",
    }


@pytest.mark.parametrize(
    ("who", "verb"),
    [("the Magpies", "are"), ("Loyalists", "are"), ("the Watch", "is"), ("Athos", "is")],
)
def test_a_verb_agrees_with_a_factions_name(who, verb):
    assert say(Clause("owes", "Kit", who).phrase()) == f"{who} {verb} in debt to Kit"


def test_an_item_gets_an_article_unless_it_has_one_or_an_owner():
    items = ("signet ring", "the studs", "Anne's fan")
    had = [say(Clause("has", item, "Kit").phrase()) for item in items]
    assert had == ["Kit has the signet ring", "Kit has the studs", "Kit has Anne's fan"]
    theft = Deed(Act("harm", "Kit"), "steal ring from {name}", like="steal", gives=("ring",))
    assert say(Phrase("secret.deed", who="Bo", deed=theft)) == "Bo stole the ring from Kit."


def test_the_gm_is_told_whose_secret_was_learned():
    clause = Clause("knows", "debt", "Rook")
    [learned] = alterations(parse_world(PARIS), [Changed("", "Rook", clause.phrase(), clause)])
    assert learned.text == "Rook knows a secret of Kit's"


def test_several_whys_are_numbered_and_none_repeats_its_aim_as_its_step(suasion, tmp_path):
    suasion("new", "musketeers", path := tmp_path / "p.campaign", "--seed", "3")
    told = suasion("run", path, "--why", "1", "--why", "2").stdout
    assert told.startswith("1  ") and "\n\n2  " in told
    whys = [each["why"] for each in suasion("run", path, "--json").json["events"]]
    deed = "to give a ball"
    assert any(deed in why for why in whys)
    assert not [why for why in whys if deed in why.partition("This step")[2].partition(".")[0]]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("kill constance", "Kit killed Constance."),
        ("marry Constance", "Kit married Constance."),
    ],
)
def test_a_deed_in_the_gms_own_words_is_told_once_and_with_a_capital(gm, typed, told):
    gm("deed", "Kit", typed, "--witness", "Isa")
    assert gm("recap").strip().split("\n\n")[3:] == [told]


def test_what_befell_the_party_did_not_happen_elsewhere(gm):
    gm("deed", "Kit", "kill Rook", "--witness", "Isa")
    gm("deed", "Jussac", "confront Isa", "--witness", "Isa")
    assert gm("recap").strip().split("\n\n")[3:] == ["Kit killed Rook.", "Jussac confronted Isa."]


def test_a_vote_is_told_by_who_spoke_and_who_was_outvoted(gm):
    sides = "--for", "Kit", "--against", "Rook", "--witness", "Isa", "--choose", "isa=silent"
    gm("council", "Jussac,Constance", "help Kit", *sides)
    told = gm("recap")
    assert "petitioned Jussac and Constance Bonacieux" in told.replace("  ", " ")
    assert told.count("argued") == 2 and told.count("voted") < 2 and "offense" not in told


def test_time_runs_forward_through_the_days_on_which_the_party_acts(gm):
    gm("deed", "Kit", "confront Rook", "--witness", "Isa")
    gm("end", "day")
    gm("deed", "Isa", "help Jussac")
    gm("end", "day")
    gm("deed", "Kit", "kill Rook", "--witness", "Isa")
    told = gm("recap")
    assert told.index("confronted Rook") < told.index("helped Jussac") < told.index("killed Rook")


def test_ones_own_secret_is_confessed(gm):
    gm("expose", "Kit", "debt")
    assert "Kit confessed: “Kit owes money.”" in gm("recap")
