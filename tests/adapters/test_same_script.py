"""One script of conversations, on Slack, Telegram and the terminal."""

import io
import re
from dataclasses import dataclass

import pytest
from rich.console import Console

from oeqa_bot.adapters.terminal import Terminal
from oeqa_bot.core.conversation import tables
from tests.conversation.talk import (
    FARM,
    FARM_AREA,
    FARM_HOLDER,
    FARM_QUESTION,
    ITS_HOLDER,
    WHARF,
    WHARF_AREA,
    WHARF_HOLDER,
    rows,
)

PNG, XLSX = b"\x89PNG", b"PK"


@dataclass
class Step:
    expect: tuple[str, ...]
    say: str = ""
    tap: str = ""  # part of the label of a button under the last reply
    file: bytes = b""  # how the attachment begins


SCRIPT = [
    Step(("40 projects", "?"), say="/help"),
    Step((str(FARM_AREA), "register.csv"), say=FARM_QUESTION),
    Step(("谢谢",), tap="👍"),
    Step((FARM_HOLDER,), say=ITS_HOLDER),
    Step(("已记录",), tap="👎"),
    Step(("数据有误",), tap="数据有误"),
    Step(("意见",), tap="写几句"),
    Step(("已记录",), say="去年已经转让"),
    Step(("一期", "二期"), say="射阳鹭汀海上风电场的用海面积是多少？"),
    Step(("228.2062",), tap="二期"),
    Step((str(WHARF_AREA), WHARF_HOLDER, "交通运输用海"), say=f"Tell me about {WHARF}"),
    Step((WHARF,), say="Show it on a map", file=PNG),
    Step(("40", "1. "), say="列出所有项目"),
    Step(("11. ",), tap="下一页"),
    Step(("40",), tap="Excel", file=XLSX),
    Step(("江苏省", "浙江省"), say="各省分别有多少个项目？", file=PNG),
    Step(("1000",), say=FARM * 100),
]


class InChat:
    def __init__(self, service):
        self.service = service

    async def do(self, step):
        if step.tap:
            label = next(label for label in self.last.buttons if step.tap in label)
            await self.service.tap(self.last, label)
        else:
            await self.service.say(step.say)
        self.last = await self.service.next_shown()
        while step.file and not (attached := await self.service.next_shown()).content:
            assert attached.kind == "pin"
        return self.last.text, attached.content if step.file else b""


class InTerminal:
    def __init__(self, bot, files):
        self.screen, self.files = io.StringIO(), files
        self.terminal = Terminal(bot, "chat", files, Console(file=self.screen, soft_wrap=True))

    async def do(self, step):
        key = step.tap and re.search(rf"\[([^\]]+)\] [^\[\n]*{step.tap}", self.last)[1]
        start, before = self.screen.tell(), set(self.files.glob("*"))
        self.terminal.send(key or step.say)
        self.last = self.screen.getvalue()[start:]
        return self.last, b"".join(path.read_bytes() for path in set(self.files.glob("*")) - before)


@pytest.mark.parametrize("place", ["slack", "telegram", "terminal"])
async def test_the_script(place, slack, telegram, serve, bot, database, tmp_path):
    if service := {"slack": slack, "telegram": telegram}.get(place):
        await serve(service)
    person = InChat(service) if service else InTerminal(bot, tmp_path / "files")
    for step in SCRIPT:
        text, file = await person.do(step)
        assert all(words in text for words in step.expect), (step, text)
        assert file.startswith(step.file) if step.file else not file, step
    votes = {(vote.rating, vote.reason, vote.comment) for vote in rows(database, tables.votes)}
    assert votes == {("up", None, None), ("down", "wrong_data", "去年已经转让")}
