"""What is coming for the party, and what the GM has ruled out."""

import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from scripted import Script, play

from suasion.cli import main
from suasion.npcs.graph.aims import aim_at, aims_of
from suasion.npcs.graph.plans import Plot
from suasion.npcs.graph.ties import Custody, Secret
from suasion.npcs.graph.word import credence
from suasion.npcs.sheets.clause import Clause
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.effects import Effects
from suasion.npcs.sheets.goal import Goal
from suasion.rules.acts import Act
from suasion.table import operations as ops
from suasion.table.campaign.opening import parse_world
from suasion.table.city.draft import Draft
from suasion.table.city.forecast import likelihoods
from suasion.table.city.progress import clocks
from suasion.table.engine.table import Table
from suasion.table.scenes.deeds import perform
from suasion.table.scenes.outcomes import apply
from suasion.ui.digest import digest
from suasion.ui.likely import WAITING, sections

WORLD = """
house: {activity: 60}
characters:
  - {name: Hero, pc: true, intimacies: [{toward: Dove, virtue: compassion}]}
  - {name: Dove, at: Inn}
  - {name: Clerk, at: Inn, willpower: 2, personality: coward}
  - {name: Thug, willpower: 2, personality: bully, member_of: [Wolves]}
  - name: Wolf
    personality: bully
    member_of: [Wolves]
    attributes: {charisma: 5, manipulation: 5}
    abilities: {presence: 5, socialize: 5, investigation: 5}
    failings: [{toward: Dove, virtue: compassion}, {toward: Clerk, virtue: compassion}]
    wants:
      - {of: Thug, act: harm Dove, text: abduct Dove, worth: 9}
      - {of: Thug, act: harm Clerk, text: abduct Clerk, worth: 9}
  - name: Landlord
    wants: [{of: Hero, act: help Landlord, text: pay the rent, worth: 2, wealth: {Landlord: 1}}]
factions: [{name: Wolves, leader: Wolf}]
secrets:
  theft: {about: Clerk, text: Clerk took it., known_by: [Wolf], reserved: true}
  child: {about: Dove, text: Dove has a son., known_by: [Clerk], reserved: true}
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "w.yaml").write_text(WORLD)
    path = str(tmp_path / "w.campaign")

    def run(command, *more, typed=""):
        result = CliRunner().invoke(main, [command, path, *map(str, more), "--json"], input=typed)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    assert (
        not CliRunner()
        .invoke(main, ["new", str(tmp_path / "w.yaml"), path, "--seed", "1"])
        .exit_code
    )
    run.world = lambda: ops.open_world(path)
    run.path = path
    return run


def hook(run, words):
    return next((each for each in run("hooks")["hooks"] if words in each["text"]), None)


def test_a_threat_to_someone_dear_outranks_the_rent_and_one_to_a_stranger_is_no_hook(run):
    assert [(h["actor"], h["target"]) for h in run("hooks")["hooks"]] == [
        ("Wolf", "Dove"),
        ("Landlord", "Hero"),
    ]


def test_a_grave_deed_waits_for_the_gm_only_if_a_player_cares_and_happens_when_played(run):
    run("run", "--days", 84, "--accept")
    assert run.world().sheet("Dove").status == "free"
    waiting = hook(run, "is ready to abduct Dove")
    assert run("hooks", "--play", waiting["number"], "--choose", "gm=done")["won"]
    assert run.world().sheet("Dove").status == "captive"
    assert not hook(run, "abduct Dove")
    run("hooks", "--play", hook(run, "Dove is still held by Thug")["number"], "--choose", "gm=done")
    assert run.world().sheet("Dove").status == "free"


def test_a_player_answers_a_hook_and_nothing_is_chosen_for_them(run):
    number = str(hook(run, "rent")["number"])
    unanswered = CliRunner().invoke(main, ["hooks", run.path, "--play", number, "--seed", "3"])
    assert run.world().sheet("Landlord").resources == 1
    assert "Hero" in unanswered.output


def test_a_hook_goes_when_it_is_settled_some_other_way(run):
    run("deed", "Hero", "help Landlord")
    assert not hook(run, "rent")
    assert run.world().sheet("Landlord").resources == 2


def test_a_hook_that_is_put_off_comes_back_and_one_dismissed_does_not(run):
    run("hooks", "--put-off", hook(run, "rent")["number"], "--days", 2)
    run("hooks", "--dismiss", hook(run, "Dove")["number"])
    assert not hook(run, "rent")
    run("run", "--days", 14, "--accept")
    assert hook(run, "rent") and not hook(run, "abduct Dove")


def test_a_vetoed_capture_comes_from_no_hand_until_the_veto_is_lifted(run):
    def captures(draft):
        return [
            e["number"]
            for e in draft["events"]
            if any("Clerk is captive" in c for c in e["changes"])
        ]

    run("run", "--days", 84, "--veto", captures(run("run", "--days", 84))[0], "--accept")
    for seed in range(3):
        assert not captures(run("run", "--days", 84, "--seed", seed))
    assert not run("hooks", "--lift", 1)["vetoes"]


@pytest.mark.parametrize("seed", range(4))
def test_a_reserved_secret_is_learned_by_nobody_unattended(seed):
    table = Table(parse_world(WORLD), seed)
    Draft(table.world, 84, seed).accept(table)
    known = {each.name: each.known_by for each in table.world.every(Secret) if each.reserved}
    assert known == {"theft": ("Wolf",), "child": ("Clerk",)}


def test_a_secret_can_be_reserved_and_released_in_play(run):
    run("reserve", "theft", "--release")
    assert [each.name for each in run.world().every(Secret) if each.reserved] == ["child"]


CASTLE = """
characters:
  - {name: Hero, pc: true, items: [ring], member_of: [Loyal]}
  - {name: Sapt, member_of: [Loyal]}
  - {name: Aide, member_of: [Loyal]}
  - {name: King}
  - {name: Mayor}
  - {name: Duke, member_of: [Black]}
  - {name: Blade, member_of: [Black], attributes: {strength: 9, dexterity: 9, manipulation: 9}}
  - name: Lady
    wants: [{of: Hero, act: help Lady, text: meet her, deadline: 3}]
items: {ring: {}}
factions:
  - {name: Loyal, leader: Sapt, agenda: [LOYAL]}
  - {name: Black, leader: Duke, agenda: [BLACK]}
"""
CROWN = "{who: Sapt, to: help King, text: crown him, sets: crowned}"


def castle(loyal="", black="", *edit):
    text = CASTLE.replace("LOYAL", loyal).replace("BLACK", black)
    return Table(parse_world(text.replace(*edit) if edit else text), 1)


def days(table, count, seed=1):
    (draft := Draft(table.world, count, seed)).accept(table)
    return draft


def murder(who):
    return f"{{who: Blade, to: harm {who}, text: finish him, status: {{{who}: dead}}}}"


@pytest.mark.parametrize(
    ("who", "edit", "status"),
    [
        ("King", (), "free"),
        ("Mayor", (), "dead"),
        ("Mayor", ("name: Mayor", "name: Mayor, reserved: true"), "free"),
    ],
)
def test_a_death_waits_if_the_partys_side_would_help_the_victim_or_it_is_reserved(
    who, edit, status
):
    days(table := castle(CROWN, murder(who), *edit), 35)
    assert table.world.sheet(who).status == status
    assert any("finish him" in each.text for each in ops.hooks(table.world)) == (status == "free")


def test_a_leader_does_its_own_agenda_without_being_leaned_on():
    draft = days(table := castle(CROWN), 14)
    assert [aim.ending for aim in aims_of(table.world, "Loyal", True)][:1] == ["won"]
    assert {each.actor for each in draft.happenings if each.serves == "agenda"} == {"Sapt"}


def test_a_vetoed_agenda_item_stays_open_and_goes_on_once_the_veto_is_lifted():
    table = castle(CROWN)
    draft = Draft(table.world, 14, 1)
    draft.veto(*(each.number for each in draft.happenings if each.serves == "agenda"))
    draft.accept(table)
    days(table, 28)
    assert not aims_of(table.world, "Loyal", True)[0].ending
    ops.lift_vetoes(table, [each.number for each in ops.vetoes(table.world)])
    days(table, 21)
    assert aims_of(table.world, "Loyal", True)[0].ending == "won"


def test_an_agenda_item_that_has_failed_is_not_shown_as_done():
    table = castle(CROWN)
    apply(table, Effects(status={"King": "dead"}))
    assert [(c.is_done, c.outcome) for c in clocks(table.world, "Loyal")] == [(False, "foiled")]


def test_the_digest_says_once_that_a_hook_has_run_out():
    table = castle()
    assert "Ran out after day 3: Lady" in "\n".join(digest(days(table, 7)))
    assert not days(table, 7).lapsed


def test_a_plot_ends_with_the_one_who_ordered_it():
    table = castle()
    deed = Deed(Act("harm", "Mayor"), "finish him", status={"Mayor": "dead"})
    table.world.put(Plot("Blade", "Mayor", (), deed, "Duke", 4, True))
    apply(table, Effects(status={"Duke": "dead"}))
    days(table, 7)
    assert table.world.sheet("Mayor").status == "free"


@pytest.mark.parametrize("handle", [ops.put_off_hooks, ops.dismiss_hooks])
def test_two_who_are_after_one_thing_are_one_hook_and_go_together(handle):
    table = castle()
    theft = Goal.task(Deed(Act("harm", "Hero"), "steal the ring"))
    for who in ("Duke", "Blade"):
        table.world.put(aim_at(who, theft, kind="revenge", storyline=who))

    def thefts(**how):
        return [each for each in ops.hooks(table.world, **how) if "ring" in each.text]

    (only,) = thefts()
    handle(table, [only.number])
    assert not thefts()
    back = [each.back_on for each in thefts(put_off_too=True)]
    assert back == ([8] if handle is ops.put_off_hooks else [])


def test_a_forecast_says_that_an_aim_already_waits_for_the_gm():
    days(table := castle(CROWN, murder("King")), 35)
    (aim,) = (each for each in aims_of(table.world, "Black") if each.kind == "agenda")
    assert likelihoods(table.world, [{}, {}])[aim.address].waits == 1


@pytest.mark.parametrize(
    ("more", "mourns"),
    [("", True), (", motivation: {act: harm Mayor}", False), (", at: Rome", False)],
)
def test_a_brother_buries_the_dead_unless_he_lived_to_ruin_him_or_is_far_away(more, mourns):
    world = parse_world(
        "places: {Rome: {far: true}}\n"
        f"characters: [Mayor, {{name: Duke, bonds: [{{toward: Mayor, kind: brother}}]{more}}}]"
    )
    apply(table := Table(world, 1), Effects(status={"Mayor": "dead"}))
    assert any("buries" in each.text for each in days(table, 3).happenings) == mourns


def test_an_office_does_not_go_back_to_the_one_who_was_dismissed_from_it():
    world = parse_world(
        "house: {activity: 0}\n"
        "offices: {Reeve: {holder: Ada, appointed_by: Bo}}\n"
        "characters: [{name: Ada, influence: 2}, Bo, Cy]"
    )
    table = Table(world, 1)
    perform(table, "Bo", Deed(Act("harm", "Ada"), "dismiss Ada"), witnesses=["everyone"])
    days(table, 35)
    assert world.setting.offices["Reeve"].holder == "Cy"


def test_a_hook_goes_when_its_doer_can_no_longer_do_it():
    want = "{act: harm Dove, text: arrest Dove, when: Wolf can arrest, worth: 9}"
    law = WORLD.replace("{of: Thug, act: harm Dove, text: abduct Dove, worth: 9}", want)
    table = Table(parse_world(law + "offices: {Sheriff: {holder: Wolf, powers: [arrest]}}"), 1)
    Draft(table.world, 42, 1).accept(table)
    assert any("is ready to arrest Dove" in each.text for each in ops.hooks(table.world))
    apply(table, Effects(undoes=(Clause.parse("Wolf holds Sheriff"),)))
    assert not any("arrest Dove" in each.text for each in ops.hooks(table.world))


@pytest.mark.parametrize("seed", range(3))
def test_nobody_rescues_a_friend_of_the_party_behind_its_back(seed):
    friend = "{name: Clerk, resources: 5, intimacies: [{toward: Dove, virtue: compassion}],"
    table = Table(parse_world(WORLD.replace("{name: Clerk,", friend)), seed)
    with table.watched_by(["everyone"]):
        ops.deed(table, "Thug", "harm Dove", text="abduct Dove")
    (draft := Draft(table.world, 14, seed)).accept(table)
    assert any(each.actor == "Clerk" and each.storyline for each in draft.happenings)
    assert not any(e.kind == "deed" and e.deed.status.get("Dove") == "free" for e in table.events)


def test_a_hook_keeps_its_number_when_another_is_dealt_with(run):
    run("run", "--days", 14, "--accept")
    first, *rest = [(each["number"], each["text"]) for each in run("hooks")["hooks"]]
    run("hooks", "--dismiss", first[0])
    assert rest and [(each["number"], each["text"]) for each in run("hooks")["hooks"]] == rest


def test_a_deadline_is_shown_as_a_date():
    world = parse_world("""
calendar: {months: {Thaw: 30, Sowing: 31}, starts: 28 Thaw}
characters:
  - {name: Hero, pc: true}
  - {name: Ann, wants: [{of: Hero, act: help Ann, text: pay the rent, deadline: 6}]}
""")
    assert "3 Sowing" in ops.hooks(world)[0].due
    assert "3 Sowing" in str(ops.show(world, "Ann"))


def attempt_on_hero():
    table = castle("", "{who: Blade, to: harm Hero, text: kill Hero}")
    days(table, 14)
    return table, next(each for each in ops.hooks(table.world) if "ready to kill" in each.text)


def test_a_killing_that_is_only_in_words_spares_a_players_character_unless_the_gm_says_so():
    table, waiting = attempt_on_hero()
    assert not play(table, ops.play_hook, waiting.number)
    assert table.world.is_free("Hero")
    tried = [each for each in table.events if each.kind == "deed" and each.actor == "Blade"]
    assert [(each.deed.text, "Hero" in each.witnesses) for each in tried] == [
        ("try to kill Hero", True)
    ]


@pytest.mark.parametrize("ruling", ["done", "stopped"])
def test_a_hook_that_has_been_played_is_over_for_all_who_had_a_hand_in_it(ruling):
    table, goal = castle(), Goal.task(Deed(Act("confront", "Hero")))
    table.world.put(aim_at("Mayor", goal, kind="reckoning", gravity=3))
    number = next(each.number for each in ops.hooks(table.world) if each.actor == "Mayor")
    play(table, ops.play_hook, number, script=Script(attempt=ruling))
    assert not aims_of(table.world, "Mayor")


@pytest.mark.parametrize(("keeper", "then"), [("Duke", ["Blade"]), ("Mayor", [])])
def test_the_dead_keep_no_captives_but_their_side_does(keeper, then):
    apply(table := castle(), Effects(status={"King": "captive"}), keeper)
    apply(table, Effects(status={keeper: "dead"}))
    assert [each.toward for each in table.world.out(Custody, "King")] == then
    assert table.world.sheet("King").status == "captive"


def test_the_partys_own_prisoner_is_no_hook(run):
    run("deed", "Hero", "abduct Dove")
    assert not hook(run, "still held")


def test_a_promise_is_listed_with_the_hooks_until_it_is_kept_in_role_play(run):
    terms = "--promise", "protect Clerk", "--choose", "clerk=comply"
    run("ask", "Hero", "Clerk", "help Hero", *terms)
    assert [each["toward"] for each in run("hooks")["due"]] == ["Clerk"]
    run("deed", "Hero", "praise Clerk")
    assert run("hooks")["due"]
    run("deed", "Hero", "guard Clerk")
    assert not run("hooks")["due"]
    assert credence(run.world(), "Clerk", "Hero", "promise") > 0.6


def test_a_forecast_lists_what_can_only_wait_by_the_chance_that_it_will():
    table, _ = attempt_on_hero()
    outcomes = tuple(likelihoods(table.world, [{}, {}]).values())
    waiting = sections(SimpleNamespace(outcomes=outcomes, futures=2))[WAITING]
    assert [each.chance for each in waiting if "kill Hero" in each.text] == [1]


def test_a_calendar_with_no_days_of_its_own_may_start_on_one_of_ours():
    world = parse_world("calendar: {months: {May: 31}, starts: Friday 2 May}\ncharacters: [Ann]")
    assert [world.setting.calendar.weekday(day) for day in (1, 4)] == ["Fri", "Mon"]
