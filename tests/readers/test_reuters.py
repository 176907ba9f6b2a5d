import re
from collections import Counter

import pytest

from orangecontrib.orngtext import TextError, load_reuters
from tests.files import load_quietly, records, shown, texts, write, write_all

STORIES = """<!DOCTYPE lewis SYSTEM "lewis.dtd">
<REUTERS TOPICS="YES" LEWISSPLIT="TRAIN" OLDID="9" NEWID="1">
<DATE> 6-FEB-1987 15:01:01.79</DATE>
<TOPICS><D>tea</D><D>milk</D></TOPICS><PLACES><D>uk</D></PLACES>
<UNKNOWN>&#5;wire codes</UNKNOWN>
<TEXT>&#2;<TITLE>TEA &lt;T> UP</TITLE>
<DATELINE>  LEEDS, Feb 6 - </DATELINE><BODY>Tea &amp;lt; rose.
&#3;</BODY></TEXT>
</REUTERS>
<REUTERS TOPICS="YES" LEWISSPLIT="TEST" NEWID="2">
<DATE>31-MAR-1987 605:12:19.12</DATE><TOPICS></TOPICS>
<TEXT TYPE="BRIEF">&#2;******<TITLE>MILK FALLS
</TITLE>Blah blah blah.&#3;</TEXT>
</REUTERS>
<REUTERS TOPICS="NO" LEWISSPLIT="TRAIN" NEWID="3">
<TEXT TYPE="UNPROC">&#2;
RAW TABLE&#127;
&#3;</TEXT>
</REUTERS>
"""


def test_ordinary_brief_and_unprocessed_stories(tmp_path):
    table = load_reuters(write(tmp_path / "a.sgm", STORIES))
    assert records(table) == [
        ("1", "tea", "TEA <T> UP\n\nLEEDS, Feb 6 -\n\nTea &lt; rose."),
        ("2", "?", "MILK FALLS"),
        ("3", "?", "RAW TABLE"),
    ]
    assert table[0]["categories"] == "tea, milk"
    assert shown(table, "split") == ["train", "test", "unused"]
    assert shown(table, "date") == ["1987-02-06 15:01:01", "1987-03-31 00:00:00", "?"]


def test_the_collections_own_notes_are_no_documents(tmp_path):
    write_all(tmp_path, {"a.SGM": STORIES, "README.txt": "About", "lewis.dtd": "<!>"})
    assert len(load_quietly(tmp_path)) == 3


def test_a_file_that_is_cut_short_or_of_another_kind_is_refused(tmp_path):
    with pytest.raises(TextError, match="line 15: <REUTERS> is never closed"):
        load_reuters(write(tmp_path / "a.sgm", STORIES[:-20]))
    with pytest.raises(TextError, match="no <REUTERS> story"):
        load_reuters(write(tmp_path / "a.sgm", "<set/>"))


def test_the_whole_collection_has_its_published_counts(shared_data):
    table = load_quietly(shared_data / "reuters21578")
    assert table.get_column("name").tolist() == [str(number) for number in range(1, 21579)]
    splits = Counter(map(table.domain["split"].str_val, table.get_column("split")))
    assert splits == {"train": 9603, "test": 3299, "unused": 8676}
    assert not re.search(r"[\x00-\x08\x0b-\x1f\x7f]|&#\d+;|&lt;", "".join(texts(table)))
