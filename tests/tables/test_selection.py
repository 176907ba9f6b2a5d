import pytest

from orangecontrib.orngtext import TextError, bag_of_words, dss, fss
from orangecontrib.orngtext.core.selection import Step
from orangecontrib.orngtext.tables.selection import apply_steps
from tests.helpers import documents, names, numbers

TEXTS = "a a a a b c", "b c d", "c e"


@pytest.mark.parametrize("weighting", [{}, {"tfidf": True, "norm": "L2"}, {"binary": True}])
@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("TF", "MIN", 3, False), "ac"),
        (("TF", "MAX", 2, False), "bde"),
        (("tdf", "min", 2, False), "bc"),
        (("TF", "MIN", 0.2), "abce"),
        (("TF", "MIN", 0.5), "ac"),
        (("TDF", "MAX", 0.4), "ade"),
        (("TF", "MIN", 1), ""),
    ],
)
def test_features_are_chosen_by_counts_whatever_the_weights(weighting, arguments, expected):
    assert names(fss(bag_of_words(documents(*TEXTS), **weighting), *arguments)) == list(expected)


@pytest.mark.parametrize(("measure", "value"), [("WF", 10), ("NF", 8)])
def test_document_measures_of_the_thesis(measure, value):
    table = bag_of_words(documents("Mary also loves her mother, which is also named Mary."))
    table = fss(table, "TF", "MIN", 0)
    assert [len(dss(table, measure, "MIN", value + more)) for more in (0, 1)] == [1, 0]
    assert [len(dss(table, measure, "MAX", value - less)) for less in (0, 1)] == [1, 0]


def test_random_selection_repeats_and_follows_its_seed():
    table = bag_of_words(documents(" ".join(f"w{i}" for i in range(100))))
    first, again, other = (names(fss(table, "RAND", "MIN", 0.7, seed=seed)) for seed in (0, 0, 1))
    assert len(first) == 30
    assert first == again != other


def test_each_step_sees_what_the_last_one_left():
    table = bag_of_words(documents(*TEXTS))
    steps = [Step("TDF", "MIN", 2), Step("NF", "MIN", 2), Step("TF", "MAX", 2)]
    result, _ = apply_steps(table, steps)
    assert names(result) == ["b", "c"]
    assert result.ids.tolist() == table.ids[:2].tolist()


def test_any_numeric_table_works():
    assert names(fss(numbers([[1, 0, 2], [3, float("nan"), 0]]), "TDF", "MIN", 1, False)) == [
        "c0",
        "c2",
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("TF", "MIN", 90), "fraction"), (("WF", "MIN", 0), "TF, TDF"), (("TF", "<", 0), "MIN, MAX")],
)
def test_errors_name_their_cause(arguments, message):
    with pytest.raises(TextError, match=message):
        fss(bag_of_words(documents("a")), *arguments)


def test_a_table_without_features_says_how_to_get_some():
    with pytest.raises(TextError, match="Bag of Words"):
        dss(documents("a"), "WF", "MIN", 1)
