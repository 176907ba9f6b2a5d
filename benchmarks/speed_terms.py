"""Term extraction beside segmenting alone, and beside a keyword extractor."""

from Orange.data import Table

from benchmarks.corpora import DATA, texts_of
from benchmarks.harness import Job, Race, Runner
from orangecontrib import orngtext


def with_reference(job: Job) -> tuple[Table, Table]:
    return job.table, orngtext.load(DATA / "terms" / "zh" / "general_peoples_daily.tsv")


def segment(tables: tuple[Table, Table]) -> list[list[str]]:
    import rjieba

    return [rjieba.cut(text) for table in tables for text in texts_of(table)]


def tokenise(tables: tuple[Table, Table]) -> list[Table]:
    return [orngtext.Preprocess("zh")(table) for table in tables]


def yake(job: Job) -> object:
    from yake import KeywordExtractor

    return KeywordExtractor(job.language, n=3, top=1000).extract_keywords(
        "\n".join(texts_of(job.table))
    )


TERMS = Runner(lambda job: orngtext.extract_terms(job.table, job.language))

RACES = [
    Race("Terms", TERMS),
    Race("Terms, beside keywords", TERMS, {"YAKE": Runner(yake)}, corpora=("small",)),
    # The aim is under three times the time of segmenting: a ratio above 0.33.
    Race(
        "Chinese terms with a reference",
        Runner(lambda tables: orngtext.extract_terms(tables[0], "zh", tables[1]), with_reference),
        {
            "rjieba, only segmenting": Runner(segment, with_reference),
            "Preprocess, only segmenting": Runner(tokenise, with_reference),
        },
        corpora=("chinese",),
    ),
]
