"""Input past a limit is refused with advice, in a process that has little memory and time."""

import gzip
import json
import subprocess
import sys

import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext.readers import limits
from tests.files import texts, unzipped, workbook, write, zipped

CAPPED = """
import json, resource, sys, time
from pathlib import Path
import chardet, cmarkgfm, lxml.etree, python_calamine
from orangecontrib import orngtext

used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 300_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
results = {}
for path in Path(sys.argv[1]).iterdir():
    start = time.process_time()
    try:
        outcome = f"{len(orngtext.load(path))} loaded"
    except orngtext.TextError as error:
        outcome = str(error)
    results[path.name] = outcome, time.process_time() - start
print(json.dumps(results))
"""
OUTCOMES = {
    "long.txt": "over 100 million characters. Split it",
    "huge.csv": "larger than 2,000 MB. Split it",
    "bomb.zip": "unpacks to more than",
    "bomb.docx": "unpacks to more than",
    "bomb.xlsx": "unpacks to more than",
    "bomb.txt.gz": "unpacks to more than",
    "nested.zip": "nested over 3 deep",
    "deep.xml": "nested over 256 deep",
    "laughs.xml": "holds other entities",
    "repeats.xml": "entities add too much text",
    "lines.csv": "over 20,000,000 lines. Split it",
    "records.json": "does not fit in memory",
    "deep.html": "nested over 2,000 deep",
    "deep.md": "nested over 2,000 deep",
    "deep.docx": "is damaged",
    "deep.json": "nested too deeply",
    "stray.xlsx": "1,048,576 rows and 16,384 columns",
    "shared.xlsx": "repeats too much text",
    "wide.csv": "Delete the columns",
    "keys.jsonl": "Delete the columns",
    "tags.xml": "Delete the columns",
    "quotes.csv": "1 loaded",
    "spaces.txt": "1 loaded",
    "unclosed.sgm": "never closed",
}


def document(content, prologue=""):
    return f"{prologue}<set><document><content>{content}</content></document></set>"


def sheet(rows, strings=""):
    parts = unzipped(workbook(data=[["text"]]))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{strings}</t></si></sst>"
    return zipped(parts)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("the caps are Linux's")
    folder = tmp_path_factory.mktemp("limits")
    for name, size in (("long.txt", limits.DOCUMENT_SIZE), ("huge.csv", limits.FILE_SIZE)):
        with (folder / name).open("wb") as file:
            file.truncate(size + 1)
    bomb = zipped({"word/document.xml": b"a" * 60_000_000})
    nested = zipped({"a.txt": "a"})
    for _ in range(3):
        nested = zipped({"a.zip": nested})
    laughs = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(9))
    corners = '<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'
    files = {
        **dict.fromkeys(("bomb.zip", "bomb.docx", "bomb.xlsx"), bomb),
        "bomb.txt.gz": gzip.compress(b"a" * 1_000_000) * 1000,
        "nested.zip": nested,
        "deep.xml": document("<a>" * 1_000_000),
        "laughs.xml": document("&e9;", f'<!DOCTYPE set [<!ENTITY e0 "ha">{laughs}]>'),
        "repeats.xml": document("&e;" * 3_000_000, f'<!DOCTYPE set [<!ENTITY e "{"a" * 100}">]>'),
        "lines.csv": "a\n" * (limits.LINES + 1),
        "records.json": "[" + "{}," * 10_000_000 + "{}]",
        "deep.html": "<div>" * 1_000_000,
        "deep.md": "> " * 10_000 + "a",
        "deep.docx": zipped({"word/document.xml": "<a>" * 100_000 + "</a>" * 100_000}),
        "deep.json": "[" * 1_000_000,
        "stray.xlsx": sheet(corners),
        "shared.xlsx": sheet('<row><c t="s"><v>0</v></c></row>' * 100_000, "a" * 32_000),
        "wide.csv": "name,text\n" + "a,b\n" * 10_000 + "c," * 10_000,
        "keys.jsonl": "".join(f'{{"k{i}": 1}}\n' for i in range(50_000)),
        "tags.xml": "<set>"
        + "".join(f'<document k{i}="1"><content/></document>' for i in range(20_000))
        + "</set>",
        "quotes.csv": "text\n" + '"' * 1_000_001,
        "spaces.txt": "a" + " \n" * 1_000_000 + "b",
        "unclosed.sgm": "<REUTERS <TEXT <BODY>" * 100_000,
    }
    for name, content in files.items():
        write(folder / name, content)
    run = subprocess.run([sys.executable, "-c", CAPPED, folder], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-2000:]
    return json.loads(run.stdout)


@pytest.mark.parametrize("name", OUTCOMES)
def test_the_answer_is_quick_and_says_what_to_do(outcomes, name):
    outcome, seconds = outcomes[name]
    assert OUTCOMES[name] in outcome
    assert seconds < 5


@pytest.mark.parametrize(
    "prologue",
    [
        '<!DOCTYPE set [<!ENTITY x SYSTEM "{folder}/secret.txt">]>',
        '<!DOCTYPE set [<!ENTITY % p SYSTEM "{folder}/secret.dtd"> %p;]>',
        '<!DOCTYPE set SYSTEM "{folder}/secret.dtd">',
    ],
)
def test_xml_never_opens_another_file(tmp_path, prologue):
    write(tmp_path / "secret.txt", "hidden")
    write(tmp_path / "secret.dtd", '<!ENTITY x "hidden">')
    prologue = prologue.format(folder=tmp_path.as_uri())
    with pytest.raises(orngtext.TextError, match=r"never opened|not defined in this file"):
        orngtext.load(write(tmp_path / "a.xml", document("&x;", prologue)))
    body = zipped({"word/document.xml": f"{prologue}<set><t>a &x;</t></set>"})
    with pytest.raises(orngtext.TextError, match="not a Word document"):
        orngtext.load(write(tmp_path / "a.docx", body))


def test_archives_within_an_archive_share_its_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FREE_EXPANSION", 1_000_000)
    inner = zipped({"a.txt": "tea " * 150_000})
    path = write(tmp_path / "a.zip", zipped({"1.zip": inner, "2.zip": inner}))
    with pytest.warns(orngtext.TextWarning, match=r"2\.zip: unpacks to more than 1 MB"):
        assert len(orngtext.load(path)) == 1


def test_a_compressed_text_may_use_its_whole_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FREE_EXPANSION", 1_000_000)
    assert len(orngtext.load(write(tmp_path / "a.txt.gz", gzip.compress(b"tea " * 200_000)))) == 1


def test_the_limit_is_on_a_document_and_not_on_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_SIZE", 10)
    path = write(tmp_path / "a.txt", "red wine\ngreen tea\n")
    assert texts(orngtext.load(path, split="line")) == ["red wine", "green tea"]
    with pytest.raises(orngtext.TextError, match="has a document of over"):
        orngtext.load(write(tmp_path / "a.csv", "text\nred wine and green tea"))
