"""Which column "largest", "earliest" or "total" is about, and how many of a ranking are wanted."""

import re

from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.query.plan import PART_COUNT, Top
from oeqa_bot.core.understand.mention import COMPARATORS, DOUBTFUL, EXTREMES, Mention, Role
from oeqa_bot.core.understand.planning.question import Question, RefusalError
from oeqa_bot.core.understand.planning.values import is_about_time
from oeqa_bot.core.understand.reading import Reason

MEASURABLE = (Kind.QUANTITY, Kind.DATE, Kind.YEAR)
COUNTING = re.compile(r"多|少|most|more|fewe|least|common|frequent|often")
_LENGTH = re.compile(r"[长短久]|long|short")
# A superlative of something that no column was found for.
_OF_ANOTHER_THING = re.compile(
    r"[深浅贵远好差宽重忙]|便宜|deep|shallow|cheap|expensive|far|furth|close|near|best|worst|tall|wide|heav|bus"
)
_WHOLE_ORDER = re.compile(
    r"[从由].到.|[升降正倒]序|排[个一]?[序列下]|排名(?![前第最后])|排行|\b(?:sort|order|rank)(?:ed|ing)?\b|scending|\w+ to (?:low|high|small|larg|big)|(?<=, )\w+ first\b"
)
_A_FEW = re.compile(r"几个|几家|几名|几位|\bfew\b|哪些")
_FEW = 5


def named_measure(
    question: Question, near: Mention | None, kinds: tuple[Kind, ...] = MEASURABLE
) -> str | None:
    """A column that the question names and has not used otherwise, or else that its unit implies."""
    named = [
        m
        for m in question.free(Role.PROPERTY)
        if question.of_kind(m, *kinds) and m.topic != "position"
    ]
    named = [m for m in named if m.certainty >= DOUBTFUL] or (
        named if not question.free(Role.UNIT) else []
    )
    if named:
        prop = (question.nearest(near, named) if near else None) or named[0]
        key = question.one_of(question.of_kind(prop, *kinds), prop)
        if question.operation != "lookup" or len(question.free(Role.PROPERTY)) > 1:
            question.use(
                *(
                    m
                    for m in named
                    if key in question.candidates(m)
                    and (m is prop or question.operation != "lookup")
                )
            )
        return key
    for unit in question.free(Role.UNIT):
        if unit.unit and (keys := question.table.measured_in(unit.unit)):
            return question.one_of(keys, unit)
    return None


def measure_of(question: Question, cue: Mention, words: str) -> str:
    """The column by which `words`, a superlative or a comparative, orders projects."""
    table = question.table
    named = [m for m in question.free(Role.PROPERTY) if question.of_kind(m, *MEASURABLE)]
    if cue.hints and not (named and question.operation != "lookup"):
        nouns = [
            key
            for m in question.all(Role.PROJECT, Role.PROPERTY)
            for key in m.hints
            if key in cue.hints
        ]
        return question.one_of(nouns[:1] or cue.hints, cue)
    if (
        _OF_ANOTHER_THING.search(words)
        and not cue.hints
        and not any(m.mask for m in question.free(Role.PROPERTY))
    ):
        raise RefusalError(Reason.UNUSED_WORDS, cue)
    timed = is_about_time(words)
    neighbours = (
        [
            m
            for m in (question.beside(cue, -1), question.beside(cue, 1))
            if question.is_free(m, Role.PROPERTY)
        ]
        if cue in question.mentions
        else []
    )
    # In "who holds the largest, and until when?" the other properties are asked for, not ranked by.
    apart = question.operation == "lookup" and not any(
        m
        and not question.between(cue, m).strip()
        or (m and question.between(cue, m).strip() in ("by", "in"))
        for m in neighbours
    )
    if not apart and (key := named_measure(question, cue if cue in question.mentions else None)):
        return key
    parts = [m for m in question.free(Role.PROPERTY) if m.topic == "parcel"]
    if parts and COUNTING.search(words) and table.has_parts:
        question.use(*parts)
        return PART_COUNT
    for mention in question.free(Role.PROPERTY):
        if not apart and not question.candidates(mention) and mention.topic != "parcel":
            question.columns(mention)
    if timed:
        return question.one_of(table.times(), cue)
    if _LENGTH.search(words):
        return question.one_of([key for key in ("term_years",) if key in table.properties], cue)
    return question.one_of(table.sizes(), cue)


def ranking_cue(question: Question) -> Mention | None:
    """Of "top 3 smallest", the word that gives the direction."""
    cues = question.free(*EXTREMES)
    if (
        not cues
        and question.operation == "list"
        and question.all(Role.NAME, Role.VALUE, Role.THOSE)
    ):
        cues = question.free(*COMPARATORS) if not question.all(Role.NUMBER, Role.DATE) else []
    return max(
        cues,
        key=lambda cue: (
            cue.firm,
            question.words(cue) not in ("top", "前", "第", "排", "排第", "排名", "rank"),
        ),
        default=None,
    )


def top_of(question: Question, cue: Mention, key: str | None) -> Top:
    question.use(cue, *question.free(*EXTREMES))
    descending = cue.role in (Role.MAX, Role.GT, Role.GE)
    if "倒数" in question.text and cue.firm and descending:
        descending = False
    for number in question.free(Role.NUMBER):
        if number.number and number.number.is_integer() and 0 < number.number <= 1000:
            question.use(number)
            count = int(number.number)
            if number.ordinal:
                return Top(key, descending, 1, skip=count - 1)
            if not is_tally(question, number):
                return Top(key, descending, count)
    limit = (
        None
        if question.says(_WHOLE_ORDER)
        else _FEW
        if question.says(_A_FEW) and question.operation == "list" and "哪些" not in question.text
        else 1
    )
    return Top(key, descending, limit)


def is_tally(question: Question, number: Mention) -> bool:
    """ "These two" and "A, B and C, the three of them" only say how many were named."""
    before = question.text[: number.start].rstrip()
    named = len(question.all(Role.NAME)) or len(question.all(Role.VALUE))
    return before.endswith(("这", "那", "these", "those", "of the", "between the")) or (
        named > 1 and number.number == named and not before.endswith(("前", "top"))
    )
