"""Term extraction against ACTER's annotated terms, and against a Chinese computing lexicon.

Each row of a glossary counts as one term, and is right only if its `phrase`, in lower case, is
in the gold list letter for letter.
"""

from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
from Orange.data import Table
from sklearn.linear_model import LogisticRegression

from benchmarks.corpora import DATA
from orangecontrib import orngtext
from orangecontrib.orngtext.core.terms.candidates import grow_units
from orangecontrib.orngtext.core.terms.evidence import WEIGHTS, Witness
from orangecontrib.orngtext.core.terms.relevancy import entropies
from orangecontrib.orngtext.languages import get_language
from orangecontrib.orngtext.tables.corpus import read_corpus
from orangecontrib.orngtext.tables.phrases import Phrases
from orangecontrib.orngtext.tables.term_reading import contrast_of, tagged_text, term_recipe
from orangecontrib.orngtext.tables.terms import Search

LANGUAGES = "en", "fr"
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


def evidence_of(table: Table, language: str) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Every candidate's spelling, its kind, and its row of evidence."""
    corpus = read_corpus(table, term_recipe(table, language))
    text, contrast = tagged_text(corpus.words, get_language(language), 1), contrast_of(corpus, None)
    witness, levels, rows = Witness(text, contrast), grow_units(text, Search.max_words), []
    for units in levels:
        consensus = entropies(units.ngrams, text.document_at[units.ngrams.positions])
        evidence = witness.evidence(units, contrast.ratios(units.ngrams), consensus)
        rows.append(np.array([evidence[name] for name in WEIGHTS]).T)
    groups = [units.ngrams for units in levels]
    names = [name.lower() for name in Phrases.of(corpus, groups).names]
    return names, np.concatenate([witness.kinds(group) for group in groups]), np.vstack(rows)


def held_out_scores() -> dict[str, list[float]]:
    """Each domain's F1 with the weights that logistic regression finds in the other two."""
    samples, scores = {}, {language: [] for language in LANGUAGES}
    for language, domain in product(LANGUAGES, DOMAINS):
        table, gold = acter(language, domain)
        names, kinds, rows = evidence_of(table, language)
        samples[language, domain] = kinds, rows, np.array([name in gold for name in names])
    for held_out in DOMAINS:
        others = [sample for (_, domain), sample in samples.items() if domain != held_out]
        kinds, rows, is_gold = map(np.concatenate, zip(*others, strict=True))
        fitted = np.zeros((len(WEIGHTS), 3))
        for kind, used in enumerate(np.array(list(WEIGHTS.values())).T != 0):
            model = LogisticRegression(fit_intercept=False, solver="newton-cholesky")
            fitted[used, kind] = model.fit(
                rows[kinds == kind][:, used], is_gold[kinds == kind]
            ).coef_
        # The regression's 0 is an even chance, and ours is the end of a glossary.
        fitted[list(WEIGHTS).index("base")] += 1
        with patch.dict(WEIGHTS, zip(list(WEIGHTS), fitted, strict=True)):
            for language in LANGUAGES:
                table, gold = acter(language, held_out)
                glossary = orngtext.extract_terms(table, language)
                scores[language].append(precision(glossary, gold, len(gold)))
    return scores


def main() -> None:
    print("| ACTER, F1 | Ranking |", " | ".join(DOMAINS), "| Mean |\n|---|---|---|---|---|---|")
    for language, held_out in held_out_scores().items():
        rows = {"combined": acter_scores(language), "combined, weights held out": held_out}
        rows |= {
            m: acter_scores(language, measure=m) for m in ("relevancy", "FREQ", "C-value", "LL")
        }
        for measure, scores in rows.items():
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
