"""The corpora that the benchmarks run on, from the data folder beside the checkout."""

import os
import re
from collections import Counter
from pathlib import Path

import numpy as np
from Orange.data import Table

from orangecontrib import orngtext

DATA = Path(
    os.environ.get("ORNGTEXT_DATA", Path(__file__).resolve().parents[2] / "shared" / "data")
)
COPIES = 10


def texts_of(table: Table) -> list[str]:
    return table.get_column("text").tolist()


def reuters() -> Table:
    return orngtext.load_reuters(DATA / "reuters21578")


def ten_times_reuters() -> Table:
    """Reuters and nine altered copies, whose vocabulary grows with the square root of the size.

    In each copy some rare words are respelled, and a fifth of all but the commonest words give way
    to others of like frequency, so that new phrases keep appearing too.
    """
    table = reuters()
    pieces = [re.split(r"([A-Za-z]+)", text) for text in texts_of(table)]
    ranked = [word for word, _ in Counter(w for p in pieces for w in p[1::2]).most_common()]
    rank_of = {word: rank for rank, word in enumerate(ranked)}
    ranks = np.array([rank_of[word] for parts in pieces for word in parts[1::2]])
    random = np.random.default_rng(0)
    texts = texts_of(table)
    for copy in range(1, COPIES):
        words = np.array(ranked, object)
        new = round(len(ranked) * (np.sqrt(copy + 1) - np.sqrt(copy)))
        rare = random.choice(np.arange(len(ranked) // 2, len(ranked)), new, replace=False)
        words[rare] += "q" + "abcdefghij"[copy]
        swapped = (ranks > 200) & (random.random(len(ranks)) < 0.2)
        near = (ranks * random.uniform(0.8, 1.2, len(ranks))).astype(int).clip(max=len(ranked) - 1)
        stream = iter(words[np.where(swapped, near, ranks)].tolist())
        for parts in pieces:
            parts[1::2] = [next(stream) for _ in parts[1::2]]
            texts.append("".join(parts))
    large = Table.concatenate([table] * COPIES)
    with large.unlocked():
        large.set_column("text", np.array(texts, object))
        large.ids = np.arange(len(large))
    return large


CORPORA = {
    "small": ("en", lambda: reuters()[:100].copy()),
    "reuters": ("en", reuters),
    "croatian": ("hr", lambda: orngtext.load(DATA / "croatian" / "pozega_news.hr.tsv")),
    "chinese": ("zh", lambda: orngtext.load(DATA / "terms" / "zh" / "computing_javaguide.tsv")),
    "large": ("en", ten_times_reuters),
}
