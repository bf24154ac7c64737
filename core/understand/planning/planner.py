"""Builds the plan of one operation, and checks that every mention reached it."""

from collections.abc import Callable

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.query.plan import Compare, Figure, Plan
from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand import grammar
from oeqa_bot.core.understand.mention import COMPARATORS, DOUBTFUL, Mask, Mention, Role
from oeqa_bot.core.understand.names.marks import MARK
from oeqa_bot.core.understand.planning.checks import plan_check
from oeqa_bot.core.understand.planning.conditions import leaves, named_columns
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
_IDLE = (Role.PROJECT, Role.OR, Role.IT, Role.THOSE, Role.OTHER)
_SUSPICIOUS = 0.3  # the probability that a new word is no chatter, above which it is not dropped
_SURELY_PERSONAL = 0.9


def plan(question: Question) -> Plan:
    """Raises `RefusalError` or `AmbiguityError` where there is no one plan for all of it."""
    for mention in question.free_topics("personal"):
        if mention.certainty > _SURELY_PERSONAL:
            raise question.lacking(mention)
    made = _in_unit(question, PLANNERS[question.operation](question))
    left = [m for m in question.free(*Role) if not _is_accounted_for(question, m, made)]
    for mention in left:
        if mention.role is Role.PROPERTY and not question.candidates(mention) and not mention.novel:
            raise question.lacking(mention)
    if left := left or [word for word in question.unfamiliar if _may_matter(question, word)]:
        raise unused(left)
    return made


def _may_matter(question: Question, word: Mention) -> bool:
    """Whether a new word that the model took for chatter is too risky to drop."""
    touched = [
        m for m in question.all(Role.NAME, Role.VALUE) if not question.between(word, m).strip()
    ]
    if question.operation in ("lookup", "overview"):
        return bool(touched and MARK.fullmatch(question.words(word)))  # a block or number of a name
    # "Goldwind turbines" are not Goldwind's projects.
    compound = any(
        m.mask in (None, Mask.ORG) and not m.terms and m.start < word.start for m in touched
    )
    counted = question.follows(grammar.HOW_MANY, word)
    if all(question.apart(word, mention) for mention in question.mentions):
        return word.certainty > DOUBTFUL  # a remark of its own
    return (
        compound
        or counted
        or word.certainty > _SUSPICIOUS
        or bool(MARK.fullmatch(question.words(word)))
    )


def _is_accounted_for(question: Question, mention: Mention, made: Plan) -> bool:
    if mention.role is Role.PROPERTY:
        repeated = not named_columns(made).isdisjoint(question.candidates(mention))
        # One word of a header beside another column's value, as in 租金减免, is part of that value.
        values = (question.beside(mention, step) for step in (-1, 1))
        attached = any(m and m.senses and not question.between(mention, m).strip() for m in values)
        hinted = bool(mention.hints) and mention.guessed and attached
        stray = mention.doubtful and not mention.novel
        return repeated or hinted or stray or mention.topic == "parcel"
    if mention.role is Role.EACH:
        whole = isinstance(made.output, Figure) and made.output.by is None
        after = question.beside(mention, 1)
        return not (
            whole
            and after
            and after.role is Role.PROPERTY
            and after.topic != "parcel"
            and not question.of_kind(after, Kind.QUANTITY)
        )
    if mention.role in COMPARATORS:  # the 大 of "一万亩以上的大项目" says it again
        return mention.guessed and any(isinstance(c, Compare) for c in leaves(made.selection.where))
    if mention.role is Role.UNKNOWN and question.operation == "lookup":
        # One stray character is no second question, beside one that was understood.
        return (
            mention.end - mention.start == 1
            and mention.topic != "attr"
            and bool(question.all(Role.NAME))
        )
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
