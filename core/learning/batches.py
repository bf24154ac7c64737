"""Examples as padded tensors, in batches of about one length."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from oeqa_bot.core.learning.example import TAG_HEAD, Example
from oeqa_bot.core.learning.network import Network

UNLABELLED = -100
# Sorting within pools of this many batches wastes little on padding and keeps batches varied.
_POOL = 24


@dataclass(frozen=True)
class Batch:
    ids: Tensor
    present: Tensor  # false at padding
    targets: dict[str, Tensor]  # by head: the index of the right label, or UNLABELLED


@dataclass(frozen=True)
class _Encoded:
    ids: list[int]
    targets: dict[str, list[int]]


def batches(
    network: Network, examples: list[Example], size: int, chance: random.Random
) -> Iterator[Batch]:
    device = network.masks.device
    encoded = [_encode(network, example, chance) for example in examples]
    chance.shuffle(encoded)
    groups = []
    for first in range(0, len(encoded), size * _POOL):
        pool = sorted(encoded[first : first + size * _POOL], key=lambda one: len(one.ids))
        groups += [pool[at : at + size] for at in range(0, len(pool), size)]
    chance.shuffle(groups)
    for group in groups:
        ids = _pad([one.ids for one in group], -1).to(device)
        targets = {
            head: _pad([one.targets[head] for one in group], UNLABELLED).to(device)
            for head in network.card.labels
        }
        yield Batch(ids.clamp(min=0), ids >= 0, targets)


def _encode(network: Network, example: Example, chance: random.Random) -> _Encoded:
    ids, offsets = network.tokeniser.split(example.text)
    labels = network.card.labels
    targets = {head: [UNLABELLED] for head in labels}
    targets |= {head: [labels[head].index(label)] for head, label in example.labels.items()}
    targets[TAG_HEAD] = [UNLABELLED] * len(ids)
    if example.spans is not None:
        targets[TAG_HEAD][1:-1] = [labels[TAG_HEAD].index(example.tag_at(*at)) for at in offsets]
    _hide_some_words(network, ids, chance)
    return _Encoded(ids, targets)


def _hide_some_words(network: Network, ids: list[int], chance: random.Random) -> None:
    """Makes the model read a word's surroundings too. Masks stay."""
    vocabulary = network.vocabulary
    if vocabulary.unknown is None:
        return
    for at in range(1, len(ids) - 1):
        if ids[at] < len(vocabulary.rows) and chance.random() < network.card.recipe.token_dropout:
            ids[at] = vocabulary.unknown


def _pad(rows: list[list[int]], filler: int) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=filler)
