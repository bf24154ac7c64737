"""Finds a code list's terms in cells, however an office spells and separates them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from oeqa_bot.core.ontology.model import Term
from oeqa_bot.core.text import fold

Piece = tuple[str, Term | None]

_SEPARATORS = "、,，;；/／|｜+＋\n"
_CANONICAL = str.maketrans(dict.fromkeys(_SEPARATORS, "、") | dict.fromkeys("_'", ""))
_PUNCTUATION = re.compile(r"[-.](?![0-9])|(?<=[a-z])-")  # but not that of a number
_OPTIONAL_ENDING = re.compile(r"(?<=.)(等?用海|等)$")
_REMARK = r"[(（][^()（）]*[)）]"
# A piece runs up to a separator outside brackets, or to a space between Chinese characters.
_PIECE = re.compile(rf"(?:{_REMARK}|(?!(?<=[一-鿿])\s+[一-鿿])[^{re.escape(_SEPARATORS)}])+")
_CLOSING_REMARK = re.compile(rf"{_REMARK}$")
_CONJUNCTION = re.compile(r"以及|[和及与&]|\band\b")
_MOST_PIECES_IN_A_TERM = 3
_LONGEST_TERM = 200


def spellings_of(term: Term) -> tuple[str, ...]:
    return (term.label.zh, term.label.en, *term.synonyms)


def spelling_key(text: str) -> str:
    """What is left of a spelling without the differences that never change which term it is."""
    plain = _PUNCTUATION.sub("", fold(text).translate(_CANONICAL))
    return _OPTIONAL_ENDING.sub("", plain.replace("其它", "其他"))


class TermIndex:
    """The terms of one code list, by spelling. A spelling that fits several finds none."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self._terms: dict[str, Term | None] = {}
        for term in terms:
            for key in set(map(spelling_key, spellings_of(term))):
                self._terms[key] = None if key in self._terms else term
        # A column repeats a few cells over many rows.
        self.split = lru_cache(maxsize=4096)(self._split)

    def find(self, text: str) -> Term | None:
        return self._terms.get(spelling_key(text))

    def _split(self, cell: str) -> tuple[Piece, ...]:
        if whole := self.find(cell):
            return ((cell.strip(), whole),)
        matches = [match for match in _PIECE.finditer(cell) if not match[0].isspace()]
        pieces: list[Piece] = []
        position = 0
        while position < len(matches):
            run, term = self._longest_term(matches[position : position + _MOST_PIECES_IN_A_TERM])
            text = cell[run[0].start() : run[-1].end()].strip()
            pieces += [(text, term)] if term else self._conjoined(text)
            position += len(run)
        return tuple(pieces)

    def _longest_term(self, run: list[re.Match[str]]) -> tuple[list[re.Match[str]], Term | None]:
        """As many of these pieces as spell one term (取、排水口), else just the first."""
        for count in range(len(run), 0, -1):
            if term := self._find_remarked("、".join(match[0] for match in run[:count])):
                return run[:count], term
        return run[:1], None

    def _conjoined(self, text: str) -> list[Piece]:
        """Splits at "and" only between known terms, since an unknown one may hold the word."""
        parts = [part.strip() for part in _CONJUNCTION.split(text)]
        pieces = [(part, self._find_remarked(part)) for part in parts]
        return pieces if all(term for _, term in pieces) else [(text, None)]

    def _find_remarked(self, text: str) -> Term | None:
        """Also finds a term that a remark follows: 透水构筑物（栈桥）."""
        if len(text) > _LONGEST_TERM:
            return None
        return self.find(text) or self.find(_CLOSING_REMARK.sub("", text.rstrip()))
