"""The server's log: one JSON object a line, with no token and nobody's words.

Libraries put tokens and whole messages into their log lines and their exceptions, at every level.
No filter can know all the forms, so their text is never written: only what happened where.
"""

import json
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime
from pathlib import Path

from oeqa_bot.core.conversation.message import RefusedError

_OURS = "oeqa_bot"


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        if record.name.partition(".")[0] == _OURS:
            entry["event"] = _without_exception_text(record)
        else:
            entry["at"] = _place(record.pathname, record.lineno, record.funcName)
        if error := record.exc_info[1] if record.exc_info else getattr(record, "error", None):
            entry["errors"] = _errors(error)
        return json.dumps(entry, ensure_ascii=False)


def _without_exception_text(record: logging.LogRecord) -> str:
    if not record.args or not isinstance(record.args, tuple):
        return record.getMessage()
    arguments = (_name(a) if isinstance(a, BaseException) else a for a in record.args)
    return str(record.msg) % tuple(arguments)


def _name(error: BaseException) -> str:
    """Only a platform's refusal keeps its text: an adapter wrote that, and it names the remedy."""
    name = f"{type(error).__module__}.{type(error).__qualname__}"
    return f"{name}: {error}" if isinstance(error, RefusedError) else name


def _errors(error: BaseException) -> list[dict[str, object]]:
    """An exception and its causes, each as its type and its stack."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    return [
        {
            "type": _name(link),
            "stack": [
                _place(frame.f_code.co_filename, line, frame.f_code.co_name)
                for frame, line in traceback.walk_tb(link.__traceback__)
            ],
        }
        for link in chain
    ]


def _place(file: str, line: int, function: str) -> str:
    return f"{'/'.join(Path(file).parts[-2:])}:{line} {function}"


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(PrivateFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    ours = logging.getLogger(_OURS)
    ours.setLevel(level.upper())
    sys.excepthook = lambda _, error, __: ours.critical("crashed", exc_info=error)
    threading.excepthook = lambda hook: ours.error("a thread crashed", exc_info=hook.exc_value)
