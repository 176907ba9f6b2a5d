"""From raw text to features, selections, distances and concordances."""

import numpy as np
from nltk import ConcordanceIndex, wordpunct_tokenize
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_distances

from benchmarks.corpora import DATA, texts_of
from benchmarks.harness import Race, Runner, orange3_text, scratch_file
from orangecontrib import orngtext
from orangecontrib.orngtext.tables.selection import DEFAULT_STEPS, apply_steps

SKLEARN, TEXT = "scikit-learn", "Orange3-Text"
SPACED = "small", "reuters", "croatian", "large"


def raw_texts(job):
    return texts_of(job.table)


def lemma_counts(job, **options):
    return orngtext.bag_of_words(orngtext.Preprocess(job.language)(job.table), **options)


def peer_corpus(job):
    corpus = orange3_text("corpus").Corpus.from_table(job.table.domain, job.table)
    corpus.set_text_features([corpus.domain["text"]])
    return corpus, job.language


def peer_bag(corpus, **options):
    return orange3_text("vectorization").BowVectorizer(**options).transform(corpus)


def peer_lemma_bag(prepared, **options):
    """Orange3-Text's quickest lemmatiser, and our stop list, since it would download its own."""
    corpus, language = prepared
    steps = orange3_text("preprocess")
    stop_words = steps.StopwordsFilter(None)
    stop_words._lexicon = orngtext.Preprocess(language).stopwords
    chain = [steps.LowercaseTransformer(), steps.RegexpTokenizer(), stop_words]
    for step in [*chain, steps.LemmagenLemmatizer(language)]:
        corpus = step(corpus)
    return peer_bag(corpus, **options)


def main_job(table, language):
    words = orngtext.bag_of_words(orngtext.Preprocess(language)(table))
    return orngtext.correspondence_analysis(apply_steps(words, DEFAULT_STEPS)[0], 20)


def main_job_from_files(job):
    is_warm_up = len(job.table) < 1000
    return main_job(job.table if is_warm_up else orngtext.load(DATA / "reuters21578"), "en")


def weighted(job):
    return lemma_counts(job, tfidf=True)[:10_000]


def commonest(table, terms=5000):
    order = np.argsort(-table.X.getnnz(axis=0), kind="stable")[:terms]
    return type(table.domain)([table.domain.attributes[i] for i in order])


def peer_new_documents(job):
    corpus, _ = peer_corpus(job)
    return corpus[-500:], commonest(peer_bag(corpus[:5000]))


def common_word(job):
    counts = orngtext.bag_of_words(
        job.table[:100], orngtext.Preprocess(job.language, lemmatizer=None)
    )
    return job.table, counts.domain.attributes[counts.X.getnnz(axis=0).argmax()].name


def peer_concordance(prepared):
    table, word = prepared
    index = ConcordanceIndex(wordpunct_tokenize("\n".join(texts_of(table))))
    return index.find_concordance(word)


RACES = [
    Race(
        "Word counts",
        Runner(lambda job: orngtext.bag_of_words(job.table)),
        {SKLEARN: Runner(lambda texts: CountVectorizer().fit_transform(texts), raw_texts)},
        {SKLEARN: 4},
    ),
    Race(
        "Lemmas, stop words and TF-IDF",
        Runner(lambda job: lemma_counts(job, tfidf=True)),
        {TEXT: Runner(lambda prepared: peer_lemma_bag(prepared, wglobal="IDF"), peer_corpus)},
        {TEXT: 12},
        SPACED,
    ),
    Race("Segmented words and TF-IDF", Runner(lemma_counts), corpora=("chinese",)),
    Race(
        "Letter trigrams",
        Runner(lambda job: orngtext.extract_letter_ngram(job.table, 3)),
        {
            SKLEARN: Runner(
                CountVectorizer(analyzer="char", ngram_range=(3, 3), lowercase=False).fit_transform,
                raw_texts,
            )
        },
        {SKLEARN: 10},
    ),
    Race(
        "Feature and document selection",
        Runner(
            lambda table: orngtext.dss(orngtext.fss(table, "TDF", "MIN", 2, False), "NF", "MIN", 5),
            lemma_counts,
        ),
    ),
    Race(
        "Cosine distances, up to 10,000 documents",
        Runner(orngtext.text_distance, weighted),
        {SKLEARN: Runner(cosine_distances, lambda job: weighted(job).X)},
        {SKLEARN: 3},
        ("small", "reuters", "croatian", "chinese"),
    ),
    Race(
        "Features for 500 new documents, 5,000 terms",
        Runner(
            lambda prepared: prepared[0].transform(prepared[1]),
            lambda job: (job.table[-500:], commonest(orngtext.bag_of_words(job.table[:5000]))),
        ),
        {TEXT: Runner(lambda prepared: prepared[0].transform(prepared[1]), peer_new_documents)},
        {TEXT: 4},
        ("small", "reuters", "croatian", "chinese"),
    ),
    Race(
        "Concordance of the commonest content word",
        Runner(lambda prepared: orngtext.concordance(*prepared), common_word),
        {"NLTK": Runner(peer_concordance, common_word)},
    ),
    Race("Term statistics", Runner(orngtext.term_statistics, lemma_counts)),
    Race(
        "Export as Matrix Market",
        Runner(lambda table: orngtext.export_matrix(table, scratch_file("a.mtx")), lemma_counts),
    ),
    Race("Main job, text to 20 axes", Runner(lambda job: main_job(job.table, job.language))),
    Race(
        "Main job, .sgm files to 20 axes",
        Runner(main_job_from_files),
        {f"{TEXT}'s bag of words alone": Runner(lambda ready: peer_bag(ready[0]), peer_corpus)},
        {f"{TEXT}'s bag of words alone": 1},
        ("reuters",),
    ),
]
