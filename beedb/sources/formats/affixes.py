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
    """One way to add a prefix or a suffix."""

    strip: str
    add: str
    applies: Callable[[str], object]
    reach: int  # how many letters at the word's end decide whether it applies
    crosses: bool  # whether it may be combined with an affix at the word's other end
    grants: Flags


class _Selection(NamedTuple):
    """The rules that a set of flags allows."""

    prefixes: list[Rule]
    suffixes: list[Rule]
    reach: int  # the longest among the suffixes


class _DecodedLines(BaseReader):  # type: ignore[misc]
    def reset_encoding(self, encoding: str) -> None:
        """Do nothing, since the text is decoded already."""


class Affixes:
    """The rules of an .aff file, without those that would leave one of the `unwanted` marks in a word."""

    def __init__(self, text: str, unwanted: str) -> None:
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
                    is_prefix = kind == "PFX"
                    table = self._prefixes if is_prefix else self._suffixes
                    for affix in group:
                        table.setdefault(affix.flag, []).append(_rule(affix, is_prefix))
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
        """Drop the rules that add these marks, and count them. Forms such as l'ami are 94% of Catalan's."""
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

    def _select_rules(self, flags: Flags) -> _Selection:
        def usable(table: dict[str, list[Rule]]) -> list[Rule]:
            rules = (rule for flag in sorted(flags) for rule in table.get(flag, ()))
            return [rule for rule in rules if not rule.grants & {self._compound_only, self.forbidden}]

        suffixes = usable(self._suffixes)
        reach = max((rule.reach for rule in suffixes), default=1)
        return _Selection(usable(self._prefixes), suffixes, reach)

    def _select_suffixes(self, flags: Flags, ending: str) -> list[Rule]:
        suffixes = self._rules_for(flags).suffixes
        return [rule for rule in suffixes if ending.endswith(rule.strip) and rule.applies(ending)]

    def forms(self, stem: str, flags: Flags) -> list[str]:
        """Every word that a stem with these flags makes."""
        if self._compound_only in flags:
            return []
        found = []
        if self._needs_affix not in flags:
            found.append(stem)
        if not flags:
            return found
        prefixes = self._rules_for(flags).prefixes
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
                    if self._combine(prefix, suffix):
                        found += self._prefixed(word, prefix)
        return found

    def _crossed(self, word: str, suffix: Rule, flags: Flags) -> Iterator[str]:
        """A suffixed word with each prefix that the stem or the suffix allows."""
        for prefix in self._rules_for(flags | suffix.grants).prefixes:
            if self._combine(prefix, suffix):
                yield from self._prefixed(word, prefix)

    def _combine(self, prefix: Rule, suffix: Rule) -> bool:
        """Whether one word may have both."""
        return (
            prefix.crosses
            and suffix.crosses
            and (self._circumfix in prefix.grants) == (self._circumfix in suffix.grants)
            and not (self._needs_affix in prefix.grants and self._needs_affix in suffix.grants)
        )

    def _suffixed(self, word: str, flags: Flags) -> list[tuple[str, Rule]]:
        ending = word[-self._rules_for(flags).reach :]
        found = []
        for rule in self._suffixes_for(flags, ending):
            rest = len(word) - len(rule.strip)
            if rest >= self._shortest_rest:
                found.append((word[:rest] + rule.add, rule))
        return found

    def _prefixed(self, word: str, rule: Rule) -> list[str]:
        fits = word.startswith(rule.strip) and len(word) - len(rule.strip) >= self._shortest_rest
        if fits and rule.applies(word):
            return [rule.add + word[len(rule.strip) :]]
        return []


def _rule(affix: Any, is_prefix: bool) -> Rule:
    applies, reach = _test(affix.condition, is_prefix)
    reach = max(reach, len(affix.strip))
    return Rule(affix.strip, affix.add, applies, reach, affix.crossproduct, frozenset(affix.flags))


@cache
def _test(condition: str, is_prefix: bool) -> tuple[Callable[[str], object], int]:
    """A test of whether a word meets the condition, and the number of letters that it looks at."""
    # A condition has only letters, dots and [classes], and a hyphen in a class is no range.
    places = []
    for negated, letters, single in re.findall(r"\[(\^?)([^\]]+)\]|(.)", condition or "."):
        if letters:
            places.append(f"[{negated}{re.escape(letters)}]")
        elif single == ".":
            places.append(".")
        else:
            places.append(re.escape(single))
    match, reach = re.compile("".join(places)).match, len(places)
    if is_prefix:
        return match, reach
    return lambda word: match(word[-reach:]), reach
