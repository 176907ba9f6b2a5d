import numpy as np

from orangecontrib.orngtext import Preprocess
from orangecontrib.orngtext.core.terms.known import threshold
from orangecontrib.orngtext.core.terms.tagging import NO_WORD, NOUN, VERB, tag_tokens


def test_neighbours_settle_a_word_that_may_be_a_noun_or_a_verb():
    nouns = "kitten village kitchen rabbit river island engine piano tiger lake"
    verbs = "bring eat write choose speak forget sing send lose explain"
    pairs = zip(nouns.split(), verbs.split(), strict=True)
    ends = ".", ",", " and.", " or.", " in.", " on."
    text = "".join(f"The {noun}{end} To {verb}{end} " for noun, verb in pairs for end in ends)
    text += "The ride. To ride."
    words = Preprocess().recipe().words([text])
    tags = tag_tokens(words, words.written_tags)
    assert tags[-7:-1].tolist() == [NO_WORD, NOUN, NO_WORD, NO_WORD, VERB, NO_WORD]


def test_the_threshold_gives_the_best_precision_times_recall():
    # At the known terms, matched² / kept is 1/1, 4/3, 9/4 and 16/9.
    is_known = np.array([1, 0, 1, 1, 0, 0, 0, 0, 1], bool)
    assert threshold(np.arange(9.0, 0, -1), is_known) == 6


def test_the_threshold_never_parts_equal_scores():
    assert threshold(np.array([2.0, 2, 2, 2, 2, 1]), np.array([1, 0, 0, 0, 0, 1], bool)) == 1


def test_half_a_list_points_to_the_same_threshold():
    scores, ranks = -np.arange(1000.0), np.arange(1000)
    is_term = (ranks < 100) | (ranks % 50 == 1)
    assert threshold(scores, is_term & (ranks % 2 == 1)) == threshold(scores, is_term)
