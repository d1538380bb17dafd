"""The HTML that results show in a notebook. It sets no colour for text, so it suits a dark theme too."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from beedb.game.honeycomb import flower

_GOLD = "#f7da21"
_BOX = '<div style="display: flex; flex-wrap: wrap; gap: 1em 2em; align-items: flex-start">{}</div>'


def table_html(columns: Sequence[object], rows: Iterable[Iterable[object]]) -> str:
    def row_html(tag: str, cells: Iterable[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    body = "".join(row_html("td", row) for row in rows)
    return f"<table><thead>{row_html('th', columns)}</thead><tbody>{body}</tbody></table>"


def text_html(text: str, is_bold: bool = False) -> str:
    if is_bold:
        return f"<b>{escape(text)}</b>"
    return escape(text)


def card_html(letters: str, heading: str, *parts: str) -> str:
    """A heading above the honeycomb of these letters, center first, with pieces of HTML beside it."""
    beside = "".join(f'<div style="max-width: 42em">{part}</div>' for part in parts)
    return f"<p>{text_html(heading, True)}</p>" + _BOX.format(_honeycomb_svg(letters) + beside)


def _honeycomb_svg(letters: str) -> str:
    corners, places, half = flower(len(letters) - 1)
    cells = ""
    for letter, (x, y) in zip(letters, places, strict=True):
        fill = _GOLD if letter == letters[0] else "#e6e6e6"
        cells += (
            f'<g transform="translate({x} {y})"><polygon points="{corners}" fill="{fill}"/>'
            f'<text dy=".35em" fill="#000">{escape(letter)}</text></g>'
        )
    return (
        f'<svg width="150" height="150" viewBox="{-half} {-half} {2 * half} {2 * half}" aria-hidden="true" '
        f'font-family="sans-serif" font-size="40" font-weight="bold" text-anchor="middle">{cells}</svg>'
    )


def summary_html(facts: Mapping[str, str], charts: Iterable[str]) -> str:
    """Some labelled facts, with the HTML of some charts below them."""
    lines = "<br>".join(f"{text_html(label, True)}: {text_html(fact)}" for label, fact in facts.items())
    return f"<p>{lines}</p>" + _BOX.format("".join(charts))


def chart_html(headings: Iterable[str], rows: Mapping[str, Iterable[tuple[float, str, str]]]) -> str:
    """A table of bars, each given as its share of the full length, its figure, and a note."""

    def row_html(tag: str, cells: Iterable[str]) -> str:
        style = "text-align: left; white-space: nowrap"
        return "<tr>" + "".join(f'<{tag} style="{style}">{cell}</{tag}>' for cell in cells) + "</tr>"

    def bar_html(share: float, figure: str, note: str) -> str:
        style = f"display: inline-block; width: {8 * share:.2f}em; height: 0.8em; background: {_GOLD}"
        return f'<span style="{style}"></span> {escape(figure)} {escape(note)}'

    body = ""
    for label, bars in rows.items():
        body += row_html("td", [escape(label), *(bar_html(*bar) for bar in bars)])
    return f"<table><thead>{row_html('th', map(escape, headings))}</thead><tbody>{body}</tbody></table>"
