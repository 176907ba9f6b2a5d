"""Every widget, shown in a real workflow: the time from input to output, and its longest stall."""

import pkgutil
import time
from functools import partial
from itertools import pairwise

from AnyQt.QtCore import Qt, QTimer, qInstallMessageHandler
from Orange.data import Table
from Orange.widgets.widget import Output, OWWidget

from benchmarks.corpora import DATA
from benchmarks.harness import Race, Runner
from orangecontrib import orngtext
from orangecontrib.orngtext.tables.selection import DEFAULT_STEPS, apply_steps
from orangecontrib.orngtext.widgets.app.workflow import Workflow, offscreen_application

LIMITED = ("small", "reuters", "croatian", "chinese")


class Source(OWWidget):
    name = "Source"

    class Outputs:
        documents = Output("Documents", Table)


def raw(job):
    return job.table


def preprocessed(job):
    return orngtext.Preprocess(job.language)(job.table)


def words(job):
    return orngtext.bag_of_words(preprocessed(job))


def selected(job):
    return apply_steps(words(job), DEFAULT_STEPS)[0]


def shown(name):
    offscreen_application()
    qInstallMessageHandler(lambda *_: None)  # Offscreen, Qt complains of every window.
    flow = Workflow()
    widget = flow.add(pkgutil.resolve_name(f"orangecontrib.orngtext.widgets.{name.lower()}:{name}"))
    widget.show()
    return flow, widget


def waiting_for_input(name, make_input, job):
    flow, widget = shown(name)
    source = flow.add(Source)
    flow.link(source, widget)
    flow.wait()
    return flow, widget, partial(source.Outputs.documents.send, make_input(job))


def waiting_for_path(job):
    flow, widget = shown("OWTextFile")
    flow.wait()
    path = DATA / "reuters21578" if len(job.table) > 1000 else orngtext.sample()
    return flow, widget, partial(widget.open_path, path)


def answer(prepared):
    """Starts the work and waits for it. A timer's late ticks show how long the canvas stood."""
    flow, _, start = prepared
    ticks = [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    start()
    flow.wait()
    timer.stop()
    stall = max(later - earlier for earlier, later in pairwise([*ticks, time.perf_counter()]))
    return "; ".join([f"longest stall {1000 * stall:.0f} ms", *flow.messages("Error")])


def longest_wait_to_cancel(prepared):
    """Cancel takes effect at the worker's next progress report, so this is the longest gap."""
    flow, widget, start = prepared
    gaps, run = [0.0], widget.run

    def watched(work, progress):
        reports = [time.perf_counter()]
        try:
            return work(lambda share: (reports.append(time.perf_counter()), progress(share)))
        finally:
            gaps.extend(b - a for a, b in pairwise([*reports, time.perf_counter()]))

    widget.run = lambda work, done: run(partial(watched, work), done)
    return f"{answer((flow, widget, start))}; Cancel within {1000 * max(gaps):.0f} ms"


def race(title, name, make_input, **options):
    prepare = partial(waiting_for_input, name, make_input)
    return Race(f"{title} widget", Runner(longest_wait_to_cancel, prepare), **options)


RACES = [
    Race(
        "Text File widget",
        Runner(longest_wait_to_cancel, waiting_for_path),
        corpora=("small", "reuters"),
    ),
    race("Text Preprocess", "OWPreprocess", raw),
    race("Bag of Words", "OWBagOfWords", preprocessed),
    race("Letter N-grams", "OWLetterNgram", raw),
    race("Word N-grams", "OWWordNgram", preprocessed),
    race("Text Feature Selection", "OWFeatureSelection", words),
    race("Text Distance", "OWTextDistance", selected, corpora=LIMITED),
    race("Text Correspondence Analysis", "OWCorrespondenceAnalysis", selected),
    race("Document Clusters", "OWDocumentClusters", preprocessed),
    race("Term Extraction", "OWTermExtraction", raw),
    race("Thesaurus", "OWThesaurus", raw),
]
