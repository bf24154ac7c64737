import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as tries
from hypothesis import strategies as st
from msgspec.structs import replace

from oeqa_bot import wiring
from oeqa_bot.core.conversation.log import Log
from oeqa_bot.core.conversation.votes import Votes
from oeqa_bot.core.learning.export import feedback, write_csv, write_jsonl
from oeqa_bot.core.understand.reading import Context
from tests.conversation.talk import exchange_of, message


def voted(database, text="面积？", voter="55501234"):
    asked = message(text, user="55501234", chat="55509999")
    Log(database).record(asked, exchange_of(asked), Context("zh"))
    Votes(database).up(asked.reference, voter)
    return asked.reference


def written(write, rows):
    out = io.StringIO(newline="")
    write(rows, out)
    return out.getvalue()


def test_each_vote_is_one_line_with_its_question(each_database):
    Votes(each_database).comment(voted(each_database), "8", "应为 13 公顷")
    up, down = map(json.loads, written(write_jsonl, feedback(each_database)).splitlines())
    wanted = {"text": "面积？", "intent": "SeaUse-Area", "platform": "telegram", "rating": "up"}
    assert up.items() >= wanted.items()
    assert up["plan"]["output"]["properties"] == ["area"]
    assert (down["rating"], down["comment"]) == ("down", "应为 13 公顷")


def test_people_have_pseudonyms_that_hold_within_one_database_only(database, settings):
    elsewhere = wiring.database(settings)
    voted(database), voted(database), voted(database, voter="8"), voted(elsewhere)
    first, again, other = (row.person for row in feedback(database))
    assert first == again
    assert len({first, other, next(feedback(elsewhere)).person}) == 3
    assert "5550" not in written(write_jsonl, feedback(database))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2", "@SUM(A1)", "\t=1", " =1", "＝1"])
def test_a_formula_stays_text_in_csv(database, text):
    voted(database, text)
    [row] = csv.DictReader(io.StringIO(written(write_csv, feedback(database)), newline=""))
    assert row["text"] == f"'{text}"


@tries(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text('a面,"\r\n\\\x85\u2028😀'))
def test_any_text_survives_both_formats(database, text):
    voted(database)
    rows = [replace(next(feedback(database)), text=text)]
    [line] = written(write_jsonl, rows).splitlines()
    [row] = csv.DictReader(io.StringIO(written(write_csv, rows), newline=""))
    assert json.loads(line)["text"] == row["text"] == text


def test_the_command_writes_a_file_for_excel_and_overwrites_none(oeqa, settings, tmp_path):
    voted(wiring.database(settings))
    assert json.loads(oeqa("feedback", "export", "--format", "jsonl").stdout)["rating"] == "up"
    to_file = ("feedback", "export", "--format", "csv", "--output", "votes.csv")
    assert oeqa(*to_file).returncode == 0
    assert (tmp_path / "votes.csv").read_text("utf-8").startswith("\ufefftime,")
    assert "File exists" in oeqa(*to_file).stderr
