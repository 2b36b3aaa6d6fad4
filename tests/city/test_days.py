import re
from collections import Counter
from functools import cache

import pytest
from attrs import evolve
from effort import some

from suasion.agents.planning.intent import Intent
from suasion.npcs.files.building import build_world
from suasion.npcs.files.exporters.world import world_yaml
from suasion.npcs.graph.hooks import Held
from suasion.npcs.graph.states import Condition, FactionSheet, Setting
from suasion.npcs.graph.ties import BurnedBridge, Duty, KnownFor, Pile, Renown, Secret, Trait
from suasion.npcs.graph.town_facts import Acclaim, Errand, News, Poll, Pursuit
from suasion.npcs.knowledge.outlook import Outlook
from suasion.npcs.sheets.deed import Deed
from suasion.npcs.sheets.goal import Goal
from suasion.npcs.sheets.phrase import Phrase
from suasion.npcs.sheets.references import with_names
from suasion.npcs.terms.reaction import standing
from suasion.npcs.world import World
from suasion.rules.acts import Act
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import parse_world
from suasion.table.city.brakes import acclaim
from suasion.table.city.days import Cue, Days
from suasion.table.city.draft import Draft
from suasion.table.city.events import Happened
from suasion.table.city.generating import generate
from suasion.table.engine.table import Table
from suasion.table.scenes.deeds import perform
from suasion.table.scenes.events import Did, Urged
from suasion.table.scenes.obligations import bring_about

QUIET = "house: {activity: 0}\n"


def town(seed=1, characters=16):
    return build_world(generate(characters, 3, 300, seed))


def live(world, days, seed=1):
    passing = Days(Table(world, seed, unattended=True))
    for _ in range(days):
        passing.pass_day()
    return passing


@cache
def long_run():
    """Twenty weeks of a town, with its size each night."""
    passing, sizes = live(town(2), 0), []
    for _ in range(140):
        passing.pass_day()
        sizes.append(len(passing.table.world.facts()))
    return passing, sizes


def test_between_them_npcs_use_every_kind_of_scene():
    passing, _ = long_run()
    kinds = Counter(each.kind for each in passing.happenings if not each.is_held)
    assert set(kinds) >= {"ask", "lean", "dig", "pump", "rally", "change", "do", "order", "plot"}
    assert not kinds["balk"]
    intents = [cue.intent for cue in passing.cues]
    assert any(each.by_letter for each in intents)
    assert any(isinstance(each, Urged) and each.is_subtle for each in passing.table.events)
    goals = {(i.goal.aim, i.goal.destroy) for i in intents if i.kind == "lean"}
    assert goals >= {("task", False), ("intimacy", False), ("failing", True)}
    assert {"duel", "sway", "argument", "news"} <= {event.kind for event in passing.table.events}


def test_a_town_stops_growing_once_it_begins_to_forget():
    _, sizes = long_run()
    assert sum(sizes[126:140]) < 1.2 * sum(sizes[56:70])


def test_no_bridge_is_burned_and_no_motivation_destroyed_unattended():
    world = long_run()[0].table.world
    assert not world.every(BurnedBridge)
    assert not any(world.sheet(name).lost for name in world.names())


def test_each_faction_sends_one_agent_a_week_and_is_polled():
    passing, _ = long_run()
    rallies = Counter(
        (h.faction, (h.day - 1) // 7) for h in passing.happenings if h.kind == "rally"
    )
    assert set(rallies.values()) == {1}
    polls = passing.table.world.every(Poll)
    # One that is founded along the way is polled from then on.
    assert [poll.days for poll in polls].count(tuple(range(0, 141, 7))) == 3
    assert {poll.days[-1] for poll in polls} == {140}


def test_nobody_starts_more_than_one_thing_in_a_scene():
    cues = long_run()[0].cues
    cues = [cue for cue in cues if not cue.intent.turn]  # A turn of events takes no scene.
    assert set(Counter((cue.day, cue.scene, cue.intent.actor) for cue in cues).values()) == {1}
    assert {cue.scene for cue in cues} == {0, 1, 2, 3}


def test_a_draft_changes_nothing_and_a_week_is_the_same_as_seven_days():
    whole, piecemeal = town(), town()
    draft = Draft(whole, 7, 5)
    assert whole.facts() == piecemeal.facts()
    draft.accept(Table(whole))
    for _ in range(7):
        Draft(piecemeal, 1, 5).accept(Table(piecemeal))
    assert whole.facts() == piecemeal.facts()
    assert (whole.calendar.day, whole.calendar.session, whole.calendar.story) == (8, 1, 2)
    with pytest.raises(SuasionError, match="changed since"):
        draft.accept(Table(whole))


def test_the_digest_puts_a_few_notable_events_first():
    draft = Draft(town(), 7, 1)
    assert [each.number for each in draft.happenings] == list(range(1, len(draft.happenings) + 1))
    assert 3 <= len(draft.headlines) <= 9 < len(draft.happenings)
    assert max(h.weight for h in draft.headlines) == max(h.weight for h in draft.happenings)


def people_in(happening):
    named = {happening.actor, happening.target}
    return named.union(*((event.actor, event.target) for event in happening.events)) - {""}


def unnumbered(draft):
    """An event's number is its place in the log, which any earlier veto moves.

    And a happening is in a storyline by what comes after it, as well as before.
    """
    return {
        each.number: evolve(
            each, storyline=None, events=tuple(evolve(e, number=0, causes=()) for e in each.events)
        )
        for each in draft.happenings
    }


@pytest.mark.parametrize("seed", range(some(2)))
def test_a_veto_changes_only_what_depended_on_it(seed):
    draft = Draft(town(seed, 30), 5, seed)
    original = unnumbered(draft)
    for vetoed in draft.headlines[:3]:
        revision = draft.veto(vetoed.number)
        assert vetoed.number in revision.dropped and not revision.restored
        # A change can only be passed on through people, and forward in time.
        touched, after = people_in(vetoed), unnumbered(draft)
        for number in sorted(original, key=lambda number: original[number].day):
            if after.get(number) != original[number] and number != vetoed.number:
                assert original[number].day >= vetoed.day
                assert original[number].follows or people_in(original[number]) & touched
                touched |= people_in(original[number])
        assert len(revision.dropped) + len(revision.changed) < len(original) / 4
        draft.restore(vetoed.number)
        assert unnumbered(draft) == original


def test_a_leak_falls_with_the_discovery_that_it_followed():
    world = parse_world("""
      house: {activity: 100, secret_cost: 1}
      characters:
        - {name: Roe, attributes: {perception: 6}, abilities: {investigation: 6},
           intimacies: [{toward: Ash, virtue: valor}]}
        - {name: Ash, member_of: [{faction: Eels, known_by: []}]}
    """)
    draft = Draft(world, 21, 1)
    leak = next(each for each in draft.happenings if each.kind == "leak")
    assert leak.text == "Roe makes it public: Ash is in Eels"
    assert "learns a secret" in "".join(draft.why(leak.number))
    assert leak.number in draft.veto(*leak.follows).dropped
    with pytest.raises(SuasionError, match="dropped by a veto"):
        draft.why(leak.number)
    draft.restore(*leak.follows)
    draft.accept(Table(world))
    assert world.get(KnownFor, "Ash", "Eels").known_by == ("everyone",)


def test_nothing_is_decided_for_a_players_character_or_done_to_it():
    world = town(3)
    players = world.names()[::4]
    for name in players:
        world.put_sheet(evolve(world.sheet(name), pc=True))

    def state():
        own = [(world.character(n), world.of(Condition, n), world.out(Duty, n)) for n in players]
        return [(evolve(c, intimacies=(), failings=(), member_of=()), *rest) for c, *rest in own]

    before, traits = state(), [[t.name for t in world.traits(name)] for name in players]
    passing = live(world, 35)
    assert state() == before
    assert [[trait.name for trait in world.traits(name)] for name in players] == traits
    assert not any(world.into(Pile, name) for name in players)
    for event in passing.table.events:
        # An NPC may take up an aim against one. To act on it waits for the GM.
        is_aim = event.outcome == "turn"
        assert event.actor not in players and (is_aim or event.target not in players), event
        assert not (
            event.kind == "deed" and event.target and Act.parse(event.outcome).node in players
        )
    assert any(held.toward in players for held in world.every(Held))


def test_an_agent_who_cannot_reach_someone_leans_on_one_who_can():
    world = parse_world(
        QUIET
        + """
characters:
  - {name: Silas, at: hall, attributes: {charisma: 6}, abilities: {presence: 6}}
  - {name: Wren, at: home, attributes: {charisma: 5}, abilities: {presence: 5},
     intimacies: [{toward: Silas, virtue: compassion}]}
  - {name: Orrin, at: office,
     intimacies: [{toward: Wren, virtue: compassion, known_by: [everyone]}]}
factions:
  - {name: Guild, agents: [Silas], agenda: [{who: Orrin, to: help Guild, text: close the hall}]}
"""
    )
    runs = (live(world.copy(), 21, seed).happenings for seed in range(80))
    happenings = next(
        run for run in runs if any("Wren to urge Orrin" in h.text and h.weight > 1 for h in run)
    )
    sent = next(each for each in happenings if each.kind == "enlist")
    assert (sent.actor, sent.target) == ("Silas", "Wren") and "Orrin loves Wren" in sent.why
    carried = next(h for h in happenings if (h.actor, h.target) == ("Wren", "Orrin"))
    assert carried.follows == (sent.number,) and carried.storyline == sent.storyline
    assert "close the hall" in carried.text


def test_news_travels_along_ties_and_changes_reactions():
    loves = ", ".join(
        f"{{name: N{n}, intimacies: [{{toward: Pell, virtue: compassion}}]}}" for n in range(8)
    )
    world = parse_world(f"{QUIET}characters: [{{name: Brute, level: 10}}, Pell, Hermit, {loves}]")

    def modifiers():
        return {n: standing(world, n, "Brute").modifier for n in world.names() if n != "Brute"}

    before = modifiers()
    perform(Table(world, 1), "Brute", Deed(Act("harm", "Pell")), witnesses=["Pell"])
    live(world, 1)
    heard = set(world.get(KnownFor, "Brute", "Pell", "harm").known_by) - {"Pell"}
    assert heard and "Hermit" not in heard
    assert {name for name, now in modifiers().items() if now < before[name]} == heard


def test_a_failing_gained_in_play_is_shed_and_a_written_one_is_not():
    world = parse_world(
        QUIET + "characters: [{name: A, failings: [{toward: B, virtue: valor}]}, B]"
    )
    bring_about(world, "A", Goal("failing", virtue="compassion", node="B"))
    live(world, 42)
    assert [trait.key for trait in world.out(Trait, "A")] == ["failing valor"]


def test_a_lost_motivation_is_replaced_by_what_is_dearest():
    world = parse_world(
        QUIET
        + """
characters:
  - {name: A, lost: [motivation, paradigm], willpower: 6,
     intimacies: [{toward: orphans, virtue: compassion}]}
"""
    )
    live(world, 60)
    assert world.sheet("A").motivation.act == Act("help", "orphans")
    assert not world.sheet("A").lost


def test_reputation_gained_unattended_drops_a_point_a_story():
    world = parse_world(QUIET + "characters: [{name: A, reputation: {public: 3}}]")
    acclaim(world, "A", 2)
    awards = [live(world, 7) and world.get(Renown, "A", "A", "public").awards for _ in range(3)]
    assert awards == [4, 3, 3]
    assert not world.every(Acclaim)


def test_a_task_accepted_at_the_table_is_carried_out():
    world = parse_world(QUIET + "characters: [A, B]")
    world.put(Duty("A", "B", Deed(Act("help", "B"), "mend the roof")))
    assert live(world, 14).happenings[0].text == "A keeps a promise to B: to mend the roof"


@pytest.mark.parametrize("text", ["title: Empty", "characters: [A]", "factions: [F]"])
def test_days_pass_in_a_world_with_almost_nothing_in_it(text):
    assert not Draft(parse_world(text), 8, 1).happenings


def test_a_factions_own_agent_is_not_turned_against_it():
    world = parse_world("""
      house: {activity: 100}
      characters:
        - {name: Rho, abilities: {presence: 8}, wants: [{of: Eel, act: betray Eels},
                                                         {of: Elver, act: betray Eels}]}
        - {name: Eel, member_of: [Eels]}
        - {name: Elver, member_of: [Eels]}
      factions: [{name: Eels, agents: [Eel]}]
    """)
    intents = [cue.intent for cue in live(world, 14).cues if cue.intent.actor == "Rho"]
    assert {i.target for i in intents if i.goal and i.goal.contested == "betray Eels"} == {"Elver"}


def test_everyone_hears_of_a_rally_and_a_cause_is_carried_only_once():
    passing, _ = long_run()
    rallies = [each for each in passing.happenings if each.kind == "rally" and each.weight]
    assert all(any(event.seen_by("anyone") for event in each.events) for each in rallies)
    carried = [each.faction for each in rallies if "carried" in each.text]
    assert carried and len(carried) == len(set(carried))


def test_a_faction_sends_its_best_speakers_and_never_recruits_through_a_secret_member():
    world = parse_world(
        QUIET + "crowds: [{name: Folk, size: 50}]\ncharacters:\n"
        "  - {name: Mute, member_of: [Eels]}\n"
        "  - {name: Open, member_of: [Eels], abilities: {presence: 3}}\n"
        "  - {name: Sly, member_of: [{faction: Eels, known_by: []}], abilities: {presence: 4}}\n"
    )
    assert {each.actor for each in live(world, 70).happenings if each.kind == "rally"} == {"Open"}


def test_what_a_world_remembers_of_its_answers_changes_no_day(monkeypatch):
    def told():
        return [event.text for event in live(town(3), 14).table.events]

    remembering = told()
    for kind in (World, Outlook):
        monkeypatch.setattr(kind, "memo", lambda *_: {})
    assert told() == remembering


def test_one_who_is_talked_round_is_told_to_do_what_was_argued_back():
    text = """
      house: {activity: 100}
      characters:
        - {name: Ann, personality: stickler, willpower: 2,
           wants: [{of: Bo, act: help Ann, text: mend the roof}]}
        - {name: Bo, attributes: {charisma: 6, manipulation: 6}, abilities: {presence: 6},
           willpower: 9, wants: [{of: Ann, act: help Bo, text: sell the boat}]}
    """
    firsts = [live(parse_world(text), 1, seed).happenings[0] for seed in range(12)]
    assert {each.text for each in firsts if each.says.key == "upshot.backfired"} == {
        "Ann would have Bo mend the roof, but is talked round, and will sell the boat"
    }


def test_a_want_that_anyone_could_meet_is_not_taken_to_the_one_whom_it_is_about():
    text = """
      house: {activity: 100}
      characters:
        - {name: Odile, wants: [{act: confront Silas, text: ask Silas about the fund}]}
        - {name: Silas, wants: [{of: Odile, act: help Silas}]}
        - Tam
    """
    asked = set()
    for seed in range(6):
        passing = live(parse_world(text), 7, seed)
        asked |= {h.target for h in passing.happenings if "about the fund" in h.text}
        done = [event for event in passing.table.events if isinstance(event, Did)]
        assert all(each.deed.act != Act("confront", each.actor) for each in done)
    assert "Tam" in asked and "Silas" not in asked


def test_nobody_is_the_go_between_in_a_plot_against_themselves():
    sent = [cue.intent for cue in long_run()[0].cues if cue.intent.kind == "enlist"]
    assert sent
    for each in sent:
        about = each.goal.deed.act.node if each.goal.deed else each.goal.node
        assert each.target not in (about, each.other, each.actor)


def test_how_an_npc_leans_is_its_personalitys_choice():
    def is_ever_subtle(personality):
        world = town(2)
        for name in world.names():
            world.put_sheet(evolve(world.sheet(name), personality=personality))
        passing = live(world, 21)
        leans = [each for each in passing.happenings if each.kind == "lean"]
        assert leans
        return any(isinstance(e, Urged) and e.is_subtle for each in leans for e in each.events)

    assert is_ever_subtle("coward") and not is_ever_subtle("zealot")


def test_a_draft_keeps_no_rolls_and_tells_the_same_ones_whenever_it_is_asked():
    world = town(4)
    in_full, draft = live(town(4), 7, 3).happenings, Draft(world, 7, 3)
    assert not any(event.IS_DETAIL for each in draft.happenings for event in each.events)
    draft.accept(Table(world))

    def told(happening, events):
        return happening.day, happening.text, [(event.text, event.why) for event in events]

    replayed = [told(each, draft.scene(each.number)) for each in draft.happenings]
    assert sorted(replayed) == sorted(told(each, each.events[:-1]) for each in in_full)
    assert any(event.faces for each in in_full for event in each.events)


def test_a_happenings_events_are_caused_by_those_that_it_follows():
    passing, _ = long_run()
    by_number = {each.number: each for each in passing.happenings}
    followers = [each for each in passing.happenings if each.follows and each.events]
    assert followers
    for each in followers:
        earlier = tuple(by_number[number].events[-1].number for number in each.follows)
        assert set(earlier) <= set(each.events[0].causes) & set(each.events[-1].causes)
        assert all(isinstance(passing.table.events[n - 1], Happened) for n in earlier)


def test_a_rename_follows_a_name_into_all_that_the_days_have_said():
    world = town(2)
    # A world file's own words are prose, which a rename leaves alone.
    world.drop(*world.every(Secret))
    world.put(Setting(evolve(world.setting, events=())))
    for sheet in map(world.sheet, world.names()):
        drives = tuple(evolve(each, text="") for each in sheet.motivations)
        world.put_sheet(evolve(sheet, wants=()).with_motivations(*drives))
    for sheet in world.every(FactionSheet):
        world.put(evolve(sheet, faction=evolve(sheet.faction, agenda=())))
    passing = live(world, 35)
    names = {name: f"Person {number}" for number, name in enumerate(world.names())}
    secrets = [str(with_names(each, names)) for each in world.every(Secret)]
    assert secrets and all(re.match(r"Person \d+ [a-z]", text) for text in secrets)
    assert not [text for text in secrets if "chose to" in text]
    said = [*secrets, *(str(with_names(each, names).deed) for each in world.every(News))]
    said += [with_names(each, names).text for each in passing.table.events]
    said += [str(with_names(each.motive, names)) for each in passing.happenings]
    assert not [text for text in said if any(name in text for name in names)]


def test_an_exported_town_has_its_reasons_and_secrets_in_words_and_opens_again():
    world = long_run()[0].table.world
    again = parse_world(world_yaml(world))

    def reasons(cast):
        whys = [str(each.why) for kind in (Pursuit, Errand) for each in cast.every(kind)]
        return whys, sorted((each.who, str(each)) for each in cast.every(Secret))

    assert reasons(again) == reasons(world)
    done = {(each.who, str(each)) for each in world.every(Secret) if each.deed}
    assert done and done <= set(reasons(again)[1])


def test_a_burned_bridge_is_held_for_the_gm_and_nothing_of_the_scene_remains():
    text = """
      house: {activity: 100}
      characters:
        - {name: Ann, personality: hothead, wants: [{of: Bo, act: harm Cy, worth: 90}]}
        - {name: Bo, personality: hothead, attributes: {charisma: 4}, abilities: {intimidation: 3}}
        - Cy
      secrets: {debt: {about: Bo, known_by: [Ann]}, theft: {about: Ann, known_by: [Bo]}}
    """
    runs = [live(parse_world(text), 5, seed) for seed in range(16)]
    held = [each for run in runs for each in run.happenings if each.is_held]
    assert held and all("would burn their bridges with" in each.text for each in held)
    assert not any(run.table.world.every(BurnedBridge) for run in runs)
    assert not any(event.kind == "burn" for run in runs for event in run.table.events)


def test_one_whom_the_rules_forbid_to_act_thinks_better_of_it_and_says_why():
    world = parse_world("characters: [{name: A, lost: [motivation], willpower: 1}, B]")
    world.amend(Condition, "A", willpower_spent=1)
    asked = Intent("ask", "A", "B", Phrase("why.wanted", me="A"), Goal.task(Act("help", "A")))
    balk = Cue(1, 1, 0, asked).play(Table(world, 1, unattended=True))
    assert (balk.kind, balk.text, balk.events) == ("balk", "A thinks better of it", ())
    assert "Willpower" in balk.why
