"""Joins what the dictionaries found with what the model made of each word.

The dictionaries are exact but narrow. The model covers other wordings, and decides which of the
remaining words are a condition and which are chatter.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from oeqa_bot.core.learning.example import PLAIN
from oeqa_bot.core.understand import grammar
from oeqa_bot.core.understand.classifier import TaggedToken
from oeqa_bot.core.understand.mention import COMPARATORS, DOUBTFUL, EXTREMES, Mention, Role
from oeqa_bot.core.understand.phrasing import GIVEN, UNKNOWN_TAGS, everyday_words
from oeqa_bot.core.understand.topics import TOPICS

# How sure the model must be that a dictionary word is chatter, before it is dropped.
_SURE_OF_SOFT, _SURE_OF_FIGURE, _SURE_OF_FIRM = 0.5, 0.9, 0.985
_OVERRULES = 0.8  # how sure it must be that a longer wording means another property
_FUNCTION_CHARACTERS = re.compile(
    r"[的了是有在吗呢啊吧过着个为得都也还就和与及或多少几哪啥么什怎\W_]"
)
_LETTER = re.compile(r"[a-z]")


class _Run(Struct):
    """Neighbouring tokens with one tag, placed in the normalised message."""

    start: int
    end: int
    tag: str
    probability: float
    plain: float


def merge(
    text: str,
    mentions: Sequence[Mention],
    tagged: Sequence[TaggedToken],
    origins: Sequence[tuple[int, int]],
) -> list[Mention]:
    tokens = [
        _Run(origins[t.start][0], origins[t.end - 1][1], t.tag, t.probability, t.plain)
        for t in tagged
    ]
    kept = [
        m
        for i, m in enumerate(mentions)
        if _matters(text, m, mentions[max(0, i - 1) : i + 2], tokens)
    ]
    for mention in kept:
        if mention.mask and mention.role is not Role.PROPERTY:
            tags = (t.tag for t in tokens if mention.overlaps(t.start, t.end))
            mention.topic = next((tag for tag in tags if tag in TOPICS), None)
    opaque = [m for m in mentions if m.mask or (m.role is Role.PLAIN and m.end - m.start > 2)]
    free = [
        t
        for t in tokens
        if not any(m.overlaps(t.start, t.end) and t.start >= m.start for m in opaque)
    ]
    for run in _runs(text, free):
        inside = [m for m in kept if m.overlaps(run.start, run.end)]
        read = _read(text, run, inside)
        kept = [m for m in kept if not any(m is other for other in inside)] + read
    return sorted(_with_true_negations(text, kept, mentions), key=lambda mention: mention.start)


def _with_true_negations(
    text: str, kept: list[Mention], linked: Sequence[Mention]
) -> list[Mention]:
    """A negation turns an answer round, so the model alone neither adds one nor drops one."""
    kept = [
        m for m in kept if m.role is not Role.NOT or grammar.NEGATIVE.occur(text[m.start : m.end])
    ]
    taken = [*kept, *(m for m in linked if m.role is Role.PLAIN)]
    for value in [m for m in kept if m.role is Role.VALUE or m.senses]:
        found = grammar.NEGATES_NEXT.search(text, max(0, value.start - 16), value.start)
        if found and not any(m.overlaps(*found.span("word")) for m in taken):
            kept.append(Mention(*found.span("word"), Role.NOT))
    return kept


def _matters(text: str, mention: Mention, around: Sequence[Mention], tokens: list[_Run]) -> bool:
    if mention.role is Role.PLAIN:
        return False
    touching = {
        m.role
        for m in around
        if m is not mention
        and not text[min(m.end, mention.end) : max(m.start, mention.start)].strip()
    }
    figure = mention.role in (Role.NUMBER, Role.DATE)
    if mention.role is Role.NAME and mention.mask:
        return True
    if mention.role is Role.UNIT and Role.NUMBER in touching and mention.firm:
        return True
    if mention.role in COMPARATORS and touching & {Role.NUMBER, Role.DATE} and mention.firm:
        return True
    plain = min((t.plain for t in tokens if mention.overlaps(t.start, t.end)), default=0)
    if figure or mention.hints or (mention.role is Role.UNIT and Role.NUMBER in touching):
        return plain < _SURE_OF_FIGURE
    return plain < (_SURE_OF_FIRM if mention.firm else _SURE_OF_SOFT)


def _runs(text: str, tokens: list[_Run]) -> Iterator[_Run]:
    """The pieces of one English word take the tag of the surest of them."""
    words: list[_Run] = []
    for token in tokens:
        if (
            words
            and token.start
            and _LETTER.match(text, token.start - 1)
            and _LETTER.match(text, token.start)
        ):
            best = max(words[-1], token, key=lambda t: t.probability)
            words[-1] = _Run(words[-1].start, token.end, best.tag, best.probability, best.plain)
        else:
            words.append(token)
    run: _Run | None = None
    for word in words:
        if run and _continues(run, word) and not text[run.end : word.start].strip(" -"):
            best = max(run, word, key=lambda r: r.probability)
            run = _Run(run.start, word.end, best.tag, best.probability, min(run.plain, word.plain))
            continue
        if run:
            yield run
        run = (
            None
            if word.tag == PLAIN or not any(map(str.isalnum, text[word.start : word.end]))
            else word
        )
    if run:
        yield run


def _continues(run: _Run, word: _Run) -> bool:
    """A doubtful word beside a property's words is more of the same, not another property."""
    tags = {run.tag, word.tag}
    doubtful = min(run.probability, word.probability) < DOUBTFUL and tags <= {*TOPICS, "attr"}
    return len(tags) == 1 or tags <= UNKNOWN_TAGS or (doubtful and "parcel" not in tags)


def _read(text: str, run: _Run, inside: list[Mention]) -> list[Mention]:
    """What a tagged run and the dictionary words in it come to together."""
    rest = _outside(text, run.start, run.end, inside)
    if run.tag in TOPICS:
        return _read_property(run, inside, rest.strip())
    if run.tag in UNKNOWN_TAGS or run.tag == GIVEN:
        unknown = Mention(run.start, run.end, Role.UNKNOWN, topic=run.tag, certainty=1 - run.plain)
        sure = not inside and run.plain < 0.15
        telling = _FUNCTION_CHARACTERS.sub("", rest) if sure else unexplained(text, unknown, inside)
        return [*inside, unknown] if telling else inside
    return _read_cue(run, inside, rest.strip())


def unexplained(text: str, unknown: Mention, known: Sequence[Mention]) -> str:
    """What there is in the words beyond dictionary words, and what questions have anyway."""
    everyday = everyday_words()
    words = _outside(text, unknown.start, unknown.end, known)
    kept = [word for word in re.findall(r"[a-z]+", words) if word not in everyday]
    for i, char in enumerate(words):
        pairs = (words[max(0, i - 1) : i + 1], words[i : i + 2])
        if (
            not char.isascii()
            and not _FUNCTION_CHARACTERS.match(char)
            and everyday.isdisjoint(pairs)
        ):
            kept.append(char)
    return "".join(kept)


def _outside(text: str, start: int, end: int, mentions: Sequence[Mention]) -> str:
    return "".join(
        " " if any(m.start <= i < m.end for m in mentions) else text[i] for i in range(start, end)
    )


def _read_property(run: _Run, inside: list[Mention], rest: str) -> list[Mention]:
    found = Mention(
        run.start, run.end, Role.PROPERTY, topic=run.tag, certainty=min(run.probability, 0.99)
    )
    if len(rest) == run.end - run.start == 1 and rest not in "省市县区国宗期谁哪":
        found.certainty = min(found.certainty, DOUBTFUL / 2)  # most likely a piece of another word
    kept: list[Mention] = []
    for mention in inside:
        if mention.role is Role.PROPERTY and (mention.topic or mention.properties):
            differs = mention.topic not in (run.tag, None) and len(rest) > 1 and not mention.mask
            if not (differs and run.probability > _OVERRULES):
                kept.append(mention)
        elif mention.role is Role.PROPERTY or (
            mention.role is Role.VALUE and mention.mask is None and mention.terms
        ):
            found.hints += mention.hints
            found.senses += mention.senses  # 投产 asks for a date, or is a status
        elif mention.firm or mention.role is Role.UNIT:
            kept.append(mention)
    named = any(m.role is Role.PROPERTY for m in kept)
    if (
        not rest
        and inside
        and all(m.role in (*EXTREMES, *COMPARATORS, Role.PROJECT) for m in inside)
    ):
        return inside
    hidden = not rest and bool(kept) and not found.senses and not found.hints
    return (
        kept
        if named or (hidden and kept[0].role not in (*EXTREMES, *COMPARATORS))
        else [*kept, found]
    )


def _read_cue(run: _Run, inside: list[Mention], rest: str) -> list[Mention]:
    cue = Mention(run.start, run.end, Role(run.tag))
    kept: list[Mention] = []
    for mention in inside:
        settled = mention.role is Role.PROPERTY and cue.role not in (
            Role.EXPIRED,
            Role.VALID,
            Role.IT,
        )
        if mention.role is cue.role or (
            mention.firm and (settled or mention.role is not Role.PROPERTY)
        ):
            kept.append(mention)
        elif mention.role is Role.VALUE or (
            mention.hints and cue.role in (Role.UNIT, Role.PROJECT)
        ):
            kept.append(mention)
        else:
            cue.hints += mention.hints
    rivals = (*COMPARATORS, *EXTREMES) if cue.role in (*COMPARATORS, *EXTREMES) else (cue.role,)
    covered = any(m.role in rivals for m in kept) or (
        bool(kept) and (not rest or cue.role is Role.NOT)
    )
    return kept if covered else [*kept, cue]
