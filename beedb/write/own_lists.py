"""The user's bonus lists and glossaries, each stored whole, so that a rebuild needs none of their files."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from os.path import normpath
from typing import Any

from sqlalchemy import insert

from beedb.write import schema
from beedb.write.recipe import Recipe
from beedb.write.transaction import Transaction

Content = dict[str, Any]  # each word, with its spellings or its definition


def store_own_lists(
    transaction: Transaction,
    kind: str,
    recipe: Recipe,
    before: Iterable[str],
    given: Mapping[str, Content],
    recover: Callable[[], Content],
) -> dict[str, Content]:
    """Store the recipe's lists of the kind `bonus` or `definitions`, of which some are `given` anew.

    `before` names those that the file has. If it was built before lists were stored, it has only their sum,
    which `recover` gives.
    """
    rows = transaction.rows("SELECT name, content FROM beedb_own_lists WHERE kind = :kind", kind=kind)
    stored = {normpath(name): content for name, content in rows}
    had = set(map(normpath, before))
    recover = cache(recover)
    lists = {}
    for name in getattr(recipe.choices, kind):
        path = normpath(name)
        is_kept = path in had and (recipe.append or name not in given)
        earlier: Content = {}
        if is_kept and path in stored:
            earlier = json.loads(stored[path])
        elif is_kept:
            earlier = recover()
        lists[name] = earlier | given.get(name, {})
    transaction.delete_matching(schema.own_lists.c.kind, [kind])
    transaction.for_each(
        insert(schema.own_lists),
        ({"kind": kind, "name": name, "content": json.dumps(content)} for name, content in lists.items()),
    )
    return lists
