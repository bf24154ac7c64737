"""Answers to `Names`: which projects, which values, which come first, which are nearest."""

from collections import Counter
from collections.abc import Sequence

from oeqa_bot.core.answer.case import Case
from oeqa_bot.core.answer.conditions import order, rank
from oeqa_bot.core.answer.reply import Reply, Scalar
from oeqa_bot.core.answer.voice import Voice
from oeqa_bot.core.query.plan import Top


def names(case: Case) -> Reply:
    say, matched, top = case.voice.say, case.result.matched, case.plan.selection.top
    values = [case.name(item.project).value for item in case.result.items]
    if case.plan.near:
        return case.answer(say("list.nearest", subject=case.countable()), values, _distances(case))
    if top and top.property:
        return _ranking(case, top, top.property, values)
    if matched == 1:
        name = case.name(case.result.items[0].project).text
        return case.answer(say("list.one", subject=case.countable(1), name=name), values)
    text = say.counted("list.names", matched, subject=case.countable())
    return case.answer(text, values, case.numbered(case.shown_names()))


def values_of(case: Case, key: str) -> Reply:
    voice, groups, label = case.voice, case.result.groups, case.voice.label(key)
    if not groups:
        count = case.count(case.result.matched or case.result.unmeasured)
        return case.not_recorded(voice.say("fact.all_blank", count=count, label=label))
    said = [voice.value(key, group.label, case.plan.unit) for group in groups]
    values = dict.fromkeys(each.value for each in said)
    if len(groups) == 1:
        text = voice.say("list.value", subject=case.subject(), label=label, value=said[0].text)
        return case.answer(text, values)
    lines = case.numbered(
        voice.say.beside(each.text, case.count(int(group.figure)) if group.figure else None)
        for each, group in zip(case.page_of(said), case.page_of(groups), strict=True)
    )
    text = voice.say.counted("list.values", len(groups), subject=case.subject(), label=label)
    return case.answer(text, values, lines)


def with_ties(voice: Voice, lines: Sequence[str], measures: Sequence[str]) -> list[str]:
    """Each line with its measure, marked where another on the page has the same."""
    times = Counter(measures)
    return [
        voice.say.labelled(line, voice.say("rank.tied", text=text) if times[text] > 1 else text)
        for line, text in zip(lines, measures, strict=True)
    ]


def measure_text(case: Case, key: str | None, measure: float | str | None) -> str:
    if measure is None:
        return case.voice.say("blank")
    return case.voice.figure(key, measure, case.plan.unit).text


def _ranking(case: Case, top: Top, key: str, values: list[Scalar]) -> Reply:
    voice, say, matched = case.voice, case.voice.say, case.result.matched
    label, among, shown = voice.label(key), case.pool(), case.shown_names()
    measures = [measure_text(case, key, item.measure) for item in case.shown]
    if top.limit == 1:
        form, place = "list.winner" if matched == 1 else "list.tie", rank(voice, top, label, key)
        text = say(form, subject=among, rank=place, name=shown[0], value=measures[0], n=matched)
        return case.answer(text, values, case.numbered(shown) if matched > 1 else ())
    text = say(
        "list.ranking_from" if top.skip else "list.ranking",
        subject=among,
        count=case.count(matched),
        order=order(voice, top, label, key),
        n=top.skip + 1,
    )
    return case.answer(text, values, case.numbered(with_ties(voice, shown, measures)))


def _distances(case: Case) -> tuple[str, ...]:
    say = case.voice.say
    return case.numbered(
        say.labelled(name, say("list.distance", number=f"{float(item.measure or 0):,.1f}"))
        for name, item in zip(case.shown_names(), case.shown, strict=True)
    )
