"""The manual's comparison of features on Reuters, and what setting odd documents aside does."""

import re
from pathlib import Path

from benchmarks.corpora import reuters
from orangecontrib import orngtext
from orangecontrib.orngtext.core.odd_rows import LEADING_AXES, carriers

MANUAL = Path(__file__).resolve().parents[1] / "doc" / "correspondence.md"


def manual_comparison():
    """The function `compare`, as the manual prints it."""
    script = re.search(r"^import numpy.*?(?=^compare\()", MANUAL.read_text("utf-8"), re.M | re.S)
    namespace = {}
    exec(script[0], namespace)
    return namespace["compare"]


def odd_documents(raw):
    print("| Lemmas | Odd documents set aside | Carriers of axis 1 | Fewest of the first 8 axes |")
    print("|---|---|---|---|")
    for title, fewest in ("All", 1), ("In 3 or more documents", 3):
        table = orngtext.bag_of_words(raw, orngtext.Preprocess(), min_documents=fewest)
        for rule in False, True:
            analysis = orngtext.correspondence_analysis(table, set_aside_odd=rule)
            carrying = carriers(analysis.rows.contributions[:, :LEADING_AXES])
            print(
                f"| {title} | {analysis.odd.sum():,} | {carrying[0]:,.0f} | {carrying.min():,.0f} |"
            )


if __name__ == "__main__":
    documents = reuters()
    odd_documents(documents)
    print()
    manual_comparison()(documents, min_documents=5)
