"""Files that get mistaken for word lists, recognised so that they can be refused by name."""

import re

from beedb.errors import SourceError

_UNPACK = "Unpack it, and give the word list itself."
_CONVERT = "Save the words as plain text, CSV or .xlsx."
_OTHER = "Give a file of words."

# No signature here is also the start of a word list: each has a byte that words do not.
_SIGNATURES = (
    (rb"%PDF-", "a PDF file", _CONVERT),
    (rb"\{\\rtf", "an RTF document", _CONVERT),
    (rb"\xd0\xcf\x11\xe0", "an old or password-protected Office file", _CONVERT),
    (rb"SQLite format 3\x00", "a SQLite database", _OTHER),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "an image", _OTHER),
    (rb"\x7fELF|\xcf\xfa\xed\xfe|MZ.\x00\x03\x00", "a program", _OTHER),
    (rb"BZh[1-9]1AY", "a bzip2 archive", _UNPACK),
    (rb"\xfd7zXZ", "an xz archive", _UNPACK),
    (rb"7z\xbc\xaf", "a 7-Zip archive", _UNPACK),
    (rb"Rar!\x1a", "a RAR archive", _UNPACK),
    (rb"\x28\xb5\x2f\xfd", "a Zstandard archive", _UNPACK),
    (rb"(?s:.{256})\x00ustar", "a tar archive", _UNPACK),
)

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
    for signature, kind, remedy in _SIGNATURES:
        if re.match(signature, head):
            raise SourceError(f"it is {kind}, not a word list. {remedy}")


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
