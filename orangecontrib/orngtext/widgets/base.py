"""What all our widgets share: background work that can be cancelled, and plain-text reports."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from html import escape
from time import monotonic
from typing import Any, TypeVar

from AnyQt.QtCore import QMargins, Qt
from AnyQt.QtGui import QColor, QPalette
from AnyQt.QtWidgets import QComboBox, QLabel, QStyle, QToolButton, QWidget
from Orange.widgets.utils.concurrent import ConcurrentWidgetMixin, TaskState
from Orange.widgets.widget import Msg, OWWidget
from orangewidget.utils import getmembers
from orangewidget.utils.signals import Output

from orangecontrib.orngtext.errors import TextError
from orangecontrib.orngtext.progress import Progress

T = TypeVar("T")

_PROGRESS_SECONDS = 0.1
_WINDOW_FRAME = QMargins(10, 40, 10, 10)


class Cancelled(Exception):
    """Raised in a worker whose result is no longer wanted."""


class TextWidget(OWWidget, ConcurrentWidgetMixin, openclass=True):  # type: ignore[call-arg]
    """A widget whose work runs in the background. A subclass calls `run`, and extends `reset`."""

    class Error(OWWidget.Error):
        failed = Msg("{}")

    class Warning(OWWidget.Warning):
        cancelled = Msg("Cancelled, so there is no output.")

    def __init__(self) -> None:
        OWWidget.__init__(self)
        ConcurrentWidgetMixin.__init__(self)
        self._job: tuple[Callable[[Progress], Any], Callable[[Any], object]] | None = None
        self._results: list[Any] = []
        self._stop_button = QToolButton(self, autoRaise=True, visible=False)
        self._stop_button.clicked.connect(self.stop_or_resume)
        self.statusBar().addPermanentWidget(self._stop_button)
        self._stop_button.hide()
        # Orange's dark palette leaves placeholders black.
        palette = QPalette()
        palette.setColor(QPalette.PlaceholderText, QColor("gray"))
        self.setPalette(palette)

    def run(self, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        """Call `work` in a thread, in place of any earlier work, and then `done` with its result.

        `work` must not touch the widget. `done` may call `run` again. After a `TextError`, the
        widget is reset and shows the message.
        """

        # Orange's futures lie in reference cycles, where a result or a traceback would keep
        # gigabytes alive until the next full collection. So they carry neither.
        results = self._results = []

        def task(state: TaskState) -> None:
            shown_at = monotonic()

            def progress(share: float) -> None:
                nonlocal shown_at
                if state.is_interruption_requested():
                    raise Cancelled
                # Each repaint of the bar takes Python's lock away from the work.
                if monotonic() > shown_at + _PROGRESS_SECONDS:
                    shown_at = monotonic()
                    state.set_progress_value(100 * share)

            with suppress(Cancelled):
                results.append(work(progress))

        self.Error.failed.clear()
        self.Warning.cancelled.clear()
        self._job = work, done
        self.start(task)
        self._offer("Cancel", "Stop the work in progress")

    def reset(self) -> None:
        """Stop any work and send None on every output. Subclasses also clear their views."""
        self.cancel()
        self._job, self._results = None, []
        self._stop_button.hide()
        self.Error.failed.clear()
        self.Warning.cancelled.clear()
        for _, output in getmembers(self.Outputs, Output):
            output.send(None)

    def fail(self, message: object) -> None:
        """Reset, and say why."""
        self.reset()
        self.Error.failed(message)

    def stop_or_resume(self) -> None:
        job, was_running = self._job, self.task is not None
        if was_running:
            self.reset()
            self._job = job
            self.Warning.cancelled()
            self._offer("Resume", "Start the cancelled work again")
        elif job:
            self.run(*job)

    def report_facts(self, title: str, items: Iterable[tuple[str, object]]) -> None:
        """`report_items` that shows values as typed, and skips those that are None or empty."""
        shown = [(name, escape(str(value))) for name, value in items if value not in (None, "")]
        self.report_items(title, shown)

    def setVisible(self, visible: bool) -> None:
        # Qt would open the window at two thirds of the screen, too little on a laptop.
        if visible and not self.testAttribute(Qt.WA_Resized):
            room = self.screen().availableGeometry().marginsRemoved(_WINDOW_FRAME)
            size = self.sizeHint().boundedTo(room.size())
            self.setGeometry(QStyle.alignedRect(Qt.LeftToRight, Qt.AlignCenter, size, room))
        super().setVisible(visible)

    def onDeleteWidget(self) -> None:
        self.shutdown()
        self._job = None
        super().onDeleteWidget()

    def on_done(self, result: object) -> None:
        """Orange forbids new work here, so `_on_task_done` takes the result."""

    def on_exception(self, ex: Exception) -> None:
        """See `on_done`."""

    def _on_task_done(self, future: Future[Any]) -> None:
        # The signal of work that was replaced may already be in the queue.
        if self.task is None or self.task.future is not future or self._job is None:
            return
        (_, done), self._job = self._job, None
        finished = self.task
        super()._on_task_done(future)
        # As our child, it would keep a failure's traceback for as long as the widget lives.
        finished.setParent(None)
        self._stop_button.hide()
        error = future.exception()
        if error is None:
            done(self._results.pop())
        elif isinstance(error, MemoryError):
            self.fail("There is not enough memory. Use fewer documents or terms.")
        else:
            self.fail(error)
            if not isinstance(error, TextError):
                raise error

    def _offer(self, action: str, tip: str) -> None:
        self._stop_button.setText(action)
        self._stop_button.setToolTip(tip)
        self._stop_button.show()


def plain_label(parent: QWidget, text: str = "") -> QLabel:
    """A wrapping label, added to the parent's layout, that never reads its text as HTML."""
    label = QLabel(text, parent, wordWrap=True, textFormat=Qt.PlainText)
    parent.layout().addWidget(label)
    return label


def choice_combo(
    widget: OWWidget, setting: str, titles: dict[str, str], changed: Callable[[], object]
) -> QComboBox:
    """A combo box that shows `titles` and keeps the chosen one's key in a setting."""
    combo = QComboBox(widget)
    for key, title in titles.items():
        combo.addItem(title, key)
    combo.setCurrentIndex(max(combo.findData(getattr(widget, setting)), 0))
    setattr(widget, setting, combo.currentData())
    combo.activated.connect(lambda: setattr(widget, setting, combo.currentData()))
    combo.activated.connect(lambda: changed())
    return combo


def plain_tooltip(text: str) -> str:
    """A tooltip that shows the text as typed."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>'


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 document`, `21,578 documents`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
