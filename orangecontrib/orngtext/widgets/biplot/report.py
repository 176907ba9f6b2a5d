"""The widget's report."""

from base64 import b64encode
from html import escape

from orangecontrib.orngtext.tables.biplot.options import BiplotOptions
from orangecontrib.orngtext.tables.biplot.results import caption, methods_paragraph
from orangecontrib.orngtext.tables.correspondence import Analysis
from orangecontrib.orngtext.widgets.biplot.export import Picture
from orangecontrib.orngtext.widgets.biplot.side_panel import SidePanel


def report(analysis: Analysis, options: BiplotOptions, picture: Picture, side: SidePanel) -> str:
    image = b64encode(picture.png(192)).decode()
    style = f"width: {picture.size[0]}px; max-width: 100%"
    parts = [
        f'<img src="data:image/png;base64,{image}" style="{style}">',
        f'<p class="caption">{escape(caption(analysis, options))}</p>',
        f"<h2>Methods</h2><p>{escape(methods_paragraph(analysis))}</p>",
    ]
    tables = (side.terms_caption, side.terms, 15), (side.views.caption, side.views.table, 5)
    parts += [
        f"<h2>{escape(title.text())}</h2>{pane.as_html(rows)}"
        for title, pane, rows in tables
        if pane.model.rowCount()
    ]
    return "".join(parts)
