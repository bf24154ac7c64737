"""`oeqa sources`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from oeqa_bot.commands.importing import (
    Yes,
    confirm_and_commit,
    prepare_with_progress,
    print_table,
    source_password,
)
from oeqa_bot.core.errors import OeqaError

if TYPE_CHECKING:
    from oeqa_bot.core.knowledge.store import KnowledgeStore, StoredSource

app = typer.Typer(help="List, refresh and remove sources, and undo an import.")


@app.callback(invoke_without_command=True)
def list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_sources()


@app.command("list")
def list_sources() -> None:
    """List the sources. Where they disagree, the one higher up is believed."""
    from oeqa_bot.core.ingest.origins import Recipe

    rows: list[tuple[str, ...]] = []
    for source in _store().state().sources:
        recipe = Recipe.decode(source.recipe)
        origin = recipe.path or recipe.url or "an upload"
        rows.append((source.name, f"{source.projects:,}", f"{source.rows:,}", source.date, origin))
    if rows:
        print_table(("Source", "Projects", "Rows", "Imported", "From"), rows)
    else:
        print("There are no sources yet. Add one with `oeqa import FILE`.")


@app.command()
def refresh(
    names: Annotated[list[str] | None, typer.Argument(help="Default: all of them.")] = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Print only changes.")] = False,
    yes: Yes = False,
) -> None:
    """Import sources again. One that fails stays as it was, and the exit status is 1."""
    store = _store()
    state = store.state()
    failed = False
    for source in [state.source(name) for name in names] if names else state.sources:
        try:
            _refresh(store, source, quiet, yes)
        except OeqaError as error:
            print(f"oeqa: {source.name}: {error}", file=sys.stderr)
            failed = True
    raise typer.Exit(int(failed))


@app.command()
def remove(name: Annotated[str, typer.Argument(help="As `oeqa sources` lists it.")]) -> None:
    """Remove a source and its facts."""
    _store().remove(name)
    print(f"Removed {name}. `oeqa sources undo` brings it back.")


@app.command()
def undo() -> None:
    """Take back the last import or removal."""
    print(f"Undid {_store().undo()}.")


def _store() -> KnowledgeStore:
    from oeqa_bot import wiring
    from oeqa_bot.settings import Settings

    return wiring.store(Settings())


def _refresh(store: KnowledgeStore, source: StoredSource, quiet: bool, yes: bool) -> None:
    from oeqa_bot.core.ingest.origins import Recipe, origin_of
    from oeqa_bot.core.ingest.summary import summarise
    from oeqa_bot.settings import Settings

    origin = origin_of(Recipe.decode(source.recipe), source_password(Settings()))
    prepared = prepare_with_progress(store, origin, source.name) if origin else None
    if prepared and not prepared.report.unchanged:
        print(summarise(prepared.report))
        confirm_and_commit(store, prepared, yes)
    elif not quiet:
        print(
            f"{source.name}: {'unchanged' if origin else 'an upload; send it again to update it'}."
        )
