"""A damaged file gives documents or a TextError, and never any other exception."""

import gzip
import warnings

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orangecontrib import orngtext
from tests.files import pdf, texts, unzipped, word, workbook, write, zipped

CSV = 'Title\nname;category;text;day\na;x;"Čaj; ""hot""\ntea";1.2.2024.\nb;y;wine;2024-03-04\n'
WHOLE = {
    "a.txt": "Čaj i kava\n\nred wine".encode("utf-16"),
    "a.md": b"---\na: b\n---\n# Tea\n\n| a | b |\n|---|---|\n| [c](d) | <b>e</b> |\n",
    "a.html": b"<meta charset=utf-8><script>a</script><p>Tea &amp; <b>milk<br></p><pre> a</pre>",
    "a.csv": CSV.encode(),
    "a.csv.gz": gzip.compress(CSV.encode(), mtime=0),
    "a.tab": b"n\ttext\tc\tx\nstring\tstring\ta b\tc\nmeta\tmeta\tclass\t\nd\ttea\ta\t1.5\n",
    "a.jsonl": b'{"text": "a \\ud83d\\ude00", "u": {"n": [1, true]}}\n{"text": null, "id": 2}\n',
    "a.xml": b'<!DOCTYPE set [<!ENTITY e "x">]><set><document id="a" n="1"><categories><category>'
    b"c</category></categories><content>&e;<p>tea</p></content><by>A</by></document></set>",
    "a.sgm": b'<REUTERS TOPICS="YES" NEWID="1"><DATE>26-FEB-1987 15:01:01</DATE><TOPICS><D>a</D>'
    b"</TOPICS><TEXT><TITLE>T &lt;</TITLE><BODY>tea&#3;</BODY></TEXT></REUTERS>",
    "a.conllu": b"# text = Tea\n1\tTea\ttea\tNOUN\t_\t_\t0\troot\t_\t_\n\n",
    "a.lst": b"a.txt\ntea hot\nC:\\b\\a.txt\n\n",
    "a.pdf": pdf("Green tea"),
    "a.docx": zipped({"word/document.xml": unzipped(word("Tea", "milk"))["word/document.xml"]}),
    "a.xlsx": workbook(data=[["name", "text", "n"], ["a", "tea", 1.5]]),
    "a.zip": zipped({"x/a.txt": "tea", "y/b.csv": CSV, "c.zip": zipped({"d.md": "milk"})}),
}
MARKS = [b'"', b"\n", b"<", b">", b"&", b"\0", b"\\", b"\t", b";", b"{", b"[", b"9" * 5000, b"&#"]
insertions = st.binary(max_size=4) | st.sampled_from(MARKS)
edits = st.lists(
    st.tuples(st.integers(0, 999), st.sampled_from([0, 1, 2, 4, 20, 10**6]), insertions),
    min_size=1,
    max_size=4,
)


def damaged(data, edits):
    for place, removed, inserted in edits:
        start = place * len(data) // 1000
        data = data[:start] + inserted + data[start + removed :]
    return data


def check(folder, name, data):
    write(folder / "a.txt", "tea")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", orngtext.TextWarning)
            table = orngtext.load(write(folder / name, data))
    except orngtext.TextError as error:
        assert name in str(error)
    else:
        # Arrow, on which the tokeniser runs, refuses whatever is not valid Unicode.
        assert len(pa.array(texts(table), pa.string())) == len(table) > 0


@pytest.mark.parametrize("name", WHOLE)
@settings(max_examples=60)
@given(edits=edits)
def test_damaged_bytes(tmp_path_factory, name, edits):
    check(tmp_path_factory.getbasetemp() / "damaged", name, damaged(WHOLE[name], edits))


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx", "a.zip"])
@settings(max_examples=60)
@given(edits=edits, data=st.data())
def test_a_damaged_part_of_a_sound_archive(tmp_path_factory, name, edits, data):
    parts = unzipped(WHOLE[name])
    part = data.draw(st.sampled_from(sorted(parts)))
    parts[part] = damaged(parts[part], edits)
    check(tmp_path_factory.getbasetemp() / "damaged", name, zipped(parts))


@pytest.mark.parametrize("name", WHOLE)
def test_a_file_under_the_suffix_of_another_format(tmp_path, name):
    for data in WHOLE.values():
        check(tmp_path, name, data)
