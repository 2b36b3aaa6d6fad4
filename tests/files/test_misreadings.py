"""What an import could take for something that the file does not say."""

import zipfile

import pytest
import yaml
from xlsxwriter import Workbook


@pytest.fixture
def imported(tmp_path, suasion):
    def run(name, text=None):
        if text:
            (tmp_path / name).write_text(text, encoding="utf-8")
        result = suasion("import", tmp_path / name)
        sheets = yaml.safe_load(result.stdout)["characters"]
        return {sheet["name"]: sheet for sheet in sheets}, result.stderr

    return run


def test_a_link_is_read_as_the_name_shown_unless_its_file_says_more(imported):
    links = ["[Cy Vane](people/npc-017.md)", "[Di](di.md)", "[the boss](Mara%20Voss.md)"]
    people, _ = imported("cast.md", "| Name |\n|---|\n" + "".join(f"| {x} |\n" for x in links))
    assert [*people] == ["Cy Vane", "Di", "Mara Voss"]


def test_a_link_in_a_table_leads_to_the_person_in_the_note(imported, tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/n17.md").write_text("---\nname: Cy Vane\ntype: npc\n---\n")
    (tmp_path / "notes/cast.md").write_text("| Name | loves |\n|---|---|\n| Bo | [Cy](n17.md) |\n")
    assert imported("notes")[0]["Bo"]["intimacies"][0]["toward"] == "Cy Vane"


@pytest.mark.parametrize(
    "words",
    [
        *("I fear nothing", "I love no one", "No love for Jo", "Jo (Betrayed me)"),
        *("Jo (no longer a friend)", "Jo (love and hate)"),
    ],
)
def test_a_feeling_that_is_not_plain_is_left_for_review(imported, words):
    ada = imported("cast.csv", f"name,intimacies\nAda,{words}\n")[0]["Ada"]
    assert not {"intimacies", "failings"} & {*ada} and words in ada["review"][0]


@pytest.mark.parametrize(
    ("words", "virtue"),
    [("Jo (Major)", "compassion"), ("Jo (Trust)", "conviction"), ("I hate Nothing Man", "valor")],
)
def test_a_plain_feeling_is_still_read(imported, words, virtue):
    ada = imported("cast.csv", f"name,intimacies\nAda,{words}\n")[0]["Ada"]
    assert ada["intimacies"][0]["virtue"] == virtue


@pytest.mark.parametrize(
    "kind", ["stepmother", "step-son", "half-brother", "sister-in-law", "great-granddaughter"]
)
def test_kin_of_any_degree_is_public_and_runs_one_way(imported, kind):
    people, _ = imported("kin.csv", f"who,toward,kind,type\nAda,Bo,{kind},Undirected\n")
    assert people["Ada"]["bonds"] == [{"toward": "Bo", "kind": kind}]
    assert "bonds" not in people["Bo"]


def test_a_row_of_units_is_nobody(imported):
    people, said = imported("ties.csv", "Source,Target,Weight\n-,-,scenes\nAda,Bo,3\n")
    assert [*people] == ["Ada", "Bo"] and "row 2" in said


def test_a_hidden_row_is_read_and_listed(imported, tmp_path):
    with Workbook(tmp_path / "cast.xlsx") as book:
        book.add_worksheet("Cast").write_column(0, 0, ["name", "Ann", "Bo"])
        sheet = book.add_worksheet("Inns & Docks")
        sheet.write_column(0, 0, ["name", "Cy", "Cut"])
        sheet.set_row(2, options={"hidden": True})
    people, said = imported("cast.xlsx")
    assert "Cut" in people and said.count("is hidden") == 1 and "Docks]:row 3" in said


def test_so_is_one_in_an_ods_file(imported, tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row{keys}>{cell.format(text)}</table:table-row>"
        for text, keys in (("name", ""), ("Ann", ""), ("Cut", ' table:visibility="collapse"'))
    )
    with zipfile.ZipFile(tmp_path / "cast.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Cast">{rows}</table:table>')
    assert "row 3: this row is hidden" in imported("cast.ods")[1]
