"""Answers to `Check`: a yes or a no, with the recorded values that settle it."""

from oeqa_bot.core.answer.case import Case
from oeqa_bot.core.answer.cells import find
from oeqa_bot.core.answer.conditions import properties_in
from oeqa_bot.core.answer.facts import sentence, summary
from oeqa_bot.core.answer.reply import Reply
from oeqa_bot.core.knowledge.model import Project
from oeqa_bot.core.query.plan import Condition


def exists(case: Case) -> Reply:
    matched = case.result.matched
    text = case.voice.say.counted("check.exists", matched, subject=case.countable(matched))
    return case.answer(text, [True], _evidence(case, properties_in(case.plan.selection.where)))


def check(case: Case, claim: Condition) -> Reply:
    voice, truth, keys = case.voice, case.result.truth, properties_in(claim)
    if truth is None:
        label = voice.say.join("or", map(voice.label, _blank_among(case, keys)))
        return case.not_recorded(voice.say("check.open", name=case.subject(), label=label))
    verdict = voice.say("check.yes" if truth else "check.no")
    if case.result.matched == 1 and len(keys) == 1:
        return _with_sentence(case, verdict, truth, case.result.items[0].project, keys[0])
    return case.answer(verdict, [truth], _evidence(case, keys))


def _with_sentence(case: Case, verdict: str, truth: bool, project: Project, key: str) -> Reply:
    voice, name = case.voice, case.owner_of(project, key)
    finding = find(voice, project, key, case.plan.unit)
    if finding.said:
        evidence = sentence(voice, name, key, finding)
    else:
        evidence = voice.say("fact.blank", name=name, label=voice.label(key))
    text = voice.say.join("sentences", [verdict, evidence])
    return case.answer(text, [truth], case.numbered(finding.by_part))


def _evidence(case: Case, keys: tuple[str, ...]) -> tuple[str, ...]:
    voice, names = case.voice, case.shown_names()
    keys = tuple(key for key in keys if key != "name")
    if not keys:
        return case.numbered(names)
    texts = (summary(voice, item.project, keys, case.plan.unit) for item in case.shown)
    return case.numbered(map(voice.say.labelled, names, texts))


def _blank_among(case: Case, keys: tuple[str, ...]) -> tuple[str, ...]:
    """Those that are empty for one of the projects; all, if the gap is in only some parts."""
    projects = [item.project for item in case.shown]
    return tuple(k for k in keys if any(not find(case.voice, p, k).said for p in projects)) or keys
