"""Builds the plan of one operation, and checks that every mention reached it."""

from collections.abc import Callable

from msgspec.structs import replace

from oeqa_bot.core.query.plan import Plan
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand import grammar
from oeqa_bot.core.understand.mention import Mention, Role
from oeqa_bot.core.understand.planning.checks import plan_check
from oeqa_bot.core.understand.planning.conditions import named_columns
from oeqa_bot.core.understand.planning.facts import plan_difference, plan_lookup
from oeqa_bot.core.understand.planning.figures import plan_figure, plan_share
from oeqa_bot.core.understand.planning.followup import plan_again
from oeqa_bot.core.understand.planning.lists import plan_list
from oeqa_bot.core.understand.planning.question import Question, unused
from oeqa_bot.core.understand.planning.ranking import is_tally
from oeqa_bot.core.understand.planning.views import plan_more, plan_view

PLANNERS: dict[str, Callable[[Question], Plan]] = {
    "lookup": plan_lookup,
    "overview": plan_lookup,
    "difference": plan_difference,
    "yesno": plan_check,
    "list": plan_list,
    "count": plan_figure,
    "total": plan_figure,
    "average": plan_figure,
    "share": plan_share,
    "again": plan_again,
    "more": plan_more,
    "map": plan_view,
    "download": plan_view,
}
# These leave the meaning as it is when nothing else needs them.
_IDLE = (Role.PROJECT, Role.OR, Role.IT, Role.THOSE, Role.OTHER, Role.EACH)
_SURELY_PERSONAL = 0.9


def plan(question: Question) -> Plan:
    """Raises `RefusalError` or `AmbiguityError` where there is no one plan for all of it."""
    for mention in question.free_topics("personal"):
        if mention.certainty > _SURELY_PERSONAL:
            raise question.lacking(mention)
    made = _in_unit(question, PLANNERS[question.operation](question))
    columns = named_columns(made)
    left = [m for m in question.free(*Role) if not _is_accounted_for(question, m, columns)]
    for mention in left:
        if mention.role is Role.PROPERTY and not question.candidates(mention):
            raise question.lacking(mention)
    if left:
        raise unused(left)
    return made


def _is_accounted_for(question: Question, mention: Mention, columns: set[str]) -> bool:
    if mention.role is Role.PROPERTY:
        repeated = not columns.isdisjoint(question.candidates(mention))
        return repeated or mention.doubtful or mention.topic == "parcel"
    return mention.role in _IDLE or (mention.role is Role.NUMBER and is_tally(question, mention))


def _in_unit(question: Question, made: Plan) -> Plan:
    """A unit that goes with no number is the unit of the answer."""
    table = question.table
    properties = [table.properties[key] for key in table.present(*named_columns(made))]
    units = {prop.unit for prop in properties}
    headers = normalise(" ".join(header for prop in properties for header in prop.headers))
    by_year = question.says(grammar.WHICH_YEAR)
    for mention in question.free(Role.UNIT):
        dimension = table.dimension(mention.unit)
        if (
            dimension
            and dimension in map(table.dimension, units)
            and not (by_year and dimension == "time")
        ):
            made = replace(made, unit=None if mention.unit in units else mention.unit)
        elif dimension not in ("time", "angle", "share") and question.words(mention) not in headers:
            continue
        question.use(mention)
    return replace(made, unit="year") if by_year and made.unit is None else made
