"""Chinese phrases, whose characters the segmenter cuts differently in different places."""

from dataclasses import replace

import numpy as np

from orangecontrib.orngtext.core.arrays import first_positions, number_strings, offsets_of
from orangecontrib.orngtext.core.spellings import match_spellings
from orangecontrib.orngtext.core.splitting import has_han
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.term_list import Terms


def however_segmented(ranked: Phrases) -> Phrases:
    """Chinese phrases with every occurrence of their characters, as a concordance finds them."""
    if not has_han("".join(ranked.names.tolist())):
        return ranked
    words = ranked.corpus.words
    spelled = ["".join([words.terms[i] for i in ids]) for ids in ranked.term_ids()]
    chinese = np.flatnonzero([has_han(each) for each in spelled])
    numbers, distinct = number_strings([spelled[row] for row in chinese.tolist()])
    found = match_spellings(words.tokens, distinct)
    others = np.setdiff1d(np.arange(len(ranked)), chinese)
    plain = ranked.take(others)
    rows = chinese.take(first_positions(numbers, len(distinct))).take(found.phrases)
    rows = np.append(rows, others.repeat(plain.frequencies))
    positions = np.append(found.positions, plain.all_positions())
    spans = np.append(found.lengths, plain.lengths.repeat(plain.frequencies))
    # A phrase's first position tells its words, so it has to be one that was counted.
    order = np.lexsort((positions != ranked.positions[ranked.starts[rows]], rows))
    in_documents = np.unique(rows * len(words.written) + words.written.documents_at(positions))
    frequencies = np.bincount(rows, minlength=len(ranked))
    pooled = replace(
        ranked,
        positions=positions.take(order),
        starts=offsets_of(frequencies)[:-1],
        frequencies=frequencies,
        documents=np.bincount(in_documents // len(words.written), minlength=len(ranked)),
    )
    return Terms(**vars(pooled), spans=spans.take(order)).take(frequencies > 0)
