"""The Term Extraction widget."""

from functools import partial

from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QComboBox, QFormLayout
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg, Output

from orangecontrib.orngtext.core.terms.ranking import RANKINGS
from orangecontrib.orngtext.languages import LANGUAGES, get_language
from orangecontrib.orngtext.tables.refit import Built
from orangecontrib.orngtext.tables.term_features import TermChoice, build_term_features
from orangecontrib.orngtext.tables.terms import MAX_WORDS, Glossary, Search, Thresholds, find_terms
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.features import FeatureWidget, form_box
from orangecontrib.orngtext.widgets.panes.phrases import PhrasesPane

AUTOMATIC = ""
TIPS = {
    "Score": "What the terms are ranked by. A combined score above 0 is a likely term",
    "Cohesiveness": "How firmly the parts of a phrase hold together; 0 for a single word",
    "Relevancy": "How much more the documents use the term than the reference does",
    "Consensus": "How evenly the term is spread: 0 in one document, 1 in two, 2 in four",
    "Known": "1 for a term that is in the list of known terms",
}
LIMITS = {
    "top": ("At most:", "Keep no more than so many terms"),
    "min_score": ("Min. score:", TIPS["Score"]),
    "min_cohesiveness": ("Min. cohesiveness:", TIPS["Cohesiveness"] + ", which always passes"),
    "min_relevancy": ("Min. relevancy:", TIPS["Relevancy"]),
    "min_consensus": ("Min. consensus:", TIPS["Consensus"]),
}
SET_BY_KNOWN = "top", "min_score"
_FORMS_SHOWN = 12


class OWTermExtraction(FeatureWidget):
    name = "Term Extraction"
    description = "Make the glossary of a specialised corpus."
    icon = resource("icons", "TermExtraction.svg")
    priority = 100
    keywords = "terminology, glossary, keywords, domain, c-value, key phrases"

    class Inputs:
        documents = Input("Documents", Table, default=True)
        reference = Input("Reference Documents", Table)
        known = Input("Known Terms", Table)

    class Outputs(FeatureWidget.Outputs):
        selected = Output("Selected Documents", Table, dynamic=False)

    class Warning(FeatureWidget.Warning):
        doubtful = Msg("{}")
        no_candidates = Msg("No terms were found. Add documents, or lower the least frequency.")
        none_kept = Msg("No term is kept. Lower the thresholds, or tick some terms.")

    language: str = Setting(AUTOMATIC)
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
    choices: dict[str, bool] = Setting({}, schema_only=True)
    selection: list[str] = Setting([], schema_only=True)

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.reference: Table | None = None
        self.known: Table | None = None
        self.glossary: Glossary | None = None
        self._add_candidates_box()
        self._add_keep_box()
        self.add_weighting_box(self.controlArea)
        gui.rubber(self.controlArea)

        self.summary = plain_label(self.mainArea)
        self.pane = PhrasesPane(self, "term")
        self.mainArea.layout().addWidget(self.pane, 1)
        self.forms = plain_label(self.pane.concordance)
        self.pane.ticks_changed.connect(self._on_ticks)
        self.pane.selection_changed.connect(self._on_selection)
        self.undo_button.clicked.connect(self.pane.forget_choices)
        self.reset()

    def sizeHint(self) -> QSize:
        return QSize(1220, 660)

    def _add_candidates_box(self) -> None:
        _, form = form_box(self.controlArea, "Candidates")
        languages = sorted((language.name, code) for code, language in LANGUAGES.items())
        tip = "Decides the stop words, the parts of speech and the general word frequencies"
        items = [("Automatic", AUTOMATIC), *languages, ("Other", "other")]
        self.language_combo = self._add_combo(form, "Language:", "language", items, tip)
        tip = (
            "Combined: the three scores, parts of speech, context and word shape together\n"
            "The others are single measures, for comparison. From MI on they rank only phrases"
        )
        items = [
            (name[0].upper() + name[1:] if name.isalpha() else name, name) for name in RANKINGS
        ]
        self.measure_combo = self._add_combo(form, "Rank by:", "measure", items, tip)
        for label, setting, least, most, tip in (
            ("Min. frequency:", "min_count", 0, 100_000, "Automatic: 1, or more in a large corpus"),
            ("Max. words:", "max_words", 1, MAX_WORDS, "The longest term, stop words included"),
        ):
            spin = gui.spin(
                None, self, setting, least, most, callback=self.search, keyboardTracking=False
            )
            spin.setAlignment(Qt.AlignRight)
            spin.setToolTip(tip)
            form.addRow(label, spin)
        self.controls.min_count.setSpecialValueText("Automatic")
        tip = "People, places and organisations. Acronyms are always offered"
        form.addRow(
            gui.checkBox(
                None, self, "include_names", "Include names", callback=self.search, tooltip=tip
            )
        )

    def _add_combo(
        self, form: QFormLayout, label: str, setting: str, items: list[tuple[str, str]], tip: str
    ) -> QComboBox:
        combo = QComboBox(self, toolTip=tip)
        for text, value in items:
            combo.addItem(text, value)
        combo.setCurrentIndex(max(combo.findData(getattr(self, setting)), 0))
        setattr(self, setting, combo.currentData())
        combo.activated.connect(lambda: setattr(self, setting, combo.currentData()))
        combo.activated.connect(lambda: self.search())
        form.addRow(label, combo)
        return combo

    def _add_keep_box(self) -> None:
        _, form = form_box(self.controlArea, "Keep")
        label = "Known terms set the threshold"
        tip = "Cut the list where precision × recall on the known terms is highest"
        form.addRow(
            gui.checkBox(None, self, "follow_known", label, callback=self.recut, tooltip=tip)
        )
        for name, (label, tip) in LIMITS.items():
            check = gui.checkBox(None, self, f"use_{name}", label, callback=self.recut, tooltip=tip)
            if name == "top":
                spin = gui.spin(None, self, name, 1, 1_000_000, 50, callback=self.recut)
            else:
                step = 50 if name in ("min_cohesiveness", "min_relevancy") else 0.1
                spin = gui.doubleSpin(
                    None, self, name, -1e6, 1e7, step, decimals=2, callback=self.recut
                )
            spin.setKeyboardTracking(False)
            spin.setAlignment(Qt.AlignRight)
            spin.setToolTip(tip)
            form.addRow(check, spin)
        tip = "Undo all ticking and unticking by hand"
        self.undo_button = gui.button(None, self, "Reset Ticks", autoDefault=False, tooltip=tip)
        form.addRow(self.undo_button)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data = data

    @Inputs.reference
    def set_reference(self, data: Table | None) -> None:
        self.reference = data

    @Inputs.known
    def set_known(self, data: Table | None) -> None:
        self.known = data

    def handleNewSignals(self) -> None:
        self.search()

    @property
    def options(self) -> Search:
        language, min_count = self.language or None, self.min_count or None
        return Search(language, self.measure, min_count, self.max_words, self.include_names)

    @property
    def thresholds(self) -> Thresholds:
        limits = {name: getattr(self, name) for name in LIMITS if self._applies(name)}
        return Thresholds(**limits, by_known=self._is_overruled("min_score"))

    @property
    def _has_known(self) -> bool:
        known = self.glossary.agreement() if self.glossary else None
        return known is not None and known.matched > 0

    def _is_overruled(self, limit: str) -> bool:
        return limit in SET_BY_KNOWN and self.follow_known and self._has_known

    def _applies(self, limit: str) -> bool:
        return getattr(self, f"use_{limit}") and not self._is_overruled(limit)

    def search(self) -> None:
        """Find the candidates anew."""
        if self.data is None:
            self.reset()
            return
        self._clear_view()
        work = partial(find_terms, self.data, self.options, self.reference, self.known)
        self.run(work, self._show)

    def recut(self) -> None:
        """Apply the thresholds to the candidates that are there."""
        self._enable_controls()
        if self.glossary is not None:
            self.pane.set_cut(self.glossary.cut(self.thresholds))
        self.rebuild()

    def rebuild(self) -> None:
        if self.glossary is None:
            # A search that is under way goes on to this step by itself.
            if self.task is None:
                self.search()
            return
        assert self.pane.table.ticked is not None
        kept = self.glossary.take(self.pane.table.ticked)
        self._describe(kept)
        choice = TermChoice(
            self.options, self.reference, self.known, self.thresholds, dict(self.choices)
        )
        self.run(partial(build_term_features, kept, choice, self.weighting), self._send)

    def reset(self) -> None:
        super().reset()
        self._clear_view()
        self.summary.setText("No documents." if self.data is None else "No terms.")

    def _clear_view(self) -> None:
        self.glossary = None
        self.pane.clear()
        self.forms.hide()
        self.summary.setText("Looking for terms…")
        self.language_combo.setItemText(0, "Automatic")
        for message in self.Warning.doubtful, self.Warning.no_candidates, self.Warning.none_kept:
            message.clear()
        self._enable_controls()

    def _show(self, glossary: Glossary) -> None:
        if not len(glossary.terms):
            self.reset()
            self.Warning.no_candidates()
            return
        self.glossary = glossary
        if not self.language:
            self.language_combo.setItemText(0, f"Automatic: {self._language_name(glossary)}")
        self.Warning.doubtful(" ".join(glossary.doubts), shown=bool(glossary.doubts))
        cut = glossary.cut(self.thresholds)
        self.pane.show_phrases(glossary.marked(), cut, self.choices, self.selection, tips=TIPS)
        self._enable_controls()
        self._show_selection()
        self.rebuild()

    def _send(self, built: Built | None) -> None:
        if self.glossary is None:  # Cancelled and resumed, so the list has to come back too.
            self.search()
            return
        self.Warning.none_kept(shown=built is None)
        if built is not None:
            self.send_features(built)
            return
        self._keep(None)
        for output in self.Outputs.documents, self.Outputs.terms, self.Outputs.preprocessor:
            output.send(None)

    def _describe(self, kept: Glossary) -> None:
        against = "general word frequencies"
        if self.reference is not None:
            against = counted(len(self.reference), "reference document")
        documents = counted(len(kept.terms.corpus.table), "document")
        lines = [f"{documents} in {self._language_name(kept)}, compared with {against}."]
        if kept.min_count > 1:
            lines[0] += f" Terms occur at least {kept.min_count:,} times."
        if known := kept.agreement():
            lines.append(
                f"Precision {known.precision:.0%}, recall {known.recall:.0%}: "
                f"{known.matched:,} of the {known.kept:,} kept are known. The documents have "
                f"{known.present:,} of {counted(known.listed, 'known term')}."
            )
        self.summary.setText("\n".join(lines))

    @staticmethod
    def _language_name(glossary: Glossary) -> str:
        return get_language(glossary.terms.corpus.recipe.language).name

    def _enable_controls(self) -> None:
        self.controls.follow_known.setEnabled(self._has_known)
        for name in LIMITS:
            getattr(self.controls, f"use_{name}").setEnabled(not self._is_overruled(name))
            getattr(self.controls, name).setEnabled(self._applies(name))
        self.undo_button.setEnabled(bool(self.choices) and self.glossary is not None)

    def _on_ticks(self) -> None:
        self.choices = dict(self.pane.choices)
        self._enable_controls()
        self.rebuild()

    def _on_selection(self) -> None:
        self.selection = list(self.pane.selection)
        self._show_selection()

    def _show_selection(self) -> None:
        self.Outputs.selected.send(self.pane.selected_documents())
        rows, forms = self.pane.table.selected, []
        if self.glossary is not None and len(rows) == 1:
            [forms] = self.glossary.terms.take(slice(rows[0], rows[0] + 1)).variants()
        more = ", …" if len(forms) > _FORMS_SHOWN else ""
        self.forms.setText(f"Forms: {', '.join(forms[:_FORMS_SHOWN])}{more}")
        self.forms.setVisible(len(forms) > 1)

    def send_report(self) -> None:
        if self.glossary is None:
            return
        limits = [f"{LIMITS[n][0]} {getattr(self, n):g}" for n in LIMITS if self._applies(n)]
        if self._is_overruled("min_score"):
            limits.insert(0, "Set by the known terms")
        facts = {
            "Corpus": self.summary.text().replace("\n", " "),
            "Ranked by": self.measure_combo.currentText(),
            "Max. words": self.max_words,
            "Names": "included" if self.include_names else "left out",
            "Thresholds": "; ".join(limits),
            "Values": self.weighting,
            "Result": self.pane.summary.text(),
        }
        self.report_facts("", facts.items())
        self.report_raw("Glossary", self.pane.table.as_html(50))
