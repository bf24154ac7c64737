"""Shortened and mistyped names.

A name is grown from a telling piece, outwards, for as long as some row has all its pieces. A place,
kind, mark or rare piece that touches it and does not fit makes it a near miss, never an answer.
"""

import re
from collections.abc import Sequence, Set

from oeqa_bot.core.understand.mention import Mask, Mention, Role
from oeqa_bot.core.understand.names.directory import Directory
from oeqa_bot.core.understand.names.index import members, union
from oeqa_bot.core.understand.names.marks import MARK, keys_of, stem
from oeqa_bot.core.understand.names.pieces import PARTICLES, Cutter, Piece, Sort

MOST_CHOICES = 10
_FEW_ROWS = 60  # that can be looked at one by one
_LONGEST_GAP = 4
_FIRM = (Sort.RARE, Sort.MARK, Sort.PLACE, Sort.KIND)
_SEEDS = (Sort.WHOLE, Sort.RARE, Sort.SOUND, Sort.MARK, Sort.NUMBER, Sort.COMMON)
_LISTED = re.compile(r"[ #号]*(?:和|与|跟|及|比|、|,|/|还是|and|or|vs\.?|versus) ?(?:the )?")
_NAME_ENDS = re.compile(r" ?[?,.!]|$|[的是在有]| (?:is|in|has|and)\b")
_OF = re.compile(" (?:of|at) (?:the )?")
_MEASURED = re.compile(r" ?(?:以[上下内]|[个家宗块年亩米万]|公[顷里]|平方|or |and (?:up|above)|\+)")


class _Growth:
    """A run of pieces, and the rows that have them all."""

    def __init__(self, directory: Directory, text: str, pieces: list[Piece], seed: int) -> None:
        self._directory, self._text, self._pieces = directory, text, pieces
        self.first = self.last = seed
        self.rows = self.named = directory.names.everything
        self.near = not self._take(pieces[seed])

    @property
    def pieces(self) -> list[Piece]:
        return self._pieces[self.first : self.last + 1]

    @property
    def words(self) -> str:
        return self._text[self._pieces[self.first].start : self._pieces[self.last].end]

    def _fitting(self, piece: Piece, rows: int) -> int:
        fit = piece.named & rows
        if piece.organizations and (
            piece.sort is Sort.RARE or (piece.sort is Sort.COMMON and not fit)
        ):
            fit |= self._directory.held_by(piece.organizations) & rows
        return fit or piece.looser & rows

    def _take(self, piece: Piece) -> bool:
        if fit := self._fitting(piece, self.rows):
            self.rows, self.named = fit, self.named & (piece.named & fit or piece.looser)
        return bool(fit)

    def grow(self, step: int, limit: int) -> None:
        """Extend one way, short of the piece at `limit`."""
        while (reach := self._reach(step, limit)) is not None:
            edge = self.last if step > 0 else self.first
            for piece in (self._pieces[i] for i in range(edge + step, reach + step, step)):
                if not self._take(piece) and not self._harmless(piece):
                    self.near = True
            self.first, self.last = min(self.first, reach), max(self.last, reach)

    def _harmless(self, piece: Piece) -> bool:
        """An ending, a 的, or a single character that the name has somewhere."""
        words = self._text[piece.start : piece.end]
        if piece.sort is Sort.ENDING or words in ("的", "s", "the"):
            return True
        return (
            len(words) == 1
            and piece.sort is not Sort.NUMBER
            and bool(self._directory.names.chars(words) & self.rows)
        )

    def _reach(self, step: int, limit: int) -> int | None:
        """The next piece that belongs to the name, looking across a few that may."""
        edge = self.last if step > 0 else self.first
        whole = any(piece.sort is Sort.WHOLE for piece in self.pieces)
        strict = True  # whether a piece that does not fit is still part of the name
        for i in range(edge + step, limit, step)[: _LONGEST_GAP + 1]:
            piece = self._pieces[i]
            words = self._text[piece.start : piece.end]
            fits = bool(self._fitting(piece, self.rows))
            beside = i == edge + step
            if piece.sort in (Sort.BREAK, Sort.WHOLE) or (whole and step < 0):
                return None
            if piece.sort in _FIRM:
                if whole and piece.sort is not Sort.MARK:
                    return i if piece.named & self.rows and piece.sort is not Sort.PLACE else None
                if not strict and not fits and piece.sort is not Sort.MARK:
                    return None
                return None if not fits and self._starts_another(i, step) else i
            if piece.sort is Sort.NUMBER and fits and not _MEASURED.match(self._text, piece.end):
                return i if strict and (step > 0 or beside) else None
            if piece.sort is Sort.NUMBER and beside and step > 0 and self._numbers_a_sibling(piece):
                return i
            if piece.sort is Sort.SOUND and fits and not whole:
                return i
            if piece.sort is Sort.COMMON:
                asks = piece.mention and piece.mention.role not in (Role.VALUE, Role.UNIT)
                if fits and beside and not (asks or whole or words.isascii() or words in PARTICLES):
                    return i
                if words in ("的", "s"):
                    strict = False
                elif not piece.named & self.rows:
                    return None
            elif (
                piece.sort is Sort.ENDING and step < 0 and self._pieces[edge].sort is not Sort.MARK
            ):
                return None
        return None

    def _numbers_a_sibling(self, piece: Piece) -> bool:
        """The 4 of "Shearwater 4", where there are only Shearwaters 1 to 3."""
        telling = any(p.sort in (Sort.RARE, Sort.WHOLE) for p in self.pieces)
        return (
            telling
            and piece.end - piece.start <= 4
            and bool(_NAME_ENDS.match(self._text, piece.end))
        )

    def _starts_another(self, index: int, step: int) -> bool:
        """Whether a space parts this name, already complete, from a piece of another."""
        left, right = sorted((index, index - step))
        spaced = self._text[self._pieces[left].end : self._pieces[right].start].strip("#号)") != ""
        piece = self._pieces[index]
        marked = any(p.sort is Sort.MARK for p in self.pieces)
        apart = not self._text[piece.start].isascii() or (marked and step > 0)
        return (
            spaced
            and apart
            and piece.sort is not Sort.MARK
            and self._directory.count(self.rows, 2) == 1
        )

    def closest(self) -> int:
        """For a near miss: the rows that have the most telling of its pieces."""
        rows = self._directory.names.everything
        words = [p for p in self.pieces if p.sort not in (Sort.MARK, Sort.NUMBER)]
        marks = [p for p in self.pieces if p.sort in (Sort.MARK, Sort.NUMBER)]
        for piece in sorted(words, key=lambda p: (p.named or p.looser).bit_count()) + marks:
            rows = rows & (piece.named or piece.looser) or rows
        return rows if any(p.named for p in words) else 0


class NameFinder:
    def __init__(self, directory: Directory, everyday: Set[str], has_capacity: bool) -> None:
        self._directory = directory
        self._cutter = Cutter(directory, everyday)
        self._has_capacity = has_capacity

    def find(self, text: str, mentions: Sequence[Mention]) -> list[Mention]:
        """The names in a message, given what else was found in it. They replace what they cover."""
        pieces = self._cutter.cut(text, mentions)
        taken = [False] * len(pieces)
        names: list[Mention] = []
        for sort in _SEEDS:
            for seed in (i for i, piece in enumerate(pieces) if piece.sort is sort):
                if taken[seed] or not self._can_start(text, pieces, seed):
                    continue
                growth = _Growth(self._directory, text, pieces, seed)
                growth.grow(-1, max((i for i in range(seed) if taken[i]), default=-1))
                growth.grow(1, next((i for i in range(seed, len(pieces)) if taken[i]), len(pieces)))
                if name := self._name(text, growth, sort):
                    taken[growth.first : growth.last + 1] = [True] * len(growth.pieces)
                    self._take_ending(name, pieces[growth.last + 1 :])
                    names.append(name)
        return self._with_listed_siblings(text, sorted(names, key=lambda name: name.start))

    def _can_start(self, text: str, pieces: list[Piece], seed: int) -> bool:
        """A number or an everyday word starts a name only after a place or a kind."""
        piece = pieces[seed]
        if piece.sort not in (Sort.NUMBER, Sort.COMMON):
            return True
        before = pieces[seed - 1]
        if not seed or before.sort not in (Sort.PLACE, Sort.KIND) or not before.named:
            return False
        if piece.sort is Sort.COMMON:
            return not text[piece.start].isascii() and _leads_to_a_kind(
                before, pieces[seed : seed + 4]
            )
        senses = before.mention.senses if before.mention else ()
        wide = any(sense.property in ("province", "country") for sense in senses)
        words = text[piece.start : piece.end]
        # 广东500MW is a condition where there are capacities, and 广东3 is never a name.
        if _MEASURED.match(text, piece.end) or (
            wide and words[0].isdigit() and (self._has_capacity or words.isdigit())
        ):
            return False
        return bool(piece.named & before.named) or (
            not wide and bool(_NAME_ENDS.match(text, piece.end)) and len(words) <= 4
        )

    def _name(self, text: str, growth: _Growth, seed: Sort) -> Mention | None:
        pieces = growth.pieces
        sorts = [piece.sort for piece in pieces]
        support = sum(sort in (*_FIRM, Sort.NUMBER) for sort in sorts)
        if seed is Sort.SOUND and (growth.near or (support < 2 and not growth.words.isascii())):
            return None
        if sorts == [Sort.WHOLE]:
            return pieces[0].mention
        if sorts == [Sort.RARE] and len(growth.words) == 1:
            return None
        name = Mention(pieces[0].start, pieces[-1].end, Role.NAME, Mask.PROJECT, firm=True)
        name.firm = seed is not Sort.SOUND
        name.bare = all(sort in (Sort.MARK, Sort.NUMBER) for sort in sorts)
        if organizations := self._organizations(growth):
            name.senses = self._directory.senses_of(organizations)
            if growth.near or not growth.named:
                name.role, name.mask = Role.VALUE, Mask.ORG
                name.mask = None if _slight(growth) else Mask.ORG
                return name
        name.rows, name.named = growth.rows, self._best(growth.words, growth.named & growth.rows)
        if growth.near or (growth.named & growth.rows and not name.named):
            name.near, name.rows, name.named = True, growth.closest(), 0
        elif _slight(growth):
            name.mask = None
        elif (
            not name.bare
            and (count := self._directory.count(name.named or name.rows, MOST_CHOICES + 1)) > 1
        ):
            name.mask = (
                Mask.ORG if name.senses else Mask.VALUE if count > MOST_CHOICES else name.mask
            )
        return name

    def _organizations(self, growth: _Growth) -> int:
        """The organizations that the same words fit. A place in them must be part of the name."""
        found = self._directory.organizations.everything
        for piece in growth.pieces:
            found &= piece.organizations
        if any(piece.sort in (Sort.PLACE, Sort.KIND) for piece in growth.pieces):
            typed, names = (
                stem(growth.words).removesuffix("公司"),
                self._directory.organization_names,
            )
            return union(1 << i for i in members(found) if typed in re.sub(r"\W", "", names[i]))
        return found

    def _best(self, words: str, rows: int) -> int:
        """Prefer a name that lacks only its ending, and match small numbers in their place."""
        if rows.bit_count() > _FEW_ROWS:
            return rows
        names = {row: self._directory.names_of(row) for row in members(rows)}
        if full := union(1 << row for row, own in names.items() if stem(words) in map(stem, own)):
            return full
        # "Zhuanghe 1" is not "Zhuanghe 4 Area I".
        typed = set(_small_numbers(words))
        firsts = {
            row: {n for name in own for n in _small_numbers(name)[:1]} for row, own in names.items()
        }
        return union(
            1 << row for row, first in firsts.items() if not typed or not first or first & typed
        )

    def _take_ending(self, name: Mention, following: list[Piece]) -> None:
        if name.mask is Mask.PROJECT and not name.exact:
            for piece in following:
                if piece.sort is not Sort.ENDING:
                    break
                name.end = piece.end

    def _part_of(self, mark: Mention, name: Mention) -> Mention:
        """ "Phase 2 of X" is "X phase 2"."""
        rows = name.named or name.rows
        fit = 0 if name.near or mark.near else rows & mark.rows
        return Mention(
            mark.start, name.end, Role.NAME, Mask.PROJECT, rows=fit or rows, named=fit, near=not fit
        )

    def _with_listed_siblings(self, text: str, names: list[Mention]) -> list[Mention]:
        """In "X一期和二期", the 二期 is X's."""
        found: list[Mention] = []
        for name in names:
            if found and name.start < found[-1].end:
                found[-1].end = max(found[-1].end, name.end)
                continue
            if found and found[-1].bare and _OF.fullmatch(text, found[-1].end, name.start):
                name = self._part_of(found.pop(), name)
            found.append(name)
            while name.named and not name.bare and (joint := _LISTED.match(text, found[-1].end)):
                mark = MARK.match(text, joint.end())
                if not mark or _family(mark) not in map(
                    _family, MARK.finditer(text[name.start : name.end])
                ):
                    break
                rows = self._directory.siblings(name.named, mark[0])
                sibling = Mention(*mark.span(), Role.NAME, Mask.PROJECT, firm=True, near=not rows)
                sibling.rows, sibling.named = rows or name.named, rows
                found.append(sibling)
        return found


def _leads_to_a_kind(before: Piece, pieces: list[Piece]) -> bool:
    """Whether some name has all of 舟山, 邮轮 and 码头, everyday as the middle one is."""
    rows = before.named
    for piece in pieces:
        rows &= piece.named
        if piece.mention:
            return piece is not pieces[0] and piece.sort is Sort.KIND and bool(rows)
    return False


def _slight(growth: _Growth) -> bool:
    """One word or two characters may be no name at all, so the model reads them as they are."""
    rare = all(piece.sort in (Sort.RARE, Sort.SOUND) for piece in growth.pieces)
    return rare and (len(growth.pieces) == 1 or len(growth.words) <= 2)


def _family(mark: re.Match[str]) -> str:
    return keys_of(mark)[-1].partition(":")[0]


def _small_numbers(words: str) -> list[str]:
    keys = (key for mark in MARK.finditer(words) for key in keys_of(mark))
    return [key for key in keys if re.fullmatch(r"n:1?\d", key)]
