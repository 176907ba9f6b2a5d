"""Chinese words and their parts of speech, from jieba's dictionary."""


def segment_chinese(text: str) -> list[str]:
    """The words of a run of Han characters. Joined, they give the text back."""
    import rjieba

    return rjieba.cut(text)
