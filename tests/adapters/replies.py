"""Made-up replies."""

from oeqa_bot.core.answer.reply import Attachment, Button, Card, Outcome, Pin, Reply

VOTES = ((Button("👍", "up"), Button("👎", "down")),)
PICTURE = Attachment("picture", "图表.png", "Area by province", lambda: b"\x89PNG picture")
WORKBOOK = Attachment("file", "项目清单.xlsx", "All 42 projects", lambda: b"PK workbook")


def reply(text="12.5 ha", buttons=VOTES, **parts):
    return Reply(Outcome.ANSWER, "en", text, buttons=buttons, **parts)


FULL = reply(
    "About the project:",
    card=Card("青湾码头工程", (("Area", "12.5 ha"), ("Holder", "青湾港务公司"))),
    lines=("1. first", "2. second"),
    notes=("Read as: 青湾码头工程",),
    source_line="Source: register.csv, row 2",
    pin=Pin(121.5, 30.25, "青湾码头工程"),
    attachments=(PICTURE, WORKBOOK),
)
