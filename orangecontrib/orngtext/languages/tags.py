"""Parts of speech of word types."""

import enum


class Tag(enum.IntFlag):
    """The parts of speech that a word may have. Without context, a word has a set of them."""

    NOUN = 1
    ADJECTIVE = 2
    VERB = 4
    STOP = 8
    OTHER = 16


# Plain numbers, which combine many times faster than flags do.
N, A, V, STOP, OTHER = map(int, Tag)
