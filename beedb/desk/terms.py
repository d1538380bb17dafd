"""What the desk calls the library's arguments and calls. A field is named for the argument it gives."""

import datetime
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from beedb.terms import Terms

LABELS = {
    "readers": "Who are the puzzles for?",
    "lang": "Language",
    "name": "Name of the series",
    "first": "First day",
    "last": "Last day",
    "weekdays": "Days of the week",
    "skip": "Holiday",
    "holiday_from": "First day off",
    "holiday_to": "Last day off",
    "difficulty": "Difficulty",
    "ramp": "Easy at the start of the week, and hard at its end",
    "family": "No letters that could spell a rude word",
    "repeat_after": "Days until letters may return",
    "keep": "Other limits",
    "avoid": "Never these letters together",
    "max_endings": "Largest share of answers with an ending",
    "keep_sensitive": "Sensitive words score",
    "center": "Center",
    "with_letters": "With the letters",
    "without_letters": "Without the letters",
    "min_words": "Fewest words",
    "max_words": "Most words",
    "min_score": "Fewest points",
    "max_score": "Most points",
    "min_pangrams": "Fewest pangrams",
    "max_pangrams": "Most pangrams",
    "min_ease": "Least ease (%)",
    "max_ease": "Most ease (%)",
    "bingo": "Each letter starts an answer",
    "perfect": "A pangram repeats no letter",
    "best_center": "Each set of letters once",
    "order": "Sort by",
    "words": "Words",
    "list": "Or upload a list",
    "ticked": "Words to add",
    "definition": "Meaning",
    "other": "Swap with",
    "day": "Day",
    "title": "Title",
    "accent": "Colour",
    "logo": "Logo",
    "no_logo": "Take the logo away",
    "url": "Web address",
    "suggest": "Address for readers’ suggestions",
    "week": "Week",
    "monday": "Week of",
    "parts": "On the sheets",
    "max_clues": "Most clues on a sheet",
    "format": "Kind of picture",
    "yesterday": "With the answers of the day before",
}
_PLACES = {
    "words.add": "“Suggestions” on the Words page",
    "words.define": "“Reword” on that day’s page",
    "words.reset": "“Edits” on the Words page",
    "series.generate": "“Add days” on the Calendar page",
    "series.publish": "“Publish”",
    "series.refresh": "“Update this day” on each day’s page",
    "series.reroll": "“Take another puzzle” on the day’s page",
}
_NOT_OFFERED = "\ue000"  # a character for private use. It marks an argument or a call that no page has
_NOT_FOR_THE_DESK = f"{_NOT_OFFERED}|FILE|BEEDB_|^The plan of series"


class DeskTerms(Terms):
    def argument(self, name: str, value: object) -> str:
        if name not in LABELS:
            return _NOT_OFFERED + name
        if value is None or value is True or value == "DAYS":
            return f"“{LABELS[name]}”"
        return f"“{LABELS[name]}” ({_written(name, value)})"

    def setting(self, name: str, value: object) -> str:
        return f"{self.argument(name, None)} (now {_written(name, value)})"

    def call(self, name: str, words: Sequence[str], arguments: Mapping[str, object]) -> str:
        if "." not in name and not arguments:  # only someone who uses commands can come to need one
            return f"the command “beedb {name}”"
        return _PLACES.get(name, _NOT_OFFERED + name)


def _written(name: str, value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"-{ending} {share:.0%}" for ending, share in value.items())
    if isinstance(value, list):
        return ", ".join(value)
    if isinstance(value, float) and name.endswith("_ease"):
        return f"{value * 100:g}"
    return str(value)


def option_label(name: str, value: object) -> str:
    """An option of a plan, with its value."""
    label = LABELS.get(name, name.replace("_", " ").capitalize())
    if value is True:
        return label
    if name == "min_pangram_zipf":
        return "A pangram that people know"
    if name == "avoid" and isinstance(value, list):
        return "Never " + ", or ".join(" with ".join(group.upper()) for group in value)
    if isinstance(value, dict):
        return "; ".join(f"At most {share:.0%} of answers end in -{end}" for end, share in value.items())
    return f"{label}: {_written(name, value)}"


def worded(message: str) -> str:
    """A message of the library's, with dates as people say them, and with no advice that cannot be taken."""
    sentences = re.split(r"(?<=\.) (?=[A-Z])", message)
    first, *others = (re.sub(f", or .*({_NOT_FOR_THE_DESK}).*", ".", sentence) for sentence in sentences)
    message = " ".join(
        [first, *(sentence for sentence in others if not re.search(_NOT_FOR_THE_DESK, sentence))]
    )
    message = message.replace(_NOT_OFFERED, "").replace("run “", "use “").replace("Run “", "Use “")
    return re.sub(r"(?<![\w'/-])\d{4}-\d\d-\d\d(?![\w'/-])", lambda date: day_name(date[0]), message)


def day_name(date: datetime.date | str) -> str:
    """Such as `Mon 4 Jan`, with the year if it is over half a year away."""
    with suppress(ValueError):
        day = datetime.date.fromisoformat(str(date))
        if abs(day - datetime.date.today()).days < 183:
            return f"{day:%a} {day.day} {day:%b}"
        return f"{day:%a} {day.day} {day:%b} {day.year}"
    return str(date)
