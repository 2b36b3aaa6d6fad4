"""Every scene and ruling, as a GM types it."""

import pytest

from suasion.npcs.graph.states import Condition
from suasion.npcs.graph.ties import (
    Duty,
    KnownFor,
    Pile,
    Preparation,
    Rapport,
    Renown,
    Secret,
    Trait,
)
from suasion.npcs.terms.reaction import attitude

ISA, ORRIN, PELL, ASH = "Isa Quill", "Orrin Vale", "Pell", "Mother Ash"
SWAYED = "sway isa pell --using charisma+presence --roll isa=6 --roll pell=0"


def texts(result):
    return " ".join(event["text"] for event in result.json["events"])


def test_a_reaction_is_rolled_once_and_remembered(gm):
    first = gm("react pell isa --roll pell=d20:17 --json").json
    again = gm("react pell isa --seed 5 --json").json
    assert (first["roll"], first["action"]) == (17, 1)
    assert (again["roll"], again["action"]) == (17, None)


def test_dice_never_say_how_a_players_character_feels(gm):
    assert "Ask the player" in gm("react isa pell", status=2).stderr


def test_a_scene_on_a_world_file_says_that_it_is_not_saved(suasion, world_file):
    before = world_file.read_bytes()
    assert "Not saved" in suasion("ask", world_file, "ash", "pell").stderr
    assert "not a campaign" in suasion("end", world_file, "day", status=2).stderr
    assert world_file.read_bytes() == before


def test_a_bundled_world_is_known_by_its_name(suasion, tmp_path):
    suasion("new", "town", tmp_path / "town.campaign")
    assert "already agrees" in suasion("sync", tmp_path / "town.campaign").stdout


def test_the_seed_and_the_action_number_decide_the_dice(gm):
    first = gm("sway ash pell --json").json
    gm("undo")
    assert gm("sway ash pell --json").json == first
    gm("undo")
    gm("award isa 1")
    assert gm("sway ash pell --json").json["events"] != first["events"]


def test_a_given_seed_rolls_the_same_in_a_campaign_as_in_its_world_file(gm, suasion, world_file):
    plain = suasion("ask", world_file, "ash", "pell", "--seed", 3, "--json").json
    assert gm("ask ash pell --seed 3 --json").json["events"] == plain["events"]


def test_an_npc_asks_for_what_it_wants_and_says_why(gm):
    result = gm("ask ash pell --json")
    assert "lose a page of the ledger" in texts(result)
    assert next(e for e in result.json["events"] if e["kind"] in ("request", "approach"))["why"]


def test_nothing_is_chosen_for_a_player(gm, now):
    before = now().facts(), gm("log --all").stdout
    assert "say what Isa Quill wants" in gm("ask isa pell", status=2).stderr
    for line in ("ask isa pell help isa", "duel ash isa help gin", "sway isa pell"):
        assert "question for Isa Quill" in gm(line, status=2).stderr
    assert (now().facts(), gm("log --all").stdout) == before


def test_a_players_answers_are_asked_for_and_logged(gm):
    result = gm("sway isa pell --json", input="nonsense\nwits+rapport\n")
    assert "unknown choice" in result.stderr
    assert "Isa Quill chooses: Wits + Rapport." in texts(result)


def test_extra_dice_and_typed_dice_reach_the_roll(gm):
    gm("set pell reaction neutral --toward isa")
    line = "sway isa pell --using wits+stealth --dice +2 --own-dice --json"
    result = gm(line, input="10 7 7 1\n=1\n")
    assert result.json["net"] == 2
    assert [10, 7, 7, 1] in [event["faces"] for event in result.json["events"]]


def test_sway_buys_a_demand_and_its_extension(gm, now):
    gm(SWAYED)
    held = now().of(Rapport, ISA, PELL).casual
    result = gm("demand isa pell help isa --lasts scene --choose pell=comply --json")
    assert result.json["answer"] == "done"
    assert now().of(Rapport, ISA, PELL).casual == held - 2
    assert now().out(Duty, PELL)
    gm("end scene")
    assert not now().out(Duty, PELL)


def test_the_gm_can_overrule_an_npc_at_the_prompt(gm):
    gm(SWAYED)
    result = gm("demand isa pell help isa --override --json", input="refuse\n")
    assert result.json["answer"] == "refused"
    assert "for Pell: Refuse, in place of Go along with it." in texts(result)


def test_an_override_that_never_came_up_is_pointed_out(gm):
    assert "--choose Pell=dance never came up" in gm("sway ash pell --choose pell=dance").stderr


def test_a_prepared_duelist_uses_up_its_preparation(gm, now):
    gm("prepare ash pell")
    gm("end scene")
    assert now().get(Preparation, ASH, PELL)
    result = gm("duel ash pell --using charisma+presence --choose gm=crushing --dice 10 --json")
    assert result.json["by"] == "duel"
    assert not now().get(Preparation, ASH, PELL)


def test_a_debate_changes_a_trait(gm, now):
    line = "debate ash orrin destroy intimacy pell --roll ash=9 --roll orrin=0"
    assert gm(f"{line} --choose orrin=capitulate --json").json["won"]
    assert [trait.toward for trait in now().traits(ORRIN)] == ["Harbor Office"]


def test_a_framing_takes_dice_off_the_defense(gm):
    def defense(framing):
        result = gm(f"attack ash orrin help pell {framing} --choose orrin=save --json")
        gm("undo")
        return len(next(e for e in result.json["events"] if "to resist" in e["text"])["faces"])

    assert defense("--frame pell") == defense("") - 2


def test_a_subtle_attack_is_found_out_told_of_and_cashed(gm, now):
    gm("attack ash orrin do gin --subtle --roll ash=3 --roll orrin=0 --choose orrin=refuse")
    assert "knows of no subtle attack" in gm("warn pell orrin", status=2).stderr
    gm("read pell ash --for subtle --roll pell=1 --roll ash=0")
    gm("warn pell orrin")
    (pile,) = now().into(Pile, ORRIN)
    assert pile.noticed
    assert gm("cash ash orrin do gin --json").json["obligations"] == pile.obligations
    assert not now().into(Pile, ORRIN)


def test_a_letter_needs_no_meeting_and_can_lay_a_task(gm, now):
    gm("attack ash pell help the Eels --letter --roll ash=4 --roll pell=0 --choose pell=capitulate")
    assert attitude(now(), PELL, ASH) is None
    assert gm("task pell --choose pell=do --json").json["done"] == 1
    assert now().get(KnownFor, PELL, "the Eels", "help").known_by == (ASH,)


def test_a_reading_finds_a_lie_and_keeps_its_change_for_the_scene(gm):
    gm("say pell isa I never drink --lie")
    line = "read isa pell --using perception+socialize --roll isa=6 --roll pell=0 --came-up --json"
    first = gm(line, input="save\ntruth I never drink\ndone\n")
    assert first.json["learned"] == ['Pell lied: "I never drink"']
    second = gm("read isa pell --came-up --json", input="trait temperance\ndone\n")
    assert second.json["learned"] == ["Pell craves gin."]


def test_temptation_costs_willpower_until_the_failing_is_shed(gm, now):
    gm("tempt pell gin --choose pell=resist")
    assert now().willpower(PELL) == 2
    assert gm("change pell destroy failing gin --roll pell=1 --json").json["changed"]
    assert "unknown name" in gm("tempt pell gin", status=2).output
    gm("set isa add failing temperance gin")
    assert "no pull" in gm("tempt pell gin").stdout


def test_an_achieved_motivation_gives_way_for_nothing(gm, now):
    gm("change isa add motivation harm the Eels --achieved")
    assert (str(now().sheet(ISA).motivation), now().willpower(ISA)) == ("harm the Eels", 6)


def test_training_buys_reputation_or_a_better_act(gm, now):
    gm("train isa reputation police public")
    gm("train heron disguise")
    assert [tie.audience for tie in now().out(Renown, ISA)] == ["police", "public"]
    assert now().sheet(ASH).training.disguise == 1


def test_a_deed_costs_willpower_and_is_known_to_its_witnesses(gm, now):
    assert gm("deed orrin harm pell --witness party --json").json["willpower"]
    assert now().get(KnownFor, ORRIN, PELL, "harm").known_by == (ISA,)
    assert "Paradigm forbids" in gm("deed orrin do smuggling", status=2).stderr


def test_a_secret_is_passed_on_and_then_made_public(gm, now):
    assert "does not know" in gm("expose isa bribe", status=2).stderr
    gm("expose pell bribe --to isa")
    assert (len(now().secrets(ORRIN, ISA)), now().secrets(ORRIN, ASH)) == (1, [])
    gm("expose isa bribe")
    assert now().sheet(ORRIN).influence == 0
    assert now().seen_by(ASH).out(Secret, ORRIN)


def test_reputation_is_given_and_taken(gm):
    gm("award heron 0.5 underworld")
    assert gm("award heron -2 underworld --json").json["awards"] == 1.5
    assert 'Did you mean "police"' in gm("award isa 1 polise", status=2).stderr
    gm("award isa nan", status=2)


def test_time_heals_and_fades(gm, now):
    gm("set pell dominance 1")
    gm("set isa sway 3 --toward pell")
    gm("set isa intimate_sway 3 --toward pell")
    assert gm("end day 2 --json").json["day"] == 3
    gm("end story")
    held = now().of(Rapport, ISA, PELL)
    assert (now().dominance(PELL), held.casual, held.intimate) == (3, 1, 2)
    assert now().calendar.session == 2


@pytest.mark.parametrize(
    ("change", "look", "expected"),
    [
        ("charisma 5", lambda w: w.sheet(PELL).attributes, {"perception": 4, "charisma": 5}),
        ("Perception -1", lambda w: w.sheet(PELL).attribute("perception"), 3),
        ("valour +1", lambda w: w.sheet(PELL).virtue("valor"), 3),
        ("mega.wits 1", lambda w: w.sheet(PELL).mega, {"wits": 1}),
        ("scores.charisma -5", lambda w: w.sheet(PELL).scores, {"charisma": -5}),
        ("look [Tall]: thin", lambda w: w.sheet(PELL).look, "[Tall]: thin"),
        ("items --add FURS", lambda w: w.sheet(PELL).items, ("furs",)),
        ("member_of --remove harbor office", lambda w: w.factions(PELL), []),
        ("member_of --add the Choir", lambda w: w.faction("the Choir").name, "the Choir"),
        ("motivation do gin", lambda w: str(w.sheet(PELL).motivation), "do gin"),
        ("member_of --add eels", lambda w: w.factions(PELL), ["Harbor Office", "the Eels"]),
        ("motivation harm ash", lambda w: w.sheet(PELL).motivation.act.node, ASH),
        ("destroy failing gin", lambda w: w.traits(PELL), []),
        ("destroy paradigm", lambda w: w.sheet(PELL).has_paradigm, False),
        ("willpower_left -1", lambda w: w.of(Condition, PELL).willpower_spent, 1),
        ("reaction violent --toward heron", lambda w: attitude(w, PELL, "the Heron"), "violent"),
        ("reaction friendly --toward isa", lambda w: attitude(w, PELL, ISA), "friendly"),
    ],
)
def test_any_trait_can_be_overridden(gm, now, change, look, expected):
    gm(f"set pell {change}")
    assert look(now()) == expected


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("charsma 3", 'Did you mean "charisma"'),
        ("charisma 11", "from 0 to 10"),
        ("items --add sword", "unknown item"),
        ("personality grumpy", "unknown personality"),
        ("side --add evil", "not a list"),
        ("personas Isa Quill", "already a name"),
        ("motivation harm Orin Vale", 'Did you mean "Orrin Vale"'),
        ("name Bob", "sync"),
        ("sway 2", "--toward"),
        ("look tall --jsno", "no option"),
        ("wants '[{act: '", "broken YAML"),
    ],
)
def test_a_wrong_override_says_how_to_mend_it(gm, change, complaint):
    assert complaint in gm(f"set pell {change}", status=2).stderr


def test_an_override_keeps_what_play_has_added(gm, now):
    gm("set pell add intimacy valor isa")
    gm("deed pell help gin --witness isa")
    before = now()
    gm("set pell wits 4")
    assert now().out(Trait, PELL) == before.out(Trait, PELL)
    assert now().out(KnownFor, PELL) == before.out(KnownFor, PELL)


def test_a_walk_on_can_play_a_scene_at_once(gm, now):
    gm("add 'Old Nan' willpower=5 member_of='the Eels' --like ash")
    gm("add Sentry --like guard")
    nan = now().character("Old Nan")
    assert (nan.attribute("charisma"), nan.willpower, nan.notes) == (4, 5, "")
    assert now().factions("Old Nan") == ["the Eels"]
    gm("ask nan sentry help the Eels")
    assert "already a name" in gm("add 'the heron'", status=2).stderr


def test_other_commands_use_todays_state(gm, suasion, path, tmp_path):
    def botch():
        asked = ("odds", "sway", path, "pell", "isa", "--using", "wits+stealth", "--json")
        return suasion(*asked).json["botch"]

    before = botch()
    gm("set pell wits 5")
    gm("add Nan")
    assert botch() != before
    assert gm("show pell --json").json["characters"][0]["attributes"]["wits"] == 5
    assert "Nan" in gm("check --json").json["characters"]
    gm(f"export {tmp_path / 'today.yaml'}")
    assert "Nan" in suasion("show", tmp_path / "today.yaml").stdout
