"""How fluid the biplot is: `python -m benchmarks.biplot_frames`.

A frame is timed from a mouse event to the end of the painting that it causes.
"""

import argparse
import os
import time
from itertools import pairwise

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import numpy as np
from AnyQt.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from AnyQt.QtGui import QMouseEvent, QWheelEvent
from AnyQt.QtWidgets import QApplication

from benchmarks.corpora import reuters
from orangecontrib import orngtext
from orangecontrib.orngtext.core.biplot.scene import ROWS
from orangecontrib.orngtext.widgets.owcorrespondenceanalysis import OWCorrespondenceAnalysis

FRAMES = 60


def enlarged(table, documents):
    """Documents drawn from the table, each with a random fifth of its words left out."""
    random = np.random.default_rng(0)
    large = table[random.integers(len(table), size=documents)].copy()
    with large.unlocked():
        large.X.data[:] = random.binomial(large.X.data.astype(int), 0.8)
    return large


def longest_stall(widget, action):
    """The longest wait of a 1 ms timer, from an action until the widget has finished its work."""
    loop, ticks = QEventLoop(), []

    def tick():
        ticks.append(time.perf_counter())
        if len(ticks) == 1:
            action()
        elif widget.task is None and not widget.side.digest_job.is_running:
            QApplication.processEvents()
            ticks.append(time.perf_counter())
            loop.quit()

    timer = QTimer(interval=1, timeout=tick)
    timer.start()
    loop.exec()
    timer.stop()
    return max(end - start for start, end in pairwise(ticks))


def send(widget, table):
    widget.set_documents(table)
    widget.handleNewSignals()


def timed(action):
    start = time.perf_counter()
    action()
    QApplication.processEvents()
    return time.perf_counter() - start


def mouse(plot, kind, point, button=Qt.NoButton):
    changed = Qt.NoButton if kind == QEvent.MouseMove else button
    QApplication.sendEvent(plot, QMouseEvent(kind, point, point, changed, button, Qt.NoModifier))


def frame_times(plot):
    """Of panning, zooming and hovering around the origin, where the crowd is densest."""
    centre = QPointF(*plot.drawn.view.origin)
    angles = np.linspace(0, 2 * np.pi, FRAMES)
    circle = [centre + 60 * QPointF(np.cos(angle) - 1, np.sin(angle)) for angle in angles]

    def hover(point):
        mouse(plot, QEvent.MouseMove, point)
        plot.describe(plot.hovered)

    def wheel(turn):
        still = Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
        QApplication.sendEvent(plot, QWheelEvent(centre, centre, QPoint(), QPoint(0, turn), *still))

    times = {"Hover": [timed(lambda p=p: hover(p)) for p in circle]}
    mouse(plot, QEvent.MouseButtonPress, centre, Qt.RightButton)
    times["Pan"] = [
        timed(lambda p=p: mouse(plot, QEvent.MouseMove, p, Qt.RightButton)) for p in circle
    ]
    mouse(plot, QEvent.MouseButtonRelease, centre, Qt.RightButton)
    turns = [60] * (FRAMES // 2) + [-60] * (FRAMES // 2)
    times["Zoom"] = [timed(lambda turn=turn: wheel(turn)) for turn in turns]
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=100_000)
    documents = parser.parse_args().documents
    application = QApplication([])
    widget = OWCorrespondenceAnalysis()
    widget.resize(1366, 720)
    widget.show()
    table = orngtext.bag_of_words(orngtext.Preprocess()(reuters()))

    print("| Measure | Result | Target |\n|---|---|---|")
    stall = longest_stall(widget, lambda: send(widget, table))
    print(f"| Longest stall when Reuters arrives, all words | {1000 * stall:.0f} ms | 200 ms |")
    stall = longest_stall(widget, lambda: widget.select({ROWS: np.arange(0, len(table), 2)}))
    print(f"| Longest stall on selecting half of Reuters | {1000 * stall:.0f} ms | 200 ms |")
    widget.select({})
    changes = []
    for axis in range(2, 12):
        longest_stall(widget, lambda: None)
        changes.append(timed(lambda axis=axis: widget.set_axes(axis, axis + 1)))
    print(f"| Change of axes on Reuters, median | {1000 * np.median(changes):.0f} ms | 100 ms |")

    widget.set_axes(1, 2)
    large = enlarged(orngtext.fss(table, "TDF", "MIN", 20, False), documents)
    longest_stall(widget, lambda: send(widget, large))
    for name, times in frame_times(widget.plot).items():
        rate, slowest = 1 / np.mean(times), 1000 * max(times)
        result = f"{rate:.0f} frames a second (slowest {slowest:.0f} ms)"
        print(f"| {name}, {documents:,} documents | {result} | 30 |")
    widget.onDeleteWidget()
    application.processEvents()


if __name__ == "__main__":
    main()
