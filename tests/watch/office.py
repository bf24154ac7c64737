"""A made-up register whose dates lie around today, and a bot that follows it."""

import time
from datetime import date, timedelta

from oeqa_bot import wiring
from oeqa_bot.core.conversation.inbox import Inbox
from oeqa_bot.core.edition import LiveEdition
from oeqa_bot.core.ingest.importer import import_file
from oeqa_bot.core.knowledge.store import KnowledgeStore
from tests.conftest import settings_in
from tests.conversation.talk import message

WIND, PORT, PLANT, BEACH = (
    "青屿海上风电场项目",
    "白沙中心渔港工程",
    "红树电厂取排水工程",
    "蓝湾海滨浴场项目",
)
NEW = "金滩游艇码头工程"
EXPIRING = "Which projects expire in the next 90 days?"
TODAY = date.today()


def day(offset):
    return TODAY + timedelta(offset)


HEADER = "项目名称,项目位置,海域使用权人,用海面积（公顷）,海域管理号,用海终止日期\n"
REGISTER = f"""{HEADER}\
{WIND},江苏省盐城市大丰区,青屿能源有限公司,1230.5,2020A000011,{day(10)}
{PORT},浙江省舟山市岱山县,白沙渔港管理中心,12,2018A000021,{day(95)}
{PLANT},福建省福州市福清市,红树发电有限公司,9.75,2015A000031,{day(-30)}
{BEACH},浙江省宁波市象山县,蓝湾文旅有限公司,4,2021A000041,{day(4000)}
"""
NEW_ROW = f"{NEW},浙江省舟山市普陀区,金滩游艇有限公司,6,2022A000051,{day(50)}\n"


class Office:
    def __init__(self, database, folder, ontology, classifier):
        self.database, self.folder = database, folder
        self.store = KnowledgeStore(database, ontology)
        self.inbox = Inbox(database)
        self._classifier = classifier
        self.write(REGISTER)
        self.live = self.open_edition()
        self.bot = self.new_bot()

    def open_edition(self):
        opener = wiring.graph_opener(settings_in(self.folder))
        return LiveEdition(self.store, opener, lambda: self._classifier, self.folder / "catalog")

    def new_bot(self, live=None, **changes):
        settings = settings_in(self.folder, **{"telegram_allow": "*"} | changes)
        return wiring.bot_on(settings, live or self.live, self.database)

    def write(self, table):
        path = self.folder / "register.csv"
        path.write_text(table, "utf-8")
        import_file(self.store, path, confirmed=True)

    def load(self, table):
        self.write(table)
        self.live.refresh()

    def say(self, text, **changes):
        return self.bot.handle(message(text, **changes))

    def check(self, offset=0, bot=None):
        bot = bot or self.bot
        while bot.checker.check_next(
            ["telegram"], bot.engine.day_of(time.time()) + timedelta(offset)
        ):
            pass

    def notices(self, offset=0, bot=None):
        """What a check so many days from now would send."""
        bot, replies = bot or self.bot, []
        self.check(offset, bot)
        while claims := self.inbox.claim(["telegram"], 100):
            for claim in claims:
                replies.append(bot.desk.announce(claim.message, claim.message.notice))
                self.inbox.finish(claim)
            self.check(offset, bot)
        return [reply for reply in replies if reply]

    def news(self, offset=0):
        return [list(reply.lines) for reply in self.notices(offset)]
