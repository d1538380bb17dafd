"""Whose data the ready lists and the grades rest on."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Credit:
    """Someone else's data that a database holds."""

    name: str
    credit: str

    @property
    def notice(self) -> str:
        """Its terms in full."""
        path = os.path.join(os.path.dirname(__file__), "notices", f"{self.name.lower()}.txt")
        with open(path, encoding="utf-8") as file:
            return file.read()


# These are little more than names, so that they serve on a site in any language.
SCOWL = Credit("SCOWL", "SCOWL (© Kevin Atkinson)")
SIMPLEMMA = Credit("simplemma", "simplemma (Adrien Barbaresi; Michal Měchura, ODbL; Wiktionary)")
WORDFREQ = Credit(
    "wordfreq", "wordfreq (Robyn Speer, CC BY-SA 4.0; SUBTLEX, Marc Brysbaert et al., freely available)"
)
