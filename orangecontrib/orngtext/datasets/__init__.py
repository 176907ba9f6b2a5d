"""Small samples that ship with the add-on. All of them are model-written or model-labelled."""

from pathlib import Path

from orangecontrib.orngtext.errors import choose

_FILES = ("news-en.xml", "news-hr.xml", "collocations-en.tsv", "terms-en.txt")


def sample(name: str = "news-en") -> Path:
    """The path of a bundled sample. An unknown name raises a TextError that lists the samples.

    "news-en" and "news-hr" are English and Croatian news-style fiction as DocumentSet XML, each in
    four categories of equal size. "collocations-en" labels two-word phrases of "news-en" as
    collocations or not, and "terms-en" lists economy terms that occur in it.
    """
    paths = [Path(__file__).with_name(file) for file in _FILES]
    return choose("sample", name, {path.stem: path for path in paths})
