"""Hunspell's affix rules, run forwards: from a stem and its flags to every word that it makes.

spylls parses the rules, but only runs them backwards, to check a word. Compounds have no end, and
are not made.
"""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from spylls.hunspell.readers.aff import read_aff, read_directive
from spylls.hunspell.readers.file_reader import BaseReader

from beedb.errors import SourceError

Flags = frozenset[str]
_AFFIX_LINE = r"(?m)^[ \t]*[PS]FX[ \t].*"


class Rule(NamedTuple):
    strip: str
    add: str
    applies: Callable[[str], object]
    reach: int  # how many letters at the word's end decide whether it applies
    crosses: bool  # whether it may be combined with an affix at the word's other end
    grants: Flags


class _DecodedLines(BaseReader):  # type: ignore[misc]
    def reset_encoding(self, encoding: str) -> None:
        """The text is decoded already."""


class Affixes:
    def __init__(self, text: str, unwanted: str) -> None:
        """No affix is used that would leave one of the `unwanted` marks in a word."""
        self._prefixes: dict[str, list[Rule]] = {}
        self._suffixes: dict[str, list[Rule]] = {}
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # conditions are compiled as patterns, which `re` comments on
                # spylls keeps only the last block of a flag, so the blocks are read apart from the rest.
                aff, self._context = read_aff(_DecodedLines(io.StringIO(re.sub(_AFFIX_LINE, "", text))))
                blocks = _DecodedLines(io.StringIO("\n".join(re.findall(_AFFIX_LINE, text))))
                for _, line in blocks:
                    kind, group = read_directive(blocks, line, context=self._context)
                    for affix in group:
                        table = self._prefixes if kind == "PFX" else self._suffixes
                        table.setdefault(affix.flag, []).append(_rule(affix, kind == "PFX"))
        except (LookupError, ValueError, TypeError, AttributeError, re.error) as error:
            raise SourceError(f"its .aff file cannot be understood ({error}). Check that file.") from error
        self.has_rules = bool(self._prefixes or self._suffixes or aff.NOSUGGEST or aff.COMPOUNDFLAG)
        self.ignored: dict[int, None] = aff.IGNORE.tr if aff.IGNORE else {}
        self.unused_count = self._drop_rules(set(unwanted))
        self._needs_affix = aff.NEEDAFFIX
        self._circumfix = aff.CIRCUMFIX
        self._compound_only = aff.ONLYINCOMPOUND
        self._shortest_rest = 0 if aff.FULLSTRIP else 1
        self.forbidden = aff.FORBIDDENWORD
        self.taboo = aff.NOSUGGEST
        # Thousands of stems share each set of flags.
        self.flags = cache(self._parse_flags)
        self._rules_for = cache(self._select_rules)
        self._suffixes_for = lru_cache(1 << 16)(self._select_suffixes)

    def _drop_rules(self, marks: set[str]) -> int:
        """Forms such as l'ami are 94% of a Catalan dictionary's. Returns how many rules were dropped."""
        stripping = {
            flag for flag, rules in self._suffixes.items() if any(marks & {*rule.strip} for rule in rules)
        }
        count = 0
        for rules in (*self._prefixes.values(), *self._suffixes.values()):
            # A second suffix may take the mark off again.
            kept = [rule for rule in rules if marks.isdisjoint(rule.add) or rule.grants & stripping]
            count += len(rules) - len(kept)
            rules[:] = kept
        return count

    def _parse_flags(self, text: str) -> Flags:
        try:
            return frozenset(self._context.parse_flags(text))
        except (LookupError, ValueError) as error:
            raise SourceError(
                f"the flags '{text}' are not in its .aff file. Check that the two match."
            ) from error

    def _select_rules(self, flags: Flags) -> tuple[list[Rule], list[Rule], int]:
        """The prefixes, the suffixes, and the longest reach among the suffixes."""

        def usable(table: dict[str, list[Rule]]) -> list[Rule]:
            rules = (rule for flag in sorted(flags) for rule in table.get(flag, ()))
            return [rule for rule in rules if not rule.grants & {self._compound_only, self.forbidden}]

        suffixes = usable(self._suffixes)
        return usable(self._prefixes), suffixes, max((rule.reach for rule in suffixes), default=1)

    def _select_suffixes(self, flags: Flags, ending: str) -> list[Rule]:
        return [
            rule for rule in self._rules_for(flags)[1] if ending.endswith(rule.strip) and rule.applies(ending)
        ]

    def forms(self, stem: str, flags: Flags) -> list[str]:
        if self._compound_only in flags:
            return []
        found = [] if self._needs_affix in flags else [stem]
        if not flags:
            return found
        prefixes = self._rules_for(flags)[0]
        for word, suffix in self._suffixed(stem, flags):
            if not suffix.grants:
                found.append(word)
            else:
                if self._needs_affix not in suffix.grants and self._circumfix not in suffix.grants:
                    found.append(word)
                for longer, second in self._suffixed(word, suffix.grants):
                    if self._circumfix not in suffix.grants:
                        found.append(longer)
                    if second.crosses:
                        found += self._crossed(longer, suffix, flags | second.grants)
            if prefixes or suffix.grants:
                found += self._crossed(word, suffix, flags)
        for prefix in prefixes:
            if self._needs_affix not in prefix.grants and self._circumfix not in prefix.grants:
                found += self._prefixed(stem, prefix)
            if prefix.grants and prefix.crosses:
                for word, suffix in self._suffixed(stem, prefix.grants - flags):
                    found += self._prefixed(word, prefix) if self._combine(prefix, suffix) else ()
        return found

    def _crossed(self, word: str, suffix: Rule, flags: Flags) -> Iterator[str]:
        """A suffixed word with each prefix that the stem or the suffix allows."""
        for prefix in self._rules_for(flags | suffix.grants)[0]:
            if self._combine(prefix, suffix):
                yield from self._prefixed(word, prefix)

    def _combine(self, prefix: Rule, suffix: Rule) -> bool:
        return (
            prefix.crosses
            and suffix.crosses
            and (self._circumfix in prefix.grants) == (self._circumfix in suffix.grants)
            and not (self._needs_affix in prefix.grants and self._needs_affix in suffix.grants)
        )

    def _suffixed(self, word: str, flags: Flags) -> list[tuple[str, Rule]]:
        return [
            (word[:rest] + rule.add, rule)
            for rule in self._suffixes_for(flags, word[-self._rules_for(flags)[2] :])
            if (rest := len(word) - len(rule.strip)) >= self._shortest_rest
        ]

    def _prefixed(self, word: str, rule: Rule) -> list[str]:
        fits = word.startswith(rule.strip) and len(word) - len(rule.strip) >= self._shortest_rest
        return [rule.add + word[len(rule.strip) :]] if fits and rule.applies(word) else []


def _rule(affix: Any, is_prefix: bool) -> Rule:
    applies, reach = _test(affix.condition, is_prefix)
    reach = max(reach, len(affix.strip))
    return Rule(affix.strip, affix.add, applies, reach, affix.crossproduct, frozenset(affix.flags))


@cache
def _test(condition: str, is_prefix: bool) -> tuple[Callable[[str], object], int]:
    """A condition has only letters, dots and [classes], and a hyphen in a class is no range."""
    places = re.findall(r"\[(\^?)([^\]]+)\]|(.)", condition or ".")
    pattern = "".join(
        f"[{negated}{re.escape(letters)}]" if letters else "." if single == "." else re.escape(single)
        for negated, letters, single in places
    )
    match = re.compile(pattern).match
    return match if is_prefix else lambda word: match(word[-len(places) :]), len(places)
