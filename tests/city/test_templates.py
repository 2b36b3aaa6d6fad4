import pytest

from suasion.npcs.files.building import world_file
from suasion.npcs.files.schema import written
from suasion.npcs.files.yamlfile import dump_yaml
from suasion.npcs.terms.members import blocs_of
from suasion.rules.errors import SuasionError
from suasion.table.campaign.opening import open_world, parse_world

WEEK = """\
include: [pcs.yaml, npcs.yaml]
templates:
  docker: {willpower: 2-6, virtues: {conviction: 1-4}}
crowds:
  - name: Dockers
    size: 800
    like: docker
    blocs:
      - {name: union hands, share: 35, intimacies: [{toward: Dockers' Union, virtue: conviction}]}
      - {name: casuals, share: 65}
factions:
  - {name: Dockers' Union, agents: [Mara Voss], influence: 2,
     agenda: [{who: Dockers, to: strike, needs: 50%}]}
"""


@pytest.fixture
def week(tmp_path):
    (tmp_path / "pcs.yaml").write_text("characters: [{name: Kayin, pc: true, like: docker}]")
    (tmp_path / "npcs.yaml").write_text("characters: [{name: Mara Voss, like: agitator}]")
    (tmp_path / "city.yaml").write_text(WEEK)
    return open_world(tmp_path / "city.yaml")


def test_blocs_share_out_their_crowd_and_take_after_its_template(week):
    hands, casuals = blocs_of(week, "dockers")
    assert (hands.size, casuals.size) == (280, 520)
    assert set(casuals.rating("willpower")) == {2, 3, 4, 5, 6}
    assert set(hands.rating("conviction")) == {1, 2, 3, 4}


def test_an_agenda_may_name_a_practice_alone(week):
    (item,) = week.faction("Dockers' Union").agenda
    assert (item.who, str(item.goal), item.needs) == ("Dockers", "task 1 do strike", 50)


def test_a_world_with_crowds_reads_back_as_it_was_written(week):
    again = parse_world(dump_yaml(written(world_file(week))))
    assert again.facts() == week.facts()


def test_a_character_keeps_what_it_states_and_adds_to_its_templates_lists():
    world = parse_world("""
      templates:
        elder: {like: priest, willpower: 9, intimacies: [{toward: bells, virtue: compassion}]}
      characters:
        - {name: Ode, like: Elder, virtues: {Valor: 5}, intimacies: [{toward: gin, virtue: valor}]}
    """)
    sheet = world.sheet("Ode")
    assert (sheet.willpower, sheet.virtues["valor"]) == (9, 5)
    assert 3 <= sheet.virtues["compassion"] <= 5
    assert [trait.toward for trait in world.traits("Ode")] == ["bells", "gin"]


def test_a_range_is_drawn_by_name_whoever_else_is_in_the_file():
    def sheets(names):
        listed = ", ".join(f"{{name: {name}, like: commoner}}" for name in names)
        return parse_world(f"characters: [{listed}]")

    many = sheets(f"N{n}" for n in range(60))
    assert {many.sheet(name).willpower for name in many.names()} == {2, 3, 4, 5, 6}
    assert sheets(["N7"]).sheet("N7") == many.sheet("N7")


def test_a_world_may_build_its_own_template_on_the_stock_one_of_that_name():
    world = parse_world("""
      templates: {guard: {like: guard, willpower: 10}}
      characters: [{name: Roe, like: guard}]
    """)
    assert world.sheet("Roe").willpower == 10
    assert world.sheet("Roe").ability("investigation") >= 2


def test_blocs_with_no_share_split_the_rest():
    world = parse_world("crowds: [{name: C, size: 101, blocs: [{name: a, share: 50}, b, c]}]")
    sizes = [bloc.size for bloc in blocs_of(world, "C")]
    assert sum(sizes) == 101
    assert sizes == pytest.approx([50.5, 25.25, 25.25], abs=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("characters: [{name: A, like: gaurd}]", 'Did you mean "guard"'),
        ("characters: [{name: A, like: [guard, clerk]}]", "one template"),
        ("templates: {a: {like: b}, b: {like: a}}", "is like itself"),
        ("templates: {a: {willpower: 6-2}}", "Write 2-6"),
        ("templates: {a: {virtues: {valor: 0-3}}}", "from 1 to 5"),
        ("templates: {a: {willpower: lots}}", "range like 2-6"),
        ("crowds: [{name: C}]", '"size" is missing'),
        ("crowds: [{name: C, size: 99000000}]", "10,000,000"),
        ("crowds: [{name: C, size: 9, blocs: [a, A]}]", "two blocs"),
        ("crowds: [{name: C, size: 9, blocs: [{name: a, share: 100}, b]}]", "no share"),
        ("{characters: [C], crowds: [{name: C, size: 9}]}", "already a name"),
        ("factions: [{name: F, agenda: [{who: Nobody, to: strike}]}]", "unknown character"),
        (
            "{characters: [A], factions: [{name: F, agenda: [{who: A, to: destroy paradigm}]}]}",
            "agenda",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(text, message):
    with pytest.raises(SuasionError, match=f"(?s)city.yaml:2: .*{message}"):
        parse_world("\n" + text, "city.yaml")
