"""The rules of the game, written the obvious way and with none of beedb's code, to check it against."""

NYT = {"size": 7, "shortest": 4, "points": {4: 1}, "other": "length", "pangram": ("adds", 7)}
MAGAZINE = {**NYT, "shortest": 5, "points": {}, "other": 1, "pangram": ("worth", 3)}


def score(word, rules=NYT):
    kind, extra = rules["pangram"]
    length = max(len(word), min(rules["points"], default=0))
    plain = rules["points"].get(length, len(word) if rules["other"] == "length" else rules["other"])
    if len(set(word)) < rules["size"]:
        return plain
    return extra if kind == "worth" else plain + extra


def playable(words, rules=NYT):
    return {word for word in words if len(word) >= rules["shortest"] and len(set(word)) <= rules["size"]}


def answers(words, letters, center, rules=NYT):
    return sorted(word for word in playable(words, rules) if center in word and set(word) <= set(letters))


def honeycombs(words, order, rules=NYT, banned=""):
    """The rows of `honeycombs`, for an alphabet in this order."""
    rows = set()
    for letters in {frozenset(word) for word in playable(words, rules) if len(set(word)) == rules["size"]}:
        name = "".join(letter for letter in order if letter in letters)
        for center in letters if letters.isdisjoint(banned) else ():
            found = answers(words, letters, center, rules)
            pangrams = [word for word in found if set(word) == letters]
            perfect = [word for word in pangrams if len(word) == len(letters)]
            bingo = {word[0] for word in found} == letters
            points = sum(score(word, rules) for word in found)
            rows.add((name, center, points, len(found), len(pangrams), len(perfect), bingo))
    return rows
