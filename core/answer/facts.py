"""Answers to `Describe` with properties: one fact, or several of several projects."""

from oeqa_bot.core.answer.case import Case
from oeqa_bot.core.answer.cells import Finding, find
from oeqa_bot.core.answer.glossary import explanation
from oeqa_bot.core.answer.phrases import capitalised
from oeqa_bot.core.answer.reply import Reply
from oeqa_bot.core.answer.voice import Voice
from oeqa_bot.core.knowledge.model import Project
from oeqa_bot.core.ontology.model import Level


def describe(case: Case, keys: tuple[str, ...]) -> Reply:
    if case.result.matched > 1:
        return _of_many(case, keys)
    project = case.result.items[0].project
    return _one_fact(case, project, keys[0]) if len(keys) == 1 else _of_one(case, project, keys)


def sentence(voice: Voice, name: str, key: str, finding: Finding) -> str:
    """One recorded fact. It ends in a colon if `finding.by_part` is to follow."""
    if finding.by_part:
        form = "total" if finding.summed else "varies"
    else:
        form = f"of.{key}" if f"fact.of.{key}" in voice.say else "any"
    value = voice.say.series([said.text for said in finding.said])
    noun = voice.noun(Level.PART, 1)
    return voice.say(f"fact.{form}", name=name, label=voice.label(key), value=value, noun=noun)


def _one_fact(case: Case, project: Project, key: str) -> Reply:
    voice, name = case.voice, case.owner_of(project, key)
    finding = find(voice, project, key, case.plan.unit)
    if not finding.said:
        return case.not_recorded(voice.say("fact.blank", name=name, label=voice.label(key)))
    return case.answer(
        sentence(voice, name, key, finding),
        (said.value for said in finding.said),
        case.numbered(finding.by_part),
        explanation(voice, project, key),
    )


def _of_one(case: Case, project: Project, keys: tuple[str, ...]) -> Reply:
    voice, name = case.voice, case.name(project).text
    findings = {key: find(voice, project, key, case.plan.unit) for key in keys}
    values = [said.value for finding in findings.values() for said in finding.said]
    if not values:
        return case.not_recorded(voice.say("fact.blank", name=name, label=voice.labels(keys)))
    lines = tuple(
        voice.say.labelled(capitalised(voice.label(key)), finding.in_full(voice))
        for key, finding in findings.items()
    )
    return case.answer(voice.say("fact.several", name=name), values, lines)


def _of_many(case: Case, keys: tuple[str, ...]) -> Reply:
    voice, result, unit = case.voice, case.result, case.plan.unit
    count, labels = case.count(result.matched), voice.labels(keys)
    values = [
        said.value
        for item in result.items
        for key in keys
        for said in find(voice, item.project, key, unit).said
    ]
    if not values and len(result.items) == result.matched:
        return case.not_recorded(voice.say("fact.all_blank", count=count, label=labels))
    lines = case.numbered(
        voice.say.labelled(name, summary(voice, item.project, keys, unit))
        for name, item in zip(case.shown_names(), case.shown, strict=True)
    )
    return case.answer(voice.say("fact.many", count=count, label=labels), values, lines)


def summary(voice: Voice, project: Project, keys: tuple[str, ...], unit: str | None) -> str:
    """Some properties of a project on one line, labelled if there are several."""
    texts = [find(voice, project, key, unit).in_full(voice) for key in keys]
    if len(keys) == 1:
        return texts[0]
    pairs = zip(map(voice.label, keys), texts, strict=True)
    return voice.say.join("clauses", (f"{label} {text}" for label, text in pairs))
