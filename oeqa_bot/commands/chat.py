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
