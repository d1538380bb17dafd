"""`archive plan`, and the options that a plan keeps."""

from collections.abc import Mapping
from typing import Any

import click
from click.core import ParameterSource

from beedb.api.series import MOST_AHEAD, USUAL_AHEAD
from beedb.cli.base import (
    PATH,
    command,
    database,
    keep_sensitive_option,
    options,
    series_option,
    whole_number,
)
from beedb.cli.output import show, tell
from beedb.cli.summaries import plan_lines
from beedb.cli.terms import keyword_of
from beedb.cli.top import GRADE_FILTERS, SIZE_FILTERS, filter_options
from beedb.generate.schedule import DIFFICULTIES
from beedb.terms import arg


def _a_cap(value: str) -> tuple[str, float]:
    ending, _, share = value.lstrip("-").partition("=")
    try:
        if ending and 0 <= float(share) <= 1:
            return ending, float(share)
    except ValueError:
        pass
    raise click.BadParameter(f"'{value}' is not an ending and a share from 0 to 1. Write it as ing=0.3.")


def _by_ending(context: click.Context, option: click.Parameter, caps: list[tuple[str, float]]) -> object:
    # The lowest share of an ending comes last, and wins.
    return dict(sorted(caps, key=lambda cap: -cap[1]))


generating_options = options(
    click.option(
        "--weekdays", metavar="DAYS", help="The days of the week that have a puzzle: mon-fri, or mon,wed,fri."
    ),
    click.option(
        "--skip",
        metavar="DATE",
        multiple=True,
        help="Leave out a day, or a holiday such as 2027-02-15..2027-02-19. You can repeat this.",
    ),
    click.option(
        "--difficulty",
        type=click.Choice(DIFFICULTIES),
        help="Choose among the easiest, middle or hardest third of the puzzles.",
    ),
    click.option(
        "--ramp", is_flag=True, help="Make each week rise from an easy first day to a hard last one."
    ),
    click.option(
        "--family",
        is_flag=True,
        help="Choose only puzzles whose letters can make no offensive or sensitive word. "
        "The children's list does not need this.",
    ),
    click.option(
        "--seed", metavar="TEXT", help="Any text. The same seed and database give the same puzzles."
    ),
    click.option(
        "--max-ending",
        "max_endings",
        type=_a_cap,
        multiple=True,
        callback=_by_ending,
        metavar="END=SHARE",
        help="Limit the answers with one ending. With ing=0.3, at most 30% of them end in -ing.",
    ),
    keep_sensitive_option(),
    click.option(
        "--avoid",
        metavar="LETTERS",
        multiple=True,
        help="Never use all of these letters together. With er, no puzzle has both E and R.",
    ),
    click.option(
        "--repeat-after",
        type=whole_number(1),
        metavar="DAYS",
        help="Once the unused letter sets run out, let one return after this many days, with another center "
        "if it has one.",
    ),
    filter_options,
)
look_options = options(
    click.option(
        "--theme",
        type=PATH,
        metavar="FILE",
        help="A TOML file with your own title, colour, logo and addresses. --title and --text win over it.",
    ),
    click.option("--title", help="The heading.  [default: Spelling Bee]"),
    click.option(
        "--text",
        type=PATH,
        metavar="FILE",
        help="A TOML file with your own wording for the rules and labels.",
    ),
)
publishing_options = options(
    click.option("--out", type=PATH, metavar="FOLDER", help="The folder of the site."),
    look_options,
    click.option(
        "--ahead",
        type=whole_number(0, MOST_AHEAD),
        metavar="N",
        help=f"Keep the series filled to N days from today.  [default: {USUAL_AHEAD}]",
    ),
    click.option(
        "--to",
        "last",
        metavar="DATE",
        help="Keep later days off the site. With the word tomorrow, this moves on each day.",
    ),
)
fresh_option = click.option(
    "--fresh",
    is_flag=True,
    help="Clear the series' whole plan first, and with it all the options of 'beedb publish'.",
)


def only_given(values: Mapping[str, Any]) -> dict[str, Any]:
    """The options that were typed. One that was left out must not change the plan."""
    source_of = click.get_current_context().get_parameter_source
    return {name: value for name, value in values.items() if source_of(name) != ParameterSource.DEFAULT}


def tell_plan_changes(
    series: str, before: Mapping[str, Any], after: Mapping[str, Any], dry_run: bool = False
) -> None:
    has, lacks = ("would have", "would no longer have") if dry_run else ("now has", "no longer has")
    if gained := _gains(before, after):
        said = f"The plan of series '{series}' {has} {' '.join(gained)}"
        if replaced := _gains(after, {name: before[name] for name in after if name in before}):
            said += f", in place of {' '.join(replaced)}"
        tell(f"{said}.")
    if lost := [arg(name, value) for name, value in before.items() if name not in after]:
        tell(f"The plan of series '{series}' {lacks} {' '.join(lost)}.")


def _gains(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    """The options that differ, as they are after. Of the skips, which add up, only new ones are named."""
    gained = {name: value for name, value in after.items() if value != before.get(name)}
    if "skip" in gained:
        gained["skip"] = [text for text in after["skip"] if text not in before.get("skip", ())]
    return [arg(name, value) for name, value in gained.items() if value != []]


@command(
    headings={
        "The plan": "--series --forget --fresh",
        "Days": "--weekdays --skip",
        "Puzzles": "--difficulty --ramp --family --seed --max-ending --keep-sensitive",
        "Letters": "--avoid --repeat-after --with --without --bingo --perfect",
        "Size": SIZE_FILTERS,
        "Finer control of difficulty": GRADE_FILTERS,
        "Publishing": "--out --theme --title --text --ahead --to",
    }
)
@series_option()
@click.option(
    "--forget", metavar="OPTION", multiple=True, help="Take an option out of the plan, as in --forget ramp."
)
@fresh_option
@generating_options
@publishing_options
def plan(series: str | None, forget: tuple[str, ...], fresh: bool, **values: Any) -> None:
    """Show or change what a series remembers.

    A series keeps the options that 'beedb generate' and 'beedb publish' were given, and later
    commands follow them. This changes them without adding a day. Stored days stay as they are.

    \b
    Examples:
      beedb archive plan
      beedb archive plan --skip 2027-12-25 --difficulty easy --forget ramp
    """
    given = only_given(values)
    is_change = bool(given or forget or fresh)
    days = database(writable=is_change).series(series)
    before = days.plan
    if is_change:
        after = days.change_plan(fresh=fresh, forget=map(keyword_of, forget), **given)
        tell_plan_changes(days.name, before, after)
    show(plan_lines(days.name, days.plan))


plan.params = [option for option in plan.params if option.name != "center"]  # no plan can keep it
