"""Whose data the ready lists and the grades rest on."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Credit:
    """Someone else's data that a database holds."""

    name: str
    credit: str
    language: str = ""  # if its terms depend on that

    @property
    def notice(self) -> str:
        """Its terms in full."""
        names = [self.name.lower()]
        if self.language:
            names.append(f"{self.name.lower()}-{self.language}")
        return "\n".join(map(_read, names))


def _read(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), "notices", f"{name}.txt"), encoding="utf-8") as file:
        return file.read()


def simplemma(language: str) -> Credit:
    makers = ["Adrien Barbaresi", "Michal Měchura, ODbL", "Wiktionary", *_ALSO.get(language, ())]
    return Credit("simplemma", f"simplemma ({'; '.join(makers)})", language)


# These are little more than names, so that they serve on a site in any language.
_ALSO = {"pl": ["PoliMorf", "SGJP"], "tr": ["Zargan, O. Bilgin"]}
SCOWL = Credit("SCOWL", "SCOWL (© Kevin Atkinson)")
WORDFREQ = Credit(
    "wordfreq", "wordfreq (Robyn Speer, CC BY-SA 4.0; SUBTLEX, Marc Brysbaert et al., freely available)"
)
