"""Folders, archives and lists of files."""

import os

import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext import TextError, TextWarning, load_from_list_with_categories
from tests.files import load_quietly, pdf, records, shown, texts, word, write, write_all, zipped

FILES = {
    "wine/b.MD": "**red**",
    "wine/old/2019/a.html": "<p>white</p>",
    "tea/10.docx": word("green"),
    "tea/2.pdf": pdf("black"),
    "loose.txt": "",
    "tea/.DS_Store": b"\0\0",
    "tea/~$10.docx": b"\0\0",
    "__MACOSX/tea/2.pdf": b"\0\0",
}
EXPECTED = [
    ("loose", "?", ""),
    ("2", "tea", "black"),
    ("10", "tea", "green"),
    ("b", "wine", "red"),
    ("a", "wine", "white"),
]


def test_files_made_in_the_order_b_c_a_load_as_a_b_c(tmp_path):
    write_all(tmp_path, {"b.txt": "b", "C.txt": "c", "a.txt": "a"})
    assert texts(load_quietly(tmp_path)) == ["a", "b", "c"]


def test_sub_folders_are_categories(tmp_path):
    table = load_quietly(write_all(tmp_path, FILES))
    assert records(table) == EXPECTED
    assert shown(table, "path")[-1] == "wine/old/2019/a.html"


@pytest.mark.parametrize("prefix", ["", "corpus/", "corpus\\"])
def test_an_archive_gives_what_its_folder_gives(tmp_path, prefix):
    archive = zipped({prefix + name: content for name, content in FILES.items()})
    assert records(load_quietly(write(tmp_path / "a.ZIP", archive))) == EXPECTED


def test_an_unpacked_download_gives_its_categories_without_its_readme(tmp_path):
    files = {"README.TXT": "About", "tea/a.txt": "green", "wine/readme.txt": "red"}
    write_all(tmp_path / "corpus", files)
    with pytest.warns(TextWarning, match="README.TXT: describes the collection"):
        table = orngtext.load(tmp_path)
    assert records(table) == [("a", "tea", "green"), ("readme", "wine", "red")]


def test_the_parts_of_a_saved_web_page_are_no_documents(tmp_path):
    files = {"a.html": "<p>tea", "a_files/ad.html": "<p>Buy", "a_files/a.css": "p {}"}
    assert records(load_quietly(write_all(tmp_path, files))) == [("a", None, "tea")]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Požega", "utf-8"), ("Požega", "cp852"), ("économie", "cp850"), ("体育", "gbk")],
)
def test_names_in_an_archive_as_macos_and_windows_write_them(tmp_path, name, encoding):
    written = name.encode(encoding)
    stand_in = "Q" * len(written)
    archive = zipped({f"{stand_in}/a.txt": "a", "b/b.txt": "b"}).replace(stand_in.encode(), written)
    assert ("a", name, "a") in records(load_quietly(write(tmp_path / "a.zip", archive)))


def test_an_archive_within_counts_as_a_folder(tmp_path):
    write(tmp_path / "tea.zip", zipped({"a.txt": "green", "more.zip": zipped({"b.txt": "black"})}))
    assert records(load_quietly(tmp_path)) == [("a", "tea", "green"), ("b", "tea", "black")]


def test_an_archive_is_never_unpacked_to_disk(tmp_path):
    path = write(tmp_path / "in" / "a.zip", zipped({"../out.txt": "tea"}))
    assert texts(load_quietly(path)) == ["tea"]
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [path]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("b.docx", b"broken", "is damaged"),
        ("b.pdf", pdf(""), "has no text"),
        ("b.txt", bytes(range(256)), "is not a text file"),
        ("b.zip", b"broken", "is damaged"),
        ("b.png", b"picture", ".png is not a known suffix"),
        ("b.csv", "file,year\na,1999", "is a table or list among texts"),
        ("b.xml", "<set>\n<document>", "line 2: <document> is never closed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_named_and_the_others_load(tmp_path, name, content, reason):
    write_all(tmp_path, {"a.txt": "a", name: content, "c.txt": "c"})
    with pytest.warns(TextWarning, match=f"{name}: {reason}"):
        assert texts(orngtext.load(tmp_path)) == ["a", "c"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_in_a_circle_broken_links_and_pipes_do_not_hang(tmp_path):
    write(tmp_path / "tea" / "a.txt", "a")
    (tmp_path / "tea" / "up").symlink_to(tmp_path)
    (tmp_path / "alias").symlink_to(tmp_path / "tea")
    (tmp_path / "gone.txt").symlink_to(tmp_path / "nowhere")
    os.mkfifo(tmp_path / "pipe.txt")
    with pytest.warns(TextWarning, match="gone.txt: does not exist.*\npipe.txt: is not an ord"):
        assert records(orngtext.load(tmp_path)) == [("a", "tea", "a")]


def test_a_folder_of_tables_is_joined(tmp_path):
    files = {"1.csv": "text,age\na b,1", "2.jsonl": '{"text": "c", "category": "x"}'}
    table = load_quietly(write_all(tmp_path, files))
    assert records(table) == [("1 1", "?", "a b"), ("2 1", "x", "c")]
    assert shown(table, "age") == ["1", "?"]


def test_files_with_no_suffix_are_text_and_a_format_takes_unknown_ones(tmp_path):
    write_all(tmp_path, {"49960": "a", "bbc.381790": "b"})
    assert shown(load_quietly(tmp_path), "name") == ["49960", "bbc.381790"]
    write(tmp_path / "c.pos", "c")
    assert texts(load_quietly(tmp_path, format="text")) == ["a", "b", "c"]


def test_several_paths_load_together(tmp_path):
    write_all(tmp_path, {"b.txt": "b", "tea/a.txt": "a", "c.txt": "c"})
    table = load_quietly([tmp_path / "tea", tmp_path / "b.txt"])
    assert records(table) == [("b", "?", "b"), ("a", "tea", "a")]


def test_nothing_to_read_is_an_error_with_the_reasons(tmp_path):
    with pytest.raises(TextError, match="has no documents"):
        orngtext.load(tmp_path)
    with pytest.raises(TextError, match=r"a\.pdf: is damaged"):
        orngtext.load(write_all(tmp_path, {"a.pdf": "x"}))
    with pytest.raises(TextError, match=r"gone\.csv: does not exist"):
        orngtext.load(tmp_path / "gone.csv")
    with pytest.raises(TextError, match="path is empty"):
        orngtext.load("")


@pytest.mark.parametrize(
    "listing",
    [
        "texts/a.txt\ntea hot\ntexts/b c.txt\n\ntexts/d.txt\nwine\n",
        "Texts\\A.TXT \r\ntea  hot\r\n.\\texts\\b c.txt\r\n\r\n\r\ntexts\\d.txt\r\nwine",
        '"C:\\Users\\Ann\\texts\\a.txt"\ntea hot\nD:\\texts\\b c.txt\ntexts/d.txt\nwine\n',
    ],
    ids=["clean", "Windows", "from another computer"],
)
@pytest.mark.parametrize("load", [orngtext.load, load_from_list_with_categories])
def test_a_list_names_files_beside_it(tmp_path, listing, load):
    write_all(tmp_path / "texts", {"a.txt": "green", "b c.txt": "milk", "d.txt": "red"})
    table = load(write(tmp_path / "list.txt", listing))
    assert records(table) == [("a", "tea", "green"), ("b c", "?", "milk"), ("d", "wine", "red")]
    assert table[0]["categories"] == "tea, hot"


def test_a_missing_file_of_a_list_is_named(tmp_path):
    write_all(tmp_path, {"a.txt": "a", "list.txt": "a.txt\nx\nb.txt\ny\n"})
    with pytest.warns(TextWarning, match=r"b\.txt: does not exist"):
        assert texts(load_from_list_with_categories(tmp_path / "list.txt")) == ["a"]


def test_a_text_that_names_a_file_elsewhere_is_not_taken_for_a_list(tmp_path):
    secret = write(tmp_path / "private.txt", "secret")
    assert texts(orngtext.load(write(tmp_path / "in" / "a.txt", f"{secret}\n"))) == [str(secret)]


def test_progress_rises_to_one_and_can_cancel(tmp_path):
    write_all(tmp_path, FILES)
    shares = []
    orngtext.load(tmp_path, progress=shares.append)
    assert shares == sorted(shares) and shares[-1] == 1
    for stop in range(len(shares)):
        calls = iter(range(stop))
        with pytest.raises(ZeroDivisionError):
            orngtext.load(tmp_path, progress=lambda _, calls=calls: 1 / (next(calls, -1) + 1))
