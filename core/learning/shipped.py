"""The classifier that comes with OEQA."""

from pathlib import Path

from oeqa_bot.core.learning.build import build
from oeqa_bot.core.understand.classifier import Classifier

SHIPPED_PART = Path(__file__).parents[1] / "understand" / "model"


def shipped_classifier(cache: Path) -> Classifier:
    """The first call for a cache folder builds it there, with progress on standard error."""
    return Classifier(build(SHIPPED_PART, cache))
