"""The settings and controls of Word N-grams."""

from collections.abc import Mapping

from AnyQt.QtCore import QSignalBlocker, Qt
from AnyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QRadioButton,
    QWidget,
)
from Orange.widgets import gui
from Orange.widgets.settings import Setting

from orangecontrib.orngtext.core.localmaxs import GLUES, MAX_LENGTH, RULES, LocalMaxs
from orangecontrib.orngtext.core.measures import MEASURES
from orangecontrib.orngtext.core.patterns import PATTERNS, pattern_name
from orangecontrib.orngtext.tables.candidates import Filter, Scoring
from orangecontrib.orngtext.tables.phrase_choice import Cut
from orangecontrib.orngtext.tables.searches import AnyLength, FixedLength, Names, Search
from orangecontrib.orngtext.widgets.base import choice_combo
from orangecontrib.orngtext.widgets.features import FeatureWidget, form_box

ANY_LENGTH, ENTITIES = "any", "entities"
LENGTHS = {str(n): f"{n} words" for n in PATTERNS}
LENGTHS |= {ANY_LENGTH: "Any length (LocalMaxs)", ENTITIES: "Named entities"}
MODES = {"alone": "Phrases alone", "beside": "Phrases and words", "merged": "Phrases replace words"}
MEASURE_NAMES = {
    "FREQ": "Frequency",
    "MI": "Mutual information (MI)",
    "MI'": "MI with frequency (MI')",
    "DICE": "Dice (DICE)",
    "CHI": "Chi-square (CHI)",
    "LL": "Log-likelihood (LL)",
}
# Customary values; 10.83 is chi-square's for p = 0.001.
THRESHOLDS = {"FREQ": 4, "MI": 3, "MI'": 6, "logDice": 7, "t-score": 2, "CHI": 10.83, "LL": 10.83}
THRESHOLDS |= {"DICE": 0.1}

TIPS = {
    "length": "Phrases of a fixed number of words, expressions of any length that hold together\n"
    "better than their neighbours, or runs of capitalised words",
    "measure": "LL, t-score and frequency favour common phrases;\n"
    "MI, Dice and chi-square favour words that seldom occur apart",
    "pattern": "How the measure, made for two words, is taken of more. The default is best at\n"
    "finding nearly all collocations; G2 and G5 often give a cleaner top of the list",
    "glue": "How the hold between an expression's words is measured",
    "rule": "original: the glue is a peak among the expressions one word shorter and longer\n"
    "improved: it is above their mean",
    "max_length": "The most words in an expression",
    "min_count": "Phrases that occur less often are left out. No score changes",
    "min_documents": "Phrases in fewer documents are left out. No score changes",
    "pos_filter": "Keep only phrases whose words can be in one of these orders",
    "pos_patterns": "N noun, A adjective, V verb, X linking word such as 'of', O other\n"
    "Clear the field to go back to the language's own patterns",
    "drop_fragments": "Leave out what nearly always stands inside a longer phrase,\n"
    "name or quantity, as 'York Stock' does",
    "best": "Tick this many phrases from the top of the list",
    "threshold": "Tick the phrases that score more than this. Each measure has its own threshold",
    "mode": "Which columns are added: only the phrases, the words as well,\n"
    "or the words that are left once each phrase has taken the place of its own",
}


class OptionsWidget(FeatureWidget, openclass=True):  # type: ignore[call-arg]
    """Its controls amount to a `search` and a `cut`, and every change calls `rebuild`."""

    length: str = Setting("2")
    measure: str = Setting("LL")
    pattern: str = Setting("")
    glue: str = Setting("SCP")
    rule: str = Setting("original")
    max_length: int = Setting(7)
    min_count: int = Setting(3)
    min_documents: int = Setting(1)
    pos_filter: bool = Setting(True)
    pos_patterns: dict[str, str] = Setting({}, schema_only=True)
    drop_fragments: bool = Setting(True)
    use_threshold: bool = Setting(False)
    best: int = Setting(500)
    thresholds: dict[str, float] = Setting({})
    mode: str = Setting("alone")

    def __init__(self) -> None:
        super().__init__()
        self.language_patterns: tuple[str, ...] = ()
        self.fields: dict[str, QWidget] = {}
        self._labels: dict[str, QWidget] = {}

        _, form = form_box(self.controlArea, "Phrases")
        self._add_combo(form, "Length:", "length", LENGTHS)
        self._add_combo(form, "Measure:", "measure", {m: MEASURE_NAMES.get(m, m) for m in MEASURES})
        self._add_combo(form, "Pattern:", "pattern", {self.pattern: ""})
        self._add_combo(form, "Glue:", "glue", {name: name for name in GLUES})
        self._add_combo(form, "Rule:", "rule", {name: name for name in RULES})
        self._add(form, "Longest:", "max_length", self._spin("max_length", 2, MAX_LENGTH))

        _, form = form_box(self.controlArea, "Filter")
        self._add(form, "Min. frequency:", "min_count", self._spin("min_count"))
        self._add(form, "Min. documents:", "min_documents", self._spin("min_documents"))
        patterns = QLineEdit(placeholderText="automatic")
        patterns.editingFinished.connect(self._on_patterns)
        self._add(form, self._check("pos_filter", "Parts of speech:"), "pos_patterns", patterns)
        self._add(form, None, "drop_fragments", self._check("drop_fragments", "Drop fragments"))

        _, form = form_box(self.controlArea, "Keep")
        self.by_rank, self.by_score = QRadioButton("Best:"), QRadioButton("Score above:")
        threshold = QDoubleSpinBox(minimum=-1e6, maximum=1e9, decimals=3, keyboardTracking=False)
        threshold.setStepType(QDoubleSpinBox.AdaptiveDecimalStepType)
        threshold.setAlignment(Qt.AlignRight)
        threshold.valueChanged.connect(self._on_threshold)
        self._add(form, self.by_rank, "best", self._spin("best"))
        self._add(form, self.by_score, "threshold", threshold)
        self.by_score.toggled.connect(lambda on: self.set_options(use_threshold=on))

        _, form = form_box(self.controlArea, "Features")
        self._add_combo(form, "Columns:", "mode", MODES)
        self.add_weighting_box(self.controlArea)
        gui.rubber(self.controlArea)
        # While every control is shown, so that the area is wide enough for any of them.
        self.controlArea.setMinimumWidth(self.controlArea.sizeHint().width())
        self.show_options()

    @property
    def scoring(self) -> Scoring | None:
        """None unless the phrases have a fixed length."""
        if not self.length.isdigit():
            return None
        n = int(self.length)
        return Scoring.of(n, self.measure, self.pattern if self.pattern in PATTERNS[n] else None)

    @property
    def search(self) -> Search:
        """Raises a `TextError` if the part-of-speech patterns cannot be read."""
        counts = self.min_count, self.min_documents
        if scoring := self.scoring:
            pos = self.pos_filter and (self.pos_patterns.get(self.length) or True)
            return FixedLength(Filter.of(scoring.n, *counts, pos, self.drop_fragments), scoring)
        if self.length == ENTITIES:
            return Names(*counts)
        method = LocalMaxs(self.glue, self.rule, self.max_length, self.min_count)
        return AnyLength(method, self.min_documents)

    @property
    def cut(self) -> Cut:
        return Cut(threshold=self._threshold()[1]) if self.use_threshold else Cut(self.best)

    def set_options(self, **settings: object) -> None:
        for name, value in settings.items():
            setattr(self, name, value)
        self.show_options()
        self.rebuild()

    def show_options(self) -> None:
        """Bring the controls in line with the settings."""
        scoring = self.scoring
        n = scoring.n if scoring else 0
        shown = dict.fromkeys(("measure", "pos_patterns", "drop_fragments"), n > 0)
        shown |= dict.fromkeys(("glue", "rule", "max_length"), self.length == ANY_LENGTH)
        for name, is_shown in (shown | {"pattern": n > 2}).items():
            self.fields[name].setVisible(is_shown)
            self._labels[name].setVisible(is_shown)
        if scoring:
            patterns = {name: f"{name}: {each.summary}" for name, each in PATTERNS[n].items()}
            default = f"Default ({pattern_name(n, scoring.measure)})"
            _fill(self.fields["pattern"], {"": default, **patterns})
            field = self.fields["pos_patterns"]
            if not field.isModified():
                field.setText(self.pos_patterns.get(self.length) or self._own_patterns())
                field.setCursorPosition(0)
        for name, field in self.fields.items():
            if isinstance(field, QComboBox):
                field.setCurrentIndex(max(field.findData(getattr(self, name)), 0))
        self.fields["pos_patterns"].setEnabled(self.pos_filter)
        with QSignalBlocker(self.by_score):
            (self.by_score if self.use_threshold else self.by_rank).setChecked(True)
        self.fields["best"].setEnabled(not self.use_threshold)
        self.fields["threshold"].setEnabled(self.use_threshold)
        with QSignalBlocker(self.fields["threshold"]):
            self.fields["threshold"].setValue(self._threshold()[1])

    def _threshold(self) -> tuple[str, float]:
        """The name of the scale that the scores are on, and its threshold."""
        if scoring := self.scoring:
            scale = f"{scoring.measure}, scaled" if scoring.is_heuristic else scoring.measure
        else:
            scale = ENTITIES if self.length == ENTITIES else f"{self.glue} glue"
        return scale, self.thresholds.get(scale, THRESHOLDS.get(scale, 0))

    def _on_threshold(self, value: float) -> None:
        self.set_options(thresholds=self.thresholds | {self._threshold()[0]: value})

    def _own_patterns(self) -> str:
        return " ".join(p for p in self.language_patterns if str(len(p)) == self.length)

    def _on_patterns(self) -> None:
        field = self.fields["pos_patterns"]
        field.setModified(False)
        typed = " ".join(field.text().upper().split())
        typed = "" if typed == self._own_patterns() else typed
        if typed == self.pos_patterns.get(self.length, ""):
            self.show_options()
        else:
            self.set_options(pos_patterns=self.pos_patterns | {self.length: typed})

    def _add(
        self, form: QFormLayout, label: QWidget | str | None, name: str, field: QWidget
    ) -> None:
        form.addRow(*([field] if label is None else [label, field]))
        self.fields[name], self._labels[name] = field, form.labelForField(field) or field
        self._labels[name].setMinimumHeight(field.sizeHint().height())
        for widget in field, self._labels[name]:
            widget.setToolTip(widget.toolTip() or TIPS[name])

    def _add_combo(self, form: QFormLayout, label: str, name: str, items: dict[str, str]) -> None:
        combo = choice_combo(self, name, items, self.set_options)
        combo.setMinimumContentsLength(17)
        combo.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)
        self._add(form, label, name, combo)

    def _spin(self, name: str, least: int = 1, most: int = 1_000_000) -> QWidget:
        spin = gui.spin(
            None, self, name, least, most, callback=self.rebuild, keyboardTracking=False
        )
        spin.setAlignment(Qt.AlignRight)
        return spin

    def _check(self, name: str, label: str) -> QCheckBox:
        return gui.checkBox(None, self, name, label, callback=self.set_options, tooltip=TIPS[name])


def _fill(combo: QComboBox, items: Mapping[str, str]) -> None:
    combo.clear()
    for key, label in items.items():
        combo.addItem(label, key)
    combo.view().setMinimumWidth(combo.view().sizeHintForColumn(0))
