"""Answers that are numbers: counts, totals, groups, shares and differences."""

from oeqa_bot.core.answer.case import Case
from oeqa_bot.core.answer.conditions import in_words, rank
from oeqa_bot.core.answer.lists import measure_text, with_ties
from oeqa_bot.core.answer.numbers import digits, rounded
from oeqa_bot.core.answer.questions import group_limits, grouping, measure, measured, share_measure
from oeqa_bot.core.answer.reply import Reply, Scalar
from oeqa_bot.core.answer.voice import Said
from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.query.plan import Figure, Share
from oeqa_bot.core.query.result import Group


def one_figure(case: Case, figure: Figure) -> Reply:
    voice, number = case.voice, case.result.figure
    if figure.property is None:
        n = int(number or 0)
        return case.answer(voice.say.counted("figure.count", n, subject=case.countable(n)), [n])
    what = measure(voice, figure, case.level)
    if number is None or (figure.function == "count" and not number):
        return _blank(case, figure.property, what)
    if figure.function == "count":
        n, label = int(number), voice.label(figure.property)
        text = voice.say.counted("figure.distinct", n, subject=case.subject(), label=label)
        return case.answer(text, [n], notes=(_over(case),))
    said = voice.figure(figure.property, number, case.plan.unit)
    text = voice.say("figure.value", subject=case.subject(), measure=what, value=said.text)
    return case.answer(text, [said.value], notes=(_over(case),))


def grouped(case: Case, figure: Figure, by: str) -> Reply:
    voice, say, groups = case.voice, case.voice.say, case.result.groups
    what, by_label = measure(voice, figure, case.level), grouping(voice, by)
    limits = say.join("clauses", group_limits(voice, case.plan, figure))
    notes = (say("note.read", reading=limits),) if limits else ()
    if not groups and (figure.having or not case.result.unmeasured):
        text = say("figure.no_groups", subject=case.subject(), by=by_label)
        return case.answer(text, notes=notes)
    if all(group.figure is None for group in groups):
        return _blank(case, figure.property if groups and figure.property else by, what)
    key = measured(figure)
    labels = [group_label(case, by, group).text for group in case.page_of(groups)]
    figures = [measure_text(case, key, group.figure) for group in case.page_of(groups)]
    values = _group_values(case, figure, by)
    if figure.top and figure.top.limit == 1 and len(groups) == 1:
        place, of = rank(voice, figure.top, what, key), case.subject()
        text = say(
            "figure.group", subject=of, by=by_label, rank=place, name=labels[0], value=figures[0]
        )
        return case.answer(text, values, notes=notes if figure.having else ())
    lines = with_ties(voice, labels, figures) if figure.top else map(say.labelled, labels, figures)
    text = say("figure.groups", subject=case.subject(), by=by_label, measure=what)
    return case.answer(text, values, case.numbered(lines), notes)


def group_label(case: Case, by: str, group: Group) -> Said:
    if case.voice.property(by).kind is Kind.DATE:  # grouped by its year
        year = group.label.text[:4]
        return Said(year, int(year))
    return case.voice.value(by, group.label)


def share(case: Case, asked: Share) -> Reply:
    voice, number = case.voice, case.result.figure
    if number is None:
        return case.not_recorded(voice.say("figure.no_share", subject=case.subject()))
    percent = rounded(float(number))
    text = voice.say(
        "figure.share",
        subject=case.subject(),
        conditions=in_words(voice, asked.where, case.plan.unit),
        measure=share_measure(voice, asked, case.level),
        value=f"{digits(percent)}%",
    )
    return case.answer(text, [percent], notes=(_over(case),))


def difference(case: Case, key: str) -> Reply:
    voice, number, names = case.voice, case.result.figure, case.shown_names()
    if number is None or len(names) != 2:
        return case.not_recorded(voice.say("figure.no_difference", label=voice.label(key)))
    if voice.is_time(key):
        n = int(number)
        form = "figure.days" if voice.property(key).kind is Kind.DATE else "figure.years"
        gap = Said(voice.say.counted(form, n), n)
    else:
        gap = voice.figure(key, number, case.plan.unit)
    measures = [measure_text(case, key, item.measure) for item in case.shown]
    text = voice.say("figure.difference", label=voice.label(key), value=gap.text)
    return case.answer(text, [gap.value], case.numbered(map(voice.say.labelled, names, measures)))


def _group_values(case: Case, figure: Figure, by: str) -> list[Scalar | tuple[Scalar, Scalar]]:
    values: list[Scalar | tuple[Scalar, Scalar]] = []
    for group in case.result.groups:
        label = group_label(case, by, group).value
        if figure.labels_only:
            values.append(label)
        elif group.figure is not None:
            number = case.voice.figure(measured(figure), group.figure, case.plan.unit)
            values.append((label, number.value))
    return values


def _blank(case: Case, key: str, what: str) -> Reply:
    count = case.count(case.result.matched or case.result.unmeasured)
    label = case.voice.label(key)
    return case.not_recorded(case.voice.say("figure.blank", count=count, label=label, measure=what))


def _over(case: Case) -> str:
    return case.voice.say("figure.over", count=case.count(case.result.matched))
