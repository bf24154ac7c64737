"""Each kind of question on the made-up register, against values worked out from its file."""

from collections import Counter
from statistics import mean

import pytest

from tests.understand.tables import PARCELS, PROJECTS, area, lying_in, names

WHARF, FARM = "庄河澄湾通用码头工程", "象山汐禾深水网箱养殖项目"
WHARF_ROW = next(row for row in PROJECTS if row["用海项目名称"] == WHARF)
BY_AREA = sorted(PROJECTS, key=area, reverse=True)
FILLED = [row for row in PARCELS if "填海" in row["用海方式"]]


@pytest.mark.parametrize(
    ("intent", "chinese", "english", "expected"),
    [
        ("Project-Location", "{}位于哪里", "Where is {}?", ["辽宁省大连市庄河市"]),
        (
            "SeaUse-Location",
            "{}的用海位置",
            "Which waters is {} in?",
            [WHARF_ROW["用海位置文字说明"]],
        ),
        (
            "SeaUse-Type",
            "{}是什么用海类型",
            "What is the sea used for at {}?",
            ["交通运输用海", "港口用海"],
        ),
        (
            "SeaUse-Mode",
            "{}有哪些用海方式",
            "What modes does {} use?",
            ["透水构筑物", "港池、蓄水", "建设填海造地"],
        ),
        ("ConfirmRight-Way", "{}的海域是怎么取得的", "How did the holder obtain {}?", ["招标"]),
        ("UseRight-Holder", "{}是哪家公司的", "Who holds {}?", ["澄湾港务有限公司"]),
        (
            "SeaUse-Nature",
            "{}是经营性还是公益性",
            "Is {} commercial or public-interest?",
            ["经营性"],
        ),
        ("SeaArea-Class", "{}在几等海域", "What grade is the sea area of {}?", ["三等"]),
        ("SeaUse-Area", "{}占了多少海", "How big is {}?", [29.4945]),
        (
            "Project-Zonghai",
            "{}有哪些宗海",
            "Which parcels make up {}?",
            [f"{WHARF}（{p}）" for p in ("码头", "港池", "堆场")],
        ),
    ],
)
def test_the_papers_intents(talk, intent, chinese, english, expected):
    for text, language in ((chinese, "zh"), (english, "en")):
        assert talk.values(text.format(WHARF)) == expected
        assert (talk.reading.intent, talk.reading.language) == (intent, language)


def test_an_overview(talk):
    assert "澄湾港务有限公司" in talk(f"介绍一下{WHARF}").plain_text()
    assert talk.reading.intent == "Project-Overview"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{WHARF}有多少亩", [442.4175]),
        (f"area of {WHARF} in square metres", [294945]),
        (f"{WHARF}的起止日期", ["2025-03-05", "2075-03-04"]),
        (f"{WHARF}哪年到期", [2075]),
        (f"{WHARF}批了多少年", [50]),
        (f"{WHARF}是谁的，面积多大", ["澄湾港务有限公司", 29.4945]),
        (f"{WHARF}各宗海的面积", [3.0098, 16.2405, 10.2442]),
        (f"{WHARF}、{FARM}的面积", [29.4945, 335.3469]),
        (f"Thanks! I need the area of {WHARF} for a meeting tomorrow", [29.4945]),
        (f"How many parcels does {WHARF} have?", [3]),
        (f"{WHARF}是不是在辽宁", [True]),
        (f"Does {WHARF} use an impermeable structure?", [False]),
        (f"{WHARF}的面积超过500亩吗", [False]),
        (f"{WHARF}涉不涉及填海", [True]),
        (f"{WHARF}什么时候过期", ["2075-03-04"]),
        ("下周要去乐亭，那边有几个项目", [len(lying_in("乐亭"))]),
        (
            "2021年以后（含2021年）开始的项目有几个",
            [sum(row["用海起始日期"] >= "2021" for row in PROJECTS)],
        ),
        (f"{FARM}到期了吗", [False]),
        (f"截至2031年1月1日，{FARM}到期了吗", [True]),
        (f"{WHARF}比{FARM}大吗", [False]),
        (f"{WHARF}和{FARM}哪个先到期", [FARM]),
        (f"{FARM}比{WHARF}大多少", [305.8524]),
        ("江苏有公益性项目吗", [True]),
        ("江苏的项目都是经营性的吗", [False]),
        ("面积最大的三个项目", [row["用海项目名称"] for row in BY_AREA[:3]]),
        ("Which project is the second largest?", [BY_AREA[1]["用海项目名称"]]),
        ("最小的项目是哪家公司的", [BY_AREA[-1]["海域使用权人"]]),
        ("一共有多少个项目", [40]),
        ("浙江有多少宗海", [sum("浙江" in row["项目位置"] for row in PARCELS)]),
        ("How many holders are there?", [len({row["海域使用权人"] for row in PROJECTS})]),
        ("有三宗以上宗海的项目有几个", [len(names(FILLED))]),
        ("海域等别没填的项目有几个", [sum(not row["海域等别"] for row in PROJECTS)]),
        ("山东项目的总面积", [sum(map(area, lying_in("山东")))]),
        ("average area in Fujian, in km²", [mean(map(area, lying_in("福建"))) / 100]),
        ("填海造地的宗海面积合计", [sum(float(row["宗海面积（公顷）"]) for row in FILLED)]),
        ("江苏的项目占多大比例", [100 * len(lying_in("江苏")) / 40]),
    ],
)
def test_one_answer(talk, text, expected):
    assert talk.values(text) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("盐城有哪些项目", lying_in("盐城")),
        ("list the projects in Hebei and Liaoning", lying_in("河北", "辽宁")),
        ("江苏除了盐城还有哪些项目", lying_in("南通")),
        ("projects not in Jiangsu or Zhejiang", lying_in("河北", "辽宁", "山东", "福建", "广东")),
        ("面积在50到200公顷之间的项目", [r for r in PROJECTS if 50 <= area(r) <= 200]),
        ("五千亩以上的项目有哪些", [r for r in PROJECTS if area(r) * 15 >= 5000]),
        ("projects smaller than 0.1 km²", [r for r in PROJECTS if area(r) < 10]),
        ("未来90天到期的项目", [r for r in PROJECTS if r["用海终止日期"] <= "2027-04-01"]),
        ("明年有哪些项目到期", [r for r in PROJECTS if r["用海终止日期"].startswith("2028")]),
        (
            "Which projects started before 2015?",
            [r for r in PROJECTS if r["用海起始日期"] < "2015"],
        ),
        ("山东的风电项目有哪些", [r for r in lying_in("山东") if "风电" in r["用海项目名称"]]),
        (
            "哪些项目是挂牌或者在河北的",
            [r for r in PROJECTS if r["确权方式"] == "挂牌" or "河北" in r["项目位置"]],
        ),
        ("既有透水构筑物又有填海的项目有哪些", FILLED),
        ("没有填海的交通运输用海项目", [r for r in PROJECTS if "大桥" in r["用海项目名称"]]),
        ("汐禾水产有哪些项目", [r for r in PROJECTS if r["海域使用权人"] == "汐禾水产有限公司"]),
        (
            f"{WHARF}的业主还有哪些项目",
            [r for r in PROJECTS if r["海域使用权人"] == "澄湾港务有限公司" and r is not WHARF_ROW],
        ),
        (
            f"projects in the same county as {WHARF}",
            [r for r in lying_in("庄河") if r is not WHARF_ROW],
        ),
        (f"比{FARM}大的项目有哪些", [r for r in PROJECTS if area(r) > 335.3469]),
        ("projects under 9 ha or over 340 ha", [r for r in PROJECTS if not 9 <= area(r) <= 340]),
        (
            "河北的风电和辽宁的光伏有哪些",
            [r for r in PROJECTS if r["用海项目名称"].startswith(("乐亭砚潮", "庄河砚潮"))],
        ),
        ("江苏的项目，盐城的不算，还有哪些", lying_in("南通")),
        ("海南有哪些项目", []),
    ],
)
def test_lists(talk, text, rows):
    assert sorted(talk.values(text)) == names(rows)


@pytest.mark.parametrize("text", ["各确权方式分别有多少个项目", "project count by grant method"])
def test_groups(talk, text):
    assert dict(talk.values(text)) == Counter(row["确权方式"] for row in PROJECTS)


def test_listed_values_are_groups(talk):
    expected = {"江苏省": len(lying_in("江苏")), "河北省": len(lying_in("河北"))}
    assert dict(talk.values("江苏和河北各有多少个项目")) == expected
    assert talk.values("江苏和河北哪个省项目多") == ["江苏省"]


def test_groups_are_ranked_and_bounded(talk):
    holders = Counter(row["海域使用权人"] for row in PROJECTS)
    expected = sorted(name for name, count in holders.items() if count > 4)
    assert sorted(talk.values("Which holders have more than 4 projects?")) == expected
    assert talk.values("哪个业主的用海总面积最大") == ["鹭汀风电有限公司"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("透水构筑物是什么意思", "permeable"),
        ("What does 宗海 mean?", "宗海"),
        ("养殖用海最长能批多少年", "15"),
    ],
)
def test_terms(talk, text, words):
    assert words in talk(text).text


def test_projects_by_a_category_are_counted(talk):
    assert talk.values("projects by province") == talk.values("各省有多少个项目")


@pytest.mark.parametrize("text", ["Whose project is {}?", "{}是哪家在用海"])
def test_other_ways_to_ask_for_the_holder(talk, text):
    assert talk.values(text.format(WHARF)) == [WHARF_ROW["海域使用权人"]]


def test_a_comparative_keeps_its_direction(talk):
    first = min((row for row in PROJECTS if row["用海项目名称"] in (WHARF, FARM)), key=start)
    assert talk.values(f"Which got going earlier, {WHARF} or {FARM}?") == names([first])


def start(row):
    return row["用海起始日期"]


def test_reaching_a_figure_is_at_least_that(talk):
    assert talk.values(f"{WHARF}的面积到20公顷了吗") == [True]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("2035年底前到期、现在还没过期的项目", "2027"),
        ("2035年底前到期的项目，包括已经过期的", ""),
        ("2035年底前到期的项目，已过期的也算上", ""),
    ],
)
def test_a_date_and_validity_are_two_conditions(talk, text, first):
    rows = [row for row in PROJECTS if first <= row["用海终止日期"] < "2036"]
    assert sorted(talk.values(text)) == names(rows)
