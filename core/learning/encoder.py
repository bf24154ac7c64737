"""Fetches a pretrained encoder and loads its first layers."""

from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HFValidationError, RemoteEntryNotFoundError

from oeqa_bot.core.errors import OeqaError

# These share BERT's layers, which is what `onnx_graph` writes. Some number positions from after
# the padding token.
_POSITIONS_FOLLOW_PADDING = {"bert": False, "roberta": True, "xlm-roberta": True}


def fetch_encoder(name: str, revision: str | None) -> Path:
    """The folder with the encoder's files. For one from Hugging Face, its name is the revision."""
    if Path(name).is_dir():
        return Path(name)
    try:
        folder = Path(hf_hub_download(name, "config.json", revision=revision)).parent
        hf_hub_download(name, "tokenizer.json", revision=folder.name)
        _fetch_weights(name, folder)
    except (OSError, HFValidationError, RemoteEntryNotFoundError) as error:
        raise OeqaError(
            f"The encoder {name} could not be fetched from Hugging Face ({type(error).__name__}). "
            "It is needed once. Check the name and the connection, set HF_ENDPOINT to a mirror, "
            "or copy the Hugging Face cache (HF_HOME) from a machine that has it."
        ) from error
    return folder


def _fetch_weights(name: str, folder: Path) -> None:
    older_format = "pytorch_model.bin"
    if (folder / older_format).exists():
        return
    try:
        hf_hub_download(name, "model.safetensors", revision=folder.name)
    except RemoteEntryNotFoundError:
        hf_hub_download(name, older_format, revision=folder.name)


def load_encoder(folder: Path, depth: int) -> Any:
    # Leaving layers out is meant, so the library's report on unused weights is noise.
    logging: Any = transformers.logging
    logging.set_verbosity_error()
    config = transformers.AutoConfig.from_pretrained(folder)
    if config.model_type not in _POSITIONS_FOLLOW_PADDING or config.hidden_act != "gelu":
        kinds = ", ".join(_POSITIONS_FOLLOW_PADDING)
        raise OeqaError(f"This {config.model_type} encoder is not supported. Use one of: {kinds}.")
    if not 1 <= depth <= config.num_hidden_layers:
        raise OeqaError(f"Choose a depth from 1 to this encoder's {config.num_hidden_layers}.")
    config.num_hidden_layers = depth
    config.hidden_dropout_prob = config.attention_probs_dropout_prob = 0.0
    logging.disable_progress_bar()
    encoder = transformers.AutoModel.from_pretrained(
        folder, config=config, add_pooling_layer=False, dtype=torch.float32
    )
    logging.enable_progress_bar()
    return encoder


def first_position(config: Any) -> int:
    """The row of the position embeddings that the first token takes."""
    return int(config.pad_token_id) + 1 if _POSITIONS_FOLLOW_PADDING[config.model_type] else 0
