"""A plan's selection and conditions in words, so that a person can see how they were read."""

from collections.abc import Iterator

from oeqa_bot.core.answer.voice import Voice
from oeqa_bot.core.knowledge.catalog import PLACES
from oeqa_bot.core.ontology.model import Level
from oeqa_bot.core.query.plan import (
    Among,
    And,
    Compare,
    Condition,
    Contains,
    Is,
    Not,
    Operator,
    Or,
    Recorded,
    Selection,
    Shares,
    Some,
    Top,
)

MOST_NAMED = 5


def properties_in(condition: Condition | None) -> tuple[str, ...]:
    """The properties that a condition tests on the row itself, each once."""
    return tuple(dict.fromkeys(_properties(condition)))


def _properties(condition: Condition | None) -> Iterator[str]:
    match condition:
        case And(conditions) | Or(conditions):
            for inner in conditions:
                yield from _properties(inner)
        case Not(inner) | Some(inner):
            yield from _properties(inner)
        case Is() | Contains() | Compare() | Recorded() | Shares():
            yield condition.property


def is_named(selection: Selection) -> bool:
    """Whether the names of the selected say all that there is to say about the selection."""
    where = selection.where
    if selection.top or not isinstance(where, Among):
        return False
    return selection.level is Level.PART or not where.parts


def pool(voice: Voice, selection: Selection, unit: str | None = None) -> str:
    """What a selection's conditions let through, before any ranking."""
    text = _candidates(voice, selection, unit=unit)
    return text if selection.where else voice.say("subject.all", noun=text)


def subject(voice: Voice, selection: Selection, unit: str | None = None) -> str:
    """A selection as a noun phrase, its ranking included."""
    text, top = pool(voice, selection, unit), selection.top
    if top is None or top.property is None:
        return text
    label = voice.label(top.property)
    if top.limit is None:
        return voice.say("rank.sorted", subject=text, order=order(voice, top, label, top.property))
    place, noun = rank(voice, top, label, top.property), voice.noun(selection.level, top.limit)
    ranked = voice.say.counted("subject.ranked", top.limit, rank=place, noun=noun)
    return voice.say("subject.within", subject=text, ranked=ranked) if selection.where else ranked


def countable(voice: Voice, selection: Selection, n: int = 2, unit: str | None = None) -> str:
    """`subject`, in a form that can follow a number or "no"."""
    noun, top = voice.noun(selection.level, n), selection.top
    if isinstance(selection.where, Among) or (top and top.property):
        return voice.say("subject.namely", noun=noun, subject=subject(voice, selection, unit))
    return _candidates(voice, selection, n, unit)


def direction(voice: Voice, descending: bool, key: str | None) -> str:
    if voice.is_time(key):
        return "latest" if descending else "earliest"
    return "most" if descending else "least"


def rank(voice: Voice, top: Top, label: str, key: str | None) -> str:
    """Such as "largest area"."""
    way = direction(voice, top.descending, key)
    if top.skip:
        nth, degree = voice.say.ordinal(top.skip + 1), voice.say(f"degree.{way}")
        return voice.say("rank.nth", label=label, nth=nth, degree=degree)
    return voice.say("rank.first", label=label, extreme=voice.say(f"extreme.{way}"))


def order(voice: Voice, top: Top, label: str, key: str | None) -> str:
    """Such as "by area, largest first"."""
    way = direction(voice, top.descending, key)
    return voice.say("rank.order", label=label, order=voice.say(f"order.{way}"))


def relation(voice: Voice, key: str | None, operator: Operator, value: str) -> str:
    """Such as "over 100 ha"."""
    scale = "time" if voice.is_time(key) else "number"
    return voice.say(f"relation.{scale}.{operator}", value=value)


def in_words(voice: Voice, condition: Condition, unit: str | None = None) -> str:
    return _Wording(voice, unit).of(condition)


def _candidates(voice: Voice, selection: Selection, n: int = 2, unit: str | None = None) -> str:
    where, noun = selection.where, voice.noun(selection.level, n)
    if where is None:
        return noun
    if isinstance(where, Among):
        names = _names(voice, where)
        opened = selection.level is Level.PART and where.projects
        return voice.say("subject.parts_of", name=names, noun=noun) if opened else names
    return voice.say("subject.some", noun=noun, conditions=in_words(voice, where, unit))


def _names(voice: Voice, among: Among) -> str:
    gone = voice.say("subject.gone")
    names = []
    for project_id in among.projects:
        entry = voice.directory.projects.get(project_id)
        names.append(entry.name if entry else gone)
    for part_id in among.parts:
        entry = voice.directory.by_part.get(part_id)
        part = next(p for p in entry.parts if p.id == part_id) if entry else None
        names.append(
            voice.part_name(entry.name, part.name or part.phase) if entry and part else gone
        )
    return voice.say.series(names, MOST_NAMED) or gone


class _Wording:
    def __init__(self, voice: Voice, unit: str | None) -> None:
        self._voice = voice
        self._say = voice.say
        self._unit = unit

    def of(self, condition: Condition, denied: bool = False) -> str:
        voice, say = self._voice, self._say
        mood = "unless" if denied else "where"
        match condition:
            case Not(inner):
                return self.of(inner, not denied)
            case And() | Or():
                text = self._joined(condition)
                return say("unless.group", value=say("join.nested", text=text)) if denied else text
            case Some(inner):
                noun = voice.noun(Level.PART, 1)
                return say(f"{mood}.some", noun=noun, value=self._operand(inner))
            case Among():
                return say(f"{mood}.among", value=_names(voice, condition))
            case Is(key, keys):
                form = "place" if key in PLACES else "holder" if key == "holder" else "is"
                return say(f"{mood}.{form}", label=voice.label(key), value=self._terms(key, keys))
            case Contains(key, texts):
                label = say("relation.name") if key == "name" else voice.label(key)
                return say(f"{mood}.contains", label=label, value=say.join("or", say.quoted(texts)))
            case Recorded(key):
                return say(f"{mood}.recorded", label=voice.label(key))
            case Shares(key, other):
                return say(f"{mood}.shares", label=voice.label(key), value=subject(voice, other))
            case Compare(key, operator):
                text = relation(voice, key, operator, self._bound(condition))
                return say(f"{mood}.compare", label=self._compared(condition), relation=text)

    def _joined(self, condition: And | Or) -> str:
        if isinstance(condition, Or):
            return self._say.join("or", map(self._operand, condition.conditions))
        texts, rest = [], list(condition.conditions)
        while rest:
            first = rest.pop(0)
            if rest and (span := self._range(first, rest[0]) or self._others(first, rest[0])):
                texts.append(span)
                del rest[0]
            else:
                texts.append(self.of(first) if isinstance(first, And) else self._operand(first))
        return self._say.join("and", texts)

    def _operand(self, condition: Condition) -> str:
        """In brackets where its own "and" or "or" could be taken for the outer one."""
        text, bare = self.of(condition), condition
        while isinstance(bare, Not) and isinstance(bare.condition, Not):
            bare = bare.condition.condition
        return self._say("join.nested", text=text) if isinstance(bare, And | Or) else text

    def _range(self, low: Condition, high: Condition) -> str | None:
        if not (isinstance(low, Compare) and isinstance(high, Compare)):
            return None
        same = (low.property, low.whole) == (high.property, high.whole)
        if not same or (low.operator, high.operator) != (">=", "<="):
            return None
        span = self._say("relation.between", low=self._bound(low), high=self._bound(high))
        return self._say("where.compare", label=self._compared(low), relation=span)

    def _others(self, hop: Condition, exclusion: Condition) -> str | None:
        """A hop that leaves out where it started need not name it twice."""
        if not (isinstance(hop, Shares) and isinstance(exclusion, Not)):
            return None
        if hop.other.top or hop.other.where != exclusion.condition:
            return None
        voice = self._voice
        return self._say(
            "where.others", label=voice.label(hop.property), value=subject(voice, hop.other)
        )

    def _compared(self, compare: Compare) -> str:
        label = self._voice.label(compare.property)
        of_parts = self._voice.property(compare.property).level is Level.PART
        return self._say("relation.whole", label=label) if compare.whole and of_parts else label

    def _bound(self, compare: Compare) -> str:
        voice, key, value = self._voice, compare.property, compare.value
        if isinstance(value, Selection):
            other = subject(voice, value)
            return self._say("relation.other", label=voice.label(key), subject=other)
        if voice.is_time(key) and not isinstance(value, str):
            return self._say("relation.year", year=int(value))
        return voice.figure(key, value, self._unit).text

    def _terms(self, key: str, keys: tuple[str, ...]) -> str:
        """The keys asked for, without the narrower ones that come with them."""
        ontology = self._voice.ontology
        implied = {n for k in keys if k in ontology.terms for n in ontology.narrower(k)[1:]}
        names = [self._voice.term(key, k) for k in keys if k not in implied]
        if len(names) > MOST_NAMED:
            return self._say.series(names, MOST_NAMED)
        return self._say.join("or", names)
