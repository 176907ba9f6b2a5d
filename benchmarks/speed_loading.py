"""From files on disk to a table of documents."""

import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

import pandas as pd
from Orange.data import Table, table_from_frame

from benchmarks.corpora import texts_of
from benchmarks.harness import Job, Race, Runner, orange3_text, scratch_file
from orangecontrib import orngtext

OFFICE_FILES = 300


def save(name: str, write: Callable[[Path, list[str]], object], job: Job) -> str:
    path = scratch_file(name)
    write(path, texts_of(job.table))
    return str(path)


def frame(texts: list[str]) -> pd.DataFrame:
    numbers = range(len(texts))
    names, categories = [f"d{i}" for i in numbers], ["abcd"[i % 4] for i in numbers]
    return pd.DataFrame({"name": names, "category": categories, "text": texts})


def write_csv(path: Path, texts: list[str]) -> None:
    frame(texts).to_csv(path, index=False)


def write_excel(path: Path, texts: list[str]) -> None:
    frame([text[:32_000] for text in texts]).to_excel(path, index=False, engine="openpyxl")


def write_records(path: Path, texts: list[str]) -> None:
    path.write_text("\n".join(map(json.dumps, frame(texts).to_dict("records"))), "utf-8")


def write_xml(path: Path, texts: list[str]) -> None:
    documents = (f"<document><content>{escape(text)}</content></document>\n" for text in texts)
    path.write_text(f"<set>{''.join(documents)}</set>", "utf-8")


def write_texts(folder: Path, texts: list[str]) -> None:
    for number, text in enumerate(texts):
        (category := folder / "abcd"[number % 4]).mkdir(parents=True, exist_ok=True)
        (category / f"{number}.txt").write_text(text, "utf-8")


def write_word(folder: Path, texts: list[str]) -> None:
    import docx

    folder.mkdir()
    for number in range(min(OFFICE_FILES, len(texts))):
        document = docx.Document()
        for line in "\n".join(texts[number::OFFICE_FILES][:10]).splitlines():
            document.add_paragraph(line)
        document.save(os.fspath(folder / f"{number}.docx"))


def write_pdf(folder: Path, texts: list[str]) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    folder.mkdir()
    for number, text in enumerate(texts[:OFFICE_FILES]):
        figure = Figure((8, 11))
        figure.text(0.1, 0.9, text[:3000], va="top", size=7, weight="medium", parse_math=False)
        with rc_context({"pdf.use14corefonts": True}):
            figure.savefig(folder / f"{number}.pdf")


def import_documents(path: str) -> object:
    return orange3_text("import_documents").ImportDocuments(path).run()


def orange(path: str) -> Table:
    return Table.from_file(path)


def through_pandas(read: Callable[[str], pd.DataFrame]) -> Callable[[str], Table]:
    return lambda path: table_from_frame(read(path))


def race(
    title: str,
    name: str,
    write: Callable[[Path, list[str]], object],
    peers: dict[str, Callable[[str], object]],
    corpora: tuple[str, ...] = ("small", "reuters"),
) -> Race:
    prepare = partial(save, name, write)
    return Race(
        f"Load {title}",
        Runner(orngtext.load, prepare),
        {peer: Runner(run, prepare) for peer, run in peers.items()},
        corpora=corpora,
    )


FOLDERS = {"Orange3-Text": import_documents}
RACES = [
    race(
        "CSV",
        "a.csv",
        write_csv,
        {"Orange": orange, "pandas": through_pandas(pd.read_csv)},
        ("small", "reuters", "croatian", "chinese", "large"),
    ),
    race(
        "Excel", "a.xlsx", write_excel, {"Orange": orange, "pandas": through_pandas(pd.read_excel)}
    ),
    race(
        "JSON Lines",
        "a.jsonl",
        write_records,
        {"pandas": through_pandas(partial(pd.read_json, lines=True))},
    ),
    race("XML", "a.xml", write_xml, {"pandas": through_pandas(pd.read_xml)}),
    race("text files", "texts", write_texts, FOLDERS),
    race(f"{OFFICE_FILES} Word files", "texts", write_word, FOLDERS),
    race(f"{OFFICE_FILES} PDF files", "texts", write_pdf, FOLDERS),
]
