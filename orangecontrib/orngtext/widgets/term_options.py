"""The settings and controls of Term Extraction."""

from Orange.widgets import gui
from Orange.widgets.settings import Setting

from orangecontrib.orngtext.core.terms.ranking import RANKINGS
from orangecontrib.orngtext.tables.terms import MAX_WORDS, Search, Thresholds
from orangecontrib.orngtext.widgets.features import FeatureWidget
from orangecontrib.orngtext.widgets.form import LANGUAGE_TITLES, Form

MEASURE_TITLES = {name: name[0].upper() + name[1:] if name.isalpha() else name for name in RANKINGS}
COLUMN_TIPS = {
    "Score": "What the terms are ranked by. A combined score above 0 is a likely term",
    "Cohesiveness": "How firmly the parts of a phrase hold together; 0 for a single word",
    "Relevancy": "How much more the documents use the term than the reference does",
    "Consensus": "How evenly the term is spread: 0 in one document, 1 in two, 2 in four",
    "Known": "1 for a term that is in the list of known terms",
}
TIPS = {
    "language": "Decides the stop words, the parts of speech and the general word frequencies",
    "measure": "Combined: the three scores, parts of speech, context and word shape together\n"
    "The others are single measures, for comparison. From MI on they rank only phrases",
    "min_count": "Automatic: 1, or more in a large corpus",
    "max_words": "The longest term, stop words included",
    "include_names": "People, places and organisations. Acronyms are always offered",
    "follow_known": "Cut the list where precision × recall on the known terms is highest",
    "top": "Keep no more than so many terms",
    "min_score": COLUMN_TIPS["Score"],
    "min_cohesiveness": COLUMN_TIPS["Cohesiveness"] + ", which always passes",
    "min_relevancy": COLUMN_TIPS["Relevancy"],
    "min_consensus": COLUMN_TIPS["Consensus"],
}
# The label, the range and the step.
LIMITS: dict[str, tuple[str, float, float, float]] = {
    "top": ("At most:", 1, 1_000_000, 50),
    "min_score": ("Min. score:", -1e6, 1e7, 0.1),
    "min_cohesiveness": ("Min. cohesiveness:", -1e6, 1e7, 50),
    "min_relevancy": ("Min. relevancy:", -1e6, 1e7, 50),
    "min_consensus": ("Min. consensus:", -1e6, 1e7, 0.1),
}


class TermOptions(FeatureWidget, openclass=True):  # type: ignore[call-arg]
    """A change of `options` calls `search`, and one of `thresholds` calls `recut`."""

    language: str = Setting("")
    measure: str = Setting("combined")
    min_count: int = Setting(0)
    max_words: int = Setting(Search.max_words)
    include_names: bool = Setting(True)
    follow_known: bool = Setting(True)
    use_top: bool = Setting(True)
    top: int = Setting(1000)
    use_min_score: bool = Setting(True)
    min_score: float = Setting(0.0)
    use_min_cohesiveness: bool = Setting(False)
    min_cohesiveness: float = Setting(100.0)
    use_min_relevancy: bool = Setting(False)
    min_relevancy: float = Setting(100.0)
    use_min_consensus: bool = Setting(False)
    min_consensus: float = Setting(1.0)

    def __init__(self) -> None:
        super().__init__()
        self.has_known = False
        form = Form(self, "Candidates", TIPS, self.search)
        form.combo("Language:", "language", LANGUAGE_TITLES)
        form.combo("Rank by:", "measure", MEASURE_TITLES)
        form.spin("Min. frequency:", "min_count", 0, 100_000).setSpecialValueText("Automatic")
        form.spin("Max. words:", "max_words", 1, MAX_WORDS)
        form.check("Include names", "include_names")

        form = Form(self, "Keep", TIPS, self.recut)
        form.check("Known terms set the threshold", "follow_known")
        for name, (label, least, most, step) in LIMITS.items():
            form.spin(form.check_box(label, f"use_{name}", TIPS[name]), name, least, most, step)
        tip = "Undo all ticking and unticking by hand"
        self.undo_button = gui.button(None, self, "Reset Ticks", autoDefault=False, tooltip=tip)
        form.layout.addRow(self.undo_button)
        self.add_weighting_box(self.controlArea)
        gui.rubber(self.controlArea)

    def search(self) -> None:
        """Find the candidates anew."""
        raise NotImplementedError

    def recut(self) -> None:
        """Apply the thresholds to the candidates that are there."""
        raise NotImplementedError

    @property
    def options(self) -> Search:
        language, min_count = self.language or None, self.min_count or None
        return Search(language, self.measure, min_count, self.max_words, self.include_names)

    @property
    def thresholds(self) -> Thresholds:
        limits = {name: getattr(self, name) for name in LIMITS if self._applies(name)}
        return Thresholds(**limits, by_known=self._is_overruled("min_score"))

    def enable_controls(self) -> None:
        self.controls.follow_known.setEnabled(self.has_known)
        for name in LIMITS:
            getattr(self.controls, f"use_{name}").setEnabled(not self._is_overruled(name))
            getattr(self.controls, name).setEnabled(self._applies(name))

    def option_facts(self) -> dict[str, object]:
        limits = [f"{LIMITS[n][0]} {getattr(self, n):g}" for n in LIMITS if self._applies(n)]
        if self._is_overruled("min_score"):
            limits.insert(0, "Set by the known terms")
        return {
            "Ranked by": MEASURE_TITLES[self.measure],
            "Max. words": self.max_words,
            "Names": "included" if self.include_names else "left out",
            "Thresholds": "; ".join(limits),
            "Values": self.weighting,
        }

    def _is_overruled(self, limit: str) -> bool:
        return limit in ("top", "min_score") and self.follow_known and self.has_known

    def _applies(self, limit: str) -> bool:
        return getattr(self, f"use_{limit}") and not self._is_overruled(limit)
