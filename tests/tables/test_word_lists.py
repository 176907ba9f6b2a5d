import pytest
from Orange.data import Domain, StringVariable, Table

from orangecontrib.orngtext import TextError
from orangecontrib.orngtext.tables.word_lists import (
    MergeList,
    table_merges,
    typed_merges,
    typed_words,
)


def table_of(names, *rows):
    return Table.from_list(Domain([], None, [StringVariable(name) for name in names]), list(rows))


def test_words_may_be_separated_in_any_usual_way():
    assert typed_words('a, b;c\r\n"d"\te，f 1,000') == ["a", "b", "c", "d", "e", "f", "1,000"]


@pytest.mark.parametrize("between", [" = ", "=", " -> ", "=>", " → ", ",", "; ", "\t", "  "])
def test_a_pair_may_be_written_in_any_usual_way(between):
    text = f"Variant{between}Word\n\ne-mail{between}email\n"
    assert typed_merges(text) == MergeList((("e-mail", "email"),))


@pytest.mark.parametrize("line", ["colour", "colour =", "New York = NYC", "a, b = c", "a b c"])
def test_a_line_that_is_no_pair_of_words_is_not_guessed_at(line):
    merges = typed_merges(line)
    assert (merges.pairs, len(merges.skipped)) == ((), 1)


def test_a_table_is_read_by_column_names_or_else_by_order():
    named = table_of(["note", "Word", "variant"], ["x", "color", "colour"])
    unnamed = table_of(["a", "b"], ["colour", "color"], ["", ""])
    assert table_merges(named) == table_merges(unnamed) == MergeList((("colour", "color"),))
    with pytest.raises(TextError, match="two text columns"):
        table_merges(table_of(["a"], ["colour"]))
