"""Files that get mistaken for word lists, recognised so that they can be refused by name."""

import re

from beedb.errors import SourceError

_CONVERT = "Give the words as plain text, CSV or .xlsx, unpacked or in a gzip or zip file."
_KINDS = {"image": "an image", "audio": "a sound file", "video": "a video", "sqlite": "a SQLite database"}

_HTML = (
    r"(?i)\s*<[^\0]{0,1000}?(?<=<)(!doctype html|html|head|body|div|p|ul|table|title|meta|script|h1|pre)\b"
)
_XML = r"\s*<(\?xml|!--|\w+[^<>\n]{0,500}>[^\0]{0,2000}?</)"
_CODE = (
    r"(?m)^(#!/|#include\s*[<\"]|<\?php|from [\w.]+ import [\w*(]|def \w+\(.*:$|class \w+(\(.*\))?:$"
    r"|(export )?(const|let|var) \w+(: \S+)? =|function \w*\(|module\.exports|export default "
    r"|\w+ ?= ?[\[{(]\s*([\"']|$)|(public|private) (static|class|final) .*\{|fn \w+\(|func \w+\("
    r"|(INSERT INTO|CREATE TABLE) \S+ ?(\(|VALUES))"
)
_CODE_SUFFIXES = frozenset(".py .js .mjs .ts .c .h .cpp .java .go .rs .rb .php .sh .swift .kt .sql".split())


def refuse_binaries(head: bytes) -> None:
    # Some signatures are just letters, such as BM, and a list may start with those too.
    if b"\0" in head or not head[:1].isalnum():
        import filetype

        if kind := filetype.guess(head):
            name = _KINDS.get(kind.mime.partition("/")[0]) or _KINDS.get(kind.extension)
            raise SourceError(
                f"it is {name or f'a file of type {kind.extension.upper()}'}, not text. {_CONVERT}"
            )


def refuse_markup_and_code(sample: str, suffix: str) -> None:
    head = sample[:8000]
    if suffix == ".aff":
        raise SourceError("it is a Hunspell affix file. Give only the .dic file beside it.")
    if "<" in head and re.match(_HTML, head):
        raise SourceError("it is an HTML page, not a word list. Use the link to the raw file.")
    if "<" in head and re.match(_XML, head):
        raise SourceError(f"it is XML, not a word list. {_CONVERT}")
    # Code has spaces or signs. Testing for them spares a clean list the cost of compiling the pattern.
    if re.search(r"[ =/]", head) and (suffix in _CODE_SUFFIXES or re.search(_CODE, head)):
        raise SourceError(f"it is source code, not a word list. {_CONVERT}")
