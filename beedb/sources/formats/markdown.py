"""Markdown, whose code blocks and marks hold no words."""

import re

from markdown_it import MarkdownIt

from beedb.errors import SourceError
from beedb.sources.entries import Reading
from beedb.sources.formats.titles import is_break

# Outside a Markdown file, a fence with no programming language is how a list gets pasted from a chat.
_NOT_CODE = ("", "text", "txt", "plain", "plaintext", "csv", "tsv", "md", "markdown")
_FRONT_MATTER = r"---\n\w+:(?:.*\n)+?---(?=\n)"
_LIST_ITEM = r"[-*+•] .*|\d+[.)] .*|[^\W\d_]*"
_EMPHASIS = re.compile(r"(\*\*|__|[*`])(\w[^*`\n]{0,99}?)\1")
_BULLET = re.compile(r"^(\s*)[-*+] +(?:\[[ xX]\] +)?")


def without_code(text: str, is_markdown: bool, reading: Reading) -> str:
    """The text with its code blanked, which keeps the numbers of its lines."""
    lines = text.split("\n")
    spans = [range(top[0].count("\n") + 1)] if is_markdown and (top := re.match(_FRONT_MATTER, text)) else []
    for block in MarkdownIt().disable("inline").parse(text):
        is_fenced = block.type == "fence" and (is_markdown or block.info.strip().lower() not in _NOT_CODE)
        # People indent a list without knowing that Markdown takes it for code.
        is_indented = is_markdown and block.type == "code_block" and not _is_list(block.content)
        if block.map and (is_fenced or is_indented):
            spans.append(range(*block.map))
    for place in (place for span in spans for place in span if lines[place].strip()):
        reading.pass_over("code line", place + 1, lines[place])
        reading.counts["blank line"] -= 1  # it is about to be counted as one
        lines[place] = ""
    if reading.counts["code line"] and all(map(is_break, lines)):
        raise SourceError(
            "it has nothing but code blocks, which give no words. "
            "If they are the list, copy them into a plain .txt file."
        )
    if is_markdown:
        lines = [_EMPHASIS.sub(r"\2", _BULLET.sub(r"\1- ", line)) for line in lines]
    return "\n".join(lines)


def _is_list(text: str) -> bool:
    return all(re.fullmatch(_LIST_ITEM, line.strip()) for line in text.splitlines())
