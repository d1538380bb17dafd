"""Markdown, whose code blocks hold no words."""

from markdown_it import MarkdownIt

from beedb.errors import SourceError
from beedb.sources.entries import Reading
from beedb.sources.formats.titles import is_break

# Outside a Markdown file, a fence with no programming language is how a list gets pasted from a chat.
_NOT_CODE = ("", "text", "txt", "plain", "plaintext", "csv", "tsv", "md", "markdown")


def without_code(text: str, is_markdown: bool, reading: Reading) -> str:
    """The text with its code blanked, which keeps the numbers of its lines."""
    lines = text.split("\n")
    for block in MarkdownIt().disable("inline").parse(text):
        is_code = is_markdown or block.info.strip().lower() not in _NOT_CODE
        if block.map and block.type in ("fence", "code_block") and is_code:
            for place in (place for place in range(*block.map) if lines[place].strip()):
                reading.pass_over("code line", place + 1, lines[place])
                reading.counts["blank line"] -= 1  # it is about to be counted as one
                lines[place] = ""
    if reading.counts["code line"] and all(map(is_break, lines)):
        raise SourceError(
            "it has nothing but code blocks, which give no words. "
            "If they are the list, copy them into a plain .txt file."
        )
    return "\n".join(lines)
