import pytest

from orangecontrib.orngtext.languages import detect_language

SENTENCES = {
    "en": "The government said that prices will rise again next year.",
    "hr": "Vlada je rekla da će cijene sljedeće godine ponovno rasti.",
    "sl": "Vlada je povedala, da bodo cene prihodnje leto spet višje.",
    "fr": "Le gouvernement a dit que les prix vont encore augmenter.",
    "de": "Die Regierung sagte, dass die Preise wieder steigen werden.",
    "es": "El gobierno dijo que los precios van a subir el próximo año.",
    "pt": "O governo disse que os preços vão subir no próximo ano.",
    "it": "Il governo ha detto che i prezzi saliranno ancora il prossimo anno.",
    "ru": "Правительство сказало, что цены снова будут расти в этом году.",
    "zh": "政府表示明年物价将再次上涨。",
}


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize("code", SENTENCES)
def test_one_sentence_is_enough(code, case):
    assert detect_language([case(SENTENCES[code])]) == code


@pytest.mark.parametrize(
    "texts", [[], [""], ["?!", "12 34"], ["xqz vvk"], ["政府は来年も物価が上がると言いました。"]]
)
def test_nothing_is_proposed_without_evidence_of_a_language_on_offer(texts):
    assert detect_language(texts) is None


def test_the_majority_wins_but_an_even_mix_has_none():
    english, french = SENTENCES["en"] * 6, SENTENCES["fr"] * 6
    assert detect_language([english] * 100 + [french] * 900) == "fr"
    assert detect_language([english, french] * 20) is None


def test_chinese_with_english_terms_is_chinese():
    assert detect_language(["我们使用 Redis cache 来保存 session 数据，这样可以提高性能。"]) == "zh"


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("croatian/pozega_news.hr.tsv", "hr"),
        ("english/factbook.en.tsv", "en"),
        ("terms/zh/computing_javaguide.tsv", "zh"),
    ],
)
def test_real_corpora_are_recognised(shared_data, path, code):
    rows = (shared_data / path).read_text(encoding="utf-8").split("\n")[1:]
    assert detect_language([row.rpartition("\t")[2] for row in rows]) == code
