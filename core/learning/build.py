"""Keeps built classifiers in the cache folder, under a hash of what they are built from."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.learning.part import TrainedPart

# The code that decides what the built files hold: a release that changes it builds them anew.
_BUILD_CODE = ("builder", "encoder", "network", "onnx_graph", "onnx_writer", "vocabulary")
_QUIET = {"HF_HUB_VERBOSITY": "error", "PYTHONWARNINGS": "ignore", "PYTHONIOENCODING": "utf-8"}


def build(part_folder: Path, cache: Path) -> Path:
    return build_part(TrainedPart.load(part_folder), cache)


def build_part(part: TrainedPart, cache: Path) -> Path:
    """The folder for `Classifier`. It is built once."""
    folder = _folder(part.version, cache)
    if not folder.exists():
        print("Preparing the language model. This happens once.", file=sys.stderr, flush=True)
        _fill(folder, lambda partial: _run_builder(part, partial))
    return folder


def keep(version: str, built: Path, cache: Path) -> None:
    """Copies in what training has built, so that a bot on this machine need not build it again."""
    _fill(_folder(version, cache), lambda to: shutil.copytree(built, to, dirs_exist_ok=True))


def discard(version: str, cache: Path) -> None:
    """A process that has loaded it is not disturbed, and one that needs it builds it again."""
    folder = _folder(version, cache)
    if folder.exists():
        with FileLock(folder.with_suffix(".lock")), TemporaryDirectory(dir=folder.parent) as bin_:
            folder.rename(Path(bin_, folder.name))


def _folder(version: str, cache: Path) -> Path:
    code = b"".join(Path(__file__).with_name(f"{name}.py").read_bytes() for name in _BUILD_CODE)
    return cache / "classifiers" / f"{version}-{hashlib.sha256(code).hexdigest()[:8]}"


def _fill(folder: Path, write: Callable[[Path], object]) -> None:
    """The folder appears whole or not at all."""
    partial = folder.with_suffix(".partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if folder.exists():  # another process has built it meanwhile
                return
            shutil.rmtree(partial, ignore_errors=True)  # left by a build that was killed
            partial.mkdir()
            try:
                write(partial)
                partial.rename(folder)
            finally:
                shutil.rmtree(partial, ignore_errors=True)
    except OSError as error:
        raise OeqaError(
            f"The model cannot be written to {folder.parents[1]} ({error.strerror}). "
            "Make that folder writable, with 100 MB free."
        ) from error


def _run_builder(part: TrainedPart, folder: Path) -> None:
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-m", "oeqa_bot.core.learning.builder"]
    with TemporaryDirectory() as part_folder:
        part.save(Path(part_folder))
        builder = subprocess.run(
            [*command, part_folder, str(folder)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | _QUIET,
        )
    if builder.returncode:
        raise OeqaError(
            builder.stdout.strip()
            or f"Building the model stopped with status {builder.returncode}. "
            "It needs about 2 GB of free memory."
        )
