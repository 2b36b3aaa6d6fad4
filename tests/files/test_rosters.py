import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import networkx as nx
import pytest
import xlsxwriter

CLEAN = """\
name,faction,charisma,valor,loves,loyal to,craves,wants
Zoë Brandt,Guild,3,4,No,Guild,gin; dice,harm Watch
No,Watch,2,1,,,,
"""
ROWS = [line.split(",") for line in CLEAN.splitlines()]


MARKDOWN = """\
# The docks

Some words, and a | bar.

| Name | Faction | Charisma | Valor | Loves | Loyal to | Craves | Wants |
|:---|---|--:|:-:|---|---|---|---|
| **Zoë Brandt** | [[Guild]] | 3 | `4` | [[No\\|her]] | [G](Guild.md) | gin<br>dice | harm Watch |
| _No_ | Watch | 2 | 1 | | | | |

## Loot

Name | Price
--- | ---
Sword | 20
"""


def delimited(rows, delimiter):
    quoted = ([f'"{cell}"' if delimiter in cell else cell for cell in row] for row in rows)
    return "\n".join(map(delimiter.join, quoted))


def xlsx(cells, name="Sheet1"):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        book.add_worksheet("Notes").write(0, 0, "Bring dice.")
        sheet = book.add_worksheet(name)
        for (y, x), cell in cells.items():
            sheet.write(y, x, float(cell) if cell.isdigit() else cell)
    return data.getvalue()


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def ods(rows, more=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cells = ("".join(cell.format(escape(text)) for text in row) for row in rows)
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cast">{body}{more}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def repeated(cell):
    return (
        '<table:table-row table:number-rows-repeated="1000000">'
        f'<table:table-cell table:number-columns-repeated="1000"{cell}</table:table-row>'
    )


SAVED_AS = {
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "utf16.txt": delimited(ROWS, "\t").encode("utf-16"),
    "windows.csv": CLEAN.replace("3", "•••").encode("cp1252"),
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "old mac.csv": CLEAN.replace("\n", "\r"),
    "semicolons.csv": "sep=;\n" + delimited(ROWS, ";").replace("3", "3,0"),
    "tabs.tsv": delimited(ROWS, "\t"),
    "title.csv": "The cast, by name,,\n\n" + CLEAN,
    "empty rows.csv": CLEAN.replace("\n", "\n\n,,,,,,,\n"),
    "CAPITALS.CSV": CLEAN.replace(CLEAN.splitlines()[0], CLEAN.splitlines()[0].upper()),
    "spaces.csv": CLEAN.replace(",", " ,  "),
    "decimals.csv": CLEAN.replace("3", "3.0"),
    "dots.csv": CLEAN.replace("4", "●●●●○"),
    "british.csv": CLEAN.replace("valor", "Valour"),
    "synonyms.csv": CLEAN.replace("name,faction,charisma", "Character,Member of,CHA"),
    "reordered.csv": delimited([row[::-1] for row in ROWS], ","),
    "dashes.csv": CLEAN.replace(",,,,", ",-,n/a,—,"),
    "commas.csv": CLEAN.replace("gin; dice", '"gin, dice"'),
    "bars.csv": CLEAN.replace("gin; dice", "gin|dice"),
    "ids.csv": "Character ID,Character " + CLEAN.replace("\nZ", "\n1,Z").replace("\nNo", "\n2,No"),
    "table.txt": MARKDOWN,
    "totals.csv": CLEAN + "Total,,5,5",
    "more columns.csv": CLEAN.replace("wants", "wants,hair").replace(
        "harm Watch", "harm Watch,red"
    ),
    "book.xlsx": xlsx({(y + 2, x + 1): c for y, row in enumerate(ROWS) for x, c in enumerate(row)}),
    "book.ods": ods(ROWS, repeated("/>")),
}
AMBIGUOUS = {
    "a word for a rating": (CLEAN.replace("3", "high"), "row 2, column charisma", "whole number"),
    "a misspelled heading": (CLEAN.replace("charisma", "charsima"), "row 1, column 3", "charisma"),
    "a heading twice": (CLEAN.replace("valor", "CHA"), "row 1, column 4", "both mean charisma"),
    "a cell too many": (CLEAN.replace("; ", ", "), "row 2, column 9", "put quotes round"),
    "no name": (CLEAN.replace("\nNo,", "\n,"), "row 3, column name", "Fill it in"),
    "a name twice": (CLEAN + "NO", "row 4, column name", "row 3, column name. Rename"),
    "an open quote": (CLEAN.replace("gin", '"gin'), "row 2", "never closed"),
    "an unknown knower": (CLEAN.replace("gin", "gin (known to Bo)"), "row 2, column craves", "Bo"),
    "endless JSON": (
        CLEAN.replace("gin", 'gin {"a":' + "[" * 9000),
        "row 2, column craves",
        "JSON",
    ),
    "no header": ("Pell,3\n", "row 1", "--template"),
    "a score for dots": ("name,CHA\nAnn,11", "row 2, column CHA", '"charisma score"'),
    "a broken formula": ("name,loves\nAnn,#REF!", "row 2, column loves", "has no value"),
    "an unknown tie": ("who,toward,kind\nA,B,lvoes", "row 2, column kind", '"loves"'),
}
BOMBS = {
    "packed.xlsx": (lambda: zipped({"xl/workbook.xml": b" " * 70_000_000}), "unpacks to over"),
    "far.xlsx": (lambda: xlsx({(0, 0): "name", (1_000_000, 16_000): "x"}), "spreads over"),
    "echo.xlsx": (lambda: xlsx({(y, 0): "x" * 30_000 for y in range(3000)}), "spreads over"),
    "repeat.ods": (lambda: ods(ROWS, repeated(' office:value="1"/>')), "spreads over"),
    "entity.xlsx": (lambda: zipped({"a.xml": '<!ENTITY a "b">'}), "declares entities"),
    "unplaced.xlsx": (lambda: zipped({"a.xml": '<row r="999999">' + "<c/>" * 999}), "spreads over"),
    "empty rows.csv": (lambda: CLEAN + "\n" * 6_000_000, "Delete the empty rows"),
    "text.xlsx": (lambda: CLEAN, "cannot be read"),
    "cut.ods": (lambda: ods(ROWS)[:-40], "cannot be read"),
    "hollow.xlsx": (lambda: zipped({"a.txt": "a"}), "cannot be read"),
}


def test_plain_words_become_traits(cast, write):
    zoe = cast(write("clean.csv", CLEAN))["Zoë Brandt"]
    assert zoe["intimacies"] == [
        {"toward": "No", "virtue": "compassion"},
        {"toward": "Guild", "virtue": "conviction"},
    ]
    assert zoe["failings"] == [{"toward": each, "virtue": "temperance"} for each in ("gin", "dice")]
    assert (zoe["motivation"], zoe["member_of"]) == ("harm Watch", ["Guild"])


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_roster_gives_the_same_cast_however_it_was_saved(name, suasion, write):
    clean = suasion("import", write("clean.csv", CLEAN)).stdout
    assert suasion("import", write(name, SAVED_AS[name])).stdout == clean


@pytest.mark.parametrize("fault", AMBIGUOUS)
def test_what_is_ambiguous_is_refused_with_its_row_and_column(fault, refused, write):
    text, place, mend = AMBIGUOUS[fault]
    message = refused("import", write("bad.csv", text))
    assert message.startswith(f"bad.csv:{place}: ")
    assert mend in message


def test_a_spreadsheets_error_is_not_taken_for_an_empty_cell(refused, write):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["name", "Pell"])
        sheet.write(0, 1, "wits")
        sheet.write_formula(1, 1, "=1/0", None, "#DIV/0!")
    assert "row 2, column wits" in refused("import", write("bad.xlsx", data.getvalue()))


def test_a_cell_merged_down_several_rows_is_in_each(cast, write):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 1, ["name", "Ash", "Roe"])
        sheet.write(0, 0, "faction")
        sheet.merge_range(1, 0, 2, 0, "Eels")
    assert cast(write("a.xlsx", data.getvalue()))["Roe"]["member_of"] == ["Eels"]


@pytest.mark.parametrize("name", BOMBS)
def test_a_table_that_is_broken_or_would_fill_the_memory_is_refused(name, refused, write):
    make, said = BOMBS[name]
    message = refused("import", write(name, make()))
    assert message.startswith(f"{name}: ")
    assert said in message


def test_a_comma_is_pointed_out_unless_it_is_in_someones_name(suasion, write):
    text = 'name,loves,craves\n"Vale, Jr",,"gin, dice"\nPell,"Vale, Jr"'
    result = suasion("import", write("a.csv", text), "--json").json
    assert result["characters"][1]["intimacies"][0]["toward"] == "Vale, Jr"
    [warning] = result["warnings"]
    assert warning.startswith("a.csv:row 2, column craves: ")


def test_a_template_is_named_and_not_copied_in(cast, suasion, write):
    path = write("a.csv", "name,like,charisma,willpower\nPell,agitator,1,3")
    pell = cast(path)["Pell"]
    assert (pell["like"], pell["attributes"], pell["willpower"]) == ("agitator", {"charisma": 1}, 3)
    suasion("import", path, "-o", "world.yaml")
    assert suasion("show", "world.yaml", "--json").json["characters"][0]["abilities"]["performance"]


@pytest.mark.parametrize("name", ["starter.csv", "starter.tsv", "starter.xlsx"])
def test_the_starter_roster_imports_to_a_sound_world(name, suasion):
    suasion("import", "--template", name)
    assert suasion("import", name, "-o", "world.yaml").stderr == ""
    assert len(suasion("check", "world.yaml", "--json").json["characters"]) == 2


def test_ties_join_people_and_factions_from_other_files(suasion):
    world = suasion("import", "ties.csv", "roster.csv", "--json").json
    people = {each["name"]: each for each in world["characters"]}
    assert len(people) == 4
    assert people["No"]["member_of"] == [{"faction": "Ferrymen", "known_by": ["Odile Fenn"]}]
    assert world["factions"][0]["failings"][0]["toward"] == "Bridge Company"
    assert world["review"] == ['Zoë Brandt: The tie "friend" is read as "loves No".']


def test_a_tie_given_in_two_files_is_one_tie(cast, write):
    ties = write("more.csv", "From,To,Type\nzoë brandt,No,Love")
    assert len(cast(write("a.csv", CLEAN), ties)["Zoë Brandt"]["intimacies"]) == 2


def test_another_programs_graph_gives_its_people_and_its_ties(suasion):
    graph = nx.Graph()
    graph.add_nodes_from([(1, {"label": "Ash", "Willpower": 5, "x": 0.5}), (2, {"label": "Roe"})])
    graph.add_edges_from([(1, 2, {"relation": "hates"}), (2, 3, {"weight": 2})])
    nx.write_graphml(graph, "web.graphml")
    world = suasion("import", "web.graphml", "--json").json
    ash, roe, _ = world["characters"]
    assert ash["willpower"] == 5
    assert [each["failings"][0]["toward"] for each in (ash, roe)] == ["Roe", "Ash"]
    assert roe["bonds"] == ["3"]


@pytest.mark.parametrize("other", ["Mara Vos", "Mára Voss", "Voss Mara", "Mara", "Mara Vsos"])
def test_near_duplicate_names_are_pointed_out_and_kept_apart(other, suasion, write):
    text = f"name\nMara Voss\nGuard 1\nGuard 2\nOrrin Voss\n{other}"
    result = suasion("import", write("a.csv", text), "--json").json
    assert len(result["characters"]) == 5
    [warning] = result["warnings"]
    assert warning.startswith(f'a.csv:row 6, column name: "{other}" looks like "Mara Voss"')


def test_one_name_in_two_files_is_joined_aloud_unless_they_disagree(suasion, refused, write):
    result = suasion("import", "Teal.ecg", write("a.csv", "name,hates\nTeal Heron,rain"), "--json")
    assert len(result.json["characters"]) == 1
    assert "the two are joined" in result.json["warnings"][0]
    message = refused("import", "Teal.ecg", write("b.csv", "name,wits\nTeal Heron,1"))
    assert "b.csv:row 2, column wits" in message and "Teal.ecg:" in message


def test_every_bad_file_in_a_batch_is_named_and_nothing_is_written(refused, write):
    files = ["roster.csv", write("a.ecg", "<"), "missing.csv", write("b.doc", "")]
    message = refused("import", *files, "-o", "world.yaml")
    assert [line.partition(":")[0] for line in message.splitlines()[:3]] == files[1:]
    assert not Path("world.yaml").exists()


def test_a_markdown_table_is_a_roster_and_its_mistakes_have_their_lines(cast, refused, write):
    assert cast(write("a.md", MARKDOWN))["Zoë Brandt"]["member_of"] == ["Guild"]
    assert list(cast("a.md")) == ["Zoë Brandt", "No"]
    message = refused("import", write("a.md", MARKDOWN.replace("| 2 |", "| two |")))
    assert message.startswith("a.md:row 8, column Charisma: ")


def test_dislikes_and_enemies_are_kept(cast, write):
    ann = cast(write("a.csv", "name,likes,dislikes,enemies,rivals\nAnn,tea|dice,cats,Bo,Cy"))["Ann"]
    assert [(each["toward"], each["virtue"]) for each in ann["intimacies"] + ann["failings"]] == [
        *(("tea", "compassion"), ("dice", "compassion"), ("Bo", "valor"), ("Cy", "valor")),
        ("cats", "compassion"),
    ]


@pytest.mark.parametrize(
    "cell",
    [
        *("Eels (secret)", "Eels (secretly)", "Eels [secret]", "Eels (In Secret)", "Eels (hidden)"),
        *("Eels [secret member]", "secretly Eels", "Eels - secret", "Eels, secretly"),
        *("Secret: Eels", "Eels (undercover, since May)", "Eels(SECRET!)", "Eels {secret}"),
    ],
)
def test_a_membership_marked_secret_in_any_way_is_secret(cell, cast, write):
    ann = cast(write("a.csv", f'name,faction\nAnn,"Secret Police; {cell}"'))["Ann"]
    assert ann["member_of"] == ["Secret Police", {"faction": "Eels", "known_by": []}]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Иван Петров", "Мария"]),
        ("cp1250", ["Jiří Dvořák", "Łukasz Żółć"]),
        ("gbk", ["王小明", "张伟", "刘芳"]),
        ("mac_roman", ["Zoë Brandt", "Renée", "José Muñoz"]),
        ("cp1252", ["Søren", "François"]),
    ],
)
def test_a_legacy_encoding_is_found_and_named_with_a_name_as_read(encoding, names, suasion, write):
    text = "name,wits\n" + "".join(f"{name},3\n" for name in names)
    result = suasion("import", write("a.csv", text.encode(encoding)), "--json").json
    assert [each["name"] for each in result["characters"]] == names
    [warning] = result["warnings"]
    assert warning.startswith("a.csv: read as ") and f'"{names[0]}"' in warning


@pytest.mark.parametrize(("encoding", "name"), [("windows-1252", "Peña"), ("cp1250", "Peńa")])
def test_an_encoding_that_is_given_settles_it(encoding, name, suasion, write):
    files = write("a.csv", b"name\nPe\xf1a"), write("b.csv", "name\nZoë")
    result = suasion("import", *files, "--encoding", encoding, "--json").json
    assert [each["name"] for each in result["characters"]] == [name, "Zoë"]
    assert result["warnings"] == []


@pytest.mark.parametrize(("encoding", "said"), [("hex", "unknown encoding"), ("ascii", "as ascii")])
def test_an_encoding_that_cannot_be_right_is_refused(encoding, said, refused, write):
    assert said in refused("import", write("a.csv", b"name\nPe\xf1a"), "--encoding", encoding)


def workbook(fill, **sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for title, text in sheets.items():
            sheet = book.add_worksheet(title)
            for y, line in enumerate(text.splitlines()):
                sheet.write_row(y, 0, line.split(","))
        fill(book.get_worksheet_by_name)
    return data.getvalue()


def test_only_the_visible_sheets_that_list_people_are_people(suasion, write):
    book = workbook(
        lambda sheet: sheet("Cut").hide(),
        First="name,wits\nAnn,3",
        Cut="name,wits\nGone,2",
        Shop="Name,Price,Description\nSword,20,sharp",
        Places="Name\nThe Mill",
        Factions="name,influence,hates\nEels,3,Ann",
        NPCs="name,age\nBo,40",
    )
    result = suasion("import", write("a.xlsx", book), "--json").json
    assert [each["name"] for each in result["characters"]] == ["Ann", "Bo"]
    assert [(each["name"], each["influence"]) for each in result["factions"]] == [("Eels", 3)]
    assert all(
        f"[{title}]: the whole" in str(result["dropped"]) for title in ("Cut", "Shop", "Places")
    )


def test_a_banner_across_a_sheet_is_nobody(cast, write):
    def merge(sheet):
        sheet("A").merge_range(1, 1, 1, 2, 4)
        sheet("A").merge_range(2, 0, 2, 2, "The Docks")

    people = cast(write("a.xlsx", workbook(merge, A="name,charisma,wits\nAnn\n\nBo,3,3")))
    assert list(people) == ["Ann", "Bo"]
    assert people["Ann"]["attributes"] == {"charisma": 4, "wits": 4}
    banner = (
        '<table:table-row><table:table-cell office:value-type="string" '
        'table:number-columns-spanned="8"><text:p>Docks</text:p></table:table-cell></table:table-row>'
    )
    assert list(cast(write("a.ods", ods(ROWS, banner)))) == ["Zoë Brandt", "No"]


@pytest.mark.parametrize("value", ["", "<v/>", "<v></v>"])
def test_a_formula_that_was_never_worked_out_is_not_a_blank(value, cast, refused, write):
    book = workbook(
        lambda sheet: sheet("A").write_formula(1, 1, "=1+2", None, 3), A="name,wits\nAnn"
    )
    assert cast(write("a.xlsx", book))["Ann"]["attributes"] == {"wits": 3}
    with zipfile.ZipFile("a.xlsx") as saved:
        parts = {name: saved.read(name).decode() for name in saved.namelist()}
    write(
        "a.xlsx",
        zipped({n: text.replace("</f><v>3</v>", f"</f>{value}") for n, text in parts.items()}),
    )
    assert "row 2, column wits: the formula here has no value" in refused("import", "a.xlsx")


@pytest.mark.parametrize(
    "output", ["a.campaign", "renamed.yaml", "roster.csv", "sub/../roster.csv", "part.yaml"]
)
def test_an_import_never_writes_over_a_campaign_or_an_input(output, suasion, refused, write):
    suasion("new", "town", "a.campaign", "--seed", 1)
    write("renamed.yaml", Path("a.campaign").read_bytes())
    write("part.yaml", "characters: [Pell]")
    Path("sub").mkdir()
    before = Path(output).read_bytes()
    files = "roster.csv", write("main.yaml", "include: [part.yaml]")
    assert "never written over" in refused("import", *files, "-o", output, "--force")
    assert Path(output).read_bytes() == before
