"""`oeqa import`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from oeqa_bot.core.ingest.importer import Prepared
    from oeqa_bot.core.ingest.mapping import Mapping
    from oeqa_bot.core.ingest.origins import Origin
    from oeqa_bot.core.ingest.report import ColumnReport, TableReport
    from oeqa_bot.core.knowledge.store import KnowledgeStore
    from oeqa_bot.core.ontology.ontology import Ontology
    from oeqa_bot.settings import Settings

Yes = Annotated[bool, typer.Option("--yes", "-y", help="Go on even if much of a source would go.")]

_LISTED = 10


def import_source(
    source: Annotated[
        str, typer.Argument(help="A CSV, TSV, xlsx, xls, ods or JSON file, or a database URL.")
    ],
    table: Annotated[str | None, typer.Option(help="The database's table or view.")] = None,
    query: Annotated[
        str | None, typer.Option(help="A SELECT statement, instead of a table.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="What answers cite it as; it replaces a source of this name.")
    ] = None,
    mapping: Annotated[
        Path | None, typer.Option(help="A YAML file that overrides guesses. It is remembered.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, but store nothing.")] = False,
    full: Annotated[bool, typer.Option("--full", help="List every problem and change.")] = False,
    yes: Yes = False,
) -> None:
    """Import a table, or bring it up to date."""
    from oeqa_bot import wiring
    from oeqa_bot.core.ingest.mapping import load_mapping
    from oeqa_bot.core.ingest.origins import Database, File
    from oeqa_bot.core.ingest.summary import summarise
    from oeqa_bot.settings import Settings

    settings = Settings()
    if "://" in source:
        origin: Origin = Database.at(source, table, query, source_password(settings))
    elif table or query:
        raise typer.BadParameter("--table and --query go with a URL, such as sqlite:///office.db")
    else:
        origin = File(Path(source))
    store = wiring.store(settings)
    prepared = prepare_with_progress(
        store, origin, name, load_mapping(mapping) if mapping else None
    )
    for each in prepared.report.tables:
        _print_columns(each, store.ontology)
    print(summarise(prepared.report, most=None if full else _LISTED))
    if _may_be_copy(prepared):
        print(
            "Where they disagree, the earlier source is believed. If this is a newer copy of one, "
            "replace it instead: add --name with the name that `oeqa sources` lists."
        )
    if dry_run:
        print("Dry run: nothing was stored.")
    else:
        confirm_and_commit(store, prepared, yes)


def _may_be_copy(prepared: Prepared) -> bool:
    is_new = prepared.base.find(prepared.report.source) is None
    return is_new and 2 * prepared.report.joined > prepared.packed.projects


def source_password(settings: Settings) -> str | None:
    return settings.source_password.get_secret_value() if settings.source_password else None


def prepare_with_progress(
    store: KnowledgeStore, origin: Origin, name: str | None, mapping: Mapping | None = None
) -> Prepared:
    from rich.console import Console
    from rich.progress import Progress

    from oeqa_bot.core.ingest.importer import prepare

    with Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Reading", total=1)

        def advance(step: str, done: float) -> None:
            bar.update(task, description=step, completed=done)

        return prepare(store, origin, name, mapping, advance)


def confirm_and_commit(store: KnowledgeStore, prepared: Prepared, yes: bool) -> None:
    from oeqa_bot.core.ingest.importer import commit

    if prepared.report.needs_confirming and not yes and sys.stdin.isatty():
        yes = typer.confirm("Import it anyway?", abort=True)
    revision = commit(store, prepared, confirmed=yes)
    if not prepared.report.unchanged:
        print(f"Stored as revision {revision}.")


def print_table(headings: tuple[str, ...], rows: list[tuple[str, ...]], title: str = "") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(heading, overflow="fold") for heading in headings)
    table = Table(*columns, title=title, title_justify="left", box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*row)
    width = None if sys.stdout.isatty() else 200
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


def _print_columns(table: TableReport, ontology: Ontology) -> None:
    rows = [
        (column.header or "(worked out)", *_read_as(column, ontology)) for column in table.columns
    ]
    print_table(("Column", "Read as", "Kind", "Of each", "Note"), rows, table.name)


def _read_as(column: ColumnReport, ontology: Ontology) -> tuple[str, ...]:
    prop = column.property
    if prop is None:
        return "-", "", "", column.note
    kind = [prop.kind.value, *([ontology.units[prop.unit].label.en] if prop.unit else [])]
    kind += ["adds up"] if prop.additive else []
    return "its own name" if prop.custom else prop.key, ", ".join(kind), prop.level, column.note
