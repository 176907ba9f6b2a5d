import numpy as np
import pytest

from benchmarks.quality_terms import CHINESE_BEST, acter_scores, chinese, precision
from orangecontrib import orngtext


@pytest.mark.parametrize(("language", "target"), [("en", 0.42), ("fr", 0.37)])
def test_acter_reaches_its_target(shared_data, language, target):
    assert np.mean(acter_scores(language, shared_data)) >= target


def test_chinese_is_four_points_above_the_baselines(shared_data):
    domain, reference, gold = chinese(shared_data)
    ours, *baselines = (
        precision(orngtext.extract_terms(domain, "zh", reference, measure=name), gold, CHINESE_BEST)
        for name in ("combined", "C-value", "MI")
    )
    assert ours >= max(baselines) + 0.04
