from collections import Counter

import pytest
import yaml
from effort import some, within
from scripted import Script, deed, play, seen, table_of

from suasion import Goal, SuasionError, Table, claim_odds, parse_claim, parse_world, pass_time
from suasion.agents import wants
from suasion.agents.planning.lies import slanders, would_lie
from suasion.npcs.graph.aims import aims_of
from suasion.npcs.graph.beliefs import Belief
from suasion.npcs.graph.states import Condition, Guise
from suasion.npcs.graph.ties import KnownFor, Membership, Renown, Trait
from suasion.npcs.graph.word import broken, credence
from suasion.npcs.knowledge.truth import truth
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.terms.conditions import holds
from suasion.npcs.terms.defense import Argument, defense
from suasion.npcs.terms.reaction import standing
from suasion.rules.hesitation import Hesitation
from suasion.table import operations as ops
from suasion.table.scenes.deeds import perform


def feels(toward, virtue):
    return {"toward": toward, "virtue": virtue, "known_by": ["everyone"]}


ROE = {
    "name": "Captain Roe",
    "virtues": {"compassion": 3, "conviction": 4},
    "intimacies": [*map(feels, ("Tam", "Guild", "Eels"), ("compassion", "conviction", "valor"))],
}
PELL = {
    "name": "Pell",
    "at": "the mill",
    "member_of": ["Guild"],
    "items": ["ledger"],
    "debts": {"Tam": 1},
    "motivation": "harm Eels",
    "known_for": ["help Tam"],
    "failings": [{"toward": "Tam", "virtue": "valor"}],
}
SILAS = {"name": "Silas", "personality": "schemer", "personas": ["the Owl"]}
PEOPLE = ROE, PELL, SILAS, {"name": "Tam"}, {"name": "Kid"}, {"name": "Isa", "pc": True}
REST = {
    "factions": ["Guild", {"name": "Eels", "influence": 1}],
    "items": {"ledger": "thing", "key": "thing"},
    "secrets": {"debt": {"about": "Pell", "text": "He is in debt.", "known_by": ["Silas"]}},
}
ROE = "Captain Roe"


@pytest.fixture
def table():
    return table_of(*PEOPLE, **REST)


def tell(table, speaker, hearer, words, net=0, d100=1, **keys):
    script = Script(net, 0, dice=[d100])
    return play(table, ops.claim, speaker, hearer, words, script=script, **keys)


def verify(table, who, words, net=0, d100=1, **keys):
    return play(table, ops.verify, who, words, script=Script(net, 0, dice=[d100]), **keys)


def believed(table, who):
    return [each.claim for each in ops.beliefs(table.world, who) if each.taken == "believed"]


@pytest.mark.parametrize(
    ("typed", "said", "is_true"),
    [
        ("pell fears tam", "Pell fears Tam", True),
        ("Pell hates Roe.", "Pell hates Captain Roe", False),
        ("roe is loyal to the guild", "Captain Roe is loyal to Guild", True),
        ("I don't love you", "Silas does not love Captain Roe", True),
        ("pell has helped tam", "Pell helped Tam", True),
        ("pell cheated tam", "Pell cheated Tam out of a large sum", False),
        ("Pell never attacked you", "Pell never attacked and wounded Captain Roe", True),
        ("Pell never betrayed the Guild", "Pell did not betray Guild", True),
        ("that pell is in the eels", "Pell is in Eels", False),
        ("Pell isn't one of the Guild", "Pell is not in Guild", False),
        ("debt", 'Pell has a secret: "He is in debt"', True),
        ("not: debt", 'it is not true of Pell that "He is in debt"', False),
        ("Pell has nothing to hide", "Pell has nothing to hide", False),
        ("Pell has the ledger", "Pell has ledger", True),
        ("Pell does not have the key", "Pell does not have key", True),
        ("Pell is in the mill", "Pell is at the mill", True),
        ("Pell is aboard the Petrel", "Pell is at the Petrel", False),
        ("Tam is dead", "Tam is dead", False),
        ("Tam is alive", "Tam is alive", True),
        ("Pell owes Tam", "Pell owes Tam", True),
        ("Pell owes me", "Pell owes Silas", False),
        ("Pell means to harm the Eels", "Pell means to harm Eels", True),
        ("Pell doesn't plan to hurt Tam", "Pell does not mean to harm Tam", True),
        ("it would harm the Guild", "to harm Pell would harm Guild", True),
        ("helping Pell won't help the Guild", "to help Pell would not help Guild", False),
    ],
)
def test_plain_words_make_a_claim_that_the_graph_bears_out_or_not(table, typed, said, is_true):
    claim = parse_claim(table.world, typed, "Silas", ROE, deed("harm Pell"))
    assert (str(claim), truth(table.world, claim)) == (said, is_true)
    assert truth(table.world, claim.denied) != is_true


@pytest.mark.parametrize("typed", ["Pell takes Guild money", "Pell is in trouble", "Pell's a spy"])
def test_other_words_about_someone_are_a_secret(table, typed):
    claim = parse_claim(table.world, typed)
    assert (claim.kind, claim.who, claim.words) == ("secret", "Pell", typed)


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ("Pell haets Tam", 'Did you mean "hates"'),
        ("Pel hates Tam", 'Did you mean "Pell"'),
        ("Pell hates Sials", 'Did you mean "Silas"'),
        ("it would help Kid", "say what would"),
        ("the sky is green", "must start with the name .* NAME loves"),
        ("Pell", "is not a claim"),
        (" ", "a claim needs"),
        ("not: " * 99, "is not a claim"),
    ],
)
def test_a_slip_is_refused_with_its_mend(table, typed, mend):
    with pytest.raises(SuasionError, match=mend):
        parse_claim(table.world, typed)


@pytest.mark.parametrize(
    ("words", "clause"),
    [
        ("Pell hates Tam", "Pell hates Tam"),
        ("Pell is in the Eels", "Pell is in Eels"),
        ("Pell has the key", "Pell has key"),
        ("Pell is at the docks", "Pell is at the docks"),
        ("Pell is away", "Pell is away"),
        ("Pell owes Kid", "Pell owes Kid"),
    ],
)
def test_a_belief_is_true_in_its_holders_outlook_alone_until_it_is_taken_back(table, words, clause):
    world = table.world

    def is_so():
        casts = world.seen_by(ROE), ops.known_to(world, [ROE]), world.seen_by("Kid"), world
        return [holds(cast, Clause.parse(clause)) for cast in casts]

    assert is_so() == [False] * 4
    assert tell(table, "Silas", ROE, words) == "believed"
    assert is_so() == [True, True, False, False]
    world.rewind()
    assert is_so() == [False] * 4


def test_a_believed_denial_lowers_a_price_and_the_liar_knows_it(table):
    goal, casts = Goal.task(deed("harm Pell")), (table.world, table.world.seen_by("Silas"))
    assert [wants.price_of_giving_in(cast, ROE, goal) for cast in casts] == [2, 2]
    tell(table, "Silas", ROE, "Pell is not in the Guild")
    assert [wants.price_of_giving_in(cast, ROE, goal) for cast in casts] == [1, 1]
    assert table.world.get(Membership, "Pell", "Guild")


def test_a_lie_about_what_an_act_would_do_frames_an_argument(table):
    goal, framed = Goal.task(deed("betray Guild")), Argument(frame=("Tam",))
    assert defense(table.world, ROE, goal, framed).dice == 4
    tell(table, "Silas", ROE, "to betray the Guild would help Tam")
    assert defense(table.world, ROE, goal, framed).dice == 1


def test_a_believed_membership_or_deed_moves_a_reaction_as_a_known_one_does():
    famous = {"name": "Pell", "reputation": {"public": 3}}

    def modifier(pell, *lies):
        table = table_of(PEOPLE[0], famous | pell, *PEOPLE[2:], factions=["Guild", "Eels"])
        for words in lies:
            tell(table, "Silas", ROE, words)
        return standing(table.world, ROE, "Pell").modifier

    assert modifier({}) > modifier({}, "Pell harmed Tam") == modifier({"known_for": ["harm Tam"]})
    assert modifier({}) > modifier({}, "Pell is in Eels") == modifier({"member_of": ["Eels"]})


def test_a_believed_deed_makes_the_same_enemy_as_a_seen_one_until_it_is_exposed():
    def enmity(table):
        aims = [(aim.kind, aim.toward, aim.gravity) for aim in aims_of(table.world, ROE)]
        return [each for each in aims if each[1] == "Pell"], table.world.regard(ROE, "Pell")

    true, false = (table_of(*PEOPLE, **REST) for _ in range(2))
    perform(true, "Pell", deed("harm Tam", like="burn"), witnesses=[ROE])
    tell(false, "Silas", ROE, "Pell set fire to Tam's property")
    assert enmity(false) == enmity(true) == ([("revenge", "Pell", 7)], 0)
    assert verify(false, ROE, "fire") == "exposed"
    assert enmity(false) == ([], 0)


def test_three_net_successes_catch_a_lie_which_is_then_a_deed_of_the_liars(table):
    world, trust = table.world, credence(table.world, ROE, "Silas", "claim")
    assert tell(table, "Silas", ROE, "Pell harmed Tam", net=3) == "caught"
    assert {str(each.repute) for each in world.seen_by(ROE).out(KnownFor, "Silas")} == {
        "betray Captain Roe",
        "harm Pell",
    }
    assert credence(world, ROE, "Silas", "claim") < trust
    assert tell(table, "Kid", ROE, "Pell harmed Tam", is_lie=False) == "doubted"


def test_nobody_is_told_what_they_know_at_first_hand(table):
    assert tell(table, "Silas", "Pell", "you hate Tam") == "caught"
    assert tell(table, "Silas", "Tam", "Pell owes you", d100=100) == "believed"


def test_saying_it_again_does_not_roll_again(table):
    assert tell(table, "Silas", ROE, "Pell harmed Tam", d100=100) == "doubted"
    assert tell(table, "Silas", ROE, "Pell harmed Tam", d100=1) == "doubted"


def test_one_who_passes_on_a_lie_is_no_liar_and_all_drop_it_when_it_is_exposed(table):
    tell(table, "Silas", "Kid", "Pell harmed Tam")
    assert tell(table, "Kid", ROE, "Pell harmed Tam", net=3) == "believed"
    assert [(b.source, b.liar) for b in ops.beliefs(table.world, ROE)] == [("Kid", "Silas")]
    assert verify(table, ROE, "harmed") == "exposed"
    assert "Captain Roe asks Tam whether" in seen(table, ROE)
    assert believed(table, "Kid") == [] and believed(table, ROE) == ["Pell did not harm Tam"]
    assert table.world.get(KnownFor, "Silas", "Kid", "betray")
    assert not table.world.out(KnownFor, "Kid")
    assert credence(table.world, ROE, "Kid", "claim") == credence(table.world, ROE, "Isa", "claim")


def test_a_leader_means_what_is_on_the_factions_agenda():
    side = {"name": "Eels", "leader": "Ash", "agenda": [{"who": "Tam", "to": "harm Pell"}]}
    world = table_of({"name": "Ash", "member_of": ["Eels"]}, "Tam", "Pell", factions=[side]).world
    assert truth(world, parse_claim(world, "Ash means to harm Pell"))


def test_a_liar_is_not_taken_in_by_its_own_lie(table):
    tell(table, "Silas", "Kid", "Pell harmed Tam")
    assert tell(table, "Kid", "Silas", "Pell harmed Tam") == "doubted"


def test_a_lie_told_in_a_mask_is_held_against_the_persona(table):
    table.world.put(Guise("Silas", "the Owl"))
    tell(table, "Silas", ROE, "Pell harmed Tam")
    table.world.drop(Guise("Silas"))
    verify(table, ROE, "harmed", proof=True)
    assert table.world.out(KnownFor, "the Owl") and not table.world.out(KnownFor, "Silas")
    masked, bare = (credence(table.world, ROE, face, "claim") for face in ("the Owl", "Silas"))
    assert masked < bare
    assert "Silas" not in seen(table, ROE) + str(ops.show(ops.known_to(table.world, [ROE]), ROE))


def test_a_true_secret_that_is_believed_is_a_weapon_and_its_subject_denies_it(table):
    tell(table, "Silas", ROE, "debt")
    assert table.world.secrets("Pell", ROE)
    assert len(table.world.seen_by(ROE).secrets("Pell", ROE)) == 1
    assert verify(table, ROE, "debt", asking="Pell", d100=100) == "open"
    assert believed(table, ROE) == ['Pell has a secret: "He is in debt"']
    assert verify(table, ROE, "debt", proof=True) == "true"
    assert credence(table.world, ROE, "Silas", "claim") > credence(table.world, ROE, "Kid", "claim")


def test_a_belief_falls_when_it_is_seen_to_be_contradicted(table):
    tell(table, "Silas", ROE, "Pell does not fear Tam", is_lie=True)
    play(table, pass_time, "day")
    assert believed(table, ROE)
    table.world.put(table.world.between(Trait, "Pell", "Tam")[0].told(ROE))
    play(table, pass_time, "day")
    assert not believed(table, ROE) and table.world.get(KnownFor, "Silas", ROE, "betray")


def test_a_players_character_is_only_told_and_can_test_it(table):
    assert play(table, ops.claim, "Silas", "Isa", "Pell is in the Eels") == "heard"
    assert table.world.seen_by("Isa").factions("Pell") == ["Guild"]
    assert seen(table, "Isa") == "Silas tells Isa that Pell is in Eels."
    script = Script(3, 0, pair="perception+socialize", insight=["truth Pell is in Eels", "done"])
    learned = play(table, ops.read, "Isa", "Silas", script=script)
    assert learned == ["Silas lied in saying that Pell is in Eels."]


def test_a_lie_costs_one_who_abstains_from_lying_and_a_stickler_never_chooses_one():
    table = table_of(
        {"name": "Ann", "intimacies": [{"toward": "lying", "virtue": "temperance"}]},
        {"name": "Bo", "personality": "stickler"},
        SILAS,
    )
    tell(table, "Ann", "Bo", "Silas hates Bo")
    assert table.world.willpower("Ann") == 2 and "Willpower" not in seen(table, "Bo")
    willing = [would_lie(table.world, n, table.personality(n)) for n in ("Ann", "Bo", "Silas")]
    assert willing == [False, False, True]


def test_a_liar_picks_a_lie_by_what_it_knows_of_the_hearer(table):
    known = table.world.seen_by("Silas")
    assert {"Pell betrayed Guild", "Pell harmed Tam", "Pell is in Eels"} < {
        str(claim) for _, claim in slanders(known, "Silas", ROE, "Pell")
    }


@pytest.mark.parametrize(
    ("words", "felt"),
    [
        ("Pell harmed Tam", Hesitation()),
        ("debt", Hesitation()),
        ("Pell is not in the Guild", Hesitation(stumbles=1, botches=1)),
    ],
)
def test_the_odds_of_being_believed_agree_with_sampled_play(words, felt):
    sharp = PEOPLE[0] | {"abilities": {"investigation": 4}}
    world = table_of(sharp, *PEOPLE[1:], **REST).world
    world.amend(Condition, ROE, hesitation=felt)
    claim, start, taken = parse_claim(world, words), len(world.journal), Counter()
    odds, table = claim_odds(world, "Silas", ROE, claim), Table(world, 1)
    for _ in range(some(1500)):
        taken[table.play(ops.claim(table, "Silas", ROE, claim))] += 1 / some(1500)
        world.rewind(start)
    for way in ("believed", "doubted", "caught"):
        assert taken[way] == pytest.approx(getattr(odds, way), abs=within(0.04))


def world_file(*believes):
    people = [PEOPLE[0] | {"believes": [*believes]}, *PEOPLE[1:]]
    return yaml.safe_dump({"characters": people} | REST)


def test_a_world_file_can_write_beliefs_and_a_slip_in_one_is_found_at_its_line():
    world = parse_world(world_file("Pell is in the Eels", {"that": "debt", "from": "silas"}))
    assert world.seen_by(ROE).factions("Pell") == ["Eels", "Guild"]
    assert [each.source for each in world.out(Belief, ROE)] == ["", "Silas"]
    with pytest.raises(SuasionError, match=r':3: Captain Roe: unknown word "haets"'):
        parse_world(world_file("Pell haets Tam"))


def test_beliefs_are_saved_shown_renamed_exported_and_undone(suasion, tmp_path):
    source, path = tmp_path / "w.yaml", tmp_path / "a.campaign"
    source.write_text(world_file({"that": "Pell harmed Tam", "from": "Silas", "lie": True}))
    suasion("new", source, path, "--seed", 1)

    def heard(file=path, *more):
        found = suasion("show", file, "roe", "--json", *more).json["beliefs"].get(ROE, [])
        return [(each["claim"], each["source"], each["is_true"]) for each in found]

    told = "roe", "harming kid would help tam", "--roll", "roe=0", "--roll", "roe=d100:1"
    assert suasion("claim", path, "pell", *told, "--json").json["taken"] == "believed"
    suasion("rename", path, "Tam", "Tom")
    both = [("to harm Kid would help Tom", "Pell", False), ("Pell harmed Tom", "Silas", False)]
    suasion("export", path, tmp_path / "out.yaml")
    assert heard() == heard(tmp_path / "out.yaml") == both
    assert heard(path, "--as", "roe") == [(*each[:2], None) for each in both]
    assert "Silas's lie" in suasion("show", path, "roe").output
    assert "lie" not in suasion("show", path, "--as", "roe").output.replace("Believes", "")
    suasion("set", path, "roe", "believes", "--remove", "harmed")
    suasion("set", path, "roe", "believes", "Kid is dead")
    assert heard() == [both[0], ("Kid is dead", "", False)]
    suasion("undo", path, 4)
    assert heard() == [("Pell harmed Tam", "Silas", False)]


def test_a_clean_record_adds_dice_until_a_lie_is_caught_and_that_costs_reputation(table):
    def guard():
        claim = parse_claim(table.world, "Kid owes Tam")
        return claim_odds(table.world, "Silas", ROE, claim).hiding

    before = guard().dice
    assert tell(table, "Silas", ROE, "Pell harmed Tam", net=3) == "caught"
    assert guard().dice == before - 3
    assert [each.awards for each in table.world.out(Renown, "Silas")] == [-1]


def test_a_believed_pretext_comes_off_the_price_and_sometimes_comes_out():
    goal, exposed = Goal.task(deed("help Kid", danger=4)), 0
    for seed in range(40):
        table = table_of("Silas", "Tam", "Kid", seed=seed)
        assert tell(table, "Silas", "Tam", "to help Kid would help Tam") == "believed"
        assert wants.price_of_giving_in(table.world, "Tam", goal, "Silas") == 2
        for _ in range(4):
            table.play(pass_time(table, "day"))
        assert not believed(table, "Tam")
        exposed += broken(table.world, "Tam", "Silas")
    assert 4 <= exposed <= 18


def test_the_standing_that_a_lie_cost_comes_back_when_it_is_exposed():
    eels = [{"name": name, "member_of": ["Eels"]} for name in ("Ash", "Tam")]
    sides = [{"name": "Eels", "leader": "Ash"}]
    table = table_of(*eels, {"name": "Isa", "pc": True}, "Silas", factions=sides)
    tell(table, "Silas", "Ash", "Isa set fire to Tam's property")
    assert table.world.faction("Eels").standing["party"] == -1
    assert verify(table, "Ash", "fire") == "exposed"
    assert not table.world.faction("Eels").standing.get("party")


def test_a_players_slander_turns_the_victims_friend_until_it_is_exposed(table):
    tell(table, "Isa", ROE, "Kid harmed Tam")
    assert [aim.toward for aim in aims_of(table.world, ROE)] == ["Kid"]
    verify(table, ROE, "Kid harmed Tam", proof=True)
    assert "Kid" not in [aim.toward for aim in aims_of(table.world, ROE)]


def test_one_lie_found_out_puts_the_rest_of_the_liars_word_in_doubt(table):
    tell(table, "Silas", ROE, "Kid harmed Tam")
    tell(table, "Silas", ROE, "Kid fears Pell")
    tell(table, "Pell", ROE, "Pell fears Tam")
    verify(table, ROE, "Kid harmed Tam", proof=True)
    assert believed(table, ROE) == ["Pell fears Tam"]


def test_one_who_will_not_lie_does_not_confess_a_secret_for_the_asking():
    table = table_of(*PEOPLE[:1], PELL | {"personality": "stickler"}, *PEOPLE[2:], **REST)
    tell(table, "Silas", "Isa", "debt")
    assert verify(table, "Isa", "debt") == "open"
    assert table.events[-1].outcome == "silent"
    assert [each.source for each in ops.beliefs(table.world, "Isa")] == ["Silas"]


def test_words_about_nobody_are_pointed_to_the_command_that_takes_them(table):
    with pytest.raises(SuasionError, match="use the `say` command"):
        tell(table, "Isa", ROE, "The reactor is leaking")


@pytest.mark.parametrize(("hearer", "is_taken_up"), [("Tam", False), ("Ash", True)])
def test_a_word_in_a_members_ear_moves_the_faction_only_if_it_is_the_leaders(hearer, is_taken_up):
    eels = [{"name": name, "member_of": ["Eels"]} for name in ("Ash", "Tam", "Kid")]
    sides = [{"name": "Eels", "leader": "Ash"}]
    table = table_of(*eels, {"name": "Isa", "pc": True}, "Silas", factions=sides)
    assert tell(table, "Isa", hearer, "Silas set fire to Kid's property") == "believed"
    assert bool(aims_of(table.world, "Eels")) == is_taken_up


@pytest.mark.parametrize(("personality", "aim"), [("kindly", "reckoning"), ("hothead", "revenge")])
def test_the_gentle_have_it_out_where_others_vow_revenge(personality, aim):
    table = table_of({**PEOPLE[0], "personality": personality}, *PEOPLE[1:], **REST)
    tell(table, "Isa", ROE, "Kid harmed Tam")
    assert [each.kind for each in aims_of(table.world, ROE)] == [aim]


def test_a_plot_may_be_claimed_in_the_words_of_any_deed():
    claim = parse_claim(table_of("Ana", "Ben").world, "ana means to murder ben")
    assert (claim.kind, claim.like, str(claim)) == ("intent", "kill", "Ana means to kill Ben")
