"""Markdown as plain lines. Each line keeps its number."""

import re

from beedb.errors import SourceError
from beedb.sources import limits
from beedb.sources.entries import Reading
from beedb.sources.tables.text import Text, is_break

# Outside a Markdown file, a fence with no programming language is how a list gets pasted from a chat.
_NOT_CODE = ("", "text", "txt", "plain", "plaintext", "csv", "tsv", "md", "markdown")
_FRONT_MATTER = r"---\n\w+:(?:.*\n)+?---(?=\n)"
_LIST_ITEM = r"[-*+•] .*|\d+[.)] .*|[^\W\d_]*"
_EMPHASIS = r"(?<!\w)(\*\*|__|[*`]|_(?=[^_\n]+_(?!\w)))(\w[^*`\n]{0,99}?)\1"
_BULLET = r"(?m)^([ \t]*)[-*+] +(?:\[[ xX]\] +)?"
_DEFINITION = r" {0,3}[:~][ \t]+(?=\S)"


def without_markdown(text: Text, reading: Reading) -> Text:
    """The text without code, emphasis and the like, and with a definition list as `word: definition`."""
    is_markdown = text.suffix in (".md", ".markdown")
    has_definitions = any(f"\n{indent}:{gap}" in text.head for indent in ("", "  ") for gap in " \t")
    if not (is_markdown or has_definitions or "```" in text.head):
        return text
    whole = ""
    for chunk in text.chunks:
        whole += chunk
        if len(whole) > limits.LARGEST_MARKDOWN:
            most = limits.LARGEST_MARKDOWN // limits.MIB
            raise SourceError(f"it is Markdown of more than {most} MiB. Save it as plain text or CSV.")
    lines = whole.split("\n")
    _join_definitions(lines)
    reading.may_have_labels = not has_definitions
    _blank_code(lines, is_markdown, reading)
    whole = "\n".join(lines)
    if is_markdown or has_definitions:
        whole = re.sub(_EMPHASIS, r"\2", re.sub(_BULLET, r"\1- ", whole))
    return text._replace(head=whole, chunks=[whole])


def _join_definitions(lines: list[str]) -> None:
    """Put each definition of a definition list on one line, after its term."""
    marks = [re.match(_DEFINITION, line) for line in lines] + [None, None]
    gaps = [is_break(line) for line in lines] + [True]
    term, current = "", None  # the place of the definition that a further line would go on with
    for place, line in enumerate(lines):
        if gaps[place]:
            continue
        follows = current is not None and not gaps[place - 1]
        is_term = marks[place + 1] or (marks[place + 2] and gaps[place + 1] and not follows)
        if (mark := marks[place]) and term:
            lines[place], current = f"{term}: {line[mark.end() :]}", place
        elif current is not None and (line[0].isspace() or (follows and not is_term)):
            lines[current], lines[place] = f"{lines[current]} {line.strip()}", ""
        elif is_term:
            term, current, lines[place] = line.strip(), None, ""
        else:
            term, current = "", None


def _blank_code(lines: list[str], is_markdown: bool, reading: Reading) -> None:
    from markdown_it import MarkdownIt

    text, places = "\n".join(lines), list[int]()
    if is_markdown and (top := re.match(_FRONT_MATTER, text)):
        places += range(top[0].count("\n") + 1)
    for block in MarkdownIt().disable("inline").parse(text):
        is_fenced = block.type == "fence" and (is_markdown or block.info.strip().lower() not in _NOT_CODE)
        # People indent a list without knowing that Markdown takes it for code.
        is_indented = is_markdown and block.type == "code_block" and not _is_list(block.content)
        if block.map and (is_fenced or is_indented):
            places += range(*block.map)
    for place in places:
        if lines[place].strip():
            reading.pass_over("code line", place + 1, lines[place])
            reading.counts["blank line"] -= 1  # it is about to be counted as one
            lines[place] = ""
    if reading.counts["code line"] and all(map(is_break, lines)):
        raise SourceError(
            "it has nothing but code blocks, which give no words. "
            "If they are the list, copy them into a plain .txt file."
        )


def _is_list(text: str) -> bool:
    return all(re.fullmatch(_LIST_ITEM, line.strip()) for line in text.splitlines())
