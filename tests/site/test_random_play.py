"""Whatever a reader, a publisher and the network do, in any order, no accepted word is lost."""

import os
import random
from collections import defaultdict

import pytest

from tests.helpers import invented_words, lines, run, write_list
from tests.site.reader import (
    close_panel,
    go_offline,
    go_online,
    guess,
    is_kept_offline,
    new_tab,
    open_day,
    publish,
    reload,
    set_clock,
    shows,
    statistics,
    wait_until,
)

DAYS = 6
STEPS = {"word": 12, "reload": 3, "new_tab": 1, "midnight": 2, "republish": 2, "network": 2}

SHOWN = """[...document.querySelectorAll("#found li, #found p")]
  .flatMap(item => item.textContent.replace("Bonus words: ", "").split(", ")).sort().join(" ")"""


class Play:
    """Two tabs, and a plain account of what they accepted."""

    def __init__(self, visit, host, chance):
        self.host, self.chance = host, chance
        self.day, self.is_offline = 1, False
        self.accepted = defaultdict(set)
        self.words = {day: lines(f"solve {self.stored(day)}") for day in range(1, DAYS + 1)}
        publish("--to 2027-03-02")
        self.tabs = [visit(now="2027-03-01T12:00")]
        self.tabs.append(new_tab(self.tabs[0]))
        is_kept_offline(self.tabs[0], 1, 2)

    def stored(self, day):
        return f"--series daily --date 2027-03-{day:02}"

    def word(self):
        tab, word = self.chance.choice(self.tabs), self.chance.choice(self.words[self.day])
        said = guess(tab, word)
        close_panel(tab)
        assert said.startswith(word)
        if "+" in said or "Bonus" in said:
            assert word not in self.accepted[self.day]
            self.accepted[self.day].add(word)

    def reload(self):
        reload(self.chance.choice(self.tabs))

    def new_tab(self):
        self.tabs.append(new_tab(self.tabs[0]))
        self.tabs.pop(0).close()

    def midnight(self):
        if self.day == DAYS:
            return
        if not self.has_tomorrow():
            self.is_offline = False
            go_online(self.tabs[0], self.host)
        self.day += 1
        self.republish()
        set_clock(self.tabs[0], f"2027-03-{self.day:02}T00:05")

    def has_tomorrow(self):
        return self.tabs[0].evaluate(f"caches.match('days/2027-03-{self.day + 1:02}.js').then(Boolean)")

    def republish(self):
        """The manual's daily routine, after one of today's answers has become a bonus word or has gone."""
        word = self.chance.choice([word for word in self.words[self.day] if len(set(word)) < 7])
        run(f"words {self.chance.choice(['bonus', 'remove'])} {word}")
        run(f"archive refresh 2027-03-{self.day:02} --series daily")
        publish(f"--from 2027-03-{self.day:02} --to 2027-03-{self.day + 1:02}")

    def network(self):
        self.is_offline = not self.is_offline
        (go_offline if self.is_offline else go_online)(self.tabs[0], self.host)

    def check(self):
        """Both tabs show today, and just the words that were accepted."""
        for tab in self.tabs:
            shows(tab, self.day)
            wait_until(tab, f"{SHOWN} === {' '.join(sorted(self.accepted[self.day]))!r}")


@pytest.mark.parametrize("seed", range(int(os.environ.get("BEEDB_TEST_SEEDS", 3))))
def test_no_accepted_word_is_lost(visit, host, seed):
    run("build", write_list(invented_words(6000)))
    run(f"generate --days {DAYS} --start 2027-03-01 --series daily --seed 1")
    chance = random.Random(seed)
    play = Play(visit, host, chance)
    for step in chance.choices(list(STEPS), list(STEPS.values()), k=50):
        getattr(play, step)()
        play.check()

    go_online(play.tabs[0], host)
    publish()
    tab = reload(play.tabs[0])
    played = {day: words for day, words in play.accepted.items() if words}
    assert (statistics(tab)["Puzzles played"], sum(map(len, played.values())) > 10) == (len(played), True)
    for day, words in played.items():
        open_day(tab, day)
        assert tab.evaluate(SHOWN).split() == sorted(words)
