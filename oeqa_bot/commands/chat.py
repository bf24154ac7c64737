"""Asking from the terminal: `oeqa ask`, `oeqa chat` and `oeqa demo`."""

from pathlib import Path
from typing import Annotated

import typer

from oeqa_bot.core.errors import OeqaError


def ask(
    question: Annotated[list[str] | None, typer.Argument(help="In Chinese or English.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a reply.")] = False,
    batch: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, help="JSON Lines of id, conversation and text to ask."
        ),
    ] = None,
) -> None:
    """Ask one question, or a file of them."""
    from oeqa_bot import wiring
    from oeqa_bot.adapters.batch import Question, print_replies
    from oeqa_bot.core.jsonl import read_lines
    from oeqa_bot.settings import Settings

    if bool(question) == bool(batch):
        raise OeqaError("Give either a question or --batch FILE.")
    if batch:
        questions = read_lines(batch, Question)
    else:
        questions = [Question(" ".join(question or ()), conversation="ask")]
    with wiring.bot(Settings()) as bot:
        print_replies(bot, questions, as_json)


def chat() -> None:
    """Chat about your data in the terminal."""
    from oeqa_bot import wiring
    from oeqa_bot.adapters.terminal import Terminal
    from oeqa_bot.settings import Settings

    settings = Settings()
    with wiring.bot(settings) as bot:
        terminal = Terminal(bot, "chat", settings.home / "files")
        terminal.welcome(
            "terminal_welcome" if bot.engine.live.current.revision else "terminal_empty"
        )
        terminal.run()


def demo() -> None:
    """Chat about a small made-up register. Your own data is not touched."""
    from tempfile import TemporaryDirectory

    from oeqa_bot import wiring
    from oeqa_bot.adapters.terminal import Terminal
    from oeqa_bot.core.ingest.importer import import_file
    from oeqa_bot.data import MADE_UP_REGISTER
    from oeqa_bot.settings import Settings

    own = Settings()
    with TemporaryDirectory(prefix="oeqa-demo-") as home:
        # Defaults for all the rest, so that no database or graph of the user's is ever opened.
        settings = Settings.model_construct(home=Path(home), cache=own.cache, timezone=own.timezone)
        import_file(wiring.store(settings), MADE_UP_REGISTER)
        with wiring.bot(settings) as bot:
            terminal = Terminal(bot, "demo", own.cache / "demo-files")
            terminal.welcome("terminal_demo")
            terminal.run()
