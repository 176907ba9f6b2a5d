"""Term extraction against ACTER's annotated terms, and against a Chinese computing lexicon.

Each row of a glossary counts as one term, and is right only if its `phrase`, in lower case, is
in the gold list letter for letter.
"""

from pathlib import Path

import numpy as np
from Orange.data import Table

from benchmarks.corpora import DATA
from orangecontrib import orngtext

DOMAINS = "corp", "equi", "wind"
CHINESE_BEST = 500


def gold_list(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()[1:]
    return {line.split("\t")[0].lower() for line in lines}


def acter(language: str, domain: str, data: Path = DATA) -> tuple[Table, set[str]]:
    folder = data / "terms" / "acter"
    texts = orngtext.load(folder / f"texts.{language}.tsv")
    chosen = texts.domain.class_var.values.index(domain) == texts.Y
    return texts[chosen], gold_list(folder / f"{domain}_{language}_terms_nes.tsv")


def chinese(data: Path = DATA) -> tuple[Table, Table, set[str]]:
    folder = data / "terms" / "zh"
    domain = orngtext.load(folder / "computing_javaguide.tsv")
    reference = orngtext.load(folder / "general_peoples_daily.tsv")
    return domain, reference, gold_list(folder / "gold_thuocl_it.tsv")


def precision(glossary: Table, gold: set[str], best: int) -> float:
    """The share of the best rows that is right: also recall and F1, if `best` is `len(gold)`."""
    return len({phrase.lower() for phrase in glossary.get_column("phrase")[:best]} & gold) / best


def acter_scores(language: str, data: Path = DATA, **options: object) -> list[float]:
    sets = (acter(language, domain, data) for domain in DOMAINS)
    return [
        precision(orngtext.extract_terms(table, language, **options), gold, len(gold))
        for table, gold in sets
    ]


def main() -> None:
    print("| ACTER, F1 | Ranking |", " | ".join(DOMAINS), "| Mean |\n|---|---|---|---|---|---|")
    for language in ("en", "fr"):
        for measure in ("combined", "relevancy", "FREQ", "C-value", "LL"):
            scores = acter_scores(language, measure=measure)
            cells = " | ".join(f"{score:.3f}" for score in (*scores, np.mean(scores)))
            print(f"| {language} | {measure} | {cells} |")
    domain, reference, gold = chinese()
    print(
        f"\n| Chinese, ranking | Precision at {CHINESE_BEST} | With no reference |\n|---|---|---|"
    )
    for measure in ("combined", "C-value", "MI", "LL", "relevancy", "FREQ"):
        glossaries = (
            orngtext.extract_terms(domain, "zh", other, measure=measure)
            for other in (reference, None)
        )
        cells = " | ".join(f"{precision(each, gold, CHINESE_BEST):.3f}" for each in glossaries)
        print(f"| {measure} | {cells} |")


if __name__ == "__main__":
    main()
