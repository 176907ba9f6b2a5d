"""Text mining for Orange: the script interface."""

from orangecontrib.orngtext.datasets import sample
from orangecontrib.orngtext.errors import TextError, TextWarning
from orangecontrib.orngtext.tables.biplot.key_terms import key_terms
from orangecontrib.orngtext.tables.biplot.results import (
    documents_table,
    groups_table,
    inertia_table,
    methods_paragraph,
    terms_table,
)
from orangecontrib.orngtext.tables.biplot.saving import save_biplot
from orangecontrib.orngtext.tables.biplot.views import find_views
from orangecontrib.orngtext.tables.builders import bag_of_words, extract_letter_ngram
from orangecontrib.orngtext.tables.clusters.clustering import cluster_documents
from orangecontrib.orngtext.tables.collocations import (
    collocations,
    extract_word_ngram,
    named_entities,
)
from orangecontrib.orngtext.tables.concordance import concordance
from orangecontrib.orngtext.tables.correspondence import correspondence_analysis
from orangecontrib.orngtext.tables.distance import text_distance
from orangecontrib.orngtext.tables.evaluation import evaluate_measures
from orangecontrib.orngtext.tables.export import export_matrix
from orangecontrib.orngtext.tables.expressions import relevant_expressions
from orangecontrib.orngtext.tables.loading import (
    load,
    load_from_list_with_categories,
    load_from_xml,
    load_reuters,
)
from orangecontrib.orngtext.tables.parses import parse
from orangecontrib.orngtext.tables.preprocess import Preprocess
from orangecontrib.orngtext.tables.refit import Refit
from orangecontrib.orngtext.tables.selection import dss, fss
from orangecontrib.orngtext.tables.statistics import term_statistics
from orangecontrib.orngtext.tables.terms import extract_terms
from orangecontrib.orngtext.tables.thesaurus_builder import thesaurus

__all__ = [
    "Preprocess",
    "Refit",
    "TextError",
    "TextWarning",
    "bag_of_words",
    "cluster_documents",
    "collocations",
    "concordance",
    "correspondence_analysis",
    "documents_table",
    "dss",
    "evaluate_measures",
    "export_matrix",
    "extract_letter_ngram",
    "extract_terms",
    "extract_word_ngram",
    "find_views",
    "fss",
    "groups_table",
    "inertia_table",
    "key_terms",
    "load",
    "load_from_list_with_categories",
    "load_from_xml",
    "load_reuters",
    "methods_paragraph",
    "named_entities",
    "parse",
    "relevant_expressions",
    "sample",
    "save_biplot",
    "term_statistics",
    "terms_table",
    "text_distance",
    "thesaurus",
]
