"""Messages that need the one before."""

import pytest

from tests.understand.tables import area, lying_in, names

WHARF, FARM = "庄河澄湾通用码头工程", "象山汐禾深水网箱养殖项目"


def test_one_project_through_several_turns(talk):
    talk(f"{WHARF}的面积")
    assert talk.values("换成亩") == [442.4175]
    assert talk.values("它是谁的") == ["澄湾港务有限公司"]
    assert talk.values(f"那{FARM}呢") == ["汐禾水产有限公司"]
    assert talk.values("when does it expire?") == ["2030-10-15"]


def test_a_sibling_by_its_phase(talk):
    talk("射阳鹭汀一期多大")
    assert talk.values("二期呢") == [228.2062]
    assert talk("那五期呢").outcome != "answer"


def test_a_set_is_moved_narrowed_and_summed(talk):
    talk("How many projects are in Jiangsu?")
    assert talk.values("and in Zhejiang?") == [len(lying_in("浙江"))]
    assert sorted(talk.values("list them")) == names(lying_in("浙江"))
    assert sorted(talk.values("不要苍南的")) == names(lying_in("象山"))
    assert talk.values("这些一共多少公顷") == pytest.approx([sum(map(area, lying_in("象山")))])
    assert talk.values("其中最大的是哪个") == [FARM]


def test_a_bound_is_replaced(talk):
    talk("面积超过300公顷的项目有几个")
    assert talk.values("那350公顷呢") == [1]


def test_the_second_one_of_a_list(talk):
    listed = talk.values("河北有哪些项目")
    assert listed[1] in talk("the second one").text
    assert talk.values("它的业主是谁") == [lying_in("河北")[1]["海域使用权人"]]


def test_they_are_the_holder_just_named(talk):
    talk(f"Who holds {FARM}?")
    others = talk.values("What other projects do they have?")
    assert len(others) == 3
    assert all("汐禾" in name and name != FARM for name in others)


def test_it_needs_one_project(talk):
    assert talk("它的面积是多少").outcome == "decline"
    talk("河北有哪些项目")
    assert talk("它的面积是多少").outcome == "clarify"


def test_it_does_not_reach_past_a_name_that_was_not_found(talk):
    talk(f"{WHARF}的面积")
    assert talk("蓝鲸湾蛟龙码头工程的面积").outcome == "decline"
    assert talk("它的业主是谁").outcome == "decline"


def test_a_question_of_its_own_leaves_the_context_behind(talk):
    talk("河北有哪些项目")
    assert talk.values("一共有多少个项目") == [40]


def test_a_declined_property_leaves_its_project_in_mind(talk):
    assert talk(f"{WHARF}的装机容量是多少").outcome == "decline"
    assert talk.values("那面积是多少") == [29.4945]


def test_each_of_those_is_not_their_total(talk):
    talk("河北有哪些项目")
    assert talk.values("它们的面积分别是多少") == [area(row) for row in lying_in("河北")]


def test_a_number_with_nothing_to_pick_is_no_small_talk(talk):
    talk("江苏有多少个项目")
    assert talk("2").outcome == "decline"


def test_they_are_the_set_and_not_its_largest(talk):
    total = talk.values("江苏的项目一共多少公顷")
    talk("江苏有哪些项目")
    talk("其中最大的是哪个")
    assert talk.values("它们一共多少公顷") == total


def test_dropping_a_place_leaves_the_other(talk):
    expected = talk.values("Which projects are in Jiangsu?")
    talk("Which projects are in Jiangsu or Zhejiang?")
    assert talk.values("Drop the Zhejiang ones") == expected


def test_a_bare_property_after_one_project_is_that_projects(talk):
    modes = talk.values("庄河澄湾通用码头工程的用海方式")
    talk("它的海域等别")
    assert talk.values("用海方式又有哪些") == modes


@pytest.mark.parametrize(
    ("follow_up", "whole"), [("总共批了多少公顷", "的面积"), ("终止的呢", "什么时候到期")]
)
def test_a_follow_up_stays_with_its_project(talk, follow_up, whole):
    expected = talk.values(f"庄河澄湾通用码头工程{whole}")
    talk("庄河澄湾通用码头工程的起始日期")
    assert talk.values(follow_up) == expected
