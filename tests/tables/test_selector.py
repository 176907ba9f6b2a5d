import pytest

from orangecontrib import orngtext
from orangecontrib.orngtext.core.selection import Step
from orangecontrib.orngtext.tables.selection import DEFAULT_STEPS
from orangecontrib.orngtext.tables.selector import Selector, Size
from tests.helpers import documents


def trial(texts, *steps):
    return Selector.of(orngtext.bag_of_words(documents(*texts), tfidf=True)).trial(steps)


def test_each_step_is_shown_on_what_reached_it():
    steps = Step("TF", "MIN", 2), Step("WF", "MIN", 2), Step("TDF", "MAX", 1)
    result = trial(["a a b", "b c c c", "b d"], *steps)
    shown = [dict(zip(e.names, e.verdict.values, strict=True)) for e in result.effects]
    assert shown == [
        {"a": 2, "b": 3, "c": 3, "d": 1},
        {"d0": 3, "d1": 4, "d2": 1},
        {"a": 1, "b": 2, "c": 1},
    ]
    assert (result.before, result.after) == (Size(3, 4, 9, 0), Size(2, 2, 5, 0))
    assert result.shortage == ""


@pytest.mark.parametrize(
    ("texts", "shortage", "has_output"),
    [
        (["a a", "b", "c"], "Only 1 of 3 documents has any features. Lower the threshold", True),
        (["a", "a", "b", "c", "d"], "Only 2 of 5 documents have any features", True),
        (["a b", "a c"], "Only 1 of 3 terms is left", True),
        (["a", "b"], "None of the 2 documents", False),
    ],
)
def test_too_little_left_is_told(texts, shortage, has_output):
    result = trial(texts, Step("TF", "MIN", 2))
    assert result.shortage.startswith(shortage)
    assert (result.built is not None) == has_output


@pytest.mark.parametrize("language", ["en", "hr"])
@pytest.mark.parametrize(
    "build",
    [
        orngtext.bag_of_words,
        orngtext.extract_letter_ngram,
        lambda table: orngtext.extract_word_ngram(orngtext.bag_of_words(table), threshold=1),
    ],
)
def test_the_default_steps_leave_every_document_of_the_samples_its_terms(language, build):
    table = orngtext.Preprocess(language)(orngtext.load(orngtext.sample(f"news-{language}")))
    result = Selector.of(build(table)).trial(DEFAULT_STEPS)
    assert (result.after.documents, result.after.empty, result.shortage) == (len(table), 0, "")
    assert 200 < result.after.terms < result.before.terms
