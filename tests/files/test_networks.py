"""Lists of ties and graph files, and the bonds that they bring."""

import networkx as nx
import pytest

from suasion import import_files, parse_world
from suasion.npcs.graph.ties import Bond, KnownFor, Membership, Trait
from suasion.table.campaign.opening import open_world

KIN = """\
characters:
  - name: Ada
    bonds: [Bo, {toward: Cy, kind: father, known_by: [Cy]}, {toward: Dusk, kind: employer}]
  - Bo
  - Cy
  - {name: Dusk, hidden: true}
"""


def imported(*files):
    return parse_world(import_files(files).yaml)


def ties(world):
    said = {f"{tie.who} {tie}" for tie in (*world.every(Trait), *world.every(Bond))}
    return said | {f"{tie.who} in {tie.toward}" for tie in world.every(Membership)}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("edges", "expected"),
    [
        ("Source,Target,Weight\n1,2,3.0", {"Ada knows Bo", "Bo knows Ada"}),
        ("Source;Target;Type;Id;Label;timeset;Weight\n1;2;Directed;0;;;1", {"Ada knows Bo"}),
        ("Source,Target,Type,Kind\n1,2,Directed,loves", {"Ada loves Bo"}),
        ("Source,Target,Type,Kind\n1,2,Undirected,hates", {"Ada hates Bo", "Bo hates Ada"}),
        ("Source,Target,Type,Label\n1,2,Undirected,Mother of", {"Ada mother of Bo"}),
        ("Source,Target,Type,Kind\n3,1,Undirected,member", {"Ada in Eels"}),
    ],
)
def test_gephis_two_tables_are_one_network(edges, expected, order, write):
    nodes = write("nodes.csv", "Id,Label,timeset,Type\n1,Ada,,\n2,Bo,,\n3,Eels,,faction")
    world = imported(*[nodes, write("edges.csv", edges)][::order])
    assert (world.names(), ties(world)) == (["Ada", "Bo"], expected)


def test_two_nodes_with_one_label_stay_two_people(write):
    nodes = write("nodes.csv", "Id,Label\n1,Guard\n2,Guard\n3,")
    world = imported(nodes, write("edges.csv", "Source,Target,Type\n2,3,Directed"))
    assert (world.names(), ties(world)) == (["3", "Guard", "Guard (2)"], {"Guard (2) knows 3"})


def test_someone_who_is_only_loved_is_a_person_and_a_drink_is_not(write):
    text = "who,toward,kind\nAda,Bo,loves\nAda,Gin,craves\nAda,the river,loves\nAda,Cy,mother"
    world = imported(write("a.csv", f"{text}\nDee,Ada,leader"))
    assert world.names() == ["Ada", "Bo", "Cy", "Dee"]
    assert [(b.who, b.kind, b.toward) for b in world.every(Bond)] == [
        ("Ada", "mother", "Cy"),
        ("Dee", "leader", "Ada"),
    ]
    assert not world.between(Trait, "Ada", "Cy")


def test_only_everyday_bonds_are_common_knowledge(write):
    rows = ["Bo,sister", "Bo,blackmails", "Bo,secret spouse", "Eels,secret member", "Bo,"]
    text = "who,toward,kind\nCy,Ada,\n" + "".join(f"Ada,{row}\n" for row in rows)
    world = imported(write("a.csv", text))
    assert [each.kind for each in world.seen_by("Cy").between(Bond, "Ada", "Bo")] == [
        "knows",
        "sister",
    ]
    assert (len(world.between(Bond, "Ada", "Bo")), world.factions("Ada")) == (4, ["Eels"])
    assert world.factions("Ada", known_to="Cy") == []


def test_gexf_gives_its_people_their_ratings_and_their_ties():
    world = imported("web.gexf")
    assert [world.sheet(name).willpower for name in ("Zoë", "Bo")] == [6, 4]
    assert ties(world) == {"Zoë knows Bo", "Bo knows Zoë", "Zoë fears Cy"}


@pytest.mark.parametrize(
    ("suffix", "save"),
    [
        ("gexf", nx.write_gexf),
        ("graphml", nx.write_graphml),
        ("gml", nx.write_gml),
        ("net", nx.write_pajek),
    ],
)
def test_a_published_network_keeps_every_tie(suffix, save):
    graph = nx.les_miserables_graph()
    save(graph, f"a.{suffix}")
    world = imported(f"a.{suffix}")
    assert world.names() == sorted(graph)
    assert ties(world) == {f"{a} knows {b}" for a, b in graph.to_directed().edges}


def test_gephis_edge_label_is_the_kind_of_tie(write):
    text = (
        '<graphml><key attr.name="Edge Label" for="edge" id="edgelabel"/><graph><node id="A"/>'
        '<node id="B"/><edge source="A" target="B"><data key="edgelabel">loves</data></edge>'
        "</graph></graphml>"
    )
    assert ties(imported(write("a.graphml", text))) == {"A loves B"}


def test_a_drawings_groups_are_factions_and_its_arrowheads_count():
    world = imported("drawn.graphml")
    assert (world.names(), world.sheet("Zoë").concept) == (["Bo", "Zoë"], "toll clerk")
    assert ties(world) == {"Zoë in Eels", "Zoë loves Bo", "Bo loves Zoë", "Bo fears Eels"}


def test_a_sheet_shows_the_bonds_that_its_viewer_knows_of(suasion, write):
    path = write("w.yaml", KIN)
    assert "knows Bo; father: Cy, in secret (known to Cy)" in suasion("show", path, "Ada").stdout
    seen = suasion("show", path, "Ada", "--as", "Bo").stdout
    assert "knows Bo" in seen and "Cy" not in seen and "Dusk" not in seen


def test_the_gm_can_add_and_remove_a_bond_in_play(suasion, write):
    suasion("new", write("w.yaml", KIN), "a.campaign", "--seed", 1)
    suasion("set", "a.campaign", "Ada", "bonds", "--add", "{toward: Bo, kind: spouse}")
    suasion("set", "a.campaign", "Ada", "bonds", "--remove", "Bo")
    assert [each.kind for each in open_world("a.campaign").between(Bond, "Ada", "Bo")] == ["spouse"]


def test_a_bond_is_a_way_to_reach_someone(suasion, write):
    assert "Cy is Ada's father" in suasion("city", "reach", write("w.yaml", KIN), "Cy").stdout


def test_a_feeling_is_not_a_bond(refused, write):
    assert "w.yaml:3: Ada" in refused("check", write("w.yaml", KIN.replace("father", "loves")))


def test_a_campaign_keeps_its_bonds_and_takes_the_files_changes(suasion, write):
    suasion("new", write("w.yaml", KIN), "a.campaign", "--seed", 1)
    write("w.yaml", KIN.replace("[Bo, ", "[{toward: Bo, kind: cousin}, "))
    assert "bond (cousin: Bo) added" in suasion("sync", "a.campaign").stdout
    assert ties(open_world("a.campaign")) == ties(open_world("w.yaml"))


@pytest.mark.parametrize(("bonds", "spreads"), [("[Bo]", True), ("[]", False)])
def test_news_travels_along_a_bond(bonds, spreads, suasion, write):
    others = "".join(f"  - {{name: P{n}, bonds: {bonds}}}\n" for n in range(30))
    world = write("w.yaml", f"characters:\n  - {{name: Ada, pc: true}}\n  - Bo\n{others}")
    suasion("new", world, "a.campaign", "--seed", 1)
    suasion("deed", "a.campaign", "Ada", "do arson", "--witness", "Bo")
    suasion("run", "a.campaign", "--days", 1, "--accept")
    [fame] = open_world("a.campaign").out(KnownFor, "Ada")
    assert (len(fame.known_by) > 1) == spreads


@pytest.mark.parametrize("output", ["o.svg", "o.html"])
def test_pictures_and_cards_have_bonds(output, suasion, write, folder):
    suasion("export", write("w.yaml", KIN), output)
    assert "bond" in (folder / output).read_text("utf-8").casefold()


def test_a_rosters_column_of_relationships_names_each_kind(write):
    text = "name,relationships,mother\nAda,Bo (brother); rival: Cy; Dee,Meg\nBo,,\nCy,,"
    assert ties(imported(write("a.csv", text))) == {
        *("Ada brother: Bo", "Ada opposes Cy", "Ada knows Dee", "Ada mother: Meg")
    }


def test_what_is_no_name_makes_no_bond_and_no_person(write):
    text = "name,Bond,knows,children,leader\nAda,I owe my life to a priest,who did it,3,Yes"
    result = import_files([write("a.csv", text)])
    assert [(each["name"], each.get("bonds")) for each in result.data["characters"]] == [
        ("Ada", None)
    ]
    assert result.dropped[0].count("which is no name") == 4
