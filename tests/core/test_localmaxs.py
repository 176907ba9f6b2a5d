from collections import Counter
from fractions import Fraction
from math import log, log2

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orangecontrib.orngtext.core.localmaxs import GLUES, RULES, Cuts, LocalMaxs
from orangecontrib.orngtext.core.tokeniser import tokenise_with
from orangecontrib.orngtext.errors import TextError

CORPORA = st.lists(st.lists(st.sampled_from("aaabbcde"), max_size=25).map(" ".join), max_size=6)

# SCP_f as printed in Silva, Mexia, Coelho and Lopes's slides.
PRINTED = {
    "Universidade Nova": 0.0009276,
    "Universidade Nova de": 0.0001322,
    "da Universidade Nova": 0.0004058,
    "na Universidade Nova": 0.00005399,
    "Nova de Lisboa": 0.0002555,
    "Universidade Nova de Lisboa": 0.0053873,
    "Universidade Nova de Lisboa (": 0.0001187,
    "Universidade Nova de Lisboa ,": 0.00006521,
    "Universidade Nova de Lisboa .": 0.00002609,
    "na Universidade Nova de Lisboa": 0.0001675,
    "da Universidade Nova de Lisboa": 0.0005022,
    "Faculdade de Economia da Universidade": 0.02768,
    "de Economia da Universidade Nova": 0.0001675,
    "reitor da Universidade Nova de Lisboa": 0.004839,
    "Faculdade de Economia da Universidade Nova": 0.03134,
    ", reitor da Universidade Nova de Lisboa": 0.00004907,
    "o reitor da Universidade Nova de Lisboa": 0.0001744,
    "reitor da Universidade Nova de Lisboa ,": 0.00004893,
    "reitor da Universidade Nova de Lisboa .": 0.00007832,
    "Faculdade de Economia da Universidade Nova ,": 0.0001992,
    "da Faculdade de Economia da Universidade Nova": 0.0007259,
}


def neighbours(gram, glues):
    """The best glue of the n-grams one unit shorter inside it, and one unit longer around it."""
    inside = max(glues.get(gram[1:], 0), glues.get(gram[:-1], 0))
    around = [glue for other, glue in glues.items() if gram in (other[1:], other[:-1])]
    return inside, max(around, default=0)


def slow_glue(name, gram, f, total):
    sides = [(f[gram[:cut]], f[gram[cut:]]) for cut in range(1, len(gram))]
    x, y, xy = (
        Fraction(sum(values), len(sides))
        for values in zip(*((left, right, left * right) for left, right in sides), strict=True)
    )
    w = f[gram]
    if name == "LL":
        observed = w, x - w, y - w, total - x - y + w
        margins = x * y, x * (total - y), (total - x) * y, (total - x) * (total - y)
        cells = zip(observed, margins, strict=True)
        return 2 * sum(o * log(o * total / m) for o, m in cells if o > 0 and m > 0)
    spread = xy * (total - x) * (total - y)
    return {
        "SCP": w**2 / xy,
        "PHI2": (total * w - xy) ** 2 / spread if spread else 0,
        "SI": log2(total * w / xy),
        "DICE": 2 * w / (x + y),
    }[name]


def slow_localmaxs(texts, name, rule, longest):
    f = Counter(
        tuple(words[start : start + n])
        for words in map(str.split, texts)
        for n in range(1, longest + 2)
        for start in range(len(words) - n + 1)
    )
    total = sum(count for gram, count in f.items() if len(gram) == 1)
    glues = {gram: slow_glue(name, gram, f, total) for gram in f if len(gram) > 1}
    elected = {}
    for gram, g in glues.items():
        x, y = neighbours(gram, glues)
        if len(gram) == 2:
            wins = g > y + 1e-11
        elif rule == "original":
            wins = g >= x - 1e-11 and g > y + 1e-11
        else:
            wins = g > (x + y) / 2 + 1e-11
        if wins and f[gram] >= 2 and len(gram) <= longest:
            elected[" ".join(gram)] = float(g)
    return elected


def found(texts, *options, **named):
    tokens = tokenise_with(texts, str.split)
    return {
        " ".join(tokens.types[i] for i in row): glue
        for elected in LocalMaxs(*options, **named).find(tokens)
        for row, glue in zip(elected.ngrams.words, elected.glues, strict=True)
    }


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("glue", GLUES)
@settings(max_examples=30)
@given(texts=CORPORA, longest=st.integers(2, 7))
def test_agrees_with_a_slow_reference(glue, rule, texts, longest):
    expected = slow_localmaxs(texts, glue, rule, longest)
    assert found(texts, glue, rule, longest) == pytest.approx(expected)


def test_elects_the_four_expressions_of_the_slides():
    glues = {tuple(phrase.split()): glue for phrase, glue in PRINTED.items()}
    elected = set()
    for gram, glue in glues.items():
        inside, around = (np.array([value]) for value in neighbours(gram, glues))
        if LocalMaxs().elects(np.array([glue]), inside if len(gram) > 2 else None, around)[0]:
            elected.add(" ".join(gram))
    assert elected == {
        "Universidade Nova",
        "Universidade Nova de Lisboa",
        "reitor da Universidade Nova de Lisboa",
        "Faculdade de Economia da Universidade Nova",
    }


def test_log_likelihood_glue_of_a_worked_table():
    cuts = Cuts(*np.array([[10.0], [20], [25], [500]]), 1000)
    assert GLUES["LL"](cuts) == pytest.approx([50.9335], abs=1e-4)


def test_a_part_of_a_longer_fixed_run_is_not_elected_at_the_length_limit():
    assert found(["a b c d"] * 2, max_length=3) == {}
    assert found(["a b c d"] * 2, max_length=4) == {"a b c d": 1}


def test_a_higher_least_frequency_changes_no_glue():
    texts = ["x a b", "a b y", "z a b", "c d q", "r c d"]
    assert found(texts) == {"a b": 1, "c d": 1}
    assert found(texts, min_count=3) == {"a b": 1}


@pytest.mark.parametrize("option", [{"glue": "x"}, {"rule": "x"}, {"max_length": 1}])
def test_a_bad_option_is_named(option):
    with pytest.raises(TextError, match=r"Unknown|longest"):
        LocalMaxs(**option)
