"""`oeqa feedback export`."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from enum import StrEnum
from pathlib import Path
from typing import IO, Annotated, Literal

import typer

from oeqa_bot.commands.privacy import Platform
from oeqa_bot.core.errors import OeqaError

app = typer.Typer(help="The votes that people gave to answers.", no_args_is_help=True)


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"
    XLSX = "xlsx"
    RASA = "rasa"


_BY_SUFFIX = {".csv": Format.CSV, ".xlsx": Format.XLSX, ".yml": Format.RASA, ".yaml": Format.RASA}
_DAY = ["%Y-%m-%d"]


@app.command()
def export(
    form: Annotated[
        Format | None, typer.Option("--format", help="Default: by --output's suffix, else jsonl.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="A new file to write, in place of standard output."),
    ] = None,
    since: Annotated[datetime | None, typer.Option(formats=_DAY, help="The first day.")] = None,
    until: Annotated[datetime | None, typer.Option(formats=_DAY, help="The last day.")] = None,
    platform: Platform | None = None,
    rating: Literal["up", "down"] | None = None,
    intent: Annotated[str | None, typer.Option(help="As read or as labelled.")] = None,
    review: Literal["pending", "accepted", "dismissed"] | None = None,
    unrated: Annotated[bool, typer.Option("--unrated", help="Add unrated questions.")] = False,
    declined: Annotated[bool, typer.Option("--declined", help="Add unrated declines.")] = False,
    real_ids: Annotated[bool, typer.Option("--real-ids", help="Not pseudonyms.")] = False,
) -> None:
    """Write every vote with its question, how that was read, and its label."""
    from oeqa_bot import wiring
    from oeqa_bot.core.learning import export_formats as formats
    from oeqa_bot.core.learning.export import Filter, ReviewState, feedback
    from oeqa_bot.core.learning.labels import INTENT_NAMES
    from oeqa_bot.settings import Settings

    form = form or _BY_SUFFIX.get(output.suffix.lower() if output else "", Format.JSONL)
    if form is Format.XLSX and output is None and sys.stdout.isatty():
        raise OeqaError("An Excel file cannot be shown here. Add --output FILE.xlsx.")
    if intent and intent not in INTENT_NAMES:
        raise OeqaError(f"There is no intent {intent}. Use one of: {', '.join(INTENT_NAMES)}.")
    if since and until and since > until:
        raise OeqaError("--since is later than --until.")
    settings = Settings()
    wanted = Filter(
        since and since.replace(tzinfo=settings.timezone),
        until and datetime.combine(until, time.max, settings.timezone),
        platform,
        rating,
        intent,
        ReviewState(review) if review else None,
        unrated,
        declined,
        reviewed=bool(review) or form is Format.RASA,
    )
    write = {
        Format.JSONL: formats.write_jsonl,
        Format.CSV: formats.write_csv,
        Format.XLSX: formats.write_excel,
        Format.RASA: formats.write_rasa,
    }[form]
    rows = feedback(wiring.database(settings), wanted, real_ids)
    with _destination(output) as out:
        if form is Format.CSV and output:
            out.write(codecs.BOM_UTF8)  # Excel needs it for Chinese
        write(rows, out)


@contextmanager
def _destination(path: Path | None) -> Iterator[IO[bytes]]:
    """An earlier export may hold a reviewer's edits, so no file is overwritten."""
    if path is None:
        yield sys.stdout.buffer
        return
    try:
        with path.open("xb") as file:
            try:
                yield file
            except BaseException:
                path.unlink()
                raise
    except OSError as error:
        raise OeqaError(f"Cannot write {path}: {error.strerror}. Name another file.") from None
