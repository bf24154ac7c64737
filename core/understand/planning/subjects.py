"""Which projects a question names, points back to, or reaches by a hop."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.query.plan import (
    Among,
    Compare,
    Condition,
    Contains,
    Describe,
    Is,
    Not,
    Selection,
    Shares,
)
from oeqa_bot.core.understand.mention import COMPARATORS, DOUBTFUL, EXTREMES, Mask, Mention, Role
from oeqa_bot.core.understand.names.finder import MOST_CHOICES
from oeqa_bot.core.understand.names.marks import MARK
from oeqa_bot.core.understand.planning.bounds import direction
from oeqa_bot.core.understand.planning.clause import Clause, any_of
from oeqa_bot.core.understand.planning.measures import measure_of
from oeqa_bot.core.understand.planning.question import (
    AmbiguityError,
    Option,
    Question,
    RefusalError,
)
from oeqa_bot.core.understand.reading import Reason

_LOCALITY = re.compile(r"(?:[湾岛镇乡村]|街道|[港园业发]区| (?:bay|island|town))$")
_THAN = re.compile(
    r"比(?![例重])|\bthan\b|相较|[大小高低早晚长短多少][于过]|超过|不如|\b(?:before|after|exceeds?)\b"
)
_BELONGINGS = re.compile(
    r"名下|旗下|手[里上下]|一共|总共|共有|in (?:all|total)|altogether|portfolio"
)
_THAT_ONE = re.compile(
    r"[这那该][家个]?(?:公司|单位|企业|业主|运营|[省市县])|[他她]们|\b(?:th(?:at|is) (?:company|holder|owner|operator|firm|county|city|province)|they)\b"
)
_APPOSED = re.compile(
    r"在?的?(?:[那这][个家座边片]?)?的?|(?:'s)?(?: project| farm| one)?(?: (?:in|at|off|near|of))? "
)
_HOP_TOPICS = ("holder", "operator", "province", "city", "county", "country")


def single(question: Question, mentions: Sequence[Mention], rows: int, near: bool = False) -> Among:
    """The one project that the rows belong to, or the question which."""
    directory = question.table.directory
    count = directory.count(rows, 100)
    if count == 1 and not near:
        return directory.among(rows)
    if count == 0 or (near and count > MOST_CHOICES):
        raise RefusalError(Reason.UNKNOWN_NAME, *mentions)
    span = mentions[0].start, mentions[-1].end
    options = []
    for entry, parts in islice(directory.projects(rows), MOST_CHOICES):
        whole = len(parts) == len(entry.parts) or near
        own = directory.rows_of(
            Among((entry.id,)) if whole else Among(parts=tuple(p.id for p in parts))
        )
        chosen = Mention(*span, Role.NAME, Mask.PROJECT, rows=own, named=own, exact=True)
        options.append(Option(entry.name, chosen, entry.places[-1] if entry.places else ""))
    labels = [option.label for option in options]
    options = [
        replace(o, detail=_place_name(question, o.detail) if labels.count(o.label) > 1 else "")
        for o in options
    ]
    raise AmbiguityError(mentions, options, count if MOST_CHOICES < count < 100 else 0)


def _place_name(question: Question, key: str) -> str:
    term = question.table.ontology.terms.get(key)
    return term.label.say(question.language) if term else key


def resolve(question: Question, mention: Mention) -> Among:
    """The project that a name, an "it" or an ordinal stands for."""
    question.use(mention)
    if mention.role is Role.NAME:
        rows, used = _narrowed(question, mention, _rows(question, mention))
        question.use(*used)
        return single(question, sorted((mention, *used), key=lambda m: m.start), rows, mention.near)
    shown = question.context.shown if question.context else ()
    if mention.ordinal and mention.number and mention.number <= len(shown):
        return shown[int(mention.number) - 1]
    if mention.ordinal or not shown:
        raise RefusalError(Reason.NO_SUBJECT, mention)
    return single(question, [mention], question.table.directory.rows_of(remembered(question)))


def _narrowed(question: Question, name: Mention, rows: int) -> tuple[int, list[Mention]]:
    """A place, kind or second piece of name that stands a few words away still says which."""
    directory, used = question.table.directory, []
    for other in (
        question.beside(name, -1, (Role.PROJECT, Role.IT)),
        question.beside(name, 1, (Role.PROJECT, Role.IT)),
    ):
        if (
            other is None
            or name.near
            or not question.is_free(other, Role.VALUE, Role.NAME)
            or other.exact
            or other.near
        ):
            continue
        several = directory.count(rows, 2) > 1
        if not _APPOSED.fullmatch(question.between(name, other)) or not (
            several or other.role is Role.NAME
        ):
            continue
        fitting = other.rows or directory.fitting(
            s for s in other.senses if s.place or s.contains or other.mask is Mask.ORG
        )
        if fitting & rows and (
            question.operation != "yesno" or other.start < name.start or other.role is Role.NAME
        ):
            rows &= fitting
            used.append(other)
    return rows, used


def remembered(question: Question) -> Among:
    among = (
        any_of(question.context.shown) if question.context and question.context.shown else Among()
    )
    assert isinstance(among, Among)
    return among


def _rows(question: Question, name: Mention) -> int:
    """A bare 二期 is a sibling of the project spoken of, or one of those listed."""
    directory, before = question.table.directory, remembered(question)
    if not name.bare or name.exact or before == Among():
        return name.named or name.rows
    rows = directory.rows_of(before)
    if found := rows & name.rows or directory.siblings(rows, question.words(name)):
        return found
    raise RefusalError(Reason.UNKNOWN_NAME, name)


def name_clauses(question: Question, one_each: bool) -> Iterator[Clause]:
    """With `one_each`, a name must mean one project; else it means all that it fits."""
    for name in sorted(question.free(Role.NAME), key=lambda m: m.mask is not Mask.PROJECT):
        if not question.is_free(name, Role.NAME):
            continue
        question.use(name, _number_label(question, name))
        fragment = (
            name.mask is not Mask.PROJECT or name.bare or _LOCALITY.search(question.words(name))
        )
        if name.exact or name.near or one_each or not (fragment or _plural(question, name)):
            yield Clause(resolve(question, name), name, name)
        else:
            yield Clause(_fragment(question, name), name, name)


def _number_label(question: Question, name: Mention) -> Mention | None:
    """In "certificate 2016X01", the word only says what the number is."""
    for label in (question.beside(name, -1), question.beside(name, 1)):
        if (
            label
            and name.identifier
            and question.of_kind(label, Kind.IDENTIFIER)
            and len(question.between(label, name)) <= 4
        ):
            alone = (
                len(question.all(Role.PROPERTY)) == 1
                and not question.all(Role.PROJECT)
                and question.operation == "lookup"
            )
            return (
                None
                if alone or (label.start > name.start and question.operation == "lookup")
                else label
            )
    return None


def _plural(question: Question, name: Mention) -> bool:
    """In a total or a count, "X一期和二期" needs no choice between the projects that X fits."""
    parts = any(m.topic == "parcel" for m in question.all(Role.PROPERTY))
    return len(question.all(Role.NAME)) == 1 and not (parts and question.operation != "total")


def _fragment(question: Question, name: Mention) -> Condition:
    words, properties = question.words(name), question.table.properties
    if name.senses:
        role = next(
            (m for m in question.free(Role.PROPERTY) if question.of_kind(m, Kind.ORGANIZATION)),
            None,
        )
        keys = tuple(dict.fromkeys(key for sense in name.senses for key in sense.keys))
        if role and question.nearest(name, question.free(Role.PROPERTY)) is role:
            question.use(role)
            return Is(question.of_kind(role, Kind.ORGANIZATION)[0], keys)
        held = question.table.directory.fitting(name.senses)
        if not name.named & ~held:
            return any_of(Is(sense.property, sense.keys) for sense in name.senses)
    if _LOCALITY.search(words) and "location" in properties and not MARK.search(words):
        return any_of((Contains("location", (words,)), Contains("name", (words,))))
    return question.table.directory.among(name.rows)


def locality_clauses(question: Question) -> Iterator[Clause]:
    """A bay, island or town that no list has is looked for in the location."""
    if "location" in question.table.properties and question.operation != "lookup":
        for unknown in question.free(Role.UNKNOWN):
            words = question.words(unknown)
            if (
                unknown.topic == "name"
                and _LOCALITY.search(words)
                and len(words) > 2
                and not words.isascii()
            ):
                question.use(unknown)
                yield Clause(Contains("location", (words,)), unknown, unknown)


def _anchors(question: Question) -> list[Mention]:
    return [m for m in question.free(Role.NAME, Role.IT) if m.mask is not Mask.ORG or m.exact]


def comparison_clauses(question: Question) -> Iterator[Clause]:
    """ "Larger than X": the last project named is the yardstick."""
    anchors = _anchors(question)
    least = 2 if question.operation == "yesno" and not question.free(Role.PROJECT) else 1
    cues = [
        m
        for m in question.free(*COMPARATORS, *EXTREMES)
        if not m.firm or m.role in COMPARATORS or re.search("更|er$", question.words(m))
    ]
    which = question.operation in ("list", "lookup") and len(anchors) > 1
    if (
        len(anchors) < least
        or which
        or not question.says(_THAN)
        or question.free(Role.NUMBER, Role.DATE)
    ):
        return
    yardstick = anchors[-1]
    rest = "".join(
        question.text[m.end : n.start] for m, n in zip(anchors, anchors[1:], strict=False)
    )
    words = " ".join(
        [
            *map(question.words, cues),
            rest,
            question.text[yardstick.end :][:6],
            question.text[: yardstick.start][-24:] if len(anchors) == 1 else "",
        ]
    )
    operator = direction(
        words, "<" if cues and cues[0].role in (Role.LT, Role.LE, Role.MIN) else ">"
    )
    key = measure_of(question, cues[0] if cues else yardstick, words)
    question.use(*cues)
    prop = question.table.properties.get(key)
    whole = prop is None or (prop.additive and key != "parcel_area")
    yield Clause(
        Compare(key, operator, Selection(resolve(question, yardstick)), whole), yardstick, yardstick
    )


def hop_clauses(question: Question) -> Iterator[Clause]:
    """ "What else does its holder have?", "in the same county as X"."""
    anchors, same = _anchors(question), question.free(Role.SAME)
    anchors = anchors if same else [m for m in anchors if m.role is Role.NAME] or anchors
    links = [
        m
        for m in question.free(Role.PROPERTY)
        if m.topic != "parcel"
        and m.certainty > DOUBTFUL / 2
        and (same or m.topic in _HOP_TOPICS or question.of_kind(m, Kind.ORGANIZATION))
    ]
    others = question.free(Role.OTHER)
    if not links and not question.free(Role.NAME):
        links = _spoken_of(question, anchors or others or question.free(Role.THOSE))
    organizations = question.table.of_kind(Kind.ORGANIZATION)
    if (
        not links
        and others
        and anchors
        and len(organizations) == 1
        and not question.free(Role.VALUE)
    ):
        links = [
            Mention(others[0].start, others[0].end, Role.PROPERTY, properties=(organizations[0],))
        ]
    implied = (
        not anchors
        and (same or others or question.says(_THAT_ONE))
        and not any(m.mask is Mask.ORG for m in question.free(Role.VALUE))
        and remembered(question) != Among()
    )
    about_sets = question.operation in ("list", "count", "total", "average") and (
        question.free(Role.PROJECT)
        or question.says(_BELONGINGS)
        or len(question.free(Role.PROPERTY)) > 1
        or question.free(Role.VALUE, *EXTREMES)
    )
    if (
        not links
        or not (anchors or implied)
        or not (same or others or (about_sets and len(anchors) <= 1))
    ):
        return
    anchor = anchors[-1] if anchors else Mention(links[0].start, links[0].end, Role.IT)
    link = question.nearest(same[0] if same else anchor, links) or links[0]
    among = resolve(question, anchor)
    key = question.columns(link)[-1 if link.topic == "location" else 0]
    if key == "location" and "county" in question.table.properties:
        key = "county"
    question.use(
        link,
        *same,
        *others,
        *(question.free(Role.THOSE) if implied else ()),
        *(m for m in links if m.topic == link.topic and not _asked(question, m)),
    )
    yield Clause(Shares(key, Selection(among)), link, link)
    for cue in question.free(Role.NOT):
        if (
            anchors
            and question.nearest(cue, question.all(Role.NAME, Role.IT, Role.VALUE)) is anchor
            and not question.free(Role.VALUE)
        ):
            question.use(cue)
            others = [cue]
    if (others or (same and question.operation == "list")) and len(anchors) < 2:
        yield Clause(Not(among), link, link)


def _spoken_of(question: Question, pointers: list[Mention]) -> list[Mention]:
    """After "who holds it?", "they" are the holder."""
    plan = question.context.plan if question.context and question.context.matched == 1 else None
    if (
        not pointers
        or plan is None
        or not isinstance(plan.output, Describe)
        or not question.free(Role.PROJECT, Role.OTHER)
    ):
        return []
    keys = [k for k in plan.output.properties if k in question.table.of_kind(Kind.ORGANIZATION)]
    return [
        Mention(pointers[0].start, pointers[0].end, Role.PROPERTY, properties=(key,))
        for key in keys[:1]
    ]


def _asked(question: Question, mention: Mention) -> bool:
    return question.text[: mention.start].endswith(("哪些", "which ", "what "))
