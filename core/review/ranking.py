"""Which questions a reviewer should see first, and which together. Knows no database or model."""

import math
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct
from rapidfuzz import fuzz, process

from oeqa_bot.core.text import normalise
from oeqa_bot.core.understand.mention import Mask
from oeqa_bot.core.understand.reading import Span

MOST_WORDINGS = 6  # in a group: as many as a reviewer reads before pressing one key for them all

_ALIKE = 80  # of 100
_PICKED, _DOWN, _DECLINED, _UP = 4.0, 3.0, 1.0, 0.05
_MASKS = {mask.value: chr(0xE000 + number) for number, mask in enumerate(Mask)}


class Candidate(Struct, frozen=True):
    id: str
    wording: str  # the text, or `wording_of` it
    reading: str  # how it was read, such as its intent
    confidence: float
    declined: bool = False
    ups: int = 0
    downs: int = 0
    picked: str | None = None  # the reading that a voter picked instead


def rank(candidates: Iterable[Candidate]) -> list[list[Candidate]]:
    """Groups of near-duplicates, the most useful first, and each led by its most useful.

    Members were read, voted on and corrected alike, so that one label is likely to suit them all.
    """
    alike: dict[object, list[Candidate]] = defaultdict(list)
    for candidate in sorted(candidates, key=usefulness, reverse=True):
        verdict = (candidate.declined, candidate.downs > 0, candidate.picked)
        alike[candidate.reading, verdict].append(candidate)
    groups = [group for bucket in alike.values() for group in _near_duplicates(bucket)]
    return sorted(groups, key=_worth, reverse=True)


def usefulness(candidate: Candidate) -> float:
    """Corrections, then other complaints, then declines, each the more so the less sure."""
    doubt = 1 - candidate.confidence
    if candidate.picked:
        return _PICKED + doubt
    if candidate.downs:
        return _DOWN * candidate.downs / (candidate.downs + candidate.ups) + doubt
    if candidate.ups:
        return _UP + doubt
    return _DECLINED * candidate.declined + doubt


def wording_of(text: str, spans: Iterable[Span]) -> str:
    """The text with one character for each name or value, and without punctuation."""
    for span in sorted(spans, key=lambda span: -span.start):
        if span.label in _MASKS:
            text = f"{text[: span.start]}{_MASKS[span.label]}{text[span.end :]}"
    kept = "".join(c for c in normalise(text) if c.isalnum() or c == " " or c in _MASKS.values())
    return kept.strip() or text


def _near_duplicates(candidates: list[Candidate]) -> list[list[Candidate]]:
    by_wording: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        by_wording[candidate.wording].append(candidate)
    groups: dict[str, list[str]] = {}  # by leader
    with_room: list[str] = []
    for wording in by_wording:
        found = process.extractOne(wording, with_room, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        leader = found[0] if found else wording
        groups.setdefault(leader, []).append(wording)
        if not found:
            with_room.append(leader)
        elif len(groups[leader]) == MOST_WORDINGS:
            with_room.remove(leader)
    return [[c for wording in group for c in by_wording[wording]] for group in groups.values()]


def _worth(group: list[Candidate]) -> float:
    """Repeats count ever less: a thousand sure answers stay below one complaint."""
    scores = [usefulness(candidate) for candidate in group]
    best = max(scores)
    return best * (1 + math.log(sum(scores) / best)) if best > 0 else 0
