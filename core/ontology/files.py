"""Reads ontology files, the shipped ones and an office's own, into one set of entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import yaml
from msgspec import Struct

from oeqa_bot.core.errors import OeqaError
from oeqa_bot.core.ontology.model import (
    EntityType,
    Kind,
    Level,
    ProjectKind,
    Property,
    Relation,
    Term,
    Unit,
)

PLACE = "place"
LARGEST_FILE = 1_000_000  # bytes

_KEY = re.compile(r"[a-z0-9][a-z0-9_]*")
# What a later file may do to an entry that exists. The rest would change stored facts' meaning.
_ADDED_TO = ("headers", "synonyms", "spellings", "in_names")
_REPLACED = ("label", "definition", "basis")
_CHOICES = {"kind": tuple(Kind), "level": tuple(Level)}

Fields = dict[str, Any]
Entry = TypeVar("Entry", Property, Unit, Term, ProjectKind, EntityType, Relation)


class OntologyError(OeqaError):
    """A mistake in an ontology file."""


class LegalUse(Struct, frozen=True, forbid_unknown_fields=True):
    years: int
    covers: tuple[str, ...] = ()  # the terms that plainly fall under it


class _File(Struct, forbid_unknown_fields=True):
    units: dict[str, Any] = {}
    properties: dict[str, Any] = {}
    terms: dict[str, dict[str, Any]] = {}
    kinds: dict[str, Any] = {}
    vocabulary: list[Annotated[tuple[str, ...], msgspec.Meta(min_length=2)]] = []
    max_terms: dict[str, LegalUse] = {}
    entity_types: dict[str, Any] = {}
    relations: dict[str, Any] = {}


@dataclass
class Entries:
    """What the files read so far declare."""

    units: dict[str, Unit] = field(default_factory=dict)
    properties: dict[str, Property] = field(default_factory=dict)
    code_lists: dict[str, dict[str, Term]] = field(default_factory=dict)
    kinds: dict[str, ProjectKind] = field(default_factory=dict)
    vocabulary: list[tuple[str, ...]] = field(default_factory=list)
    max_terms: dict[str, LegalUse] = field(default_factory=dict)
    entity_types: dict[str, EntityType] = field(default_factory=dict)
    relations: dict[str, Relation] = field(default_factory=dict)

    def read(self, path: Path, *, custom: bool = False) -> None:
        """Adds a file's new entries, and its further spellings of those that exist."""
        file = _parse(path)
        if custom and (file.max_terms or file.entity_types or file.relations):
            raise OntologyError("only properties, terms, units, kinds and vocabulary can be added")
        _merge(self.units, Unit, "units", file.units)
        defaults = {"level": Level.PART, "custom": custom}
        _merge(self.properties, Property, "properties", file.properties, defaults=defaults)
        for name, terms in file.terms.items():
            prefix = "" if name == PLACE else f"{name}:"
            _merge(self.code_lists.setdefault(name, {}), Term, f"terms.{name}", terms, prefix)
        _merge(self.kinds, ProjectKind, "kinds", file.kinds)
        _merge(self.entity_types, EntityType, "entity_types", file.entity_types)
        _merge(self.relations, Relation, "relations", file.relations)
        self.vocabulary += file.vocabulary
        self.max_terms |= file.max_terms


def _parse(path: Path) -> _File:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise OntologyError(f"the file is larger than {LARGEST_FILE:,} bytes")
        root = yaml.compose(path.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
        return msgspec.convert(_content(root, {}) if root else {}, _File, strict=False)
    except OSError as error:
        raise OntologyError(f"the file cannot be read ({error.strerror})") from error
    except UnicodeDecodeError as error:
        raise OntologyError("the file is not saved as UTF-8") from error
    except yaml.MarkedYAMLError as error:
        marks = [mark.line + 1 for mark in (error.context_mark, error.problem_mark) if mark]
        lines = " to ".join(map(str, dict.fromkeys(marks)))
        raise OntologyError(f"line {lines}: {error.problem}") from error
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise OntologyError(str(error)) from error


def _content(node: yaml.Node, built: dict[int, object]) -> object:
    """Unlike PyYAML's constructor, leaves `no` and `0101` as text and refuses a repeated key."""
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if id(node) not in built:
        built[id(node)] = None  # what an alias inside its own anchor gets
        if isinstance(node, yaml.SequenceNode):
            built[id(node)] = [_content(item, built) for item in node.value]
        else:
            built[id(node)] = _mapping(node, built)
    return built[id(node)]


def _mapping(node: yaml.Node, built: dict[int, object]) -> Fields:
    fields: Fields = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.value in fields:
            raise OntologyError(f"line {key.start_mark.line + 1}: a key must be a word, used once")
        fields[key.value] = _content(value, built)
    return fields


def _merge(
    entries: dict[str, Entry],
    record: type[Entry],
    section: str,
    written: dict[str, Any],
    prefix: str = "",
    defaults: Fields | None = None,
) -> None:
    for name, fields in written.items():
        key = prefix + name
        try:
            _check_form(name, fields, record)
            if key in entries:
                fields = _extended(entries[key], fields)
            elif isinstance(fields.get("parent"), str):
                fields = fields | {"parent": prefix + fields["parent"]}
            merged = (defaults or {}) | fields | {"key": key}
            entries[key] = msgspec.convert(merged, record, strict=False)
        except (OntologyError, msgspec.ValidationError) as error:
            raise OntologyError(f"{section}.{name}: {error}") from error


def _check_form(name: str, fields: object, record: type[Struct]) -> None:
    if not _KEY.fullmatch(name):
        raise OntologyError("a key has only lower-case letters, digits and _")
    if not isinstance(fields, dict):
        raise OntologyError("expected fields such as `label:` or `synonyms:` under it")
    allowed = [name for name in record.__struct_fields__ if name not in ("key", "custom")]
    for written, value in fields.items():
        if written not in allowed:
            raise OntologyError(f"`{written}` is not one of {', '.join(allowed)}")
        if written in _ADDED_TO:
            _check_words(written, value)
        elif written in _CHOICES and value not in _CHOICES[written]:
            raise OntologyError(f"`{written}` is one of {', '.join(_CHOICES[written])}")


def _check_words(name: str, words: object) -> None:
    if not isinstance(words, list):
        raise OntologyError(f"`{name}` is a list: write it as [one, another]")
    for word in words:
        if not isinstance(word, str) or not word.strip():
            raise OntologyError(f"`{name}` holds something that is not a word")
        # YAML would take the whole list for one word, silently.
        if "，" in word:
            raise OntologyError(f"in `{name}`, separate {word} with , and not with ，")


def _extended(entry: Struct, fields: Fields) -> Fields:
    return msgspec.structs.asdict(entry) | dict(_changes(entry, fields))


def _changes(entry: Struct, fields: Fields) -> Iterator[tuple[str, object]]:
    for name, value in fields.items():
        if name in _ADDED_TO:
            known = getattr(entry, name)
            yield name, [*known, *(spelling for spelling in value if spelling not in known)]
        elif name in _REPLACED:
            yield name, value
        else:
            raise OntologyError(f"this key exists already, and its `{name}` cannot be changed")
