"""A mapping file: the few guesses about a source that an office overrides."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from oeqa_bot.core.ingest.errors import SourceError
from oeqa_bot.core.ontology.model import Kind, Level

DateOrder = Literal["day-first", "month-first"]
DecimalMark = Literal["point", "comma"]

SKIP = "skip"


class Rule(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    property: str | None = None  # a key of the ontology, or `skip`
    kind: Kind | None = None  # keeps the column under its own name
    unit: str | None = None
    level: Level | None = None
    additive: bool | None = None
    personal: bool | None = None  # false keeps the column, unmasked


class Mapping(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    columns: dict[str, str | Rule] = {}  # by header; a bare word is a rule's `property`
    sheet: str | None = None
    header_row: Annotated[int, Meta(ge=1)] | None = None
    encoding: str | None = None
    dates: DateOrder | None = None
    decimal: DecimalMark | None = None

    def rules(self) -> dict[str, Rule]:
        return {h: Rule(r) if isinstance(r, str) else r for h, r in self.columns.items()}


def load_mapping(path: Path) -> Mapping:
    import yaml

    try:
        # The base loader leaves every scalar a string, so a column may be named 2024 or No.
        content = yaml.load(path.read_bytes(), yaml.BaseLoader)
        return msgspec.convert(content or {}, Mapping, strict=False)
    except OSError as error:
        raise SourceError(f"Cannot read the mapping file {path}: {error.strerror}.") from None
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        reason = " ".join(str(error).split())
        raise SourceError(
            f"{path.name} is not a mapping file: {reason}. docs/importing.md has the format."
        ) from None
