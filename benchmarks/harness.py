"""Races between our code and its peers. Every run has a fresh process, so no cache helps it."""

import gc
import importlib
import multiprocessing
import pickle
import re
import tempfile
import time
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from Orange.data import Table

from benchmarks.corpora import CORPORA
from orangecontrib import orngtext
from orangecontrib.orngtext.tables.recipe import forget_corpora

OURS = "OrngText"


@dataclass(frozen=True)
class Job:
    """A table of raw documents, and the code of their language."""

    table: Table
    language: str


@dataclass(frozen=True)
class Runner:
    """`run` is timed on what `prepare` makes of the job, which is not timed."""

    run: Callable[[Any], object]
    prepare: Callable[[Job], Any] = lambda job: job


@dataclass(frozen=True)
class Race:
    """A module named speed_*.py lists its races in `RACES`.

    `targets` are the least ratios of a peer's time to ours on Reuters. On the large corpus only
    our side runs. Each side first runs on the bundled sample, which loads libraries and languages.
    """

    name: str
    ours: Runner
    peers: Mapping[str, Runner] = field(default_factory=dict)
    targets: Mapping[str, float] = field(default_factory=dict)
    corpora: tuple[str, ...] = tuple(CORPORA)


@dataclass(frozen=True)
class Result:
    """`added` and `peak` are megabytes: what the run added at its height, and the whole process."""

    seconds: float
    added: float
    peak: float
    note: str = ""


def orange3_text(module: str) -> Any:
    """A module of the peer add-on, imported with its downloads switched off."""
    import nltk

    nltk.download = lambda *_, **__: True
    return importlib.import_module(f"orangecontrib.text.{module}")


def scratch_file(name: str) -> Path:
    """A path in the folder that is deleted when the corpus's races are over."""
    return Path(tempfile.mkdtemp(), name)


def measure(module: str, race: str, side: str, corpus: Path) -> Result:
    """One run of one side, in a process of its own. `corpus` is a pickled job."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    with ProcessPoolExecutor(1, context) as pool:
        return pool.submit(_measure_here, module, race, side, corpus).result()


def _measure_here(module: str, name: str, side: str, corpus: Path) -> Result:
    warnings.simplefilter("ignore")
    tempfile.tempdir = str(corpus.parent)
    race = next(race for race in importlib.import_module(module).RACES if race.name == name)
    runner = race.ours if side == OURS else race.peers[side]
    job = pickle.loads(corpus.read_bytes())
    sample = orngtext.load(orngtext.sample("news-hr" if job.language == "hr" else "news-en"))
    warm_up = job.table[:10].copy() if job.language == "zh" else sample
    runner.run(runner.prepare(Job(warm_up, job.language)))
    prepared = runner.prepare(job)
    forget_corpora()
    gc.collect()
    Path("/proc/self/clear_refs").write_text("5")
    before = _megabytes("VmRSS")
    start = time.perf_counter()
    outcome = runner.run(prepared)
    seconds = time.perf_counter() - start
    peak = _megabytes("VmHWM")
    return Result(seconds, peak - before, peak, outcome if isinstance(outcome, str) else "")


def _megabytes(name: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(re.search(rf"{name}:\s+(\d+)", status)[1]) / 1024
