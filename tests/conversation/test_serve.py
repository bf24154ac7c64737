"""`oeqa serve` as its own process, with the real libraries against stand-ins on loopback."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

from oeqa_bot import wiring
from oeqa_bot.core.conversation import tables
from tests.conversation.talk import FARM, FARM_AREA, FARM_QUESTION, rows
from tests.standins.service import until
from tests.standins.slack import Slack
from tests.standins.telegram import Telegram, error

START_SECONDS = 120


@asynccontextmanager
async def serving(environment, folder):
    direct = {name: value for name, value in environment.items() if "proxy" not in name.lower()}
    with (folder / "serve.log").open("wb") as log:
        command = sys.executable, "-m", "oeqa_bot", "serve"
        server = await asyncio.create_subprocess_exec(*command, env=direct, cwd=folder, stderr=log)
        try:
            yield server
        finally:
            if server.returncode is None:
                server.kill()
            await server.wait()


async def test_from_a_table_to_votes_on_both_platforms_to_the_export(
    settings, live, register, command_environment, oeqa, tmp_path
):
    assert oeqa("import", register).returncode == 0
    async with Telegram() as telegram, Slack() as slack:
        environment = command_environment | telegram.settings | slack.settings
        async with serving(environment | {"OEQA_LOG_LEVEL": "debug"}, tmp_path) as server:
            await until(lambda: slack.socket, START_SECONDS)
            for service, thumb in (telegram, "👍"), (slack, "👎"):
                await service.say(FARM_QUESTION)
                answer = await service.next_shown()
                assert str(FARM_AREA) in answer.text
                await service.tap(answer, thumb)
                await service.next_shown()

            telegram.fail("sendMessage", error(400, "Bad Request: chat not found"), 0.5)
            sent = len(telegram.called("sendMessage"))
            await telegram.say(FARM_QUESTION)
            await until(lambda: len(telegram.called("sendMessage")) == sent + 2)
            server.terminate()
            assert await server.wait() == 0
        assert telegram.refused == slack.refused == []

    assert not any(row.message for row in rows(wiring.database(settings), tables.inbox))
    votes = map(json.loads, oeqa("feedback", "export").stdout.splitlines())
    cast = [(vote["platform"], vote["rating"], vote["text"]) for vote in votes]
    assert cast == [("telegram", "up", FARM_QUESTION), ("slack", "down", FARM_QUESTION)]
    log = (tmp_path / "serve.log").read_text("utf-8")
    assert "debug" in {json.loads(line)["level"] for line in log.splitlines()}
    assert "SECRET" not in log and FARM not in log


async def test_a_rejected_token_is_named_but_not_shown(live, command_environment, tmp_path):
    async with Telegram() as telegram:
        telegram.fail("getMe", error(401, "Unauthorized"))
        async with serving(command_environment | telegram.settings, tmp_path) as server:
            assert await asyncio.wait_for(server.wait(), START_SECONDS) == 1
    log = (tmp_path / "serve.log").read_text("utf-8")
    assert "OEQA_TELEGRAM_TOKEN" in log and "SECRET" not in log
