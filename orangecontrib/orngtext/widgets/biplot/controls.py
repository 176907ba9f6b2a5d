"""The widget's control area. Each control sets the setting that it is named after."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from AnyQt.QtCore import Qt
from AnyQt.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QMenu,
    QSlider,
    QWidget,
)
from Orange.data import Table, Variable
from Orange.widgets import gui

from orangecontrib.orngtext.tables.biplot.options import (
    AUTOMATIC,
    SCALINGS,
    STATISTICS,
    BiplotOptions,
)
from orangecontrib.orngtext.tables.biplot.views import default_categories
from orangecontrib.orngtext.tables.correspondence import MOST_AXES, Analysis, variable_of
from orangecontrib.orngtext.tables.vectoriser import term_value
from orangecontrib.orngtext.widgets.base import counted
from orangecontrib.orngtext.widgets.biplot.scree import ScreePlot

if TYPE_CHECKING:
    from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis

_SHARES = (0, 1, 2, 5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90, 100)
_TERMS = (0, 5, 10, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000, 1_000_000)
_LABELS = (0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150)
_SIZES = (50, 60, 70, 85, 100, 120, 140, 170, 200, 250)
_MOST_VARIABLES = 200


class Controls:
    def __init__(self, widget: "OWCorrespondenceAnalysis") -> None:
        self.widget = widget
        self.combos: dict[str, QComboBox] = {}
        self.sliders: dict[str, QSlider] = {}
        self._analysis_box()
        self._axes_box()
        self._points_box()
        self._show_box()
        gui.rubber(widget.controlArea)

    def _box(self, title: str) -> QFormLayout:
        form = QFormLayout(fieldGrowthPolicy=QFormLayout.AllNonFixedFieldsGrow)
        gui.widgetBox(self.widget.controlArea, title, orientation=form)
        form.setVerticalSpacing(3)
        return form

    def _analysis_box(self) -> None:
        widget, form = self.widget, self._box("Analysis")
        tip = "Analyse each document, or the sum of the documents in each category"
        form.addRow("Rows:", self._combo("group_by", tip, widget.analyse))
        count = gui.spin(None, widget, "axes_count", 2, MOST_AXES, callback=widget.analyse)
        count.setKeyboardTracking(False)
        count.setToolTip("How many axes are computed")
        form.addRow("Axes:", count)
        self.odd = gui.checkBox(
            None, widget, "set_aside_odd", "Set odd documents aside", callback=widget.analyse
        )
        self.odd.setToolTip(
            "A few unusual documents can capture a whole axis.\n"
            "Set aside, they are still drawn, but do not shape the axes."
        )
        form.addRow(self.odd)
        self.set_aside = gui.button(
            None, widget, "Set Aside", self.ask_what_to_set_aside, autoDefault=False
        )
        self.set_aside.setToolTip("Analyse again without the selected documents or terms (Delete)")
        self.restore = gui.button(None, widget, "Restore", widget.restore, autoDefault=False)
        self.restore.setToolTip("Bring back all that you have set aside")
        form.addRow(_row(self.set_aside, self.restore))

    def _axes_box(self) -> None:
        widget, form = self.widget, self._box("View")
        self.scree = ScreePlot(widget)
        self.scree.axes_chosen.connect(widget.set_axes)
        form.addRow(self.scree)
        self.find = gui.button(None, widget, "Find Views", widget.find_views, autoDefault=False)
        self.find.setToolTip("Rank the pairs of axes by how well they separate the categories")
        form.addRow(_row(*self.scree.spins, self.find))
        scaling = self._combo("scaling", "How documents and terms are scaled", widget.on_new_view)
        self._fill("scaling", [(name.capitalize(), name) for name in SCALINGS])
        for index, option in enumerate(SCALINGS.values()):
            scaling.setItemData(index, option.meaning, Qt.ToolTipRole)
        form.addRow("Scaling:", scaling)

    def _points_box(self) -> None:
        form = self._box("Points")
        for title, name, tip in (
            ("Colour:", "attr_colour", "The largest categories get a colour, and the others grey"),
            ("Shape:", "attr_shape", "A categorical variable"),
            ("Size:", "attr_size", "A numeric variable, or a statistic of the analysis"),
            ("Label:", "attr_label", "Automatic: groups and small tables have their rows' names"),
        ):
            form.addRow(title, self._combo(name, tip, self.widget.redraw))

    def _show_box(self) -> None:
        widget, form = self.widget, self._box("Show")
        most = "that contribute most to these two axes"
        for title, name, steps, unit, tip in (
            ("Documents:", "documents_shown", _SHARES, "%", f"Only the documents {most}"),
            ("Terms:", "terms_shown", _TERMS, "", f"Only the terms {most}"),
            (
                "Labels:",
                "labels_shown",
                _LABELS,
                "",
                "Zooming in shows more. Labels can be dragged.",
            ),
            ("Dot size:", "symbol_size", _SIZES, "%", "The size of the documents' symbols"),
        ):
            form.addRow(title, self._slider(name, steps, unit, tip))
        centroids = gui.checkBox(None, widget, "centroids", "Centroids", callback=widget.redraw)
        centroids.setToolTip("Mark and name the centre of each coloured category")
        grey = gui.checkBox(None, widget, "greyscale", "Greyscale", callback=widget.redraw)
        grey.setToolTip("For print: categories differ in shape and shade")
        form.addRow(_row(centroids, grey))

    def _combo(self, name: str, tip: str, changed: Callable[[], None]) -> QComboBox:
        self.combos[name] = combo = QComboBox(self.widget, toolTip=tip, minimumContentsLength=12)
        combo.setSizeAdjustPolicy(QComboBox.AdjustToMinimumContentsLengthWithIcon)

        def on_choice() -> None:
            setattr(self.widget, name, combo.currentData())
            changed()

        combo.activated.connect(on_choice)
        return combo

    def _slider(self, name: str, steps: Sequence[int], unit: str, tip: str) -> QHBoxLayout:
        slider = QSlider(
            Qt.Horizontal, self.widget, maximum=len(steps) - 1, pageStep=1, toolTip=tip
        )
        self.sliders[name] = slider
        label = QLabel(self.widget, alignment=Qt.AlignRight | Qt.AlignVCenter)
        label.setFixedWidth(label.fontMetrics().horizontalAdvance("10,000"))

        def show(value: int) -> None:
            label.setText("all" if value == _TERMS[-1] else f"{value:,}{unit}")

        def on_move(place: int) -> None:
            setattr(self.widget, name, steps[place])
            show(steps[place])
            self.widget.redraw()

        show(value := getattr(self.widget, name))
        slider.setValue(sum(step < value for step in steps))
        slider.valueChanged.connect(on_move)
        return _row(slider, label)

    def _fill(
        self, name: str, fixed: Sequence[tuple[str, str]], variables: Iterable[Variable] = ()
    ) -> None:
        """The setting keeps a name that the data lacks, since the next data may have it again."""
        combo = self.combos[name]
        combo.clear()
        for title, value in fixed:
            combo.addItem(title, value)
        for variable in variables:
            combo.addItem(gui.attributeIconDict[variable], variable.name, variable.name)
        combo.setCurrentIndex(max(combo.findData(getattr(self.widget, name)), 0))

    def chosen(self, name: str) -> str:
        return str(self.combos[name].currentData() or "")

    def options(self) -> BiplotOptions:
        widget = self.widget
        return BiplotOptions(
            axes=widget.axes,
            scaling=widget.scaling,
            colour=self.chosen("attr_colour") or None,
            shape=self.chosen("attr_shape") or None,
            size=self.chosen("attr_size") or None,
            label=self.chosen("attr_label") or None,
            documents=widget.documents_shown / 100,
            terms=widget.terms_shown,
            labels=widget.labels_shown,
            centroids=widget.centroids,
            category=widget.views_category or None,
            symbol_size=widget.symbol_size / 100,
            greyscale=widget.greyscale,
        )

    def categories(self, analysis: Analysis) -> Variable | None:
        """What Find Views separates: the colours, if those are categories."""
        colour = self.chosen("attr_colour")
        variable = None if colour in ("", AUTOMATIC) else variable_of(analysis.table, colour)
        is_usable = variable is not None and variable.is_discrete
        return variable if is_usable else default_categories(analysis)

    def ask_what_to_set_aside(self) -> None:
        """Only a selection of both documents and terms leaves a doubt."""
        widget = self.widget
        if widget.selection is None:
            return
        (keys, terms), analysis = widget.selection.analysed(), widget.selection.exploration.analysis
        if keys and terms:
            menu = QMenu(widget)
            menu.setAttribute(Qt.WA_DeleteOnClose)
            menu.addAction(
                counted(len(keys), analysis.row_noun), partial(widget.set_aside, keys, [])
            )
            menu.addAction(
                counted(len(terms), analysis.term_noun), partial(widget.set_aside, [], terms)
            )
            menu.addAction("Both", partial(widget.set_aside, keys, terms))
            menu.popup(self.set_aside.mapToGlobal(self.set_aside.rect().bottomLeft()))
        elif keys or terms:
            widget.set_aside(keys, terms)

    def offer_variables(self, table: Table | None) -> None:
        variables: list[Variable] = []
        if table is not None:
            domain = table.domain
            # Our terms are appended, so a table's own attributes are among the first.
            own = (v for v in domain.attributes[:_MOST_VARIABLES] if term_value(v) is None)
            variables = [*domain.class_vars, *domain.metas, *own]
        categorical = [variable for variable in variables if variable.is_discrete]
        numeric = [variable for variable in variables if variable.is_continuous]
        automatic, statistics = (
            ("Automatic", AUTOMATIC),
            [(f"({s[1:].capitalize()}", s) for s in STATISTICS],
        )
        self._fill("group_by", [("Documents", "")], categorical)
        self._fill("attr_colour", [automatic, ("(Same colour)", "")], categorical + numeric)
        self._fill("attr_shape", [("(Same shape)", "")], categorical)
        self._fill("attr_size", [("(Same size)", ""), *statistics], numeric)
        self._fill("attr_label", [automatic, ("(No labels)", "")], variables)

    def show_axes(self, analysis: Analysis | None, axes: tuple[int, int]) -> None:
        count = 0 if analysis is None else len(analysis.inertias)
        self.scree.show_axes(self.scree.shares[:0] if analysis is None else analysis.shares, axes)
        is_numbers = analysis is not None and not analysis.is_text
        self.combos["group_by"].setItemText(0, "As in the table" if is_numbers else "Documents")
        self.find.setEnabled(count > 1)
        self.odd.setEnabled(analysis is None or (analysis.is_text and analysis.group_by is None))


def _row(*parts: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(4)
    for part in parts:
        row.addWidget(part)
    return row
