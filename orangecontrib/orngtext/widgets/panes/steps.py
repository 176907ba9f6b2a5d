"""The list of selection steps, and the controls that change one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from AnyQt.QtCore import QSignalBlocker, QSize, Qt
from AnyQt.QtCore import pyqtSignal as Signal
from AnyQt.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QListWidget,
    QPushButton,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)
from Orange.widgets import gui

from orangecontrib.orngtext.core.selection import MEASURES, Step
from orangecontrib.orngtext.tables.selection import DEFAULT_STEPS
from orangecontrib.orngtext.tables.selector import Effect
from orangecontrib.orngtext.widgets.features import form_box

TITLES = {
    "TF": "Occurrences of a term",
    "TDF": "Documents with a term",
    "RAND": "Random number of a term",
    "WF": "Occurrences in a document",
    "NF": "Different terms in a document",
}
_OPERATORS = {"MIN": "Low values (MIN)", "MAX": "High values (MAX)"}
_UNITS = {False: "A value of the measure", True: "Per cent to remove"}
_NEW_STEP = Step("NF", "MIN", 1)


def unit_of(step: Step) -> str:
    return "term" if step.of_features else "document"


def describe(step: Step) -> str:
    """`Remove terms with TDF below 3`."""
    if step.share:
        end = "lowest" if step.keeps_high else "highest"
        return f"Remove the {100 * step.threshold:g}% of {unit_of(step)}s {end} in {step.measure}"
    side = "below" if step.keeps_high else "above"
    return f"Remove {unit_of(step)}s with {step.measure} {side} {step.threshold:,.10g}"


class StepsEditor(QWidget):
    """`changed` follows an edit of `steps`, and `current_changed` the choice of another one."""

    changed = Signal()
    current_changed = Signal()

    def __init__(self, parent: QWidget, steps: Sequence[Step]) -> None:
        super().__init__(parent)
        self.steps = list(steps)
        self._effects: Sequence[Effect] = ()
        QVBoxLayout(self).setContentsMargins(0, 0, 0, 0)
        self._add_list()
        self._add_controls()
        self._refresh(0)

    def _add_list(self) -> None:
        box = gui.vBox(self, "Steps, in order")
        self.list = _ShortList(box, spacing=2, wordWrap=True)
        self.list.currentRowChanged.connect(self._on_current)
        box.layout().addWidget(self.list)
        row = gui.hBox(box).layout()
        actions: dict[str, tuple[str, Callable[[], None]]] = {
            "+": ("Add a step", self._add),
            "−": ("Remove the selected step", self._remove),
            "↑": ("Apply the step earlier", lambda: self._move(-1)),
            "↓": ("Apply the step later", lambda: self._move(1)),
        }
        self.buttons = {}
        for text, (tip, action) in actions.items():
            self.buttons[text] = button = QToolButton(text=text, toolTip=tip, accessibleName=tip)
            button.setMinimumWidth(28)
            button.clicked.connect(action)
            row.addWidget(button)
        self.reset_button = QPushButton("Reset", autoDefault=False)
        self.reset_button.setToolTip("Go back to the default, which suits correspondence analysis")
        self.reset_button.clicked.connect(lambda: self._commit(DEFAULT_STEPS, 0))
        row.addStretch()
        row.addWidget(self.reset_button)

    def _add_controls(self) -> None:
        self.controls, self._form = form_box(self, "Selected step")
        self.measure, self.operator, self.unit = QComboBox(), QComboBox(), QComboBox()
        for place, (name, measure) in enumerate(MEASURES.items()):
            self.measure.addItem(f"{TITLES[name]} ({name})", name)
            self.measure.setItemData(place, measure.meaning.capitalize(), Qt.ToolTipRole)
        for combo, options in ((self.operator, _OPERATORS), (self.unit, _UNITS)):
            for key, label in options.items():
                combo.addItem(label, key)
        self.threshold = QDoubleSpinBox(keyboardTracking=False, alignment=Qt.AlignRight)
        self.seed = QSpinBox(maximum=999_999, keyboardTracking=False, alignment=Qt.AlignRight)
        self.measure.setToolTip("Counts are used, even if the table is weighted")
        self.threshold.setToolTip("What has exactly this value stays")
        self.seed.setToolTip("Another seed gives another random choice of terms")
        self._form.addRow("Measure:", self.measure)
        self._form.addRow("Remove:", self.operator)
        self._form.addRow("Given as:", self.unit)
        self._form.addRow("Threshold:", self.threshold)
        self._form.addRow("Seed:", self.seed)
        self.measure.activated.connect(self._on_measure)
        self.operator.activated.connect(lambda: self._edit(operator=self.operator.currentData()))
        self.unit.activated.connect(self._on_unit)
        self.threshold.valueChanged.connect(self._on_threshold)
        self.seed.valueChanged.connect(lambda seed: self._edit(seed=seed))

    @property
    def current(self) -> Step | None:
        return self.steps[self.list.currentRow()] if self.steps else None

    @property
    def effect(self) -> Effect | None:
        """What the selected step did, if that is known."""
        row = self.list.currentRow()
        return self._effects[row] if 0 <= row < len(self._effects) else None

    def show_effects(self, effects: Sequence[Effect]) -> None:
        self._effects = effects
        self._label_steps()

    def replace_current(self, step: Step) -> None:
        row = self.list.currentRow()
        self._commit([*self.steps[:row], step, *self.steps[row + 1 :]], row)

    def _edit(self, **changes: object) -> None:
        if self.current:
            self.replace_current(replace(self.current, **changes))  # type: ignore[arg-type]

    def _on_measure(self) -> None:
        step, measure = self.current, self.measure.currentData()
        if step and not step.share and (measure == "RAND") != (step.measure == "RAND"):
            # A threshold for counts would remove every random number, and the other way round.
            self._edit(measure=measure, threshold=0.5, share=True)
        else:
            self._edit(measure=measure)

    def _on_unit(self) -> None:
        """Keep the cut where it is, as far as the other unit allows."""
        step, effect, share = self.current, self.effect, self.unit.currentData()
        if step is None or share == step.share:
            return
        other = replace(step, share=share, threshold=0.5 if share else 1)
        if effect and effect.step == step and effect.left:
            other = other.moved_to(round(step.cut(effect.verdict), 2), effect.verdict.values)
        self.replace_current(other)

    def _on_threshold(self, value: float) -> None:
        self._edit(threshold=round(value / 100, 4) if self.unit.currentData() else value)

    def _add(self) -> None:
        self._commit([*self.steps, _NEW_STEP], len(self.steps))

    def _remove(self) -> None:
        row = self.list.currentRow()
        self._commit([*self.steps[:row], *self.steps[row + 1 :]], row)

    def _move(self, by: int) -> None:
        row, steps = self.list.currentRow(), list(self.steps)
        steps.insert(row + by, steps.pop(row))
        self._commit(steps, row + by)

    def _commit(self, steps: Sequence[Step], row: int) -> None:
        self.steps, self._effects = list(steps), ()
        self._refresh(row)
        self.changed.emit()

    def _refresh(self, row: int) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([""] * len(self.steps))
            self.list.setCurrentRow(min(row, len(self.steps) - 1))
        self._label_steps()
        self._show_current()

    def _label_steps(self) -> None:
        lefts = [f"{e.left:,} of {len(e.names):,} left" for e in self._effects]
        for row, step in enumerate(self.steps):
            self.list.item(row).setText(f"{describe(step)}\n{lefts[row] if lefts else ' '}")

    def _on_current(self) -> None:
        self._show_current()
        self.current_changed.emit()

    def _show_current(self) -> None:
        row, step = self.list.currentRow(), self.current or DEFAULT_STEPS[0]
        self.controls.setEnabled(row >= 0)
        self.buttons["−"].setEnabled(row >= 0)
        self.buttons["↑"].setEnabled(row > 0)
        self.buttons["↓"].setEnabled(0 <= row < len(self.steps) - 1)
        self.measure.setCurrentIndex(self.measure.findData(step.measure))
        self.operator.setCurrentIndex(self.operator.findData(step.operator))
        self.unit.setCurrentIndex(self.unit.findData(step.share))
        is_random = step.measure == "RAND"
        for part in (self.seed, self._form.labelForField(self.seed)):
            part.setVisible(is_random)
        with QSignalBlocker(self.threshold), QSignalBlocker(self.seed):
            self.seed.setValue(step.seed)
            self.threshold.setDecimals(2 if step.share or is_random or step.threshold % 1 else 0)
            self.threshold.setMaximum(100 if step.share else 1 if is_random else 999_999_999)
            self.threshold.setSingleStep(0.05 if is_random and not step.share else 1)
            self.threshold.setSuffix(" %" * step.share)
            self.threshold.setValue(step.threshold * (100 if step.share else 1))


class _ShortList(QListWidget):
    def sizeHint(self) -> QSize:
        return QSize(280, 120)
