"""The Text Feature Selection widget."""

from dataclasses import asdict
from functools import partial
from typing import Any

from AnyQt.QtCore import QSize, Qt
from AnyQt.QtWidgets import QLabel, QSplitter
from Orange.data import Table
from Orange.widgets import gui
from Orange.widgets.settings import Setting
from Orange.widgets.widget import Input, Msg

from orangecontrib.orngtext.core.selection import Step, Verdict
from orangecontrib.orngtext.tables.selection import DEFAULT_STEPS
from orangecontrib.orngtext.tables.selector import Effect, Selector, Trial
from orangecontrib.orngtext.widgets import resource
from orangecontrib.orngtext.widgets.base import counted, plain_label
from orangecontrib.orngtext.widgets.features import TermsWidget
from orangecontrib.orngtext.widgets.panes.histogram import HistogramPane
from orangecontrib.orngtext.widgets.panes.steps import TITLES, StepsEditor, describe, unit_of
from orangecontrib.orngtext.widgets.panes.table import Column, TablePane

SIZES = {
    "terms": "Terms",
    "occurrences": "Occurrences",
    "documents": "Documents",
    "empty": "Without terms",
}


class OWFeatureSelection(TermsWidget):
    name = "Text Feature Selection"
    description = "Remove rare or common terms, and short or long documents."
    icon = resource("icons", "FeatureSelection.svg")
    priority = 60
    keywords = "filter, trim, prune, document frequency, threshold, rare words, export"

    class Inputs:
        documents = Input("Documents", Table)

    class Warning(TermsWidget.Warning):
        little_left = Msg("{}")

    steps: list[dict[str, Any]] = Setting(
        [asdict(step) for step in DEFAULT_STEPS], schema_only=True
    )

    def __init__(self) -> None:
        super().__init__()
        self.data: Table | None = None
        self.selector: Selector | None = None
        self.trial: Trial | None = None

        self.editor = StepsEditor(self, [Step(**fields) for fields in self.steps])
        self.editor.changed.connect(self._on_steps)
        self.editor.current_changed.connect(self._show_effect)
        self.controlArea.layout().addWidget(self.editor, 1)
        self.sizes = QLabel(textFormat=Qt.RichText)
        gui.vBox(self.controlArea, "Result").layout().addWidget(self.sizes)

        self.caption = plain_label(self.mainArea)
        splitter = QSplitter(Qt.Vertical, self, childrenCollapsible=False)
        self.plot = HistogramPane(splitter)
        self.plot.dragged.connect(self._on_drag)
        self.plot.dropped.connect(self._on_drop)
        self.table = TablePane(splitter)
        splitter.setSizes([320, 240])
        self.mainArea.layout().addWidget(splitter, 1)
        self._show(None)

    def sizeHint(self) -> QSize:
        return QSize(960, 620)

    @Inputs.documents
    def set_documents(self, data: Table | None) -> None:
        self.data, self.selector = data, None
        self._show(None)
        self.apply()

    def _on_steps(self) -> None:
        self.steps = [asdict(step) for step in self.editor.steps]
        self.apply()

    def apply(self) -> None:
        if self.data is None:
            self.reset()
        elif self.selector is None:
            self.run(partial(Selector.of, self.data), self._take_selector)
        else:
            self.run(partial(self.selector.trial, tuple(self.editor.steps)), self._finish)

    def _take_selector(self, selector: Selector) -> None:
        self.selector = selector
        self.apply()

    def _finish(self, trial: Trial) -> None:
        if trial.built is None:
            self.fail(trial.shortage)
        else:
            self.send_features(trial.built)
        # Also when nothing is left, since the histogram shows where the threshold should be.
        self._show(trial)

    def reset(self) -> None:
        super().reset()
        self._show(None)

    def _show(self, trial: Trial | None) -> None:
        self.trial = trial
        self.Warning.little_left.clear()
        if trial and trial.built and trial.shortage:
            self.Warning.little_left(trial.shortage)
        self.sizes.setText(_sizes_html(trial))
        self.editor.show_effects(trial.effects if trial else ())
        self._show_effect()

    def _show_effect(self) -> None:
        if (effect := self.editor.effect) is None:
            self.plot.show_histogram(None)
            self.table.clear()
            self.caption.setText("" if self.editor.steps else "With no steps, everything stays.")
            return
        step, values = effect.step, effect.verdict.values
        unit = unit_of(step).capitalize()
        self.plot.show_histogram(
            effect.histogram, f"{TITLES[step.measure]} ({step.measure})", f"{unit}s"
        )
        style = ",.0f" if effect.histogram.is_whole else ",.3f"
        measure = Column(step.measure, values, style, bar=True, tip=TITLES[step.measure])
        self.table.set_columns([Column(unit, effect.names), measure])
        self._show_verdict(step, step.cut(effect.verdict), effect.verdict)

    def _show_verdict(self, step: Step, cut: float, verdict: Verdict) -> None:
        self.plot.show_cut(cut, step.keeps_high, verdict.kept)
        self.table.set_dimmed(~verdict.kept)
        total = counted(len(verdict.kept), unit_of(step))
        self.caption.setText(f"{describe(step)}: {verdict.kept.sum():,} of {total} stay")

    def _on_drag(self, cut: float) -> None:
        if effect := self.editor.effect:
            self._show_verdict(
                _moved(effect, cut), cut, effect.step.cut_at(cut, effect.verdict.values)
            )

    def _on_drop(self, cut: float) -> None:
        if effect := self.editor.effect:
            self.editor.replace_current(_moved(effect, cut))

    def send_report(self) -> None:
        if self.trial is None or self.selector is None:
            return
        facts = {"Features": str(self.selector.features)}
        for number, effect in enumerate(self.trial.effects, 1):
            left = f"{effect.left:,} of {len(effect.names):,} left"
            facts[f"Step {number}"] = f"{describe(effect.step)} ({left})"
        self.report_facts("", facts.items())
        self.report_raw("Result", _sizes_html(self.trial, width=""))
        if self.editor.effect:
            self.report_plot(f"Step {self.editor.list.currentRow() + 1}", self.plot.getPlotItem())


def _moved(effect: Effect, cut: float) -> Step:
    return effect.step.moved_to(cut, effect.verdict.values)


def _sizes_html(trial: Trial | None, width: str = "100%") -> str:
    rows = [["", "Before", "After"]]
    for field, title in SIZES.items():
        sizes = (trial.before, trial.after) if trial else ()
        rows.append([title, *([f"{getattr(size, field):,.0f}" for size in sizes] or "––")])
    line = '<tr><td>{}</td><td align="right">{}</td><td align="right"><b>{}</b></td></tr>'
    return f'<table width="{width}">{"".join(line.format(*row) for row in rows)}</table>'
