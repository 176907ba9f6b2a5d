import threading
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize
from unittest.mock import patch
from xml.etree import ElementTree

import numpy as np
import pytest
from AnyQt.QtCore import QEvent, QPoint, QPointF, Qt, QUrl
from AnyQt.QtGui import QColor, QImage, QMouseEvent, QPainter, QPalette, QWheelEvent
from AnyQt.QtSvg import QSvgRenderer
from AnyQt.QtTest import QTest
from AnyQt.QtWidgets import QApplication, QMenu, QToolTip
from pypdf import PdfReader

from orangecontrib import orngtext
from orangecontrib.orngtext.core.biplot.scene import NEW, ROWS, TERMS
from orangecontrib.orngtext.tables.biplot import results
from orangecontrib.orngtext.widgets.biplot.export import WRITERS
from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis
from orangecontrib.orngtext.widgets.owtextdistance import OWTextDistance
from tests.canvas import CanvasTest
from tests.helpers import documents, numbers
from tests.widgets.driver import Driver, cells, pick

DIALOG = "orangewidget.utils.filedialogs.open_filename_dialog_save"
M = [[4, 1, 0], [1, 3, 1], [0, 1, 4]]


@cache
def news(min_documents=3):
    table = orngtext.Preprocess()(orngtext.load(orngtext.sample("news-en")))
    return orngtext.bag_of_words(table, min_documents=min_documents)


def with_a_stranger():
    random = np.random.default_rng(0)
    topics = ["tea", "milk", "sugar", "cup"], ["cup", "goal", "match", "team"]
    texts = [" ".join(random.choice(topics[i % 2], 12)) for i in range(100)]
    return orngtext.bag_of_words(documents(*texts, "tea" + " zebra" * 20))


def pixels(image):
    image = image.scaled(90, 70, transformMode=Qt.SmoothTransformation)
    image = image.convertToFormat(QImage.Format_RGB32)
    return np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8).astype(int)


class TestOWCorrespondenceAnalysis(Driver):
    def setUp(self):
        self.widget = self.create_widget(OWCorrespondenceAnalysis)
        self.show()

    def show(self):
        self.widget.resize(1300, 700)
        self.widget.show()
        self.plot, self.side = self.widget.plot, self.widget.side

    def settle(self):
        self.output()
        jobs = self.side.digest_job, self.side.context_job, self.side.views.job
        self.process_events(lambda: not any(job.is_running for job in jobs), timeout=30_000)

    def at(self, kind, index):
        x, y = self.plot.drawn.view.pixels(self.plot.scene.clouds[kind].xy[[index]])
        return QPoint(round(x[0]), round(y[0]))

    def move(self, point, button=Qt.NoButton):
        place = QPointF(point), QPointF(self.plot.mapToGlobal(point))
        event = QMouseEvent(QEvent.MouseMove, *place, Qt.NoButton, button, Qt.NoModifier)
        QApplication.sendEvent(self.plot, event)

    def drag(self, *points, button=Qt.LeftButton, keys=Qt.NoModifier):
        QTest.mousePress(self.plot, button, keys, points[0])
        for point in points[1:]:
            self.move(point, button)
        QTest.mouseRelease(self.plot, button, keys, points[-1])

    def select_half(self, side, keys=Qt.NoModifier):
        """Drags a rectangle over all that is left or right of the origin."""
        view = self.plot.drawn.view
        corner = QPoint(self.plot.width() - 1 if side == "right" else 1, self.plot.height() - 1)
        self.drag(corner, QPoint(round(view.origin[0]), round(view.box.top)), keys=keys)

    def click_legend(self, text, keys=Qt.NoModifier):
        box = next(box for box, entry in self.plot.drawn.legend if entry.text == text)
        QTest.mouseClick(self.plot, Qt.LeftButton, keys, QPoint(*map(round, box.centre)))

    def label(self, text):
        return next(label for label in self.plot.drawn.labels if label.text == text)

    def column(self, channel, name):
        return [str(row[name]) for row in self.output(channel)]

    # Selecting

    def test_a_rectangle_selects_documents_and_terms(self):
        self.send(news())
        self.select_half("right")
        x = self.output("Documents").get_column("Axis 1")
        chosen = self.output("Documents").get_column("Selected") == 1
        assert chosen[x > 0.01].all()
        assert not chosen[x < -0.01].any()
        assert self.output().ids.tolist() == news().ids[chosen].tolist()
        terms = self.output("Terms")
        assert "match" in terms.get_column("term")[terms.get_column("Selected") == 1]

    def test_a_lasso_selects_what_it_surrounds(self):
        self.send(numbers(M))
        QTest.keyClick(self.plot, Qt.Key_L)
        first, last = self.at(ROWS, 0), self.at(ROWS, 2)
        up, out = QPoint(0, 14), QPoint(14 if first.x() > last.x() else -14, 0)
        self.drag(first + out + 2 * up, first + out - up, last - out - up, last - out + 2 * up)
        assert self.column("Documents", "Selected") == ["Yes", "No", "Yes"]

    def test_modifiers_make_extend_and_shrink_groups(self):
        self.send(news())
        self.click_legend("sport")
        self.click_legend("science", Qt.ShiftModifier)
        self.click_legend("culture", Qt.ControlModifier)
        pairs = zip(self.column(None, "category"), self.column(None, "Group"), strict=True)
        assert set(pairs) == {("sport", "G1"), ("science", "G2"), ("culture", "G2")}
        assert set(self.column("Documents", "Selected")) == {"G1", "G2", "Unselected"}
        self.click_legend("sport", Qt.AltModifier)
        assert set(self.column(None, "Group")) == {"G1"}
        QTest.keyClick(self.plot, Qt.Key_Escape)
        assert self.output() is None

    def test_a_selection_outlasts_saving_new_features_and_sorting(self):
        self.send(news())
        self.select_half("right")
        names = set(self.column(None, "name"))
        self.reopen()
        self.send(news(5)[::-1])
        assert set(self.column(None, "name")) == names
        assert self.send(with_a_stranger()) is None

    def test_selecting_a_group_sends_its_documents(self):
        self.send(news())
        pick(self.widget.panel.combos["group_by"], "category")
        assert self.column("Groups", "name") == ["culture", "economy", "science", "sport"]
        QTest.mouseClick(self.plot, Qt.LeftButton, pos=self.at(ROWS, 3))
        assert self.column(None, "category") == ["sport"] * 38

    def test_the_panel_follows_the_selection(self):
        self.send(news())
        self.click_legend("economy")
        self.settle()
        expected = orngtext.key_terms(self.widget.analysis, category="economy", top=1)[0]
        term, inside = str(expected["term"]), int(expected["inside"])
        assert cells(self.side.terms)[0][:2] == [term, str(inside)]
        self.side.setCurrentIndex(1)
        self.settle()
        assert self.side.context.model.rowCount() == inside
        assert "background-color" in self.side.documents.toHtml()
        excerpt = self.side.digest.excerpts[0]
        self.side.documents.anchorClicked.emit(QUrl(f"fold:{excerpt.document}"))
        text = " ".join(self.widget.analysis.texts[excerpt.document].split())
        assert text in " ".join(self.side.documents.toPlainText().split())

    def test_the_selection_can_be_set_aside_and_restored(self):
        self.send(numbers([*M, [9, 0, 9]]))
        QTest.mouseClick(self.plot, Qt.LeftButton, pos=self.at(ROWS, 3))
        QTest.keyClick(self.plot, Qt.Key_Delete)
        assert self.output("Inertia").get_column("inertia") == pytest.approx([0.64, 0.16])
        self.reopen()
        self.send(numbers([*M, [9, 0, 9]]))
        assert self.column("Documents", "Status")[3] == "set aside"
        self.widget.panel.restore.click()
        assert set(self.column("Documents", "Status")) == {"active"}

    def test_setting_aside_a_mixed_selection_asks_what_is_meant(self):
        self.send(news())
        self.select_half("right")
        self.widget.panel.set_aside.click()
        menu = next(menu for menu in self.widget.findChildren(QMenu) if menu.isVisible())
        menu.actions()[1].trigger()
        menu.close()
        assert "set aside" in self.column("Terms", "Status")
        assert "set aside" not in self.column("Documents", "Status")

    def test_too_much_set_aside_can_be_undone(self):
        self.send(numbers(M))
        self.widget.select({ROWS: np.arange(3)})
        self.widget.panel.set_aside.click()
        assert self.output("Inertia") is None
        self.widget.panel.restore.click()
        assert len(self.output("Inertia")) == 2

    # Looking

    def test_hovering_names_every_point_as_typed(self):
        table = documents("<b>tea</b> &amp; milk", "<b>tea</b> &amp; milk", "rum tea", "rum gin")
        self.send(orngtext.bag_of_words(table))
        self.move(self.at(ROWS, 0))
        self.process_events(QToolTip.isVisible)
        for part in "d0", "d1", "&lt;b&gt;tea&lt;/b&gt; &amp;amp; milk":
            assert part in QToolTip.text()
        assert "d3" not in QToolTip.text()

    def test_a_dragged_label_stays_until_it_is_double_clicked(self):
        self.send(news())

        def grip():
            return QPoint(*map(round, self.label("price").box.centre))

        def offset():
            return np.subtract(self.label("price").box.centre, self.label("price").anchor)

        moved = np.add(offset(), (150, -90))
        self.drag(grip(), grip() + QPoint(20, -20), grip() + QPoint(150, -90))
        assert offset() == pytest.approx(moved)
        assert self.output() is None
        self.reopen()
        self.show()
        self.send(news())
        assert offset() == pytest.approx(moved)
        QTest.mouseDClick(self.plot, Qt.LeftButton, pos=grip())
        assert np.hypot(*offset()) < 80

    def test_the_wheel_zooms_the_right_button_pans_and_home_returns(self):
        self.send(news())
        home, fixed = self.plot.drawn.view, self.at(ROWS, 0)
        before = {label.text for label in self.plot.drawn.labels}
        still = Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
        wheel = QWheelEvent(QPointF(fixed), QPointF(fixed), QPoint(), QPoint(0, 480), *still)
        QApplication.sendEvent(self.plot, wheel)
        assert self.plot.drawn.view.scale == pytest.approx(home.scale * 1.25**4)
        assert (self.at(ROWS, 0) - fixed).manhattanLength() <= 2
        assert len({label.text for label in self.plot.drawn.labels} - before) > 20
        fixed = self.at(ROWS, 0)
        self.drag(fixed, fixed + QPoint(30, -40), button=Qt.RightButton)
        assert self.at(ROWS, 0) == fixed + QPoint(30, -40)
        QTest.keyClick(self.plot, Qt.Key_Home)
        assert self.plot.drawn.view == home
        QTest.keyClick(self.plot, Qt.Key_Plus)
        assert self.plot.drawn.view.origin == pytest.approx(home.origin)

    def test_keys_and_the_scree_plot_choose_the_axes(self):
        self.send(news())
        steps = (Qt.Key_Left, (1, 2)), (Qt.Key_Right, (3, 2)), (Qt.Key_Up, (3, 4))
        for key, axes in (*steps, (Qt.Key_PageDown, (5, 6))):
            QTest.keyClick(self.plot, key)
            assert self.widget.axes == axes
        scree = self.widget.panel.scree
        QTest.mouseClick(scree, Qt.LeftButton, pos=scree.slot(9).center().toPoint())
        QTest.mouseClick(scree, Qt.RightButton, pos=scree.slot(2).center().toPoint())
        assert (self.plot.scene.x.title[:6], self.plot.scene.y.title[:6]) == ("Axis 9", "Axis 2")
        self.widget.panel.scree.spins[1].setValue(9)
        assert self.widget.axes == (2, 9)
        self.send(numbers(M))
        assert self.widget.axes == (1, 2)

    def test_find_views_goes_to_the_best(self):
        self.send(news())
        self.widget.panel.find.click()
        self.settle()
        assert self.widget.axes == orngtext.find_views(self.widget.analysis)[0].axes
        pick(self.side.views.category, "culture")
        self.settle()
        assert self.widget.axes == orngtext.find_views(self.widget.analysis, "culture")[0].axes
        self.send(numbers(M))
        self.settle()
        assert "no categories" in self.side.views.caption.text()

    def test_find_views_starts_with_the_categories_that_have_colours(self):
        categories = [f"c{i}" for i in range(14) for _ in range(2 + i)]
        texts = news().get_column("text")[: len(categories)]
        self.send(orngtext.bag_of_words(documents(*texts, categories=categories), min_documents=3))
        for choice, largest in ("11 largest", 11), ("All", None):
            pick(self.side.views.category, choice)
            self.settle()
            assert self.side.views.views == orngtext.find_views(
                self.widget.analysis, largest=largest
            )

    def test_search_shows_a_hidden_term_or_a_document(self):
        self.send(news())
        self.widget.panel.sliders["terms_shown"].setValue(0)
        search = self.widget.explorer.toolbar.search
        search.setText("Museum")
        assert self.label("museum").point[0] == TERMS
        name = self.widget.analysis.row_names[7]
        search.setText(name)
        assert self.label(name).point == (ROWS, 7)

    def test_odd_documents_are_hollow_explained_and_one_click_from_back(self):
        self.send(with_a_stranger())
        assert self.column("Documents", "Status")[-2:] == ["active", "odd"]
        cloud, summary = self.plot.scene.clouds[ROWS], self.widget.explorer.summary
        assert cloud.markers[cloud.styles[100]].fill is None
        assert "1 odd document would capture" in summary.text()
        assert "1 was made supplementary" in self.report()
        summary.linkActivated.emit("odd")
        assert set(self.column("Documents", "Status")) == {"active"}
        assert "Set them aside" in summary.text()

    def test_a_subset_stands_out(self):
        self.send(news())
        self.send(news()[:5], "Document Subset")
        cloud = self.plot.scene.clouds[ROWS]
        opacities = np.array([cloud.markers[style].opacity for style in cloud.styles])
        assert opacities[:5].min() > 2 * opacities[5:].max()

    def test_the_plot_follows_a_dark_theme_but_pictures_stay_white(self):
        self.send(news())
        palette = self.widget.palette()
        palette.setColor(QPalette.Base, QColor(30, 30, 30))
        palette.setColor(QPalette.Text, QColor(240, 240, 240))
        self.widget.setPalette(palette)
        search = self.widget.explorer.toolbar.search.palette()
        assert (
            search.placeholderText().color().lightness() > 200 > search.base().color().lightness()
        )
        assert self.plot.grab().toImage().pixelColor(1, 1) == QColor(30, 30, 30)
        assert self.widget.explorer.picture().render(1)[0].pixelColor(1, 1) == QColor(255, 255, 255)

    def test_it_fits_a_small_screen(self):
        self.send(news())
        assert self.widget.sizeHint().width() <= 1366
        assert self.widget.controlArea.sizeHint().height() <= 640

    # Inputs and exports

    def test_new_documents_are_projected_without_a_new_analysis(self):
        self.send(news())
        analysis = self.widget.analysis
        self.send(documents(analysis.texts[4], "zzz"), "New Documents")
        assert self.widget.analysis is analysis
        assert self.at(NEW, 0) == self.at(ROWS, 4)
        assert self.column("New Documents", "Status") == ["supplementary", "empty"]
        assert "1 new document" in self.messages("Information")[0]
        self.send(numbers(M), "New Documents")
        assert "no text column" in self.messages("Warning")[0]
        assert self.output("New Documents") is None
        assert self.plot.scene is not None

    def test_new_documents_can_be_selected_read_and_saved(self):
        new = documents("The museum shows a painting, a painting", "A telescope in orbit")
        self.send(news())
        self.send(new, "New Documents")
        QTest.mouseClick(self.plot, Qt.LeftButton, pos=self.at(NEW, 0))
        self.settle()
        assert self.column("New Documents", "Selected") == ["Yes", "No"]
        assert cells(self.side.terms)[0][:2] == ["painting", "2"]
        assert "The museum shows" in self.side.documents.toPlainText()
        assert not self.widget.panel.set_aside.isEnabled()
        self.side.documents.anchorClicked.emit(QUrl(f"find:{len(news())}"))
        assert self.label("d0").font.bold
        self.click_legend("new documents")
        assert self.column("New Documents", "Selected") == ["Yes", "Yes"]
        QTest.mouseClick(self.plot, Qt.LeftButton, Qt.AltModifier, self.at(NEW, 0))
        self.reopen()
        self.send(news())
        self.send(new, "New Documents")
        assert self.column("New Documents", "Selected") == ["No", "Yes"]
        self.send(new[:0], "New Documents")
        assert len(self.output("New Documents")) == 0

    def test_a_table_with_one_axis_still_draws(self):
        self.send(numbers([[3, 1], [1, 3]]))
        assert self.plot.scene.clouds[ROWS].xy == pytest.approx(np.array([[0.5, 0], [-0.5, 0]]))
        self.select_half("left")
        self.settle()
        assert self.column("Documents", "Selected") == ["No", "Yes"]
        assert "Axis 1 (100.0% of the inertia)" in self.report()

    def test_empty_rows_and_missing_values_get_a_notice(self):
        self.send(numbers([*M, [0, np.nan, 0]]))
        assert len(self.output("Documents")) == 4
        assert any("count as 0" in message for message in self.messages("Information"))
        assert any("1 row" in message for message in self.messages("Information"))

    def test_bad_input_gets_a_message_and_no_output(self):
        for table, cause in (
            (documents("a"), "no features"),
            (news()[:0], "two rows"),
            (numbers([[1, -1], [2, 2]]), "negative"),
        ):
            self.send(news())
            self.send(table)
            assert cause in self.messages("Error")[0]
            assert self.output("Terms") is self.plot.scene is None

    def test_disconnecting_in_mid_run_clears_everything(self):
        self.send(news())
        self.select_half("left")
        self.send_signal("Documents", news(5), widget=self.widget)
        self.send(None)
        self.settle()
        assert [self.output(o.name) for o in self.widget.get_signals("outputs")] == [None] * 6
        assert self.plot.scene is None
        assert cells(self.side.terms) == []
        with pytest.raises(orngtext.TextError, match="no biplot"):
            self.widget.save_figure("a.png")

    def test_terms_without_their_text_can_still_be_explored(self):
        table = news()
        self.send(
            table.transform(type(table.domain)(table.domain.attributes, table.domain.class_vars))
        )
        self.click_legend("sport")
        self.side.setCurrentIndex(1)
        self.settle()
        assert len(cells(self.side.terms)) > 100
        assert "no text column" in self.side.context_caption.text()

    def test_exported_files_open_and_look_like_the_screen(self):
        self.send(news())
        self.plot.zoom(2)
        folder = Path(self.enterContext(TemporaryDirectory()))
        for suffix in "png", "svg", "pdf":
            writer = next(w for w in WRITERS if (f".{suffix}",) == w.EXTENSIONS)
            with patch(DIALOG, return_value=(str(folder / f"a.{suffix}"), writer, "")):
                self.widget.save_graph()
        screen = self.plot.grab().toImage()
        png, svg = QImage(str(folder / "a.png")), QImage(screen.size(), QImage.Format_RGB32)
        with QPainter(svg) as painter:
            QSvgRenderer(str(folder / "a.svg")).render(painter)
        assert png.width() == round(screen.width() * 300 / 96)
        ink = np.abs(pixels(screen) - 255).mean()
        for image in png, svg:
            assert np.abs(pixels(image) - pixels(screen)).mean() < ink / 3

        labels = {label.text for label in self.plot.drawn.labels}
        assert labels <= set(ElementTree.parse(folder / "a.svg").getroot().itertext())
        [page] = PdfReader(folder / "a.pdf").pages
        assert float(page.mediabox.width) == pytest.approx(0.75 * screen.width(), abs=1)
        text = normalize("NFKC", page.extract_text())
        assert [label for label in labels if label not in text] == []

    def test_the_report_has_the_plot_the_methods_and_names_as_typed(self):
        table = documents("a b", "b c c", "c a", categories=["<b>", "&amp;", "x"])
        self.send(orngtext.bag_of_words(table))
        pick(self.widget.panel.combos["group_by"], "category")
        self.settle()
        self.widget.select({ROWS: np.array([1])})
        self.widget.panel.set_aside.click()
        self.settle()
        for part in "data:image/png", "no preprocessing", "set aside: &lt;b&gt;":
            assert part in self.report()


class TestOnTheCanvas(CanvasTest):
    def test_a_selection_reaches_the_next_widget(self):
        biplot, distance = self.flow.add(OWCorrespondenceAnalysis), self.flow.add(OWTextDistance)
        self.flow.link(biplot, distance)
        biplot.set_documents(news())
        biplot.handleNewSignals()
        self.flow.wait()
        biplot.select({ROWS: np.array([3, 5])})
        assert self.flow.output(distance).row_items.ids.tolist() == news().ids[[3, 5]].tolist()

    def test_only_linked_outputs_are_built_and_never_on_the_canvas_thread(self):
        threads, build = [], results.with_metas

        def watched(*arguments):
            threads.append(threading.current_thread())
            return build(*arguments)

        self.enterContext(patch.object(results, "with_metas", watched))
        biplot, distance = self.flow.add(OWCorrespondenceAnalysis), self.flow.add(OWTextDistance)
        biplot.set_documents(news())
        biplot.handleNewSignals()
        self.flow.wait()
        assert threads == []
        self.flow.link(biplot, distance, "Documents")
        self.flow.wait()
        biplot.select({ROWS: np.array([3])})
        biplot.analyse()
        biplot.select({ROWS: np.array([5])})
        selected = self.flow.output(distance).row_items.get_column("Selected")
        assert np.flatnonzero(selected).tolist() == [5]
        assert len(threads) >= 2
        assert threading.main_thread() not in threads
