"""Where each language's table comes from."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from orangecontrib.orngtext.languages.tags import A, N


@dataclass(frozen=True)
class Source:
    """The data for one language's table, and how far it is trusted."""

    analysers: tuple[str, ...]  # As package/direction.
    wordfreq: str
    spelling_lists: tuple[str, ...] = ()
    also: Mapping[str, int] = field(default_factory=dict)  # Further tags, by a reading's feature.
    declines_names: bool = False
    defers: bool = False  # The analyser is small, and overrules the library only on firm ground.
    surplus: float = 5  # So many times its expected frequency, a form has a reading not listed.


# Only packages whose licences allow GPL-3: see languages/data/README.md.
SOURCES = {
    "en": Source(
        ("eng-cat/eng-cat", "hbs-eng/eng-hbs"),
        "en",
        ("american-english-large", "british-english-large"),
    ),
    "fr": Source(("fra-cat/fra-cat",), "fr", ("french",)),
    "hr": Source(("hbs-eng/hbs-eng", "hbs-slv/hbs-slv"), "sh", also={"pp": A}, declines_names=True),
    "sl": Source(("hbs-slv/slv-hbs",), "sl", also={"pp": A}, declines_names=True, defers=True),
    "es": Source(("spa-arg/spa-arg",), "es", also={"adj": N, "pp": A}, defers=True, surplus=2),
    "pt": Source(("por-cat/por-cat",), "pt", also={"pp": A}),
}
