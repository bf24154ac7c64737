"""Whatever a reply holds, its drawing keeps every character and breaks no platform's rules."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from oeqa_bot.adapters.fitting import shorten, split, utf16_length
from oeqa_bot.adapters.slack import drawing as slack
from oeqa_bot.adapters.telegram import drawing as telegram
from oeqa_bot.core.answer.reply import Button, Card
from tests.adapters.replies import FULL, VOTES, reply
from tests.standins import slack_rules, telegram_rules

seeded = settings(derandomize=True, max_examples=40, deadline=None, phases=[Phase.generate])

BITS = [
    "海",
    "😀",
    "a",
    " ",
    "\n",
    "。",
    "&",
    "<!here>",
    "&lt;",
    "*b*",
    "_",
    "`",
    "@someone ",
    "𠀀",
]
short = st.lists(st.sampled_from(BITS), max_size=8).map("".join)
long = st.builds(lambda text, times: text * times, short, st.sampled_from([1, 1, 40, 500]))
replies = st.builds(
    reply,
    long.map(lambda text: f"Answer {text}"),
    card=st.none()
    | st.builds(Card, short.map("Title {}".format), st.lists(st.tuples(short, long), max_size=12)),
    lines=st.lists(long, max_size=3),
    notes=st.lists(long, max_size=2),
    source_line=long,
    buttons=long.map(lambda label: ((Button(f"1. {label}", "first"),), *VOTES)),
)


def ink(text):
    return sorted("".join(text.split()))


def all_ink(answer):
    return ink(
        answer.plain_text() + answer.source_line + (answer.card.title if answer.card else "")
    )


def with_fallbacks(post):
    while post:
        yield post
        post = post.simpler()


@seeded
@given(long, st.integers(2, 300))
def test_pieces_fit_and_lose_only_blanks(text, limit):
    pieces = list(split(text, limit))
    assert all(0 < utf16_length(piece) <= limit for _, piece in pieces)
    assert all(text[start:].startswith(piece) for start, piece in pieces)
    assert "".join("".join(piece for _, piece in pieces).split()) == "".join(text.split())


def test_a_list_is_split_between_its_lines():
    lines = [f"{number}. 项目 {number}，面积 12.5 公顷" for number in range(100)]
    pieces = [piece for _, piece in split("\n".join(lines), 200)]
    assert [line for piece in pieces for line in piece.split("\n")] == lines


@pytest.mark.parametrize(
    ("text", "shortened"), [("abcde", "abcde"), ("abcdef", "abcd…"), ("a😀😀😀", "a😀…")]
)
def test_shortening_is_visible(text, shortened):
    assert shorten(text, 5) == shortened


@seeded
@given(replies)
def test_slack_takes_any_reply(answer):
    posts = slack.draw(answer, "1.2")
    for post in posts:
        for form in with_fallbacks(post):
            slack_rules.check_message({"text": form.text, "blocks": [*form.blocks, *form.buttons]})
    read = "".join(slack_rules.as_read({"blocks": post.blocks}) for post in posts)
    assert ink(read) == all_ink(answer)
    assert [len(post.buttons) for post in posts] == [0] * (len(posts) - 1) + [2]


@seeded
@given(replies)
def test_telegram_takes_any_reply(answer):
    posts = telegram.draw(answer)
    for post in posts:
        for form in with_fallbacks(post):
            entities = [entity.to_dict() for entity in form.entities]
            telegram_rules.check(
                "sendMessage", {"chat_id": 1, "text": form.text, "entities": entities}
            )
    assert ink("".join(post.text for post in posts)) == all_ink(answer)
    assert [bool(post.keyboard) for post in posts] == [False] * (len(posts) - 1) + [True]


def test_a_card_on_telegram():
    [post] = telegram.draw(FULL)
    sent = {"text": post.text, "entities": [entity.to_dict() for entity in post.entities]}
    assert post.text == (
        "About the project:\n\n青湾码头工程\nArea: 12.5 ha\nHolder: 青湾港务公司\n"
        "1. first\n2. second\n\nRead as: 青湾码头工程\n\nSource: register.csv, row 2"
    )
    assert telegram_rules.styled(sent, "bold") == ["青湾码头工程", "Area:", "Holder:"]


def test_a_card_on_slack():
    [post] = slack.draw(FULL, "")
    kinds = ["section", "header", "section", "section", "context", "context"]
    assert [block["type"] for block in post.blocks] == kinds
    fields = [field["text"] for field in post.blocks[2]["fields"]]
    assert fields == ["Area: 12.5 ha", "Holder: 青湾港务公司"]


def test_a_cards_name_is_not_said_twice():
    overview = reply("青湾码头的概况：", card=Card("青湾码头", (("Area", "12.5 ha"),)))
    for [post] in (slack.draw(overview, ""), telegram.draw(overview)):
        assert post.text == "青湾码头的概况：\nArea: 12.5 ha"


def test_a_command_in_a_cell_cannot_be_tapped():
    [post] = telegram.draw(reply("备注：/forget HY/T 123 元/ha https://example.org/a/b"))
    [code] = post.entities
    assert (code.type, post.text[code.offset :][: code.length]) == ("code", "/forget")
    assert post.simpler().text == "备注：／forget HY/T 123 元/ha https://example.org/a/b"
