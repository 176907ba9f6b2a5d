"""How common words are in general language.

The figures are those of wordfreq 3 by Robyn Speer (https://doi.org/10.5281/zenodo.7199437), read
from the installed package. They are under CC BY-SA 4.0 and draw on Wikipedia, OpenSubtitles,
Google Books Ngrams, the freely available SUBTLEX lists by Marc Brysbaert et al., and others.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from orangecontrib.orngtext.languages.loading import once

# wordfreq has one list for Bosnian, Croatian and Serbian, and calls Norwegian and Tagalog thus.
_LISTED_AS = {"hr": "sh", "bs": "sh", "no": "nb", "tl": "fil"}
_JOINERS = regex.compile(r"[-'.]")


@dataclass(frozen=True)
class Frequencies:
    """The share of running text that each word form makes up. No listed word is below `floor`."""

    shares: Mapping[str, float]
    floor: float

    def of(self, words: Sequence[str]) -> np.ndarray:
        """The share of each word, in any letter case; 0 for one that is not listed."""
        get = self.shares.get
        folded = [word.casefold() for word in words]
        return np.array([get(word) or self._of_compound(word) for word in folded], float)

    def _of_compound(self, word: str) -> float:
        """The lists have no hyphens: a compound counts as a hundredth of its rarest part."""
        if word.isalnum():
            return 0
        parts = filter(None, _JOINERS.split(word))
        return min((self.shares.get(part, 0) for part in parts), default=0) / 100


@once
def general_frequencies(code: str) -> Frequencies | None:
    """The word frequencies of the language with this ISO code, if there are any."""
    import wordfreq

    # Only the lists are read: wordfreq's own look-up needs jieba or MeCab for some languages.
    path = wordfreq.available_languages().get(_LISTED_AS.get(code, code))
    if path is None:
        return None
    bands = wordfreq.read_cBpack(path)
    shares: dict[str, float] = {}
    for centibels, words in enumerate(bands):
        shares.update(dict.fromkeys(words, 10 ** (-centibels / 100)))
    return Frequencies(shares, 10 ** (-len(bands) / 100))
