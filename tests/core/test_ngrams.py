from collections import defaultdict

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from orangecontrib.orngtext.core.arrays import stable_order
from orangecontrib.orngtext.core.ngrams import NgramCounter, count_windows
from orangecontrib.orngtext.core.tokeniser import tokenise_with

CORPORA = st.lists(st.lists(st.sampled_from("aabbc"), max_size=12).map(" ".join), max_size=5)


@given(CORPORA, st.integers(1, 4), st.integers(1, 3))
def test_ngrams_agree_with_a_loop(texts, n, min_count):
    seen = defaultdict(list)
    for document, text in enumerate(texts):
        words = text.split()
        for start in range(len(words) - n + 1):
            seen[tuple(words[start : start + n])].append(document)
    tokens = tokenise_with(texts, str.split)
    counter = NgramCounter(tokens, min_count)
    ngrams = counter.ngrams(n)
    names = [tuple(tokens.types[i] for i in row) for row in ngrams.words]
    found = zip(names, ngrams.counts, ngrams.document_counts(), strict=True)
    assert sorted(found) == sorted(
        (words, len(places), len(set(places)))
        for words, places in seen.items()
        if len(places) >= min_count
    )
    assert counter.total == sum(len(text.split()) for text in texts)
    assert counter.counts_at(ngrams.first, n).tolist() == [len(seen[name]) for name in names]


def test_gaps_hold_any_word_but_no_boundary():
    tokens = tokenise_with(["a b c a a c a", "c a c"], str.split)
    a, c = tokens.types.index("a"), tokens.types.index("c")
    words = np.array([[a, c], [c, c], [a, c], [c, a]])
    positions = np.array([0, 2, 3, 1])
    assert NgramCounter(tokens).gapped_counts_at(positions, 1, 1, 1).tolist() == [2, 1, 2, 1]
    assert count_windows(tokens, words).tolist() == [2, 0, 2, 3]
    assert count_windows(tokens, words[:0]).tolist() == []


def test_the_usual_spelling_is_the_commonest_and_then_the_plainest():
    texts = ["NEW YORK", "New York", "New York", "new york", "RED WINE", "Red wine", "red wine"]
    written = tokenise_with(texts, str.split)
    pairs = NgramCounter(tokenise_with([text.lower() for text in texts], str.split)).ngrams(2)
    assert written.documents_at(pairs.usual_positions(written)).tolist() == [1, 6]
    assert pairs.take(np.array([1])).counts.tolist() == [3]


@given(st.lists(st.integers(0, 5) | st.integers(0, 2**62)))
def test_stable_order_is_that_of_sorted(keys):
    order, ordered = stable_order(np.array(keys, np.int64))
    assert order.tolist() == sorted(range(len(keys)), key=keys.__getitem__)
    assert ordered.tolist() == sorted(keys)


def test_a_capital_that_only_opens_sentences_is_not_the_usual_spelling():
    texts = ["Trade unions won . Trade unions lost", "the trade unions"]
    written = tokenise_with(texts, str.split)
    pairs = NgramCounter(tokenise_with([text.lower() for text in texts], str.split), 3).ngrams(2)
    assert written.spelled(pairs.usual_positions(written), 2) == ["trade unions"]
