"""Trains a classifier's adapters and heads, and calibrates the model that will be served."""

import hashlib
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import torch
from msgspec.structs import replace
from torch import Tensor
from torch.nn import functional

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.learning.anchor import Anchor
from oeqa_bot.core.learning.batches import UNLABELLED, Batch, batches
from oeqa_bot.core.learning.builder import write_classifier
from oeqa_bot.core.learning.calibration import measure_heads
from oeqa_bot.core.learning.encoder import fetch_encoder
from oeqa_bot.core.learning.example import PLAIN, TAG_HEAD, Example
from oeqa_bot.core.learning.network import Network
from oeqa_bot.core.learning.part import Card, Recipe, TrainedPart
from oeqa_bot.core.learning.progress import progress_bar
from oeqa_bot.core.understand.classifier import Classifier

_WARM_UP = 0.06  # of all steps
_LABEL_SMOOTHING = 0.02
# Most tokens are plain and easy, so their mean loss is small beside a sentence's.
_TAG_WEIGHT = 3.0


def train(
    recipe: Recipe,
    examples_for_epoch: Callable[[int], list[Example]],
    validation: list[Example],
    *,
    masks: dict[str, str] | None = None,
    data_hash: str = "",
    start: TrainedPart | None = None,
    steady: Sequence[str] = (),
    checkpoints: Path | None = None,
    output: Path | None = None,
) -> TrainedPart:
    """The same arguments give the same part on one machine.

    `masks` maps each mask token to words that its embedding starts from. Training continues from
    `start`, keeping its labels and masks, and what it says of the `steady` texts. With a
    `checkpoints` folder, a run that was stopped goes on after its last whole epoch. The files for
    `Classifier` are written to `output`, if given.
    """
    epochs = [examples_for_epoch(epoch) for epoch in range(recipe.epochs)]
    if not epochs or not all(epochs):
        raise OeqaError("There is nothing to train on. Give at least one epoch of examples.")
    if start:
        recipe = _continuing(recipe, start.card.recipe)
    folder = fetch_encoder(recipe.encoder, recipe.revision)
    if not Path(recipe.encoder).is_dir():
        recipe = replace(recipe, revision=folder.name)
    masks = (start.card.masks if start else {}) | (masks or {})
    card = Card(recipe, masks, _labels(chain(*epochs, validation), start), data_hash)

    torch.manual_seed(recipe.seed)
    network = Network(card, folder)
    if start:
        network.take_weights(start)
    inputs = (card, epochs, start and start.version, *steady)
    run = hashlib.sha256(msgspec.json.encode(inputs)).hexdigest()
    checkpoint = checkpoints / f"{run[:16]}.pt" if checkpoints else None
    _Run(network, epochs, steady, checkpoint).finish()
    part = _calibrated(network, validation, output)
    if checkpoint:
        checkpoint.unlink()
    return part


def blend(
    start: TrainedPart, end: TrainedPart, share: float, validation: list[Example], output: Path
) -> TrainedPart:
    """The part that lies `share` of the way from `start` to `end`, which continued from it."""
    recipe = end.card.recipe
    network = Network(end.card, fetch_encoder(recipe.encoder, recipe.revision))
    network.take_weights(end)
    network.take_weights(start)  # over `end`, whose new labels thus stay as they are
    with torch.no_grad():
        for name, weight in network.trained().items():
            weight.lerp_(torch.tensor(end.weights[name]).to(weight), share)
    return _calibrated(network, validation, output)


def _continuing(recipe: Recipe, earlier: Recipe) -> Recipe:
    for field in ("encoder", "rank", "filters"):
        if getattr(recipe, field) != getattr(earlier, field):
            raise OeqaError(
                f"The earlier model's {field} is {getattr(earlier, field)}. "
                "Keep that to continue from it, or train from the start."
            )
    return replace(recipe, revision=earlier.revision)


def _labels(examples: Iterable[Example], start: TrainedPart | None) -> dict[str, tuple[str, ...]]:
    found: defaultdict[str, set[str]] = defaultdict(set, {TAG_HEAD: {PLAIN}})
    for head, labels in (start.card.labels if start else {}).items():
        found[head].update(labels)
    for example in examples:
        found[TAG_HEAD].update(tag for _, _, tag in example.spans or ())
        for head, label in example.labels.items():
            found[head].add(label)
    return {head: tuple(sorted(found[head])) for head in sorted(found)}


def _calibrated(network: Network, validation: list[Example], output: Path | None) -> TrainedPart:
    part = TrainedPart(network.card, network.trained_weights())
    with TemporaryDirectory() as folder:
        write_classifier(network.cpu(), part, Path(folder))
        results = measure_heads(Classifier(Path(folder)), validation)
    card = replace(
        part.card,
        temperatures={head: result.temperature for head, result in results.items()},
        scores={head: result.score for head, result in results.items()},
    )
    part = TrainedPart(card, part.weights)
    if output:
        output.mkdir(parents=True, exist_ok=True)
        write_classifier(network, part, output)
    return part


class _Run:
    """The steps of one training, and the state that it needs to go on after a stop."""

    def __init__(
        self,
        network: Network,
        epochs: list[list[Example]],
        steady: Sequence[str],
        checkpoint: Path | None,
    ) -> None:
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._network = network.to(self._device).train()
        self._recipe = network.card.recipe
        self._epochs = epochs
        self._steps = [math.ceil(len(epoch) / self._recipe.batch_size) for epoch in epochs]
        self._anchor = Anchor(network, steady, sum(self._steps)) if steady else None
        self._checkpoint = checkpoint
        self._weights = network.trained()
        inner = [w for name, w in self._weights.items() if name.startswith("encoder.")]
        outer = [w for name, w in self._weights.items() if not name.startswith("encoder.")]
        groups: list[dict[str, Any]] = [
            {"params": inner, "share": self._recipe.encoder_share},
            {"params": outer},
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)

    def finish(self) -> None:
        done = self._restore()
        step, steps = sum(self._steps[:done]), sum(self._steps)
        with progress_bar() as progress:
            task = progress.add_task("Training", total=steps, completed=step)
            for epoch in range(done, len(self._epochs)):
                # Each epoch has its own seed, so that a resumed run ends like an unbroken one.
                chance = random.Random(f"{self._recipe.seed} {epoch}")
                torch.manual_seed(chance.getrandbits(32))
                loss = 0.0
                size = self._recipe.batch_size
                for batch in batches(self._network, self._epochs[epoch], size, chance):
                    loss += self._learn(batch, step) / self._steps[epoch]
                    step += 1
                    progress.advance(task)
                self._save(epoch + 1)
                progress.console.print(f"Epoch {epoch + 1} of {len(self._epochs)}: loss {loss:.3f}")

    def _learn(self, batch: Batch, step: int) -> float:
        elapsed = (step + 0.5) / sum(self._steps)
        share = min(elapsed / _WARM_UP, (1 - elapsed) / (1 - _WARM_UP))
        for group in self._optimiser.param_groups:
            group["lr"] = self._recipe.learning_rate * share * group.get("share", 1)
        logits = self._network(batch.ids, batch.present)
        loss = torch.stack([_loss(head, logits[head], batch) for head in logits]).sum()
        if self._anchor:
            loss = loss + self._anchor.loss(step)
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._weights.values(), 1.0, foreach=True)
        self._optimiser.step()
        return loss.item()

    def _save(self, done: int) -> None:
        if self._checkpoint:
            self._checkpoint.parent.mkdir(parents=True, exist_ok=True)
            partial = self._checkpoint.with_suffix(".partial")
            torch.save((done, self._weights, self._optimiser.state_dict()), partial)
            partial.replace(self._checkpoint)

    def _restore(self) -> int:
        """How many epochs an earlier run finished."""
        if not (self._checkpoint and self._checkpoint.exists()):
            return 0
        done, weights, optimiser = torch.load(self._checkpoint, map_location=self._device)
        self._network.load_state_dict(weights, strict=False)
        self._optimiser.load_state_dict(optimiser)
        return int(done)


def _loss(head: str, logits: Tensor, batch: Batch) -> Tensor:
    """The mean over what is labelled, and zero if nothing is."""
    targets = batch.targets[head].flatten()
    total = functional.cross_entropy(
        logits.flatten(0, -2),
        targets,
        ignore_index=UNLABELLED,
        reduction="sum",
        label_smoothing=_LABEL_SMOOTHING,
    )
    weight = _TAG_WEIGHT if head == TAG_HEAD else 1.0
    return weight * total / (targets != UNLABELLED).sum().clamp(min=1)
