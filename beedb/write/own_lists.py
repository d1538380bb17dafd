"""The user's bonus lists and glossaries, each stored whole, so that a rebuild needs none of their files."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import insert

from beedb.read.choices import choices_of
from beedb.write import schema
from beedb.write.plan import Plan, without
from beedb.write.transaction import Transaction

Content = dict[str, Any]  # each word, with its spellings or its definition


def store_own_lists(
    transaction: Transaction,
    kind: str,
    plan: Plan,
    given: Mapping[str, Content],
    recover: Callable[[], Content],
) -> dict[str, Content]:
    """Store the plan's lists of the kind `bonus` or `definitions`, of which some are `given` anew.

    A file that was built before lists were stored has only their sum, which `recover` gives.
    """
    rows = transaction.rows("SELECT name, content FROM beedb_own_lists WHERE kind = :kind", kind=kind)
    before, lists = getattr(choices_of(transaction), kind, ()), {}
    for name in getattr(plan.choices, kind):
        earlier: Content = {}
        if not without([name], before) and (plan.append or name not in given):
            same = [content for old, content in rows if not without([old], [name])]
            earlier = json.loads(same[0]) if same else recover()
        lists[name] = earlier | given.get(name, {})
    transaction.delete_matching(schema.own_lists.c.kind, [kind])
    transaction.for_each(
        insert(schema.own_lists),
        ({"kind": kind, "name": name, "content": json.dumps(content)} for name, content in lists.items()),
    )
    return lists
