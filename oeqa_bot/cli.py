"""The `oeqa` command."""

import io
import sys

import typer

from oeqa_bot.commands import (
    chat,
    doctor,
    evaluation,
    feedback,
    importing,
    learning,
    ontology,
    privacy,
    report,
    review,
    serve,
    sources,
)
from oeqa_bot.core.errors import OeqaError

app = typer.Typer(
    help="Answers questions about sea-use projects in Slack, Telegram and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(chat.demo)
app.command()(chat.chat)
app.command()(chat.ask)
app.command("import")(importing.import_source)
app.add_typer(sources.app, name="sources")
app.command()(serve.serve)
app.command()(doctor.doctor)
app.add_typer(feedback.app, name="feedback")
app.add_typer(review.app, name="review")
app.command()(report.report)
app.command()(privacy.forget)
app.command("eval")(evaluation.evaluate)
app.add_typer(learning.retrain_app, name="retrain")
app.add_typer(learning.models_app, name="models")
app.add_typer(ontology.app, name="ontology")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a locale that lacks Chinese is no reason to fail
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except OeqaError as error:
        print(f"oeqa: {error}", file=sys.stderr)
        sys.exit(1)
