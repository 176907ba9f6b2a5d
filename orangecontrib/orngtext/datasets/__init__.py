"""Small corpora that ship with the add-on. All of them are model-written fiction."""

from pathlib import Path

from orangecontrib.orngtext.errors import choose


def sample(name: str = "news-en") -> Path:
    """The path of a bundled sample corpus, a DocumentSet XML file.

    "news-en" holds English and "news-hr" Croatian news-style texts, each in four categories of
    equal size. Any other name raises a TextError that lists the samples.
    """
    files = sorted(Path(__file__).parent.glob("*.xml"))
    return choose("sample", name, {path.stem: path for path in files})
