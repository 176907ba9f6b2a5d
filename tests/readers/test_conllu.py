import lzma

import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError

FILE = """# newdoc id = first
# newpar
# text = Dogs bark.
1\tDogs\tdog\tNOUN\t_\t_\t2\tnsubj\t_\t_
2\tbark\tbark\tVERB\t_\t_\t0\troot\t_\tSpaceAfter=No
3\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_

1\tLoudly\tloudly\tADV\t_\t_\t0\troot\t_\t_

# newpar
1\t#\t#\tSYM\t_\t_\t0\troot\t_\t_

# newdoc id = second
1-2\tAu\t_\t_\t_\t_\t_\t_\t_\t_
1\tÀ\tà\tADP\t_\t_\t3\tcase\t_\t_
2\tle\tle\tDET\t_\t_\t3\tdet\t_\t_
2.1\tvu\tvoir\tVERB\t_\t_\t_\t_\t_\t_
3\tcafé\tcafé\tNOUN\t_\t_\t0\troot\t_\tSpaceAfter=No
4\t!\t!\tPUNCT\t_\t_\t3\tpunct\t_\t_
"""


@pytest.fixture
def load(tmp_path):
    def columns(text, **options):
        path = tmp_path / "bank.conllu"
        path.write_bytes(text.encode())
        table = orngtext.load(path, **options)
        return {name: table.get_column(name).tolist() for name in ("name", "text", "parse")}

    return columns


def test_each_newdoc_is_a_document_with_its_text_and_parse(load):
    found = load(FILE)
    assert found["name"] == ["first", "second"]
    assert found["text"] == ["Dogs bark. Loudly\n\n#", "Au café!"]
    assert found["parse"][0].count("\n\n") == 2
    forms = [line.split("\t")[1] for line in found["parse"][1].split("\n")]
    assert forms == ["À", "le", "café", "!"]


def test_without_marks_the_file_is_a_document_and_a_sentence_a_paragraph(load):
    found = load("\n".join(line for line in FILE.split("\n") if not line.startswith("#")))
    assert found["name"] == ["bank"]
    assert found["text"] == ["Dogs bark.\n\nLoudly\n\n#\n\nAu café!"]


def test_documents_are_split_into_paragraphs_or_sentences(load):
    assert load(FILE, split="paragraph")["name"] == ["first 1", "first 2", "second 1"]
    assert load(FILE, split="line")["text"] == ["Dogs bark.", "Loudly", "#", "Au café!"]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.strip(),
        FILE.replace("\n", " \n"),
        FILE.replace("\t", "    "),
        FILE.replace("\n\n", "\n\t\t\t\n\n"),
        FILE.replace("\t_", "\t"),
    ],
)
def test_a_file_as_editors_save_it_reads_the_same(load, saved):
    assert load(saved) == load(FILE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tnsubj\t_\t_", "", "line 4: a word needs 10 fields"),
        ("2\tbark", "two\tbark", "line 5: the ID 'two'"),
        ("2\tnsubj", "x\tnsubj", "line 4: the HEAD 'x'"),
        ("2\tnsubj", "9\tnsubj", "line 6: .*HEAD 9"),
        ("\n\n1\tLoudly", "\n1\tLoudly", "line 7: .*blank line between sentences"),
        (FILE, "# Only a comment", "is empty"),
    ],
)
def test_a_damaged_file_is_reported_with_its_line(load, old, new, message):
    with pytest.raises(TextError, match=f"bank.conllu.*{message}"):
        load(FILE.replace(old, new))


@pytest.mark.parametrize("name", ["en_ewt", "fr_gsd", "zh_gsdsimp"])
def test_a_treebanks_text_is_rebuilt_from_its_words(load, shared_data, name):
    text = lzma.decompress((shared_data / "ud" / f"{name}-ud-dev.conllu.xz").read_bytes()).decode()
    lines = text.split("\n")
    stated = [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]
    rebuilt = load("\n".join(x for x in lines if not x.startswith("#")), split="line")["text"]
    assert [x.split() for x in rebuilt] == [x.split() for x in stated]
