import pytest

from orangecontrib.orngtext import TextError, load_from_xml
from tests.files import records, shown, texts, write

SET = """<set name="drinks">
<document id="a" year="1999">
  <categories><category>hot</category><category> green  tea </category></categories>
  <content>Tea &amp; <b>mi</b>lk<note>aside</note>now</content>
  <author>Ann</author>
</document>
<document><content><![CDATA[<red> wine]]></content></document>
<document id="c"><categories/><content/></document>
</set>"""


@pytest.fixture
def load(tmp_path):
    return lambda content, *args: load_from_xml(write(tmp_path / "news.xml", content), *args)


def one(content):
    return f"<set><document><content>{content}</content></document></set>"


def test_documents_with_several_categories_or_none(load):
    table = load(SET, None, ["note"])
    assert records(table) == [
        ("a", "hot", "Tea & milk now"),
        ("news 2", "?", "<red> wine"),
        ("c", "?", ""),
    ]
    assert table[0]["categories"] == "hot, green tea"


def test_other_elements_and_attributes_become_metas_unless_left_out(load):
    table = load(SET)
    assert (table[0]["author"], table[0]["year"]) == ("Ann", 1999)
    assert "aside" in texts(table)[0]
    table = load(SET, None, ["author", "categories"])
    assert [variable.name for variable in table.domain] == ["name", "text", "year"]


def test_tags_can_be_renamed(load):
    renamed = SET.replace("document", "doc").replace("content", "body")
    assert records(load(renamed, {"document": "doc", "content": "body"})) == records(load(SET))
    with pytest.raises(TextError, match="Unknown tag 'doc'"):
        load(renamed, {"doc": "document"})


def test_a_standard_tag_that_was_renamed_is_an_ordinary_one(load):
    content = "<set><document><content>x</content><body>y</body></document></set>"
    table = load(content, {"content": "body"})
    assert (texts(table), shown(table, "content")) == (["y"], ["x"])


def test_words_in_neighbouring_elements_do_not_fuse(load):
    table = load(one("<title>Tea</title><p><w>red</w><w>wine</w></p>end"))
    assert texts(table) == ["Tea\n\nred wine\n\nend"]


def test_harmless_entities_are_read(load):
    content = '\n<!DOCTYPE set SYSTEM "set.dtd" [<!ENTITY co "Caf&#233;">]>' + one("&co; &eacute;")
    assert texts(load(content)) == ["Café é"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<set>\n<document>\n<content>a\n</document></set>", "line 3: <content> is never closed"),
        ("<set>\n<document><content>a</content>", "line 2: <document> is never closed"),
        ("<set><document>\n<document></document></set>", "line 1: <document> is never closed"),
        ("\n\n" + one("AT&T"), r"line 3: .* write & as &amp;"),
        ("<set><doc><content>a</content></doc></set>", "outside any <document>"),
        ("<set><document><body>a</body></document></set>", "no <content> element"),
        ("<html><p>a</p></html>", "no <document> element"),
        ("name,text", "is not XML"),
        ("", "is empty"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(load, content, message):
    with pytest.raises(TextError, match=rf"news\.xml.*{message}"):
        load(content)
