"""Times every feature beside its peers, and prints a Markdown table for each corpus."""

import argparse
import importlib
import pickle
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpora import CORPORA
from benchmarks.harness import OURS, Job, Race, Result, measure

LONG_SECONDS = 8


def races(pattern: str) -> Iterator[tuple[str, Race]]:
    for path in sorted(Path(__file__).parent.glob("speed_*.py")):
        module = f"benchmarks.{path.stem}"
        for race in importlib.import_module(module).RACES:
            if re.search(pattern, f"{path.stem} {race.name}", re.IGNORECASE):
                yield module, race


def median_runs(
    module: str, race: Race, sides: list[str], corpus: Path, repeats: int
) -> list[Result]:
    """The sides take turns, so that a slow minute of the machine hits them alike."""
    runs: dict[str, list[Result]] = {side: [] for side in sides}
    for _ in range(repeats):
        for side, results in runs.items():
            if not results or results[0].seconds < LONG_SECONDS:
                results.append(measure(module, race.name, side, corpus))
    return [sorted(own, key=lambda run: run.seconds)[len(own) // 2] for own in runs.values()]


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="only races whose name matches")
    parser.add_argument("--corpora", nargs="+", choices=CORPORA, default=list(CORPORA))
    parser.add_argument("--repeats", type=int, default=3, help="runs of anything under 8 s")
    parser.add_argument("--no-peers", action="store_true")
    options = parser.parse_args()

    on_reuters: dict[str, Result] = {}
    for name in options.corpora:
        language, load = CORPORA[name]
        table = load()
        print(f"\n## {name}: {len(table):,} documents\n")
        print("| Work | Seconds | MB added | MB in all | Beside it |\n|---|--:|--:|--:|---|")
        with tempfile.TemporaryDirectory() as folder:
            corpus = Path(folder, "corpus.pickle")
            corpus.write_bytes(pickle.dumps(Job(table, language)))
            for module, race in races(options.pattern):
                if name not in race.corpora:
                    continue
                peers = [] if name == "large" or options.no_peers else list(race.peers)
                ours, *others = median_runs(module, race, [OURS, *peers], corpus, options.repeats)
                notes = [ours.note] if ours.note else []
                if name == "reuters":
                    on_reuters[race.name] = ours
                if name == "large" and (base := on_reuters.get(race.name)):
                    time, memory = ours.seconds / base.seconds, ours.added / max(base.added, 1)
                    notes.append(f"{time:.1f}× the time and {memory:.1f}× the memory of Reuters")
                for peer, theirs in zip(peers, others, strict=True):
                    target = race.targets.get(peer) if name == "reuters" else None
                    notes.append(
                        f"**{theirs.seconds / ours.seconds:.1f}×** {peer} "
                        f"({theirs.seconds:.3g} s, {theirs.added:.0f} MB"
                        + (f"; goal {target:g}×)" if target else ")")
                    )
                figures = f"{ours.seconds:.3g} | {ours.added:.0f} | {ours.peak:.0f}"
                print(f"| {race.name} | {figures} | {'; '.join(notes)} |", flush=True)
    if not options.pattern:
        for name in "biplot_frames", "canvas_start":
            print(flush=True)
            subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)


if __name__ == "__main__":
    main()
