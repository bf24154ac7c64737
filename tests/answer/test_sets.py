"""Lists, rankings, figures and yes-or-no answers."""

import pytest
from msgspec.structs import replace

from oeqa_bot.core.ontology.model import Level
from oeqa_bot.core.query.plan import (
    Among,
    And,
    Check,
    Compare,
    Contains,
    Difference,
    Figure,
    Names,
    Not,
    Or,
    Plan,
    Selection,
    Share,
    Shares,
    Some,
    Top,
)
from tests.answer.world import is_, named

ALL = Selection()
JIANGSU, SHANDONG, HAINAN = (is_("province", name) for name in ("江苏省", "山东省", "海南省"))
OVER_100 = Compare("area", ">", 100)


@pytest.mark.parametrize(
    ("where", "zh", "en"),
    [
        (
            And((JIANGSU, Or((OVER_100, Not(is_("mode", "构筑物")))))),
            "位于江苏省且（用海面积大于100公顷或用海方式不是构筑物）",
            "in Jiangsu (江苏省) and (whose sea-use area is over 100 ha"
            " or whose sea-use mode is not structure)",
        ),
        (
            Not(Or((JIANGSU, HAINAN))),
            "不满足（位于江苏省或位于海南省）",
            "other than those (in Jiangsu (江苏省) or in Hainan)",
        ),
        (
            And((Compare("end_date", ">=", "2030-01-01"), Compare("end_date", "<=", "2039-12-31"))),
            "用海终止日期在2030-01-01至2039-12-31之间",
            "whose end date is between 2030-01-01 and 2039-12-31",
        ),
        (
            Contains("name", ("风电", "风场")),
            "名称含“风电”或“风场”",
            "whose name contains “风电” or “风场”",
        ),
        (
            And((Shares("holder", named("wind")), Not(Among(("wind",))))),
            "与青湾风电场的海域使用权人相同（不含其本身）",
            "with the same right holder as 青湾风电场 (apart from it)",
        ),
        (
            Not(Some(Compare("parcel_area", ">", named("farm")))),
            "没有任何宗海满足“宗海面积大于白沙养殖场的宗海面积”",
            "with no parcel whose parcel area is over the parcel area of 白沙养殖场",
        ),
    ],
)
def test_conditions_are_put_into_words(sea, where, zh, en):
    plan = Plan(Selection(where), Names())
    assert sea.composer.question(plan, "zh") == f"{zh}的项目有哪些？"
    assert sea.composer.question(plan, "en") == f"List projects {en}"
    assert zh in sea.ask(plan).text


def test_a_list_pages_and_its_values_can_be_complete(sea):
    plan = Plan(Selection(SHANDONG), Names())
    first = sea.ask(plan, complete=True)
    assert (first.text, len(first.lines), len(first.values)) == ("位于山东省的项目共12个：", 10, 12)
    assert first.offers[0].plan == replace(plan, page=1)
    for complete in (False, True):
        second = sea.ask(first.offers[0].plan, complete=complete)
        assert second.lines == ("11. 盐田11号", "12. 盐田12号")
        assert "下一页" not in [offer.label for offer in second.offers]
    assert sea.ask(replace(plan, page=2)).text == "已经没有更多了，共2页。"


def test_namesakes_get_their_places(sea):
    reply = sea.ask(Plan(named("quay", "twin"), Names()))
    assert reply.lines == ("1. 东港码头（江苏省）", "2. 东港码头（浙江省）")
    assert reply.values == ("东港码头", "东港码头")


def test_parts_are_named_and_counted_as_such(sea, wind):
    parcels = sea.ask(Plan(Selection(JIANGSU, Level.PART), Names()))
    assert parcels.values == ("青湾风电场（风机）", "青湾风电场（海缆）", "东港码头")
    phases = wind.ask(Plan(Selection(level=Level.PART), Figure("count")), "en")
    assert (phases.text, phases.values) == ("There are 4 phases.", (4,))


def test_a_list_says_what_it_left_out_and_what_is_disputed(sea):
    notes = sea.ask(Plan(Selection(OVER_100), Names())).notes
    assert "另有1个项目因用海面积未记录而无法判断，未计入。" in notes
    assert any("118公顷" in note for note in notes)


@pytest.mark.parametrize(
    ("output", "outcome", "values", "text"),
    [
        (Names(), "answer", (), "There are no projects in Hainan."),
        (Figure("count"), "answer", (0,), "There are 0 projects in Hainan: no record matches."),
        (Check(), "answer", (False,), "No, there are no projects in Hainan."),
        (
            Figure("average", "area"),
            "not_recorded",
            (),
            "There are no projects in Hainan, so there is no average sea-use area to give.",
        ),
    ],
)
def test_each_kind_of_nothing_has_its_own_reply(sea, output, outcome, values, text):
    reply = sea.ask(Plan(Selection(HAINAN), output), "en")
    assert (reply.outcome, reply.values, reply.text) == (outcome, values, text)


@pytest.mark.parametrize(("output", "values"), [(Names(), ()), (Figure("count"), (0,))])
def test_none_found_among_blanks_says_so_first(sea, output, values):
    reply = sea.ask(Plan(Selection(is_("sea_class", "一等")), output))
    assert (reply.outcome, reply.values) == ("answer", values)
    assert "15个项目因海域等别未记录而无法判断" in reply.text


@pytest.mark.parametrize(
    "plan",
    [
        Plan(Selection(SHANDONG), Figure("total", "term_years")),
        Plan(Selection(SHANDONG), Figure("count", "holder")),
        Plan(Selection(SHANDONG), Figure("count", by="sea_class")),
        Plan(Selection(SHANDONG), Names("holder")),
        Plan(Selection(SHANDONG, top=Top("end_date", False, 1)), Names()),
        Plan(Selection(Shares("holder", named("twin"))), Names()),
        Plan(named("farm"), Check(is_("sea_class", "五等"))),
        Plan(named("farm", "twin"), Difference("area")),
    ],
)
def test_what_only_empty_cells_could_answer_is_not_recorded(sea, plan):
    reply = sea.ask(plan, "en")
    assert (reply.outcome, reply.values) == ("not_recorded", ())
    assert "not recorded" in reply.text


def test_a_ranking_shows_measures_and_ties(sea):
    reply = sea.ask(Plan(Selection(top=Top("area", True, 3)), Names()))
    assert reply.values[:2] == ("白沙养殖场", "东港码头")
    assert reply.lines[0] == "1. 白沙养殖场：120.5公顷（并列）"
    assert reply.lines[2].endswith("：60公顷")
    assert "有1个项目未记录用海面积，未计入。" in reply.notes
    tie = sea.ask(Plan(Selection(top=Top("area", True, 1)), Names()), "en")
    assert tie.text == "Among all projects, 2 tie for the largest sea-use area, at 120.5 ha:"


def test_a_winner_is_one_sentence(sea):
    reply = sea.ask(Plan(Selection(top=Top("end_date", False, 1, skip=1)), Names()), "en")
    assert reply.text == "Among all projects, 青湾风电场 has the 2nd earliest end date: 2043-02-26."


@pytest.mark.parametrize(
    ("plan", "value", "shown"),
    [
        (Plan(Selection(JIANGSU), Figure("total", "area")), 120.8, "120.8 ha"),
        (Plan(Selection(JIANGSU), Figure("total", "area"), "mu"), 1812, "1812 mu"),
        (Plan(Selection(SHANDONG), Figure("average", "area")), 6.5, "6.5 ha"),
        (Plan(ALL, Figure("maximum", "end_date"), "year"), 2043, "2043-02-26"),
        (Plan(ALL, Figure("count", "holder")), 3, "3 distinct"),
        (Plan(ALL, Share(JIANGSU)), 11.7647, "11.7647%"),
        (Plan(named("wind", "farm"), Difference("area")), 120.2, "120.2 ha"),
        (Plan(named("wind", "farm"), Difference("end_date")), 3822, "3,822 days"),
    ],
)
def test_a_figure_is_in_the_values_and_the_sentence(sea, plan, value, shown):
    reply = sea.ask(plan, "en")
    assert reply.values == (value,)
    assert shown in reply.text


def test_groups_are_pairs_unless_only_labels_were_asked_for(sea, wind):
    by_province = Figure("count", by="province")
    assert sea.ask(Plan(ALL, by_province)).values[0] == ("山东省", 12)
    most = replace(by_province, top=Top(None, True, 1), labels_only=True)
    reply = sea.ask(Plan(ALL, most), "en")
    assert reply.values == ("山东省",)
    assert reply.text.endswith("is Shandong (山东省): 12.")
    years = wind.ask(Plan(ALL, Figure("total", "capacity", "start_year"), "gw"))
    assert years.values == ((2019, 0.1), (2021, 0.3))
    assert sea.ask(Plan(ALL, Figure("count", by="end_date"))).values == ((2032, 1), (2043, 1))


def test_groups_that_share_a_project_say_so(sea):
    areas = sea.ask(Plan(named("wind"), Figure("total", "area", "mode")), "en")
    assert {figure for _, figure in areas.values} == {0.3}
    assert "whole sea-use area counted under each" in areas.plain_text()
    counts = sea.ask(Plan(named("wind"), Figure("count", by="mode")), "en")
    assert "add up to more than the whole" in counts.plain_text()
    assert sea.ask(Plan(named("wind"), Figure("total", "parcel_area", "mode"))).notes == ()


def test_a_total_over_some_phases_says_so(wind):
    reply = wind.ask(Plan(Selection(is_("status", "operating")), Figure("total", "capacity")), "en")
    assert reply.values == (400,)
    assert "The capacity is that of the matching phases only." in reply.notes


@pytest.mark.parametrize(
    ("claim", "language", "truth", "text"),
    [
        (JIANGSU, "zh", True, "是的。青湾风电场位于江苏省。"),
        (SHANDONG, "zh", False, "不是。青湾风电场位于江苏省。"),
        (OVER_100, "en", False, "No. 青湾风电场 covers 0.3 ha."),
        (Not(OVER_100), "en", True, "Yes. 青湾风电场 covers 0.3 ha."),
    ],
)
def test_a_yes_or_no_gives_its_evidence(sea, claim, language, truth, text):
    reply = sea.ask(Plan(named("wind"), Check(claim)), language)
    assert (reply.text, reply.values) == (text, (truth,))


def test_the_nearest_come_with_distances(sea):
    reply = sea.ask(Plan(Selection(top=Top(None, False, 2)), Names(), near=(121.5, 33.3)), "en")
    assert reply.values == ("青湾风电场", "白沙养殖场")
    assert reply.lines[0] == "1. 青湾风电场: about 11.1 km away"
    assert "Left out: 14 projects with no coordinates recorded." in reply.notes
