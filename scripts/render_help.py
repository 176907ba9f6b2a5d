"""Renders the manual as the HTML pages that F1 opens. setup.py runs it on every build."""

import re
import shutil
from html import escape
from pathlib import Path

import markdown

DOC = Path(__file__).resolve().parents[1] / "doc"
HELP = DOC / "help"
STYLE = """
body { font: 15px/1.5 sans-serif; max-width: 52em; margin: 1.5em auto; padding: 0 1em;
       color: #222; background: white }
h1, h2 { font-weight: 600 } h1 { border-bottom: 3px solid #FFD9A8 } a { color: #1a6fb0 }
img { max-width: 100%; border: 1px solid #ddd }
table { border-collapse: collapse } th, td { border-bottom: 1px solid #ddd; padding: .3em .7em }
th { text-align: left } pre { background: #f6f6f6; padding: .7em; overflow-x: auto }
"""


def page(title: str, body: str) -> str:
    head = f'<meta charset="utf-8"/><title>{escape(title)}</title><style>{STYLE}</style>'
    return f"<!DOCTYPE html>\n<html><head>{head}</head><body>\n{body}\n</body></html>\n"


def render() -> None:
    shutil.rmtree(HELP, ignore_errors=True)
    (HELP / "widgets").mkdir(parents=True)
    links = {"manual": [], "widgets": []}
    for source in sorted([*DOC.glob("*.md"), *DOC.glob("widgets/*.md")]):
        text = source.read_text(encoding="utf-8")
        title = text.partition("\n")[0].removeprefix("# ")
        body = markdown.markdown(text, extensions=["tables", "fenced_code", "toc"])
        body = re.sub(r'(href="[^":]*)\.md(?=["#])', r"\1.html", body)
        target = source.relative_to(DOC).with_suffix(".html")
        (HELP / target).write_text(page(title, body), encoding="utf-8")
        link = f'<li><a href="{target.as_posix()}">{escape(title)}</a></li>'
        links[target.parent.name or "manual"].append(link)
    # Orange finds a widget's page by its name in the list with the id "widgets".
    lists = (
        f'<h2>{k.title()}</h2><ul id="{k}">{"".join(items)}</ul>' for k, items in links.items()
    )
    index = page("OrngText", f"<h1>OrngText</h1>{''.join(lists)}")
    (HELP / "index.html").write_text(index, encoding="utf-8")
    shutil.copytree(DOC / "images", HELP / "images")


if __name__ == "__main__":
    render()
