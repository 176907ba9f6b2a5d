"""CSV, TSV, .tab, Excel and JSON."""

import csv
import io
import json
from datetime import datetime

import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError, TextWarning
from orangecontrib.orngtext.readers.values import typed
from tests.files import load_quietly, records, shown, texts, unzipped, workbook, write, zipped
from tests.helpers import documents

EXPECTED = [("a", "x", "Red wine, please"), ("b", "y", "Tea")]
SAVED_AS = {
    "plain": 'name,category,text\na,x,"Red wine, please"\nb,y,Tea\n',
    "semicolons": "name;category;text\na;x;Red wine, please\nb;y;Tea",
    "tabs": "name\tcategory\ttext\na\tx\tRed wine, please\nb\ty\tTea\n",
    "Excel's hint": "sep=;\nname;category;text\na;x;Red wine, please\nb;y;Tea",
    "a title": "Survey, May 2024\n\nname;category;text\na;x;Red wine, please\nb;y;Tea",
    "a padded title": 'Poll,,\nOn:,May,\n,,\nname,category,text\na,x,"Red wine, please"\nb,y,Tea',
    "empty rows": '\nname,category,text\n,,\na,x,"Red wine, please"\n\nb,y,Tea\n,,\n',
    "capitals": ' TEXT ,Name,CATEGORY\n"Red wine, please",a,x\nTea,b,y\n',
    "spaces": 'name, category, text\n"a" , x, "Red wine, please" \nb, y, Tea\n',
    "joined": "name;category;text\na;x;Red wine, please\nname;category;text\nb;y;Tea",
    "joined with marks": "\ufeffname;category;text\na;x;Red wine, please\n"
    "\ufeffname;category;text\nb;y;Tea",
    "sums": "name;category;text;n\na;x;Red wine, please;1\nb;y;Tea;2\nTotal;;;3",
    "fenced": "```csv\nname;category;text\na;x;Red wine, please\nb;y;Tea\n```",
    "Qualtrics": 'id;label;Q1\nWho;Group;What would you like?\n"{""ImportId"":""id""}";{};{}\n'
    "a;x;Red wine, please\nb;y;Tea",
    "Scopus": "Title;Topic;Abstract;References\na;x;Red wine, please;Ann Lee, On Grapes, 1999\n"
    "b;y;Tea;Bo Li, On Leaves, 2001",
    "pandas' index": ',name,category,text\n0,a,x,"Red wine, please"\n1,b,y,Tea\n',
    "other names": "doc_id;label;content\na;x;Red wine, please\nb;y;Tea",
    "Orange's prefixes": "mS#who;cD#sort;mS#said\na;x;Red wine, please\nb;y;Tea",
}


@pytest.fixture
def load(tmp_path):
    return lambda content, name="a.csv", **options: load_quietly(
        write(tmp_path / name, content), **options
    )


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_table_as_people_save_it(load, way):
    assert records(load(SAVED_AS[way])) == EXPECTED


def test_excels_unicode_text_is_a_table(load):
    assert records(load(SAVED_AS["tabs"].encode("utf-16"), "a.txt")) == EXPECTED
    assert len(load(SAVED_AS["tabs"], "a.txt", format="text")) == 1


@pytest.mark.parametrize("way", ["plain", "semicolons", "a title"])
def test_a_table_saved_as_txt_is_a_table(load, way):
    assert records(load(SAVED_AS[way], "a.txt")) == EXPECTED


def test_a_txt_file_is_a_table_if_its_text_column_is_named(load):
    assert texts(load("Who\tSaid\nAnn\tred wine", "a.txt", text_column="said")) == ["red wine"]


def test_prose_with_the_words_of_a_header_is_no_table(load):
    for prose in ("Title, abstract, text\nand more", "Contents\n1\tAbstract\n2\tMethod"):
        assert texts(load(prose, "a.txt")) == [prose]


def test_a_title_above_a_single_column(load):
    assert texts(load("Poll 2024\n\nanswer\nyes\nNA\n")) == ["yes", "NA"]


def test_a_column_of_occasional_notes_is_no_category(load):
    assert load("text;note\na b;\nc d;\ne f;x\n").domain.class_var is None


def test_repeated_short_answers_stay_text_and_na_is_kept(load):
    answers = ["yes", "NA", "yes", "no", "yes", "no"]
    rows = [["id", "answer"], *([number, answer] for number, answer in enumerate(answers))]
    tables = [
        load("".join(f"{number},{answer}\n" for number, answer in rows)),
        load("answer\n" + "\n".join(answers)),
        load(workbook(data=rows), "a.xlsx"),
        load("\n".join(json.dumps({"answer": answer}) for answer in answers), "a.jsonl"),
    ]
    for table in tables:
        assert table.domain["text"].is_string
        assert texts(table) == answers


@pytest.mark.parametrize("control", "\x00\x01\x0b\x0c\x1a\x1c")
def test_a_control_character_and_a_quoted_line_break_lose_no_record(load, control):
    table = load(f'name,text\na,red{control}wine\nb,"green\r\n\r\ntea"\nc,milk\n')
    assert texts(table) == ["red wine", "green\n\ntea", "milk"]


def test_in_unquoted_tsv_a_quotation_mark_is_an_ordinary_character(load):
    cells = ['"Never', '"Yes"', 'closed later"', '"No," she said']
    assert texts(load("name\ttext\n" + "".join(f"d\t{cell}\n" for cell in cells), "a.tsv")) == cells


cell = st.text('ab ,;\t"\n|č', max_size=12).map(lambda text: f"w{text}w")


@given(
    st.lists(st.tuples(cell, cell), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_the_csv_module_writes_comes_back(tmp_path_factory, rows, delimiter, quoting):
    # A TSV file with as many tabs on every line has a row on each, whatever its quotes say.
    assume(delimiter != "\t" or not any("\t" in x + y and "\n" in x + y for x, y in rows))
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([("name", "text"), *rows])
    table = orngtext.load(write(tmp_path_factory.getbasetemp() / "a.csv", file.getvalue()))
    assert [tuple(row) for row in table.metas] == rows


def test_a_single_column_keeps_its_commas(load):
    answers = ["Good, but slow", "Fine", "Well, no, never", "text", "time"]
    assert texts(load("\n".join(["text", *answers]))) == answers
    assert texts(load("\n".join(["What did you think?", *answers]))) == answers


@pytest.mark.parametrize(
    "content",
    [
        "ham\tSee you at six\nspam\tWin a prize\nham\tOn my way\n",
        "1,See you at six\n2,Win a prize\n3,On my way\n",
        "See you at six\nWin a prize\nOn my way\n",
    ],
)
def test_without_a_header_the_first_row_is_a_document(load, content):
    assert texts(load(content)) == ["See you at six", "Win a prize", "On my way"]
    assert len(load(content, header=True)) == 2


def test_columns_are_proposed_by_content_and_can_be_changed(load):
    content = "Who,Party,Said,Note\nAnn,red,We shall build roads,late\nBo,red,We shall not,\n"
    content += "Cy,blue,Taxes must fall,loud\n"
    table = load(content)
    assert records(table)[2] == ("Cy", "blue", "Taxes must fall")
    assert shown(table, "Party") == ["red", "red", "blue"]
    table = load(content, text_column="note", name_column="", category_column="")
    assert records(table) == [("a 1", None, "late"), ("a 2", None, ""), ("a 3", None, "loud")]
    with pytest.raises(TextError, match=r"no column 'Speech'\. Choose one of Who, Party"):
        load(content, text_column="Speech")


def test_another_column_called_text_is_kept(load):
    table = load("text,summary\nlong,short\n", text_column="summary")
    assert (texts(table), shown(table, "text (2)")) == (["short"], ["long"])


def test_a_label_typed_in_several_ways_is_one_category(load):
    table = load("category,text\nSport,a\nsport,b\nsport,c\nsport.,d\nNA,e\n,f\nA,g\na,h\n")
    assert shown(table, "category") == [*["sport"] * 4, "NA", "?", "A", "a"]


def test_other_columns_are_typed_metas(load):
    table = load(
        "text;score;day;sex;zip\na;1,5;14.3.2024.;f;01000\nc;NA;;f;10000\ne;2;1.4.2024.;m;21000"
    )
    assert not table.domain.attributes
    assert table.get_column("score")[[0, 2]].tolist() == [1.5, 2]
    assert shown(table, "day") == ["2024-03-14", "?", "2024-04-01"]
    assert table.domain["sex"].values == ("f", "m")
    assert shown(table, "zip") == ["01000", "10000", "21000"]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234.5", "-2"], [1234.5, -2]),
        (["1.234,5", "1 000"], [1234.5, 1000]),
        (["1.234", "5"], [1.234, 5]),
        (["1.200", "5.000"], [1.2, 5]),
        (["1e3", "１２"], [1000, 12]),
        (["13/01/1970", "02/01/1970"], [12 * 86400, 86400]),
        (["1/13/1970 1:00 PM"], [12.5 * 86400 + 3600]),
        (["2 Jan 1970"], [86400]),
        (["January 2, 1970"], [86400]),
        (["1970-01-01T02:00:00+01:00"], [3600]),
    ],
)
def test_numbers_and_dates_as_they_are_written(cells, expected):
    assert typed(cells).values.tolist() == expected


@pytest.mark.parametrize(
    "cells",
    [
        *(["1,234", "5"], ["1.200", "5"], ["01/02/2024", "03/04/2024"]),
        *(["1234567890123456789"], ["5", "about 6"], ["1\n2", "3"]),
    ],
)
def test_what_is_ambiguous_or_would_lose_digits_stays_as_typed(cells):
    assert typed(cells).values.tolist() == cells


@pytest.mark.parametrize(("score", "count"), [("1,5", "1.234"), ("1.5", "1,234")])
def test_another_column_settles_the_decimal_mark(load, score, count):
    table = load(f"text;score;count\nred wine;{score};{count}")
    assert (table[0]["score"], table[0]["count"]) == (1.5, 1234)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,text\na,tea\nb,red, wine\n", "line 3: has 3 cells, but the header has 2"),
        ('name,text\na,"x, y"\nb,"red, wine\nc,tea\n', "line 3: a quoted cell is not closed"),
        ("name,text\n", "a header but no documents"),
        ("x,y\n1,2\n3,4\n", "no column of text"),
        (" \n\n", "is empty"),
    ],
)
def test_a_bad_table_names_its_fault(load, content, message):
    with pytest.raises(TextError, match=message):
        load(content)


@pytest.mark.parametrize("name", ["a.tab", "a.csv", "a.xlsx"])
def test_what_orange_saves_comes_back(tmp_path, name):
    table = documents("NA", 'say "hi", then\ngo', "class", categories=["x y", "x y", "z"])
    table.save(str(tmp_path / name))
    assert records(load_quietly(tmp_path / name)) == records(table)


def test_all_categories_survive_saving(tmp_path, load):
    load('text,categories\nab,"x, y"\ncd,z\n').save(str(tmp_path / "b.tab"))
    table = load_quietly(tmp_path / "b.tab")
    assert [variable.name for variable in table.domain.metas] == ["name", "text", "categories"]
    assert (shown(table, "category"), shown(table, "categories")) == (["x", "z"], ["x, y", "z"])


def test_a_sheet_with_a_title_gaps_and_typed_cells(load):
    rows = [[None, "Survey"], [], [None, "Name", "Text", "When", "Age"]]
    rows += [[None, 7, "Red wine", datetime(2024, 3, 14), 31], [], [None, 8, 2024, None, 4.5]]
    table = load(workbook(data=rows), "A.XLSX")
    assert records(table) == [("7", None, "Red wine"), ("8", None, "2024")]
    assert shown(table, "When") == ["2024-03-14", "?"]
    assert table.get_column("Age").tolist() == [31, 4.5]


def test_the_fullest_sheet_is_read_and_the_others_are_named(tmp_path):
    book = workbook(Notes=[["text"], ["hi"]], Data=[["text"], ["a longer text"]], Blank=[])
    path = write(tmp_path / "a.xlsx", book)
    with pytest.warns(TextWarning, match="sheet 'Notes'"):
        assert texts(orngtext.load(path)) == ["a longer text"]
    assert texts(load_quietly(path, sheet="notes")) == ["hi"]
    with pytest.raises(TextError, match=r"a\.xlsx: has no sheet 'x'. Choose one of Notes, Data"):
        orngtext.load(path, sheet="x")


def test_neither_a_hidden_sheet_nor_one_of_numbers_is_proposed(tmp_path):
    sheets = {"Hidden": [["text"], ["a long list"]], "Sums": [[123456, 654321]] * 5}
    parts = unzipped(workbook(**sheets, Data=[["text"], ["tea"]]))
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(
        b'state="visible"', b'state="hidden"', 1
    )
    with pytest.warns(TextWarning, match="'Hidden'.*\n.*'Sums'"):
        assert texts(orngtext.load(write(tmp_path / "a.xlsx", zipped(parts)))) == ["tea"]


def test_an_old_excel_file_gives_what_pandas_reads():
    import Orange

    path = next(iter(Orange.__path__)) + "/tests/xlsx_files/header_1_no_flags.xls"
    expected = pd.read_excel(path, dtype=str, keep_default_na=False).iloc[:, 0]
    assert texts(orngtext.load(path, text_column=expected.name)) == expected.tolist()


def test_json_records_with_nested_missing_and_long_fields(load):
    table = load(
        '{"id": 1234567890123456789, "text": "tea \\ud83d", "user": {"age": 30}}\n\n'
        '{"id": 2, "Text": "wine", "categories": ["x", "y"], "user": {"age": null}}\n',
        "a.jsonl",
    )
    assert records(table) == [("1234567890123456789", "?", "tea \ufffd"), ("2", "x", "wine")]
    assert shown(table, "user.age") == ["30", "?"]


@pytest.mark.parametrize(
    "content",
    [
        '["a b", "c"]',
        '[{"text": "a b"},\n{"text": "c"}]',
        '{"data": [{"t": "a b"}, {"t": "c"}]}',
        '{"response": {"found": 2, "docs": [{"t": "a b"}, {"t": "c"}]}}',
        '{"train": [{"t": "a b"}], "test": [{"t": "c"}], "errors": [{"code": 1}]}',
        '{"n": [1, 2], "text": ["a b", "c"]}',
        '```json\n// Two records\n{"text": "a b"}\n{"text": "c"}\n```',
    ],
)
def test_json_lists(load, content):
    assert texts(load(content, "a.json")) == ["a b", "c"]


@pytest.mark.parametrize("orient", ["columns", "index", "records", "split", "table"])
def test_json_as_pandas_writes_it(load, orient):
    frame = pd.DataFrame(EXPECTED, columns=["name", "category", "said"])
    assert records(load(frame.to_json(orient=orient), "a.json")) == EXPECTED


def test_one_record_with_a_list_in_it_is_one_document(load):
    assert texts(load('{"body": "tea", "replies": [{"body": "no"}]}', "a.json")) == ["tea"]


def test_bad_json_names_its_line(load):
    with pytest.raises(TextError, match=r"a\.jsonl, line 2: is not valid JSON"):
        load('{"text": "a"}\n{"text": b}\n', "a.jsonl")


def test_real_unquoted_corpora_load_line_for_line(shared_data):
    for name in ("croatian/ntrex.hr.tsv", "terms/zh/computing_javaguide.tsv"):
        lines = (shared_data / name).read_text("utf-8").split("\n")[1:-1]
        expected = [tuple(map(str.strip, line.split("\t"))) for line in lines]
        assert records(load_quietly(shared_data / name)) == expected
