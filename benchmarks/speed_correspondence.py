"""Correspondence analysis, from a table of terms to 20 axes with all their statistics."""

import numpy as np
import pandas as pd
import prince
import scipy.sparse as sp
from scipy.sparse.linalg import LinearOperator, svds

from benchmarks.harness import Race, Runner, scratch_file
from orangecontrib import orngtext

AXES = 20
DOCUMENTS = 5000


def terms(job, documents=None):
    """Lemmas that are in five or more documents, and the documents that have any of them."""
    table = orngtext.Preprocess(job.language)(job.table[:documents])
    return orngtext.dss(orngtext.bag_of_words(table, min_documents=5), "WF", "MIN", 1)


def some_terms(job):
    return terms(job, DOCUMENTS)


def analyse(table, **options):
    return orngtext.correspondence_analysis(table, AXES, **options)


def with_prince(frame):
    model = prince.CA(n_components=AXES, random_state=0).fit(frame)
    return (
        model.row_coordinates(frame),
        model.column_coordinates(frame),
        model.row_cosine_similarities(frame),
        model.column_cosine_similarities(frame),
    )


def with_svds(counts):
    """The decomposition alone: no coordinates, contributions or cos²."""
    shares = counts / counts.sum()
    rows, columns = (np.sqrt(np.asarray(shares.sum(axis)).ravel()) for axis in (1, 0))
    scaled = (sp.diags(1 / rows) @ shares @ sp.diags(1 / columns)).tocsr()
    transposed = scaled.T
    residuals = LinearOperator(
        scaled.shape,
        matvec=lambda v: scaled @ v.ravel() - rows * (columns @ v.ravel()),
        rmatvec=lambda u: transposed @ u.ravel() - columns * (rows @ u.ravel()),
        dtype=float,
    )
    return svds(residuals, min(AXES, min(scaled.shape) - 1), random_state=0)


def describe(analysis):
    tables = orngtext.documents_table, orngtext.terms_table, orngtext.inertia_table
    return [table(analysis) for table in tables], orngtext.methods_paragraph(analysis)


def analysed(job):
    return analyse(terms(job))


RACES = [
    Race(
        f"Correspondence analysis, {DOCUMENTS:,} documents",
        Runner(analyse, some_terms),
        {
            "prince": Runner(with_prince, lambda job: pd.DataFrame(some_terms(job).X.toarray())),
            "scipy svds": Runner(with_svds, lambda job: some_terms(job).X),
        },
        {"prince": 15, "scipy svds": 1.5},
        corpora=("small", "reuters", "croatian", "chinese"),
    ),
    Race(
        "Correspondence analysis, all documents",
        Runner(analyse, terms),
        {"scipy svds": Runner(with_svds, lambda job: terms(job).X)},
        corpora=("reuters", "large"),
    ),
    Race(
        "Correspondence analysis, odd documents set aside",
        Runner(lambda table: analyse(table, set_aside_odd=True), terms),
        corpora=("small", "reuters", "large"),
    ),
    Race(
        "Find views",
        Runner(orngtext.find_views, analysed),
        corpora=("small", "reuters", "large"),
    ),
    Race(
        "Key terms",
        Runner(lambda found: orngtext.key_terms(found, range(5)), analysed),
    ),
    Race("Tables of results", Runner(describe, analysed)),
    Race(
        "Biplot as PNG",
        Runner(lambda found: orngtext.save_biplot(found, scratch_file("a.png")), analysed),
    ),
]
