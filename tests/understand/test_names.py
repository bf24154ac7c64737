"""Names as they are typed."""

import pytest

from tests.understand.tables import PARCELS

PHASE_ONE, PHASE_TWO = "射阳鹭汀海上风电场一期项目", "射阳鹭汀海上风电场二期项目"


@pytest.mark.parametrize(
    "name",
    [
        PHASE_TWO,
        "射阳鹭汀二期",
        "鹭汀射阳风电二期",
        "江苏射阳鹭汀风场2期",
        "射陽鷺汀海上風電場二期項目",
        "射阳露汀海上风电场二期项目",
        "射阳鹭汀海上风电厂二期工程",
        "《射阳 鹭汀 海上风电场（Ⅱ期）》",
    ],
)
def test_a_name_in_any_spelling(talk, name):
    assert talk.values(f"{name}的面积是多少") == [228.2062]


@pytest.mark.parametrize(
    "name", ["Sheyang Luting wind farm phase 2", "phase two of the Sheyang Luting wind farm"]
)
def test_english_for_a_chinese_name(talk, name):
    assert talk.values(f"What is the area of {name}?") == [228.2062]


def test_a_loose_name_is_reported_with_the_one_taken(talk):
    talk("射阳鹭汀二期的业主是谁")
    assert talk.reading.assumed == (("射阳鹭汀二期", PHASE_TWO),)


def test_a_parcel_and_its_number_are_subjects(talk):
    assert talk.values("庄河澄湾码头堆场的面积") == [10.2442]
    assert talk.values(f"{PARCELS[1]['海域管理号']}的面积") == [107.1529]
    assert talk.values(f"管理号{PARCELS[4]['海域管理号']}是哪个项目") == ["庄河澄湾通用码头工程"]


@pytest.mark.parametrize("pick", ["2", "第二个", "二期", "二期那个", "the second one", PHASE_TWO])
def test_several_fit_and_one_is_picked(talk, pick):
    reply = talk("射阳鹭汀风电场有多大")
    assert (reply.outcome, reply.choices) == ("clarify", (PHASE_ONE, PHASE_TWO))
    assert talk.values(pick) == [228.2062]


def test_a_new_question_is_not_taken_for_a_pick(talk):
    talk("射阳鹭汀风电场有多大")
    assert talk.values("射阳鹭汀二期的业主是谁") == ["鹭汀风电有限公司"]


@pytest.mark.parametrize(
    "name",
    [
        "射阳鹭汀海上风电场四期项目",
        "阳西鹭汀海上风电场二期项目",
        "阳西鹭汀海上风电场项目二期",
        "阳西鹭汀300MW海上风电场项目",
        "阳西鹭汀海上光伏项目",
        "如东鹭汀海上风电场项目",
        "阳西岚浦海上风电场项目",
        "阳西鹭洲海上风电场项目",
        "阳西鹭汀海上风电场B区",
        "阳西鹭汀海上风电场东区",
        "阳西鹭汀海上风电场项目扩建工程",
    ],
)
def test_a_near_miss_is_never_its_sibling(talk, name):
    assert talk(f"{name}的面积是多少").outcome in ("clarify", "decline")


def test_a_near_miss_offers_what_exists(talk):
    assert talk("射阳鹭汀海上风电场三期的面积").choices == (PHASE_ONE, PHASE_TWO)


def test_a_second_phase_borrows_the_first_name(talk):
    assert talk.values("射阳鹭汀风电一期和二期哪个面积大") == [PHASE_TWO]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("如东K1的装机容量", 300),
        ("capacity of rudong k12", 400),
        ("砚洲六装机多少", 700),
        ("Yanzhou 6 capacity", 700),
        ("capacity of Yanzou II", 500),
        ("capacity of Luyu", 2000),
        ("capacity of Luyu phase 1", 1000),
    ],
)
def test_blocks_numerals_and_phases(talk_about, text, expected):
    assert talk_about("farms").values(text) == [expected]


@pytest.mark.parametrize(
    "name", ["Rudong K2", "Yanzhou IV", "Yanzhou 3", "Luyu phase 3", "Ouzhu 1", "Luyu North"]
)
def test_another_number_is_another_project(talk_about, name):
    assert talk_about("farms")(f"What is the capacity of {name}?").outcome != "answer"
