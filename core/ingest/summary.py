"""An import's report in plain text, for a terminal or a chat."""

from collections.abc import Iterator, Sequence

from oeqa_bot.core.ingest.problems import Problem
from oeqa_bot.core.ingest.recognise import MASKED, PERSONAL
from oeqa_bot.core.ingest.report import Changed, Report
from oeqa_bot.core.ontology.model import Wording
from oeqa_bot.core.text import Language

_WORDS = {
    "table": Wording("{}：{:,} 个项目，{:,} 行。", "{}: {:,} project(s) in {:,} row(s)."),
    "personal": Wording("未收录个人信息：{}。", "Personal data left out: {}."),
    "masked": Wording("已遮盖其中的个人信息：{}。", "Personal data masked in: {}."),
    "problems": Wording("{:,} 处需要核对：", "{:,} to check:"),
    "row": Wording("第 {} 行", "row {}"),
    "joined": Wording(
        "{:,} 个项目在其他来源中已有，只计一次。",
        "{:,} project(s) are in other sources too, and count once.",
    ),
    "duplicates": Wording("{:,} 对可能重复（未合并）：", "{:,} likely duplicate(s), not merged:"),
    "unchanged": Wording("与上次导入相同，没有变化。", "Nothing differs from the last import."),
    "changes": Wording(
        "新增 {:,}，修改 {:,}，删除 {:,}。", "{:,} added, {:,} changed, {:,} removed."
    ),
    "same_values": Wording("各项目的内容没有变化。", "No project's values differ."),
    "moved": Wording("{:,} 个项目所在的行变了。", "{:,} project(s) are now in other rows."),
    "columns": Wording(
        "这些列的名称、同义词或读法变了：{}。", "These columns are named or read differently: {}."
    ),
    "lost": Wording(
        "注意：该来源 {:.0%} 的内容将被删除。文件是否完整？",
        "This removes {:.0%} of the source. Is the file complete?",
    ),
    "more": Wording("……另有 {:,} 项", "… and {:,} more"),
    "empty": Wording("（空）", "(empty)"),
}
_LONGEST_VALUE = 60
_MOST_EDITS = 4


def summarise(report: Report, language: Language = "en", most: int | None = 5) -> str:
    """Everything but the table of columns, with at most `most` entries in each list."""
    return "\n".join(_Summary(language, most).lines(report))


class _Summary:
    def __init__(self, language: Language, most: int | None) -> None:
        self._language = language
        self._most = most

    def lines(self, report: Report) -> Iterator[str]:
        for table in report.tables:
            yield self._say("table", table.name, table.projects, table.rows)
            for note, phrase in ((PERSONAL, "personal"), (MASKED, "masked")):
                if headers := [column.header for column in table.columns if column.note == note]:
                    yield self._say(phrase, ", ".join(headers))
            if table.problems:
                yield self._say("problems", len(table.problems))
                yield from self._list([self._problem(problem) for problem in table.problems])
        yield from report.notes
        if report.joined:
            yield self._say("joined", report.joined)
        if report.duplicates:
            yield self._say("duplicates", len(report.duplicates))
            yield from self._list([f"{one} ≈ {other}" for one, other in report.duplicates])
        yield from self._changes(report)

    def _changes(self, report: Report) -> Iterator[str]:
        if report.unchanged:
            yield self._say("unchanged")
            return
        changes = report.changes
        counts = len(changes.added), len(changes.changed), len(changes.removed)
        yield self._say("changes", *counts) if any(counts) else self._say("same_values")
        if changes.moved and not any(counts):
            yield self._say("moved", changes.moved)
        if changes.columns:
            yield self._say("columns", ", ".join(c.say(self._language) for c in changes.columns))
        if len(changes.added) < sum(table.projects for table in report.tables) or changes.removed:
            yield from self._list([f"+ {name}" for name in changes.added])
        yield from self._list([self._changed(changed) for changed in changes.changed])
        yield from self._list([f"- {name}" for name in changes.removed])
        if report.needs_confirming:
            yield self._say("lost", changes.lost)

    def _say(self, phrase: str, *values: object) -> str:
        return _WORDS[phrase].say(self._language).format(*values)

    def _list(self, entries: Sequence[str]) -> Iterator[str]:
        shown = entries[: self._most]
        yield from (f"  {entry}" for entry in shown)
        if len(entries) > len(shown):
            yield "  " + self._say("more", len(entries) - len(shown))

    def _problem(self, problem: Problem) -> str:
        where = ", ".join(filter(None, (self._say("row", problem.row), problem.column)))
        value = f" “{problem.value}”" if problem.value else ""
        return f"{where}{value}: {problem.flaw.value.say(self._language)}"

    def _changed(self, changed: Changed) -> str:
        shown = changed.edits[: self._most and _MOST_EDITS]
        edits = [
            f"{e.label.say(self._language)} {self._value(e.before)} → {self._value(e.after)}"
            for e in shown
        ]
        return f"~ {changed.name}: {', '.join(edits)}" + ", …" * (len(changed.edits) > len(shown))

    def _value(self, text: str) -> str:
        is_long = self._most and len(text) > _LONGEST_VALUE
        return text[:_LONGEST_VALUE] + "…" if is_long else text or self._say("empty")
