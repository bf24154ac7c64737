"""An encoder's vocabulary, cut to what Chinese and English can use, with mask tokens added."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tokenizers import AddedToken, Tokenizer

from oeqa_bot.core.text import is_han


@dataclass(frozen=True)
class Vocabulary:
    tokenizer: Tokenizer
    rows: list[int]  # for each token but the masks, which come last, its row in the encoder
    unknown: int | None  # a byte-level vocabulary has no such token


def load_vocabulary(folder: Path, masks: Iterable[str]) -> Vocabulary:
    """Text is lower-cased, so lower-case Chinese and English split as they did for the encoder."""
    spec = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    steps = [step for step in (spec["normalizer"], {"type": "Lowercase"}) if step]
    spec.update(normalizer={"type": "Sequence", "normalizers": steps})
    spec.update(truncation=None, padding=None)
    model = spec["model"]
    # Only the multilingual Unigram vocabularies are large enough to slow the start.
    kept = _cut_unigram(spec) if "unk_id" in model else None
    tokenizer = Tokenizer.from_str(json.dumps(spec))
    rows = kept or list(range(tokenizer.get_vocab_size()))
    tokenizer.add_tokens(
        [AddedToken(mask, lstrip=True, rstrip=True, normalized=False) for mask in masks]
    )
    unknown = model["unk_id"] if kept else model["vocab"].get(model.get("unk_token"))
    return Vocabulary(tokenizer, rows, unknown)


def _cut_unigram(spec: dict[str, Any]) -> list[int]:
    """Drops pieces from `spec`, renumbers its special tokens and returns the old ids kept."""
    model = spec["model"]
    pieces = dict(enumerate(model["vocab"]))
    usable = {old for old, (piece, _) in pieces.items() if _usable(piece)}
    kept = sorted(usable | {token["id"] for token in spec["added_tokens"]})
    new_id = {old: new for new, old in enumerate(kept)}
    model["vocab"] = [pieces[old] for old in kept if old in pieces]  # added tokens may follow them
    model["unk_id"] = new_id[model["unk_id"]]
    for token in spec["added_tokens"]:
        token["id"] = new_id[token["id"]]
    for token in spec["post_processor"].get("special_tokens", {}).values():
        token["ids"] = [new_id[old] for old in token["ids"]]
    return kept


def _usable(piece: str) -> bool:
    """Single characters all stay, so that other scripts are spelled out and not unknown."""
    return len(piece) == 1 or all(
        "a" <= char <= "z" or is_han(char) or unicodedata.category(char)[0] not in "LM"
        for char in piece
    )
