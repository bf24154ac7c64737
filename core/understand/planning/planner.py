"""Builds the plan of one operation, and checks that every mention reached it."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from oeqa_bot.core.query.plan import Plan
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand.mention import DOUBTFUL, Role
from oeqa_bot.core.understand.planning.facts import plan_check, plan_difference, plan_lookup
from oeqa_bot.core.understand.planning.followup import plan_again, plan_view
from oeqa_bot.core.understand.planning.measures import is_tally
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.planning.selection import named_columns
from oeqa_bot.core.understand.planning.sets import plan_figure, plan_list, plan_share
from oeqa_bot.core.understand.reading import Reason

PLANNERS: dict[str, Callable[[Question], Plan]] = {
    "lookup": plan_lookup,
    "overview": plan_lookup,
    "yesno": plan_check,
    "difference": plan_difference,
    "list": plan_list,
    "count": plan_figure,
    "total": plan_figure,
    "average": plan_figure,
    "share": plan_share,
    "again": plan_again,
    "map": plan_view,
    "download": plan_view,
    "more": plan_view,
}
# These leave the meaning as it is when nothing else needs them.
_IDLE = (Role.PROJECT, Role.OR, Role.IT, Role.THOSE, Role.OTHER, Role.EACH)
_WHICH_YEAR = re.compile(
    r"哪一?年(?![哪几]|.?月)|何年(?!何)|年份|\b(?:which|what) year|\b(?:start|expiry|end) year"
)


def plan(question: Question) -> Plan:
    """Raises `RefusalError` or `AmbiguityError` where there is no one plan for all of it."""
    for mention in question.all(Role.PROPERTY):
        if mention.topic == "personal" and (
            mention.firm or len(question.all(Role.PROPERTY)) == 1 or mention.certainty > 0.9
        ):
            raise RefusalError(Reason.PERSONAL, mention)
    made = PLANNERS[question.operation](question)
    made = _in_unit(question, made)
    columns = named_columns(made)
    unused = [
        mention
        for mention in question.free()
        if mention.role not in _IDLE
        and not (
            mention.role is Role.PROPERTY
            and (mention.topic == "parcel" or columns.intersection(question.candidates(mention)))
        )
        and not (mention.role is Role.PROPERTY and mention.certainty < DOUBTFUL)
        and not (mention.role is Role.NUMBER and is_tally(question, mention))
    ]
    for mention in unused:
        if mention.role is Role.PROPERTY:
            question.columns(mention)
    if unused:
        named = any(mention.role is Role.UNKNOWN and mention.topic == "name" for mention in unused)
        raise RefusalError(Reason.UNKNOWN_NAME if named else Reason.UNUSED_WORDS, *unused)
    return made


def _in_unit(question: Question, made: Plan) -> Plan:
    """A unit that goes with no number is the unit of the answer."""
    table = question.table
    units = {table.properties[key].unit for key in named_columns(made) if key in table.properties}
    headers = [
        normalise(h)
        for key in named_columns(made)
        if key in table.properties
        for h in table.properties[key].headers
    ]
    dimensions = set(map(table.dimension, units))
    for mention in question.free(Role.UNIT):
        timed = table.dimension(mention.unit) == "time"
        in_header = any(question.words(mention) in header for header in headers)
        if (
            mention.unit
            and table.dimension(mention.unit) in dimensions
            and not (timed and question.says(_WHICH_YEAR))
        ):
            made = replace(made, unit=mention.unit if mention.unit not in units else None)
            question.use(mention)
        elif (
            timed
            or in_header
            or mention.unit in ("degree", "percent")
            or question.operation == "overview"
        ):
            question.use(mention)
    return replace(made, unit="year") if question.says(_WHICH_YEAR) and made.unit is None else made
