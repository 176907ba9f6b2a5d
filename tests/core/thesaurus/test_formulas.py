"""Every weight and measure beside a slow reference that works on dictionaries."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product
from math import log, log2, sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

from orangecontrib import orngtext
from orangecontrib.orngtext.core.thesaurus import neighbours, vectors
from orangecontrib.orngtext.core.thesaurus.similarities import SIMILARITIES
from orangecontrib.orngtext.core.thesaurus.weights import WEIGHTS
from tests.helpers import documents

LITERAL = {"contexts": "plain", "window": 2, "prune": False, "balance": False, "spelling": False}
STOP_WORDS = {"a", "b"}
MIN_COUNT = 25


def random_texts(count):
    draw, letters = random.Random(1), "abcdefghijklmn"
    shares = [1 / rank for rank in range(1, len(letters) + 1)]
    return tuple(" ".join(draw.choices(letters, shares, k=20)) for _ in range(count))


TEXTS = random_texts(35)


def build(texts=TEXTS, **options):
    table = orngtext.Preprocess("other", stopwords=STOP_WORDS)(documents(*texts))
    return orngtext.thesaurus(table, **{**LITERAL, "min_count": MIN_COUNT, **options})


@cache
def counted(texts=TEXTS):
    counts = Counter()
    for text in texts:
        padded = ["¶", "¶", *text.split(), "¶", "¶"]
        for place, offset in product(range(2, len(padded) - 2), (-2, -1, 1, 2)):
            if padded[place] not in STOP_WORDS:
                counts[padded[place], (offset, padded[place + offset])] += 1
    return counts


@cache
def reference_weights(name, texts=TEXTS):
    counts, found = counted(texts), {}
    total, terms = sum(counts.values()), len({word for word, _ in counts})
    for (word, context), f in counts.items():
        of_word = {a: n for (w, a), n in counts.items() if w == word}
        of_context = [n for (_, a), n in counts.items() if a == context]
        f_w, f_a, n_a = sum(of_word.values()), sum(of_context), len(of_context)
        f_r = sum(n for (_, a), n in counts.items() if a[0] == context[0])
        f_wr = sum(n for a, n in of_word.items() if a[0] == context[0])
        p, p_w, p_a = f / total, f_w / total, f_a / total
        if name in ("CHI2", "LR"):
            cells = [[f, f_w - f], [f_a - f, total - f_w - f_a + f]]
            value = chi2_contingency(cells, False, "log-likelihood" if name == "LR" else None)[0]
        else:
            value = {
                "IDENTITY": 1,
                "TTEST": (p - p_w * p_a) / sqrt(p_w * p_a),
                "MI": log2(p / (p_w * p_a)),
                "DICE": 2 * p / (p_w + p_a),
                "GREF94": log2(f + 1) / log2(n_a + 1),
                "LIN98A": log(f * f_r / (f_a * f_wr)),
                "LIN98B": -log(n_a / terms),
            }[name.removesuffix("±").removesuffix("LOG")]
        value *= log2(f + 1) if "LOG" in name else 1
        found.setdefault(word, {})[context] = value if "±" in name else max(value, 0)
    return found


def reference_similarity(name, left, right):
    pairs = [(left.get(a, 0), right.get(a, 0)) for a in left.keys() | right.keys()]
    a, b = ({x for x, weight in own.items() if weight > 0} for own in (left, right))
    dot, total = sum(u * v for u, v in pairs), sum(u + v for u, v in pairs)
    norms = [sqrt(sum(x * x for x in own.values())) for own in (left, right)]
    above, below = {
        "SETCOSINE": (len(a & b), sqrt(len(a) * len(b))),
        "SETDICE": (2 * len(a & b), len(a) + len(b)),
        "SETJACCARD": (len(a & b), len(a | b)),
        "COSINE": (dot, norms[0] * norms[1]),
        "DICE": (2 * dot, total),
        "DICE†": (2 * sum(map(min, pairs)), total),
        "JACCARD": (sum(map(min, pairs)), sum(map(max, pairs))),
        "JACCARD†": (dot, sum(norms) - dot),
        "LIN": (sum(left[x] + right[x] for x in a & b), total),
    }[name]
    return above / below if below > 0 else 0


def assert_similarities(thesaurus, expected):
    found = thesaurus.space.between(np.arange(len(thesaurus)))
    for (i, word), (j, other) in combinations(enumerate(thesaurus.words), 2):
        assert found[i, j] == pytest.approx(expected(word, other), rel=2e-3, abs=1e-6)


def test_the_cutoff_drops_some_words_of_the_test_text():
    assert 4 < len(build()) < len({word for word, _ in counted()})


@pytest.mark.parametrize("measure", SIMILARITIES)
@pytest.mark.parametrize("weight", WEIGHTS)
def test_weight_and_measure_agree_with_the_reference(weight, measure):
    weights = reference_weights(weight)
    assert_similarities(
        build(weight=weight, measure=measure),
        lambda word, other: reference_similarity(measure, weights[word], weights[other]),
    )


def test_pruning_keeps_the_strongest_words_of_shared_contexts(monkeypatch):
    monkeypatch.setattr(vectors, "WORDS_PER_CONTEXT", 2)
    thesaurus, weights = build(prune=True), reference_weights("TTEST")
    kept = {word: {} for word in thesaurus.words}
    for context in {a for _, a in counted()}:
        having = [word for word in kept if weights[word].get(context, 0) > 0]
        having.sort(key=lambda word: -weights[word][context])
        for word in having[:2] if len(having) > 1 else ():
            kept[word][context] = weights[word][context]
    assert_similarities(thesaurus, lambda a, b: reference_similarity("JACCARD", kept[a], kept[b]))


def test_balance_takes_a_power_mean_of_the_two_sides():
    weights = reference_weights("TTEST")

    def overlap(word, other):
        sides = Counter()
        for context, weight in weights[word].items():
            sides[context[0] > 0] += min(weight, weights[other].get(context, 0))
        return (sides[False] ** 0.25 + sides[True] ** 0.25) ** 4

    assert_similarities(
        build(balance=True),
        lambda a, b: overlap(a, b) / (overlap(a, a) + overlap(b, b) - overlap(a, b)),
    )


def test_a_like_beginning_multiplies_the_odds():
    texts = [text.replace("c", "rumor").replace("d", "rumour") for text in TEXTS]
    plain, favoured = (build(texts, spelling=on) for on in (False, True))
    before, after = (own.similarity("rumor", "rumour") for own in (plain, favoured))
    # They share rum and rumo, of three and of four beginnings.
    assert after / (1 - after) == pytest.approx(before / (1 - before) * (1 + 9 * 4 / 12), 1e-4)
    assert favoured.similarity("rumor", "e") == plain.similarity("rumor", "e")


@pytest.mark.parametrize("weight", ["TTEST", "MI±"])
@pytest.mark.parametrize("direct", [True, False])
def test_the_approximation_compares_words_that_share_a_canonical_context(weight, direct):
    texts = random_texts(150)
    exact, rough = (build(texts, weight=weight, canonical=k) for k in (None, 2))
    rough.space._steps[:] = 10**6 * direct
    counts, scores = counted(texts), reference_weights("TTESTLOG", texts)
    canonical = {}
    for word in exact.words:
        fit = [a for a, score in scores[word].items() if counts[word, a] >= 5 and score > 0]
        canonical[word] = set(sorted(fit, key=scores[word].get)[-2:])
    skipped = 0
    for word in exact.words:
        all_found = dict(exact.synonyms(word, 99))
        # A word that shares none is compared with all.
        kept = {x: s for x, s in all_found.items() if canonical[x] & canonical[word]} or all_found
        assert dict(rough.synonyms(word, 99)) == pytest.approx(kept, abs=1e-6)
        skipped += len(all_found) - len(kept)
    assert skipped


def test_the_size_of_blocks_does_not_change_the_thesaurus(monkeypatch):
    whole = build().table(n=3)
    monkeypatch.setattr(neighbours, "_STEPS_AT_ONCE", 1)
    in_blocks = build().table(n=3)
    np.testing.assert_array_equal(in_blocks.X, whole.X)
    np.testing.assert_array_equal(in_blocks.metas, whole.metas)


WORDS = st.sampled_from(["a", "b", "cat", "cats", "dog", "elk", "7", ",", "\n\n"])


@settings(max_examples=40)
@given(st.lists(st.lists(WORDS, max_size=12).map(" ".join), max_size=6), st.integers(1, 4))
def test_similarity_is_symmetric_bounded_and_blind_to_order_and_copies(texts, window):
    options = {"contexts": "window", "balance": True, "spelling": True, "min_count": 1}
    texts = [*texts, "a cat , a dog"]
    first, second = (build(own, window=window, **options) for own in (texts, texts[::-1] * 2))
    found = first.space.between(np.arange(len(first)))
    np.testing.assert_allclose(found, found.T, atol=1e-5)
    assert found.min() >= 0 and found.max() <= 1 + 1e-5
    np.testing.assert_allclose(second.space.between(np.arange(len(first))), found, atol=1e-5)
