import pickle
from math import log, log2, sqrt

import numpy as np
import pytest
import wordfreq
from hypothesis import given, settings
from hypothesis import strategies as st

from orangecontrib import orngtext
from orangecontrib.orngtext import Preprocess, TextError, TextWarning, extract_terms
from orangecontrib.orngtext.core.terms.ranking import RANKINGS
from orangecontrib.orngtext.core.weighting import Weighting
from orangecontrib.orngtext.tables.term_features import TermChoice, build_term_features
from orangecontrib.orngtext.tables.terms import Search, Thresholds, find_terms
from tests.helpers import documents, names, numbers, row

# 20 words. `wind` 4, `turbine` 3, `wind turbine` 2.
WIND = documents(
    "A wind turbine. The wind is in the valley.",
    "The wind turbine is here. A turbine, and the wind too.",
)


def column(glossary, name="score"):
    return dict(zip(phrases(glossary), glossary.get_column(name), strict=True))


def phrases(glossary):
    return glossary.get_column("phrase").tolist()


@pytest.fixture(scope="module")
def news():
    return orngtext.load(orngtext.sample("news-en"))


@pytest.fixture(scope="module")
def economy(news):
    return news[news.domain.class_var.values.index("economy") == news.Y]


def test_a_glossary_has_words_and_phrases_best_first(economy):
    glossary = extract_terms(economy)
    assert names(glossary) == [
        "score",
        "frequency",
        "documents",
        "cohesiveness",
        "relevancy",
        "consensus",
    ]
    assert {"inflation", "central bank", "interest rates"} <= set(phrases(glossary)[:15])
    assert "cost of living" in phrases(glossary)[:100]
    assert (np.diff(glossary.get_column("score")) <= 0).all()


def test_cohesiveness_is_true_mutual_information_per_million_words():
    cohesiveness = column(extract_terms(WIND), "cohesiveness")
    assert cohesiveness["wind turbine"] == pytest.approx(1e6 * 2 / 20 * log2(2 * 20 / (4 * 3)))
    assert cohesiveness["wind"] == 0


def test_a_stop_word_lowers_cohesiveness():
    glossary = extract_terms(documents("The angle of attack. The angle of attack."))
    plain = 1e6 * 2 / 8 * log2(2 * 8 / (2 * 2))
    assert column(glossary, "cohesiveness") == {"angle of attack": pytest.approx(plain / 2)}


def test_words_that_avoid_each_other_do_not_fuse():
    glossary = extract_terms(documents("Rotor, blade. " * 20 + "Rotor blade."))
    assert sorted(phrases(glossary)) == ["blade", "rotor"]


def test_no_term_crosses_punctuation_or_holds_an_auxiliary_or_a_bare_article():
    text = "The rotor is steel. Engineers inspect the blade, gearbox. They plan to replace it. "
    found = phrases(extract_terms(documents(text * 3)))
    assert "rotor" in found
    assert not [p for p in found if {"is", "the", "to"} & set(p.split()) or p == "blade gearbox"]


def test_relevancy_compares_with_general_frequencies():
    expected = 1e6 * 3 / 20 * log(3 / 20 / wordfreq.word_frequency("turbine", "en"))
    assert column(extract_terms(WIND), "relevancy")["turbine"] == pytest.approx(expected, rel=0.01)


def test_relevancy_compares_with_a_reference_corpus():
    reference = documents("The winds of the north and the wind of home.")
    relevancy = column(extract_terms(WIND, "en", reference), "relevancy")
    assert relevancy["wind"] == pytest.approx(0, abs=200)  # 4 in 20 against 2 in 10
    assert relevancy["turbine"] > 1e6


def test_a_phrase_that_the_reference_has_too_falls(economy):
    rest = "The cat is here. " * 100
    apart, together = (
        column(extract_terms(economy, "en", documents(text, rest * 20)))["central bank"]
        for text in ("A bank, central. " * 5, "A central bank. " * 5)
    )
    assert together < apart


def test_consensus_is_the_entropy_over_documents():
    table = documents("Rotor, rotor, hub, hub.", "Rotor.", "Rotor.")
    assert column(extract_terms(table), "consensus") == {"rotor": pytest.approx(1.5), "hub": 0}


def test_fragments_of_a_longer_term_are_not_offered():
    text = "The wind turbine blade is long. We saw a wind turbine blade. The blade is new."
    assert set(phrases(extract_terms(documents(text), min_count=2))) == {
        "wind turbine blade",
        "blade",
    }


def test_one_slip_in_a_hundred_makes_no_term_of_a_fragment():
    table = documents("The wind turbine blade. " * 100 + "The wind turbine balde.")
    assert "wind turbine" not in phrases(extract_terms(table))
    table = documents("The wind turbine blade. " * 100 + "The wind turbine. " * 5)
    assert "wind turbine" in phrases(extract_terms(table))


def test_repeating_a_text_does_not_turn_its_nouns_into_verbs():
    assert phrases(extract_terms(documents("The wind turbine blade. " * 100))) == [
        "wind turbine blade"
    ]


def test_a_repeated_sentence_does_not_swallow_its_terms():
    found = phrases(extract_terms(documents("The wind turbine generates electricity. " * 5)))
    assert "wind turbine" in found[:2]


def test_inflected_variants_are_one_term_and_can_be_listed():
    table = documents("Wind turbines. The wind turbines.", "A wind turbine. Wind turbines.")
    glossary = extract_terms(table, variants=True)
    assert column(glossary, "variants") == {"wind turbines": "wind turbines; wind turbine"}
    assert column(glossary, "frequency") == {"wind turbines": 4}


def test_only_names_keep_their_capital():
    found = phrases(
        extract_terms(documents("Turbines are in Denmark. Denmark has a HAWT and a hub."))
    )
    assert sorted(found) == ["Denmark", "HAWT", "hub", "turbines"]


def test_an_unknown_word_that_only_opens_sentences_keeps_its_capital():
    assert phrases(extract_terms(documents("Brakelmanov is here."))) == ["Brakelmanov"]


def test_names_can_be_left_out_but_acronyms_stay():
    table = documents("The turbine is a HAWT in Denmark, by the European Commission.")
    assert sorted(phrases(extract_terms(table, names=False))) == ["HAWT", "turbine"]


def test_text_in_capitals_has_no_names():
    table = documents("THE WIND TURBINE. A WIND TURBINE IS HERE.")
    assert phrases(extract_terms(table, names=False)) == ["WIND TURBINE"]


@pytest.mark.parametrize(
    ("language", "text", "term"),
    [
        ("fr", "L'angle d'attaque est là. Un angle d'attaque.", "angle d'attaque"),
        ("fr", "La logique floue est là. Une logique floue.", "logique floue"),
        ("hr", "Kamatna stopa je tu. To je kamatna stopa. Od kamatne stope.", "kamatna stopa"),
        ("de", "Die erneuerbare Energie ist da. Eine erneuerbare Energie.", "erneuerbare Energie"),
        ("zh", "这是线程池。我们的线程池。线程池和它。", "线程池"),
        ("zh", "这是 Java 虚拟机。我们的Java虚拟机。", "Java虚拟机"),
    ],
)
def test_terms_come_out_as_each_language_writes_them(language, text, term):
    assert phrases(extract_terms(documents(text), language)) == [term]


@pytest.mark.parametrize(
    ("nominative", "oblique"),
    [
        ("kamatna stopa", "kamatne stope"),
        ("kamatna stopa", "kamatnih stopa"),
        ("državne institucije", "državnih institucija"),
        ("ministar financija", "ministra financija"),
        ("web stranica", "web stranici"),
        ("zakon o radu", "zakona o radu"),
        ("čelnici", "čelnike"),
        ("HDZ", "HDZ-a"),
    ],
)
def test_a_croatian_term_is_in_the_nominative_if_that_occurs(nominative, oblique):
    table = documents(f"To je {nominative}. " + f"Bez {oblique}. " * 5)
    assert column(extract_terms(table, "hr"), "frequency")[nominative] == 6


def test_a_croatian_term_is_never_spelled_as_only_a_headline_has_it():
    table = documents("KAMATNA STOPA. " + "Bez kamatne stope. " * 5)
    assert phrases(extract_terms(table, "hr")) == ["kamatne stope"]


@pytest.mark.parametrize(
    ("language", "text", "term"),
    [
        ("en", "She has type 2 diabetes. ", "type 2 diabetes"),
        ("en", "It is a phase 3 trial. ", "phase 3 trial"),
        ("en", "It is an omega 3 acid. ", "omega 3 acid"),
        ("en", "It is in ISO 9001. ", "ISO 9001"),
        ("fr", "Elle a un diabète de type 2. ", "diabète de type 2"),
        ("hr", "To je dijabetes tipa 2. ", "dijabetes tipa 2"),
    ],
)
def test_a_number_that_labels_is_part_of_a_term(language, text, term):
    glossary = find_terms(documents(text, text, text), Search(language))
    assert glossary.terms.names[0] == term
    built = build_term_features(glossary, choice(), Weighting())
    assert row(documents(text * 2).transform(built.documents.domain))[term] == 2


def test_terms_that_differ_in_their_number_stay_apart():
    table = documents("It is type 1 diabetes. " * 2, "It is type 2 diabetes. " * 3)
    found = column(extract_terms(table), "frequency")
    assert found == {"type 1 diabetes": 2, "type 2 diabetes": 3, "diabetes": 5, "type": 5}


@pytest.mark.parametrize(
    "text",
    [
        "It is in paragraph 1. It is in paragraph 2. ",
        "It has 3 blades. ",
        "It is inflation 5%. ",
        "It was in January 2004. ",
        "It is in [ABC 97]. ",
    ],
)
def test_references_quantities_and_dates_are_no_terms(text):
    found = phrases(extract_terms(documents(text * 4)))
    assert found and all(term.isalpha() for term in found)


def test_a_participle_may_describe_its_noun():
    table = documents("La taxe sur la valeur ajoutée. La valeur ajoutée. La taxe est là. " * 3)
    found = phrases(extract_terms(table, "fr"))
    assert sorted(found) == ["taxe", "taxe sur la valeur ajoutée", "valeur ajoutée"]


def test_a_chinese_term_that_is_segmented_in_two_ways_is_one_term():
    table = documents("链表或红黑树负责处理冲突。跳表、红黑树。", "的红黑树。和红黑树的。红黑树。")
    tokens = Preprocess("zh").tokenize("".join(table.get_column("text")))
    assert {"黑树", "红黑树"} <= set(tokens)
    glossary = find_terms(table, Search("zh"))
    kept = glossary.take(glossary.terms.names == "红黑树")
    lines = kept.terms.occurrences().lines(np.arange(kept.terms.frequencies.sum()))
    assert len(kept.terms) == 1
    assert len(set(kept.terms.readings().lengths)) == 2
    assert {line.match for line in lines} == {"红黑树"}
    built = build_term_features(kept, choice(), Weighting())
    assert built.documents.X.sum() == len(lines)


def test_the_baselines_follow_their_formulas():
    def score(measure):
        return column(extract_terms(WIND, measure=measure))["wind turbine"]

    assert score("FREQ") == 2
    assert score("mi") == pytest.approx(log2(2 * 20 / (4 * 3)))
    assert score("t-score") == pytest.approx((2 - 4 * 3 / 20) / sqrt(2))
    assert score("DICE") == pytest.approx(2 * 2 / (4 + 3))
    assert score("CHI") == pytest.approx(20 * (2 * 15 - 2 * 1) ** 2 / (4 * 3 * 16 * 17))


def test_c_value_discounts_the_longer_candidates():
    text = "The wind turbine. " * 2 + "The wind turbine blade. " * 3 + "The wind turbine tower. "
    scores = column(extract_terms(documents(text), measure="C-value"))
    assert scores["wind turbine"] == pytest.approx(6 - (3 + 1) / 2)
    assert scores["wind turbine blade"] == pytest.approx(log2(3) * 3)


def test_thresholds_only_drop_rows(economy):
    everything = extract_terms(economy)
    assert phrases(extract_terms(economy, top=7)) == phrases(everything)[:7]
    for name, least in ("score", 0.5), ("relevancy", 5000), ("consensus", 2):
        expected = [term for term, value in column(everything, name).items() if value >= least]
        assert phrases(extract_terms(economy, **{f"min_{name}": least})) == expected
    assert all(" " not in term for term in phrases(extract_terms(economy, min_cohesiveness=1e6)))


def test_known_terms_match_in_any_form_and_set_the_threshold(economy):
    ranking = phrases(extract_terms(economy))
    known = ["INFLATION", "central banks", " trade union", "Trade Unions", "quark", ""]
    glossary = extract_terms(economy, known=known)
    marked = [term for term, is_known in column(glossary, "known").items() if is_known]
    assert sorted(marked) == ["central bank", "inflation", "trade unions"]
    assert phrases(glossary) == ranking[: ranking.index(marked[-1]) + 1]
    assert glossary.attributes == {"precision": 3 / len(glossary), "recall": 1}


def test_known_terms_come_from_a_file_or_a_table(economy, tmp_path):
    path = tmp_path / "terms.txt"
    path.write_bytes(b"\xef\xbb\xbfInflation \r\n\r\ncentral bank\r\n")
    sources = path, str(path), orngtext.load(path), documents("inflation", "central bank")
    expected = column(extract_terms(economy, known=["inflation", "central bank"]), "known")
    for known in sources:
        assert column(extract_terms(economy, known=known), "known") == expected


def test_recall_counts_known_terms_that_occur_but_are_not_kept():
    glossary = extract_terms(WIND, known=["wind turbine", "valley", "quark"], min_count=2, top=9)
    assert glossary.attributes == {"precision": 1 / 3, "recall": 1 / 2}


@pytest.mark.parametrize("known", [["quark"], []])
def test_known_terms_that_match_nothing_cut_nothing(known):
    with pytest.warns(TextWarning, match="None of the known terms"):
        assert len(extract_terms(WIND, known=known)) == len(extract_terms(WIND))


def test_preprocessing_brings_its_stop_words_and_changes_nothing_else(economy):
    assert column(extract_terms(Preprocess()(economy))) == column(extract_terms(economy))
    without = extract_terms(Preprocess(extra_stopwords=["bank", "banks"])(economy))
    assert not [term for term in phrases(without) if "bank" in term.split()]


def test_the_order_of_documents_does_not_matter(economy):
    forward, backward = (extract_terms(t).get_column("score") for t in (economy, economy[::-1]))
    assert forward == pytest.approx(backward)


def test_the_wrong_language_is_pointed_out(economy):
    with pytest.warns(TextWarning, match="seem to be in English, not in French"):
        extract_terms(economy, "fr")


@pytest.mark.parametrize("measure", RANKINGS)
@pytest.mark.parametrize("texts", [(), ("",), ("?!", None), ("the of and",)])
def test_no_words_give_an_empty_glossary(texts, measure):
    assert len(extract_terms(documents(*texts), measure=measure, variants=True)) == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"measure": "best"}, "Choose one of combined"),
        ({"max_words": 0}, "from 1 to 10 words"),
        ({"min_count": 0}, "1 or more"),
        ({"top": 0.5}, "number of terms"),
        ({"language": "other"}, "give a reference corpus"),
        ({"reference": documents("", "of")}, "reference corpus has no words"),
        ({"reference": numbers([[1]])}, "reference corpus cannot be read"),
        ({"known": numbers([[1]])}, "known terms have no text column"),
    ],
)
def test_bad_options_name_the_cause(options, message):
    with pytest.raises(TextError, match=message):
        extract_terms(WIND, **options)


def test_the_least_frequency_grows_with_the_corpus():
    assert [Search().least_count(n) for n in (0, 199_999, 200_000, 400_000)] == [1, 1, 2, 3]


def test_progress_rises(economy, news):
    shares = []
    extract_terms(economy, "en", news, progress=shares.append)
    assert shares == sorted(shares)
    assert len(set(shares)) > 20


def test_cancelling_stops_the_reading_of_both_corpora():
    shares = []

    def cancel(share):
        shares.append(share)
        raise InterruptedError

    with pytest.raises(InterruptedError):
        extract_terms(WIND, "en", documents("The cat is here."), progress=cancel)
    assert shares == [0, 0]


def choice(**choices):
    return TermChoice(Search(), None, None, Thresholds(), choices)


def test_terms_as_features_carry_over_and_are_chosen_again_in_training_documents():
    built = build_term_features(find_terms(WIND, Search()), choice(rotors=False), Weighting())
    assert row(built.documents, 1) == {"wind turbine": 1, "wind": 2, "turbine": 2}
    new = documents("Wind turbines and a rotor.")
    assert row(new.transform(built.documents.domain))["wind turbine"] == 1
    refit = pickle.loads(pickle.dumps(built.preprocessor))
    assert names(refit(documents("A rotor and a hub."))) == ["hub"]


WORDS = [
    "wind",
    "turbine",
    "turbines",
    "blade",
    "of",
    "the",
    "is",
    "new",
    "Denmark",
    "3",
    "type",
    ".",
    ",",
    "线程",
    "池",
    "spins",
]


@pytest.mark.filterwarnings("ignore::orangecontrib.orngtext.errors.TextWarning")
@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=40)
@given(
    st.lists(st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join), max_size=4),
    st.sampled_from(list(RANKINGS)),
    st.integers(1, 7),
)
def test_any_text_gives_distinct_terms_with_true_counts(texts, measure, max_words):
    table = documents(*texts)
    glossary = extract_terms(table, "en", WIND, measure=measure, max_words=max_words)
    assert np.isfinite(glossary.X).all()
    assert len(set(phrases(glossary))) == len(glossary)
    for term, frequency in list(column(glossary, "frequency").items())[:5]:
        if term.isascii():
            assert len(orngtext.concordance(table, term, Preprocess())) == frequency


def test_a_unit_and_the_word_after_it_are_no_term():
    words = "dollars", "shares", "tonnes"
    lines = [
        f"Profit was {n} mln {word}. So is the bond market." for n in range(4) for word in words
    ]
    found = set(extract_terms(documents(*lines)).get_column("phrase"))
    assert "bond market" in found
    assert not found & {f"mln {word}" for word in words}
