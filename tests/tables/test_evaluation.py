import numpy as np
import pytest
from Orange.data import ContinuousVariable, DiscreteVariable, Domain, StringVariable, Table

from orangecontrib import orngtext
from orangecontrib.orngtext import Preprocess, TextError, evaluate_measures
from orangecontrib.orngtext.core.evaluation import curve
from tests.helpers import documents

TABLE = documents("red wine. " * 4 + "big dog. " * 3 + "green tea. " * 2 + "old cat. cold milk")
SAMPLE = {"red wine": True, "big dog": False, "green tea": True, "old cat": False}


def frequency_row(sample, preprocessor=None):
    result = evaluate_measures(TABLE, sample, preprocessor, pos_filter=False)
    return result[result.get_column("measure").tolist().index("FREQ")]


def sample_table(variable, values):
    domain = Domain([], None, [variable, StringVariable("expression")])
    metas = np.array(list(zip(values, SAMPLE, strict=True)), object)
    return Table.from_numpy(domain, np.empty((4, 0)), None, metas)


def test_only_the_sample_counts_for_precision_but_every_candidate_for_depth():
    ranks = np.array([1, 2, 3, 4, 400, 5000, 5001, 7000, 9000, 9999])
    labels = np.array([1, 0, 1, 0, 1, 1, 0, 0, 1, 0], bool)
    result = curve(-np.arange(10_000.0), ranks - 1, labels)
    assert result.precisions == pytest.approx(np.repeat([1, 2 / 3, 3 / 5, 4 / 6, 5 / 9], 4))
    assert (result.depths[15], result.beta) == (0.5, 0.9)


def test_ties_are_in_seeded_random_order_and_missing_scores_last():
    scores, members = np.zeros(2000), np.arange(2000)
    first, again, other = (curve(scores, members, members < 1000, seed) for seed in (0, 0, 1))
    assert first.precision == again.precision != other.precision
    assert first.precision == pytest.approx(0.5, abs=0.03)
    assert curve(np.array([np.nan, -5]), np.arange(2), np.array([True, False])).precision == 0.5


def test_worked_example():
    result = frequency_row(SAMPLE)
    values = [result[name] for name in ("precision", "beta", "at 50%", "at 55%")]
    assert values == pytest.approx([2 / 3, 3 / 5, 1, 2 / 3])


def test_sample_phrases_are_read_like_the_documents():
    sample = {"Red Wines": True, " big  dogs": False, "GREEN TEA": True, "not there": True}
    assert frequency_row(sample, Preprocess())["precision"] == pytest.approx(2 / 3)


def test_a_phrase_labelled_both_ways_does_not_count():
    assert frequency_row(SAMPLE | {"big dogs": True}, Preprocess())["precision"] == 1


@pytest.mark.parametrize(
    ("variable", "values"),
    [
        (DiscreteVariable("label", ("No", "Yes")), [1, 0, 1, 0]),
        (ContinuousVariable("gold"), [1, 0, 1, np.nan]),
        (StringVariable("is it"), ["TRUE", "false ", "true", ""]),
    ],
)
def test_labels_may_be_written_in_any_usual_way(variable, values):
    assert frequency_row(sample_table(variable, values))["precision"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("sample", "message"),
    [
        (sample_table(StringVariable("kind"), "abab"), "no column of labels"),
        ({"red wine": True, "hot dog": False}, "None of the sample's non-collocations"),
        ({}, "None of the sample's collocations"),
        ({"red wine": "perhaps"}, "True or False"),
        (["red wine"], "as a table"),
    ],
)
def test_a_sample_that_cannot_be_used_says_why(sample, message):
    with pytest.raises(TextError, match=message):
        frequency_row(sample)


@pytest.mark.parametrize(("n", "rows"), [(3, 8 * 9), (4, 8 * 12)])
def test_every_measure_and_pattern_is_ranked(n, rows):
    sample = {" ".join("abcd"[:n]): True, " ".join("bcde"[:n]): False}
    result = evaluate_measures(documents("a b c d e. a b c d"), sample, n=n, pos_filter=False)
    assert len({tuple(names) for names in result.metas}) == rows
    keys = [(-each["precision"], each["beta"], -each["at 100%"]) for each in result]
    assert keys == sorted(keys)


def test_the_bundled_sample_is_read_by_either_loader():
    news, path = orngtext.load(orngtext.sample("news-en")), orngtext.sample("collocations-en")
    ours, theirs = (evaluate_measures(news, s) for s in (orngtext.load(path), Table(str(path))))
    assert np.array_equal(ours.X, theirs.X)
