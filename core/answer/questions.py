"""A plan as a short question."""

from oeqa_bot.core.answer.conditions import (
    countable,
    direction,
    in_words,
    order,
    rank,
    relation,
    subject,
)
from oeqa_bot.core.answer.voice import YEAR, Voice
from oeqa_bot.core.ontology.model import Kind, Level
from oeqa_bot.core.query.plan import Check, Describe, Difference, Figure, Names, Plan, Share


def question(voice: Voice, plan: Plan) -> str:
    say, asides = voice.say, []
    if isinstance(plan.output, Figure):
        asides += group_limits(voice, plan, plan.output)
    if plan.unit and plan.unit != YEAR:
        asides.append(say("question.unit", unit=voice.unit_label(plan.unit)))
    if plan.view != "text":
        asides.append(say(f"question.{plan.view}"))
    return say.beside(_core(voice, plan), say.join("clauses", asides))


def title(voice: Voice, plan: Plan) -> str:
    """What a chart, map or file shows."""
    of, output = subject(voice, plan.selection, plan.unit), plan.output
    if isinstance(output, Figure) and output.by:
        what, by = measure(voice, output, plan.selection.level), grouping(voice, output.by)
        limits = voice.say.join("clauses", group_limits(voice, plan, output))
        return voice.say.beside(voice.say("title.groups", subject=of, measure=what, by=by), limits)
    if plan.near:
        return voice.say("title.nearest", subject=countable(voice, plan.selection, unit=plan.unit))
    return of


def _core(voice: Voice, plan: Plan) -> str:
    say, level = voice.say, plan.selection.level
    of = subject(voice, plan.selection, plan.unit)
    some = countable(voice, plan.selection, unit=plan.unit)
    match plan.output:
        case Describe(()):
            return say("question.overview", subject=of)
        case Describe(keys):
            own = f"question.describe_{'several' if keys[1:] else voice.property(keys[0]).kind}"
            return say(
                own if own in say else "question.describe", subject=of, label=voice.labels(keys)
            )
        case Names(None) if plan.near:
            return say("question.nearest", subject=some)
        case Names(None):
            return say("question.names", subject=of)
        case Names(str(key)):
            return say("question.values", subject=of, label=voice.label(key))
        case Figure("count", None, None):
            return say("question.count", subject=some)
        case Figure(by=by) as figure:
            what = measure(voice, figure, level)
            if by is None:
                return say("question.figure", subject=of, measure=what)
            return say("question.groups", subject=of, measure=what, by=grouping(voice, by))
        case Share(where) as share:
            what, words = share_measure(voice, share, level), in_words(voice, where, plan.unit)
            return say("question.share", subject=of, conditions=words, measure=what)
        case Difference(key):
            return say("question.difference", subject=of, label=voice.label(key))
        case Check(claim) if claim is not None:
            words = in_words(voice, claim, plan.unit)
            return say("question.check", subject=of, conditions=words, noun=voice.noun(level, 1))
    return say("question.exists", subject=some)


def measure(voice: Voice, figure: Figure, level: Level) -> str:
    """What a figure is of, such as "total area"."""
    if figure.property is None:
        return voice.say("measure.count", noun=voice.noun(level))
    form = "distinct" if figure.function == "count" else figure.function
    way = direction(voice, figure.function == "maximum", figure.property)
    label = voice.label(figure.property)
    return voice.say(f"measure.{form}", label=label, extreme=voice.say(f"extreme.{way}"))


def share_measure(voice: Voice, share: Share, level: Level) -> str:
    return measure(voice, Figure("total" if share.property else "count", share.property), level)


def measured(figure: Figure) -> str | None:
    """The property in whose unit a figure is; a count has none."""
    return None if figure.function == "count" else figure.property


def grouping(voice: Voice, by: str) -> str:
    label = voice.label(by)
    return voice.say("measure.year", label=label) if voice.property(by).kind is Kind.DATE else label


def group_limits(voice: Voice, plan: Plan, figure: Figure) -> list[str]:
    """Which of a figure's groups are kept."""
    if figure.by is None:
        return []
    key, by = measured(figure), grouping(voice, figure.by)
    what, limits = measure(voice, figure, plan.selection.level), []
    if figure.having:
        operator, bound = figure.having
        passes = relation(voice, key, operator, voice.figure(key, bound, plan.unit).text)
        limits.append(voice.say("figure.having", by=by, measure=what, relation=passes))
    if (top := figure.top) and top.limit is not None:
        limits.append(voice.say.counted("rank.groups", top.limit, rank=rank(voice, top, what, key)))
    elif top:
        limits.append(order(voice, top, what, key))
    return limits
