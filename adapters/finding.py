"""One result of checking the set-up."""

from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    level: Literal["ok", "warning", "failed"]
    text: str  # unless ok, it says how to mend it
