"""A box of labelled controls, each bound to a setting."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from AnyQt.QtCore import Qt
from AnyQt.QtWidgets import QAbstractSpinBox, QCheckBox, QComboBox, QWidget
from Orange.widgets import gui
from Orange.widgets.widget import OWWidget

from orangecontrib.orngtext.languages import LANGUAGES
from orangecontrib.orngtext.widgets.base import choice_combo
from orangecontrib.orngtext.widgets.features import form_box

LANGUAGE_TITLES = {
    "": "Automatic",
    **{own.code: own.name for own in sorted(LANGUAGES.values(), key=lambda own: own.name)},
    "other": "Other",
}


@dataclass
class Form:
    """Every control calls `changed`, has its setting's tip, and is in the widget's `controls`."""

    widget: OWWidget
    title: str
    tips: Mapping[str, str]
    changed: Callable[[], object]

    def __post_init__(self) -> None:
        _, self.layout = form_box(self.widget.controlArea, self.title)

    def combo(self, label: str, setting: str, titles: dict[str, str]) -> QComboBox:
        combo = choice_combo(self.widget, setting, titles, self.changed)
        setattr(self.widget.controls, setting, combo)
        self.add(label, setting, combo)
        return combo

    def spin(
        self, label: str | QWidget, setting: str, least: float, most: float, step: float = 1
    ) -> QAbstractSpinBox:
        """It has decimals if `least` is a float."""
        options = {"spinType": float, "decimals": 2} if isinstance(least, float) else {}
        spin = gui.spin(
            None, self.widget, setting, least, most, step, callback=self.changed, **options
        )
        spin.setKeyboardTracking(False)
        spin.setAlignment(Qt.AlignRight)
        self.add(label, setting, spin)
        return spin

    def check(self, label: str, setting: str) -> None:
        self.layout.addRow(self.check_box(label, setting, self.tips[setting]))

    def check_box(self, label: str, setting: str, tip: str) -> QCheckBox:
        """One without a row of its own, to be another control's label."""
        return gui.checkBox(None, self.widget, setting, label, callback=self.changed, tooltip=tip)

    def add(self, label: str | QWidget, setting: str, field: QWidget) -> None:
        field.setToolTip(self.tips[setting])
        self.layout.addRow(label, field)
