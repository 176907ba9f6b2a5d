"""Every measure and pattern beside a slow reference that looks at each window, and beside NLTK."""

import random
from itertools import chain, combinations, product
from math import ceil, log, log2, prod, sqrt
from statistics import mean

import numpy as np
import pytest
from nltk import collocations as nltk

from orangecontrib.orngtext import collocations
from orangecontrib.orngtext.core.measures import MEASURES
from orangecontrib.orngtext.core.patterns import PATTERNS
from tests.helpers import documents

STOP = {"of", "the"}
EVERY = [(n, pattern) for n in PATTERNS for pattern in PATTERNS[n]]
# With neither inner word a stop word, with the second word one, with the third, and with both.
HEURISTICS = {
    "H": [[[0], [1], [2]], [[0], [2]]],
    "H1": [[[0], [1], [2], [3]], [[0], [2], [3]], [[0], [1], [3]], [[0], [3]]],
    "H2": [[[0], [1], [2], [3]], [[2], [3]], [[0], [1]], [[0], [3]]],
    "H3": [[[0], [1], [2], [3]], [[0], [3]], [[1], [3]], [[0], [3]]],
    "H4": [[[0], [1], [2], [3]], [[0], [2, 3]], [[0, 1], [3]], [[0], [3]]],
}


def random_texts(seed):
    draw = random.Random(seed).choices
    pieces = ["a", "b", "c", "d", "e", "of", "the", ".", "a b", "c of d", "e of the a"]
    return [" ".join(draw(pieces, k=30)) for _ in range(3)]


class Reference:
    def __init__(self, texts):
        self.runs = [run.split() for text in texts for run in text.split(".")]
        self.total = sum(map(len, self.runs))
        self.known = {}

    def windows(self, n):
        return [tuple(run[i : i + n]) for run in self.runs for i in range(len(run) - n + 1)]

    def count(self, phrase, places):
        if not places:
            return self.total
        key = frozenset((place - min(places), phrase[place]) for place in places)
        if key not in self.known:
            windows = self.windows(max(places) - min(places) + 1)
            self.known[key] = sum(all(w[place] == word for place, word in key) for w in windows)
        return self.known[key]

    def g(self, measure, phrase, parts, own_count=False):
        """The measure, and whether the parts occur together more (1) or less (-1) than expected."""
        n, k = self.total, len(parts)
        f = self.count(phrase, [*chain(*parts)] if own_count else range(len(phrase)))
        fs = [self.count(phrase, part) for part in parts]
        chance = n * prod(each / n for each in fs)

        def matching(flags):
            chosen = [place for part, on in zip(parts, flags, strict=True) if on for place in part]
            return f if all(flags) else self.count(phrase, chosen)

        cells = []
        for cell in product((0, 1), repeat=k) if measure in ("CHI", "LL") else ():
            wider = product(*((1,) if on else (0, 1) for on in cell))
            seen = sum((-1) ** (sum(flags) - sum(cell)) * matching(flags) for flags in wider)
            shares = (x / n if on else 1 - x / n for x, on in zip(fs, cell, strict=True))
            cells.append((max(seen, 0), n * prod(shares)))
        value = {
            "FREQ": f,
            "MI": log2(f / chance),
            "MI'": log2(f / chance) + log2(f),
            "DICE": k * f / sum(fs),
            "logDice": 14 + log2(k * f / sum(fs)),
            "t-score": (f - chance) / sqrt(f),
            "CHI": sum((o - e) ** 2 / e for o, e in cells),
            "LL": 2 * sum(o * log(o / e) for o, e in cells if o),
        }[measure]
        return value, np.sign(f - chance)

    def splits(self, pattern, phrase):
        n = len(phrase)
        places = list(range(n))
        if pattern in HEURISTICS:
            return [HEURISTICS[pattern][self.case(phrase)]]
        cuts = {cut: [places[:cut], places[cut:]] for cut in range(1, n)}
        return {
            "G1": [[[i] for i in places]],
            "G2": [cuts[1], cuts[n - 1]],
            "G3": [cuts[n // 2], cuts[ceil(n / 2)]],
            "G4": [[[i], [i + 1]] for i in places[:-1]],
            "G5": [[places[:-1], places[1:]]],
            "G6": [[[i], [j]] for i, j in combinations(places, 2)],
            "G7": [[[i, i + 1] for i in places[:-1]]],
            "FAIR": list(cuts.values()),
        }[pattern]

    def case(self, phrase):
        return sum(2**i for i, word in enumerate(phrase[1:-1]) if word in STOP)

    def scores(self, n, measure, pattern):
        scores = {}
        for phrase in {w for w in self.windows(n) if w[0] not in STOP and w[-1] not in STOP}:
            own_count = pattern in ("G4", "G6")
            values = [self.g(measure, phrase, s, own_count) for s in self.splits(pattern, phrase)]
            _, sign = self.g("MI", phrase, [[i] for i in range(n)])
            is_avoided = sign < 0 or all(sign < 0 for _, sign in values)
            if not (measure in ("CHI", "LL") and is_avoided):
                scores[phrase] = mean(value for value, _ in values)
        highest = dict.fromkeys(range(4), 0)
        for phrase in scores if pattern in HEURISTICS else ():
            highest[self.case(phrase)] = max(highest[self.case(phrase)], scores[phrase])
        return {" ".join(p): score / (highest[self.case(p)] or 1) for p, score in scores.items()}


def scores_of(texts, n, measure, pattern=None, min_count=1, **options):
    options |= {"pattern": pattern, "min_count": min_count}
    table = collocations(documents(*texts), None, n, measure, **{"pos_filter": False} | options)
    return dict(zip(table.get_column("phrase"), table.get_column("score"), strict=True))


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("n", "pattern"), EVERY)
def test_every_measure_agrees_with_the_reference(n, pattern, seed):
    texts = random_texts(seed)
    reference = Reference(texts)
    for measure in MEASURES:
        expected = reference.scores(n, measure, pattern)
        assert len(expected) >= 5
        assert scores_of(texts, n, measure, pattern, stopwords=STOP) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("n", "prefix", "ours", "theirs"),
    [
        *((n, prefix, "MI", "pmi") for n, prefix in enumerate(("Bi", "Tri", "Quad"), 2)),
        *((n, prefix, "t-score", "student_t") for n, prefix in enumerate(("Bi", "Tri", "Quad"), 2)),
        (2, "Bi", "DICE", "dice"),
        (2, "Bi", "CHI", "chi_sq"),
        (2, "Bi", "LL", "likelihood_ratio"),
        (3, "Tri", "CHI", "chi_sq"),
        (3, "Tri", "LL", "likelihood_ratio"),
        (4, "Quad", "CHI", "chi_sq"),
        (4, "Quad", "LL", "likelihood_ratio"),
    ],
)
def test_scores_agree_with_nltk(n, prefix, ours, theirs):
    words = random.Random(2).choices("abcdefghij", k=400)
    finder = getattr(nltk, f"{prefix}gramCollocationFinder").from_words(words)
    measure = getattr(getattr(nltk, f"{prefix}gramAssocMeasures"), theirs)
    scores = scores_of([" ".join(words)], n, ours, "G1")
    assert len(scores) > 40
    assert scores == pytest.approx({p: finder.score_ngram(measure, *p.split()) for p in scores})


@pytest.mark.parametrize(("n", "pattern"), EVERY)
def test_scores_are_finite_where_a_word_overlaps_itself(n, pattern):
    for measure in MEASURES:
        scores = scores_of(["ha ha ha ha ha ho"], n, measure, pattern)
        assert scores
        assert np.isfinite(list(scores.values())).all()


@pytest.mark.parametrize(("n", "pattern"), EVERY)
def test_no_filter_changes_a_score(n, pattern):
    texts = [*random_texts(3), "x y z w. x of z. x of the z. x of y z. x y of z"]
    for measure in "MI", "LL":
        full = scores_of(texts, n, measure, pattern, stopwords=STOP)
        for options in {"min_count": 2}, {"min_documents": 2}, {"pos_filter": "NN NXN NNNN"}:
            some = scores_of(texts, n, measure, pattern, stopwords=STOP, **options)
            assert some.items() <= full.items()
        assert 0 < len(scores_of(texts, n, measure, pattern, 2, stopwords=STOP)) < len(full)


@pytest.mark.parametrize("pattern", ["G1", "G6", "H1"])
def test_small_batches_give_the_same_scores(monkeypatch, pattern):
    whole = scores_of(random_texts(4), 4, "LL", pattern, stopwords=STOP)
    for name in "arrays.ITEMS_AT_ONCE", "ngrams.ITEMS_AT_ONCE", "association._PHRASES_AT_ONCE":
        monkeypatch.setattr(f"orangecontrib.orngtext.core.{name}", 7)
    assert scores_of(random_texts(4), 4, "LL", pattern, stopwords=STOP) == pytest.approx(whole)


@pytest.mark.parametrize("measure", ["CHI", "LL"])
def test_words_that_avoid_each_other_are_no_collocation(measure):
    assert scores_of(["a x. " * 50, "y b. " * 50, "a b"], 2, measure).keys() == {"a x", "y b"}


@pytest.mark.parametrize(
    ("n", "best"),
    [
        (3, {"MI": "H", "CHI": "G4", "LL": "G4", "DICE": "G2"}),
        (4, {"MI": "H2", "CHI": "G1", "LL": "H4", "DICE": "H1"}),
    ],
)
def test_the_default_pattern_is_the_thesis_best(n, best):
    for measure, pattern in best.items():
        default = scores_of(random_texts(0), n, measure, stopwords=STOP)
        assert default == scores_of(random_texts(0), n, measure, pattern, stopwords=STOP)
