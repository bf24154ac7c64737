"""Keeps built classifiers in the cache folder, under a hash of what they are built from."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.learning.part import TrainedPart

# The code that decides what the built files hold: a release that changes it builds them anew.
_BUILD_CODE = ("builder", "encoder", "network", "onnx_graph", "onnx_writer", "vocabulary")
_QUIET = {"HF_HUB_VERBOSITY": "error", "PYTHONWARNINGS": "ignore", "PYTHONIOENCODING": "utf-8"}


def build(part_folder: Path, cache: Path) -> Path:
    """The folder for `Classifier`. It is built once, and appears whole or not at all."""
    folder = cache / "classifiers" / _key(TrainedPart.load(part_folder))
    if folder.exists():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        print("Preparing the language model. This happens once.", file=sys.stderr, flush=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():  # another process may have built it meanwhile
                _run_builder(part_folder, folder)
    except OSError as error:
        raise OeqaError(
            f"The model cannot be written to {cache} ({error.strerror}). "
            "Make that folder writable, with 100 MB free."
        ) from error
    return folder


def _key(part: TrainedPart) -> str:
    code = b"".join(Path(__file__).with_name(f"{name}.py").read_bytes() for name in _BUILD_CODE)
    return f"{part.version}-{hashlib.sha256(code).hexdigest()[:8]}"


def _run_builder(part_folder: Path, folder: Path) -> None:
    partial = folder.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)  # left by a build that was killed
    partial.mkdir()
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-m", "oeqa_bot.core.learning.builder"]
    builder = subprocess.run(
        [*command, str(part_folder), str(partial)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | _QUIET,
    )
    if builder.returncode:
        shutil.rmtree(partial)
        raise OeqaError(
            builder.stdout.strip()
            or f"Building the model stopped with status {builder.returncode}. "
            "It needs about 2 GB of free memory."
        )
    partial.rename(folder)
