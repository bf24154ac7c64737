"""Joins a trained part and its encoder into the files that `Classifier` loads.

`build` runs this as a program, so that the serving process never imports torch.
"""

import sys
from pathlib import Path

import msgspec

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.learning.encoder import fetch_encoder
from oeqa_bot.core.learning.network import Network
from oeqa_bot.core.learning.onnx_graph import onnx_graph
from oeqa_bot.core.learning.part import TrainedPart
from oeqa_bot.core.learning.progress import progress_bar
from oeqa_bot.core.understand.classifier import GRAPH_FILE, MANIFEST_FILE, TOKENIZER_FILE, Manifest


def write_classifier(network: Network, part: TrainedPart, folder: Path) -> None:
    network.take_weights(part)
    graph = onnx_graph(network, part.card.temperatures)
    (folder / GRAPH_FILE).write_bytes(graph.SerializeToString())
    network.vocabulary.tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    manifest = Manifest(part.version, part.card.labels)
    (folder / MANIFEST_FILE).write_bytes(msgspec.json.encode(manifest))


def _build(part: TrainedPart, folder: Path) -> None:
    recipe = part.card.recipe
    encoder = fetch_encoder(recipe.encoder, recipe.revision)  # a download shows its own bar
    with progress_bar() as progress:
        task = progress.add_task("Loading the encoder", total=2)
        network = Network(part.card, encoder)
        progress.update(task, advance=1, description="Merging and quantising")
        write_classifier(network, part, folder)
        progress.update(task, advance=1, description="The model is ready")


if __name__ == "__main__":
    try:
        _build(TrainedPart.load(Path(sys.argv[1])), Path(sys.argv[2]))
    except (OeqaError, OSError) as error:
        print(error)  # for `build`, which reads this output
        sys.exit(1)
