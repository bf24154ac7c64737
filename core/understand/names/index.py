"""An inverted index of the pieces of names. A set of documents is an integer, one bit each."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache, reduce
from operator import and_, or_

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from oeqa_bot.core.text import is_han
from oeqa_bot.core.understand.names.marks import MARK, keys_of, number_key

WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+(?:'(?!s\b)[a-z]+)?")
_SHIFT = 21  # bits in a code point
_LONGEST_SYLLABLE = 6


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def members(bits: int) -> list[int]:
    if bits.bit_count() > 64:
        raw = np.frombuffer(bits.to_bytes((bits.bit_length() + 7) // 8, "little"), np.uint8)
        return list(np.flatnonzero(np.unpackbits(raw, bitorder="little")).tolist())
    found = []
    while bits:
        found.append(bits.bit_length() - 1)
        bits ^= 1 << found[-1]
    return found[::-1]


def bits_of(documents: Sequence[int] | NDArray[np.int32]) -> int:
    if not len(documents):
        return 0
    flags = np.zeros(np.max(documents) + 1, np.bool_)
    flags[documents] = True
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


@cache
def sounds(char: str) -> frozenset[str]:
    """Toneless pinyin, with the pairs that accents and keyboards confuse made one."""
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "1")  # single characters only: loads far faster
    from pypinyin import Style, pinyin

    return frozenset(map(_blur, pinyin(char, Style.NORMAL, heteronym=True)[0][:2]))


def _blur(syllable: str) -> str:
    return re.sub(r"(?<=^[zcs])h|(?<=[ie]n)g$", "", syllable)


class PieceIndex:
    """Finds documents by a pair of Chinese characters, a word, a mark or a sound."""

    def __init__(self, documents: Sequence[str]) -> None:
        """Each document is normalised text."""
        self.everything = (1 << len(documents)) - 1
        text = "\n".join(documents) + "\n"
        owners = np.repeat(
            np.arange(len(documents), dtype=np.int32), [len(d) + 1 for d in documents]
        )
        codes = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.int64)[: len(owners)]
        starts = np.flatnonzero((codes[:-1] >= 0x3400) & (codes[:-1] <= 0x9FFF))
        pairs = codes[starts] << _SHIFT | codes[starts + 1]
        order = np.argsort(pairs)
        self._pairs, self._owners = pairs[order], owners[starts[order]]

        positions: dict[str, list[int]] = defaultdict(list)
        for word in WORD.finditer(text):
            positions[word[0].replace("'", "")].append(word.start())
        self._words = [word for word in positions if len(word) > 3]
        keys: dict[str, list[str]] = {}
        for mark in MARK.finditer(text):
            if mark[0] not in keys:
                keys[mark[0]] = keys_of(mark) + (
                    [number_key(float(mark["power"]))] if mark["power"] else []
                )
            for key in keys[mark[0]]:
                positions[key].append(mark.start())
        self._keyed = {key: owners[found] for key, found in positions.items()}
        self.chars = lru_cache(4096)(self._chars)
        self.key = lru_cache(1024)(self._key)

    def _chars(self, chars: str) -> int:
        """One Chinese character, or two in a row."""
        low = ord(chars[0]) << _SHIFT | (ord(chars[1]) if chars[1:] else 0)
        first, last = self._pairs.searchsorted((low, low + (1 if chars[1:] else 1 << _SHIFT)))
        return bits_of(self._owners[first:last])

    def _key(self, key: str) -> int:
        """A word, or the key of a mark."""
        return bits_of(self._keyed.get(key.replace("'", ""), ()))

    def phrase(self, text: str) -> int:
        """The documents that have every piece of a normalised text."""
        pieces = [union(map(self.key, keys_of(mark))) for mark in MARK.finditer(text)]
        rest = MARK.sub(" ", text)
        pieces += [self.key(word) for word in WORD.findall(rest)]
        for run in re.findall(r"[\u3400-\u9fff]+", rest):
            pieces += [self.chars(run[i : i + 2]) for i in range(max(1, len(run) - 1))]
        return reduce(and_, pieces) if pieces else 0

    def misspelt(self, word: str) -> int:
        """Words one slip away, or the same but for a plural or a space."""
        close = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=1, limit=5)
        halves = (self.key(word[:i]) & self.key(word[i:]) for i in range(3, len(word) - 2))
        return union(self.key(found) for found, _, _ in close if len(word) > 4) or union(halves)

    def sounding_like(self, pair: str) -> int:
        return union(self._sound(a, b) for a in sounds(pair[0]) for b in sounds(pair[1]))

    def romanised(self, word: str, previous: str | None = None) -> int:
        """Chinese names that have this run of two or more pinyin syllables."""
        found = 0
        for cut in range(1, min(len(word), _LONGEST_SYLLABLE) + 1):
            syllable, rest = _blur(word[:cut]), word[cut:]
            if previous is None:
                found |= self.romanised(rest, syllable) if rest else 0
            elif here := self._sound(previous, syllable):
                found |= here & self.romanised(rest, syllable) if rest else here
        return found

    def _sound(self, first: str, second: str) -> int:
        return union(map(self.chars, self._by_sound.get((first, second), ())))

    @cached_property
    def _by_sound(self) -> dict[tuple[str, str], list[str]]:
        found: dict[tuple[str, str], list[str]] = defaultdict(list)
        for code in self._pairs[np.flatnonzero(np.diff(self._pairs, prepend=0))].tolist():
            first, second = chr(code >> _SHIFT), chr(code & (1 << _SHIFT) - 1)
            if is_han(second):
                for a in sounds(first):
                    for b in sounds(second):
                        found[a, b].append(first + second)
        return dict(found)
