import pytest
from scripted import Script, deed, play, seen, table_of

from suasion import Goal, SuasionError, Table, council, petition
from suasion import operations as ops
from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import KnownFor, Pile
from suasion.rules.hesitation import Hesitation
from suasion.table.engine.table import PlayerNeeded
from suasion.table.scenes.persuade import Persuasion

PARDON = Goal.task(deed("help Ned"))
TOWN = "council town Orrin help Isa --for Isa Mara --against Silas"


def feels(virtue, toward, kind="intimacies"):
    return {kind: [{"toward": toward, "virtue": virtue}]}


def court(*more, king=None, **rest):
    able = ({"name": name, "abilities": {"presence": 3}} for name in ("Ana", "Ben"))
    return table_of({"name": "King", **(king or {})}, *able, "Ned", *more, **rest)


def heard(table, *rolls, deciders=("King",), goal=PARDON, against=("Ben",), rounds=1, **choices):
    """Ana speaks for it. Each attack is followed by each decider's defense."""
    script = Script(*rolls, **{"debate": "argue", **choices})
    verdict = play(table, council, deciders, goal, ["Ana"], against, rounds=rounds, script=script)
    assert not script.rolls
    return verdict, script


def sides_taken(table):
    return {e.actor: (e.outcome, e.why) for e in table.events if e.kind == "side"}


@pytest.mark.parametrize(("ours", "theirs", "won"), [(5, 2, True), (5, 3, False), (1, 4, False)])
def test_opposed_piles_cancel_and_what_is_left_must_meet_the_deciders_price(ours, theirs, won):
    verdict, _ = heard(court(), ours, 0, theirs, 0)
    assert (verdict.won, verdict.obligations) == (won, {"King": ours - theirs})


def test_the_decider_answers_once_and_only_when_all_have_spoken():
    verdict, script = heard(court(), 9, 0, 0, 0, 0, 0, 9, 0, rounds=2)
    asked = [step.topic for step in script.asked if step.who == "King" and step.topic != "effort"]
    assert (asked, verdict.won) == (["verdict"], False)


def test_a_granted_task_is_done_and_a_denied_one_is_not():
    for rolls, is_done in (((5, 0, 0, 0), True), ((0, 0, 5, 0), False)):
        heard(table := court(), *rolls)
        assert bool(table.world.get(KnownFor, "King", "Ned", "help")) == is_done
        assert not table.world.every(Pile)


def test_a_decider_who_wishes_it_grants_it_unless_the_other_side_pays_the_price():
    king = feels("compassion", "Ned")
    won = [heard(court(king=king), 0, 0, theirs, 0)[0].won for theirs in (0, 2, 3)]
    assert won == [True, True, False]


def test_to_decide_against_the_weight_of_the_argument_brings_hesitation():
    heard(table := court(), 2, 0, 0, 0)
    assert table.world.of(Condition, "King").hesitation != Hesitation()
    heard(table := court(), 0, 0, 2, 0)
    assert table.world.of(Condition, "King").hesitation == Hesitation()


def test_open_lobbying_beforehand_counts_and_an_unnoticed_hold_stays_hidden():
    table = court()
    hidden = Pile("Ben", "King", PARDON.opposite, 9, noticed=False)
    table.world.put(Pile("Ana", "King", PARDON, 2), hidden)
    assert heard(table, 1, 0, 0, 0)[0].obligations == {"King": 3}
    assert table.world.every(Pile) == [hidden]


def test_an_appeal_wears_thin_for_each_speaker_apart():
    _, script = heard(court(), *[0] * 12, rounds=3)
    assert script.pool_sizes[1::2] == [2, 2, 3, 3, 4, 4]


def test_the_verdict_stands_for_the_day_against_every_way_of_asking():
    heard(table := court(), 5, 0, 0, 0)
    for scene in (ops.debate, ops.duel, ops.attack, ops.demand):
        with pytest.raises(SuasionError, match="today's verdict"):
            play(table, scene, "Ben", "King", "harm Ned")
    with pytest.raises(SuasionError, match="today's verdict"):
        play(table, ops.council, "King", "betray Ned", backers=["Ben"])
    assert play(table, ops.ask, "Ben", "King", "pass up help Ned").ending == "ruled out"
    play(table, ops.end, "day")
    assert play(table, ops.debate, "Ben", "King", "harm Ned").by == "debate"


def test_what_was_denied_is_not_slipped_in_as_a_decoy():
    table = court({"name": "Sly", "wants": [{"of": "King", "act": "help Ned"}]})
    heard(table, 0, 0, 0, 0)
    scene = Persuasion(table, "Sly", "King", deed("do chores"), 60, 0)
    assert [str(each.act) for each in scene.deeds] == ["do chores", "help Sly"]


def test_what_was_denied_cannot_be_won_that_day_by_another():
    heard(table := court(), 0, 0, 0, 0)
    with pytest.raises(SuasionError, match="today's verdict"):
        play(table, ops.duel, "Ned", "King", "help Ned")


@pytest.mark.parametrize(("defenses", "won"), [((0, 0, 4), True), ((0, 4, 4), False)])
def test_in_a_vote_one_roll_meets_each_voter_and_the_majority_decides(defenses, won):
    table = court("Cy", "Di")
    verdict, _ = heard(table, 4, *defenses, deciders=("King", "Cy", "Di"), against=())
    assert (verdict.won, [*verdict.votes.values()]) == (won, [not each for each in defenses])
    assert len(table.world.every(KnownFor)) == won


def test_a_voter_who_speaks_votes_so_and_a_tie_is_lost():
    verdict, _ = heard(court(), 0, 0, deciders=("Ana", "King"), against=())
    assert (verdict.won, verdict.votes) == (False, {"Ana": True, "King": False})


def test_a_change_of_heart_that_is_carried_comes_to_those_who_voted_for_it():
    table, goal = court("Cy", "Di"), Goal("intimacy", virtue="compassion", node="Ned")
    heard(table, 3, 0, 2, 0, deciders=("King", "Cy", "Di"), goal=goal, against=())
    assert [bool(table.world.traits(name)) for name in ("King", "Cy", "Di")] == [True, False, True]


def test_those_against_a_change_of_motivation_can_appeal_to_the_old_one():
    table, goal = court(king={"motivation": {"act": "help Ned"}}), Goal("motivation", destroy=True)
    answers = {"debate": ["argue", "guess"], "frame": "motivation"}
    assert heard(table, 0, 0, 2, goal=goal, **answers)[0].obligations == {"King": -2}


def test_a_faction_votes_without_its_secret_members():
    spy = {"name": "Spy", "member_of": [{"faction": "Guild", "known_by": ["Ben"]}]}
    table = court({"name": "Cy", "member_of": ["Guild"]}, spy, king={"member_of": ["Guild"]})
    assert [*play(table, ops.council, "guild", "help Ned", backers=["Ana"]).votes] == ["Cy", "King"]


def test_a_factions_leader_votes_first_and_its_captives_and_dead_do_not_vote():
    statuses = {"Abe": "free", "Cy": "captive", "Di": "dead", "Zed": "free"}
    members = ({"name": who, "status": it, "member_of": ["Guild"]} for who, it in statuses.items())
    table = court(*members, factions=[{"name": "Guild", "leader": "Zed"}])
    assert [*play(table, ops.council, "Guild", PARDON, backers=["Ana"]).votes] == ["Zed", "Abe"]
    with pytest.raises(SuasionError, match="Di is dead"):
        play(table, ops.council, "King", PARDON, backers=["Di"])


def test_the_effects_of_a_granted_task_follow():
    want = {"of": "King", "act": "help Ned", "text": "free Ned", "status": {"Ned": "free"}}
    ana = {"name": "Ana", "abilities": {"presence": 3}, "wants": [want]}
    table = table_of("King", ana, {"name": "Ned", "status": "captive"})
    script = Script(5, 0, debate="argue")
    play(table, ops.council, "King", "help Ned", backers=["Ana"], rounds=1, script=script)
    assert table.world.is_free("Ned")


def test_bystanders_take_sides_by_their_own_wants_and_traits():
    table = court(
        {"name": "Lover", **feels("compassion", "Ned")},
        {"name": "Rival", "wants": [{"of": "King", "act": "harm Ned", "worth": 5}]},
        {"name": "Mouse", **feels("compassion", "Ned"), **feels("valor", "Ben", "failings")},
        {"name": "Spy", "member_of": [{"faction": "Guild", "known_by": ["Ben"]}]},
        {"name": "Clerk", "member_of": ["Guild"]},
        factions=[{"name": "Guild", "agenda": [{"who": "King", "to": "help Ned"}]}],
    )
    table.onlookers = ("Lover", "Rival", "Mouse", "Spy", "Clerk")
    verdict = play(table, council, ["King"], PARDON, ["Ana"], ["Ben"])
    assert (verdict.backers, verdict.opponents) == (("Ana", "Clerk", "Lover"), ("Ben", "Rival"))
    assert sides_taken(table)["Mouse"] == ("silent", "I dare not.")
    assert sides_taken(table)["Spy"] == ("silent", "It is nothing to me.")
    assert "weighs with Lover" in seen(table, "Lover") and "weighs" not in seen(table, "Ana")


def test_a_petition_draws_the_npcs_who_are_near_and_care():
    fond = feels("compassion", "Ned")
    table = court(
        {"name": "Near", "at": "hall", **fond},
        {"name": "Far", "at": "docks", **fond},
        {"name": "Hero", "at": "hall", "pc": True, **fond},
        king={"at": "hall"},
    )
    assert play(table, petition, "Ana", "King", PARDON).backers == ("Ana", "Near")


@pytest.mark.parametrize(
    "part", [{"decider": "Hero"}, {"backers": ["Hero"]}, {"decider": "King,Hero"}, {}]
)
def test_nothing_is_chosen_for_a_player_who_decides_speaks_votes_or_stands_by(part):
    table = court({"name": "Hero", "pc": True})
    table.onlookers = () if part else ("Hero",)
    with pytest.raises(PlayerNeeded):
        play(table, ops.council, **{"decider": "King", "goal": PARDON, "backers": ["Ana"]} | part)


@pytest.mark.parametrize(
    ("scene", "given"),
    [
        (ops.council, {"decider": "King", "goal": PARDON, "backers": ["Ana"]}),
        (ops.debate, {"actor": "Ana", "target": "King", "goal": PARDON}),
        (ops.ask, {"actor": "Ana", "target": "King", "act": "help Ned"}),
        (ops.sway, {"actor": "Ana", "target": "King"}),
    ],
)
def test_each_helper_lends_the_houses_dice_and_is_present(scene, given):
    pools = []
    for helpers in ([], ["Ben", "Ned"]):
        table, script = court(house={"help_dice": 2}), Script(*[0] * 60, approach="debate")
        script.choices["approach"] = ["debate", "wait"]
        play(table, scene, **given, helped_by=helpers, script=script)
        pools.append(script.pool_sizes[0])
        assert bool(seen(table, "Ned")) == bool(helpers)
    assert pools == [5, 9]


def test_the_odds_agree_with_councils_played_on_other_dice():
    world, given = (
        court(king={"willpower": 5}).world,
        {"backers": ["Ana", "Ned"], "against": ["Ben"]},
    )
    odds = ops.council_odds(world, "King", PARDON, **given, samples=200)
    tables = [Table(world.copy(), seed) for seed in range(1000, 1200)]
    won = sum(play(each, ops.council, "King", PARDON, **given).won for each in tables)
    assert 0.2 < odds.win < 0.8 and abs(odds.win - won / 200) < 1.5 * odds.margin


def test_names_may_follow_one_option_or_each_their_own(suasion):
    apart = TOWN.replace("Mara", "--for Mara")
    one, other = (suasion(*f"{line} --seed 2 --json".split()).json for line in (TOWN, apart))
    assert one == other and one["backers"] == ["Isa Quill", "Mara Voss"] and "won" in one


def test_a_council_can_be_undone_and_held_again(suasion, tmp_path):
    suasion("new", "town", path := tmp_path / "t.campaign", "--seed", 1)
    line = ["council", path, *TOWN.split()[2:], "--json"]
    first = suasion(*line).json
    assert "today" in suasion(*line, status=2).output
    suasion("undo", path)
    assert suasion(*line).json == first


@pytest.mark.parametrize(
    ("slip", "mend"),
    [
        ("--against Isa", "named twice"),
        ("--for Orrin", "named twice"),
        ("--helped-by Silas", "cannot help as well"),
        ("--helped-by Tam=Pell", "does not speak"),
        ("--helped-by Tam Pell Hob Roe", "at most 3"),
    ],
)
def test_a_muddled_cast_is_refused_with_the_mend(suasion, slip, mend):
    assert mend in " ".join(suasion(*f"{TOWN} {slip}".split(), status=2).output.split())


def test_once_a_guess_has_given_offense_no_npc_risks_another():
    rash = [{"name": name, "personality": "hothead"} for name in ("Cy", "Di")]
    table = court(*rash)
    table.play(council(table, ["King"], PARDON, ["Cy"], ["Di"]))
    guesses = [each for each in table.events if (each.kind, each.outcome) == ("move", "guess")]
    assert len(guesses) == 1


def test_a_vote_reads_as_a_scene_and_its_rolls_are_in_the_log(suasion, tmp_path):
    suasion("new", "town", path := tmp_path / "t.campaign", "--seed", 1)
    line = "Orrin,Pell,Tam help Mara --for Mara --against Silas"
    told = suasion("council", path, *line.split()).output
    assert len(told.splitlines()) <= 25 and " rolls " not in told
    assert (told.count(" argues "), told.count(" votes ")) == (6, 3)
    assert " rolls " in suasion("log", path).output
