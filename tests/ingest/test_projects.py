"""Rows become projects and parts, with each figure counted once."""

import pytest

from oeqa_bot.core.ontology.model import Level
from tests.ingest.office import REGISTER, WIND, flaws


def test_a_repeated_total_counts_once_and_parcels_keep_their_own(office):
    report = office.load(REGISTER)
    farm = office.project("青屿风电场")
    assert flaws(report) == []
    assert farm.cells["area"][0].number == 1230.5
    assert [(p.name, p.cells["parcel_area"][0].number) for p in farm.parts] == [
        ("风机", 1200.25),
        ("海缆", 30.25),
    ]
    assert [(c.source, c.row) for p in farm.parts for c in p.citations] == [
        ("table.csv", 2),
        ("table.csv", 3),
    ]


def test_terms_and_places_are_worked_out(office):
    office.load(REGISTER)
    assert office.numbers("term_years") == [27, 27, 40, 50, None]
    assert office.column("city")[1:3] == [["盐城市"], ["舟山市"]]
    assert office.column("county", "key")[0] == ["320904"]
    assert office.column("mode")[3] == ["取、排水口", "透水构筑物"]
    assert office.store.snapshot().properties["city"].derived


def test_spellings_of_a_term_share_a_key_and_keep_their_wording(office):
    office.load("项目名称,用海方式\n甲,港池\n乙,港池蓄水\n丙,港池、蓄水等\n")
    assert office.column("mode") == [["港池"], ["港池蓄水"], ["港池、蓄水等"]]
    assert len({key for (key,) in office.column("mode", "key")}) == 1


def test_equal_phases_add_up_and_stay_one_project_across_counties(office):
    office.load(WIND)
    tern = office.project("Tern wind farm")
    assert [part.cells["capacity"][0].number for part in tern.parts] == [1000, 1000]
    assert [part.name for part in tern.parts] == ["Tern wind farm 1", "Tern wind farm 2"]
    assert tern.parts[0].citations[0].address == "https://example.org/Tern"
    assert "owner" not in tern.parts[1].cells
    assert [project.name for project in office.projects].count("Skua wind farm") == 2


def test_place_columns_keep_their_spelling_under_the_gazetteers_keys(office):
    office.load(WIND)
    assert office.prop("City").key == "town"
    assert office.column("city")[2] == ["Nantong"]
    assert office.column("city", "key")[:3] == [["4417"], ["4417"], ["3206"]]


def test_organizations_lose_their_shares_and_keep_both_names(office):
    office.load(WIND)
    assert office.column("owner")[0] == ["Tern Power CO LTD", "Gull Energy CO LTD"]
    assert office.column("owner", "other")[0] == ["燕鸥电力有限公司", "海鸥能源有限公司"]
    assert office.prop("Owner Name in Local Language / Script") is None


def test_a_mispaired_name_does_not_unite_two_organizations(office):
    pairs = ["Ash,梣木公司", "Oak,橡木公司", "Ash,橡木公司", ",梣木公司", ",橡木公司", ",榆木公司"]
    rows = [f"Farm {letter},{pair}" for letter, pair in zip("ABCDEF", pairs, strict=True)]
    report = office.load("\n".join(["Project Name,Operator,Operator (Chinese)", *rows, ""]))
    assert flaws(report) == [("MISPAIRED", 4)]
    keys = [key for [key] in office.column("operator", "key")]
    assert keys == ["ash", "oak", "ash", "ash", "橡木公司", "榆木公司"]
    assert office.column("operator", "other")[3] == ["梣木公司"]


@pytest.mark.parametrize(("owner", "disputes"), [("海鸥能源有限公司", 0), ("燕鸥电力有限公司", 1)])
def test_another_source_may_name_the_owner_in_the_other_language(office, owner, disputes):
    office.load(WIND)
    office.load(f"Project Name,Owner\nPetrel wind farm,{owner}\n", "other.csv")
    project = office.project("Petrel wind farm")
    assert len(project.conflicts + project.parts[0].conflicts) == disputes


def test_a_table_of_single_rows_has_only_project_cells(office):
    office.load("项目名称,宗海面积（亩）,用海方式\n甲,15,浴场\n乙,30,浴场\n")
    properties = office.store.snapshot().properties
    assert {prop.level for prop in properties.values()} == {Level.PROJECT}
    assert [(p.name, p.cells) for p in office.project("甲").parts] == [(None, {})]
    assert (properties["area"].unit, office.numbers("area")) == ("mu", [15, 30])


def test_one_name_in_two_counties_is_two_projects(office):
    office.load("项目名称,位置,面积（公顷）\n渔港,岱山县,1\n渔港,象山县,2\n")
    assert office.numbers("area") == [1, 2]
    assert len(office.projects) == 2


@pytest.mark.parametrize("header", ["海域使用权人", "State"])
def test_namesakes_of_other_holders_or_states_stay_apart_and_keep_their_ids(office, header):
    office.load(f"Name,{header},面积（公顷）\n养殖用海,Ash,1\n养殖用海,Oak,2\n")
    ids = [project.id for project in office.projects]
    office.load(f"Name,{header},面积（公顷）\n养殖用海,Oak,2\n养殖用海,Ash,1\n")
    assert office.numbers("area") == [2, 1]
    assert [project.id for project in office.projects] == ids[::-1]


def test_berths_whose_names_recur_are_parts_of_their_ports(office):
    office.load("Port,Berth,Capacity (Mtpa)\nAsh,Main,2\nAsh,Oil,2\nOak,Main,1\n")
    assert [(p.name, [part.name for part in p.parts]) for p in office.projects] == [
        ("Ash", ["Main", "Oil"]),
        ("Oak", ["Main"]),
    ]
    assert office.prop("Capacity (Mtpa)").level is Level.PART


def test_parcels_under_one_total_are_one_project_wherever_they_lie(office):
    office.load("项目名称,位置,用海总面积,宗海面积\n海缆,岱山县,3,1\n海缆,象山县,3,2\n")
    assert len(office.project("海缆").parts) == 2


def test_a_name_gives_a_place_only_within_the_province_and_when_it_gives_just_one(office):
    office.load(
        "项目名称,省份\n大连填海通道,辽宁省\n大连公司码头,广东省\n广州发展台山光伏,广东省\n"
    )
    assert office.column("city") == [["大连市"], [], []]


def test_areas_that_differ_by_row_are_parcels(office):
    office.load("项目名称,用海方式,面积（公顷）\n甲,浴场,0.1\n甲,透水构筑物,0.2\n乙,浴场,5\n")
    assert office.numbers("parcel_area") == [0.1, 0.2, 5]
    assert office.numbers("area") == [0.3, 0.3, 5]


def test_a_mistyped_total_is_a_dispute_not_a_sum(office):
    report = office.load(REGISTER.replace("1230.5,2020A000012", "1320.5,2020A000012"))
    farm = office.project("青屿风电场")
    assert farm.cells["area"][0].number == 1230.5
    assert [(c.property, c.cell[0].number, c.citation.row) for c in farm.conflicts] == [
        ("area", 1320.5, 3)
    ]
    assert flaws(report) == [("DISAGREES", 3)]


def test_a_parcel_listed_once_for_each_mode_counts_once(office):
    office.load(
        "项目名称,海域管理号,宗海面积,用海方式\n"
        "甲,A00001,10,透水构筑物\n甲,A00001,10,港池\n甲,A00002,5,浴场\n"
    )
    assert office.column("mode") == [["透水构筑物", "港池"], ["浴场"]]
    assert office.project("甲").cells["area"][0].number == 15


def test_a_row_pasted_twice_counts_once(office):
    report = office.load(WIND + WIND.splitlines()[3] + "\n")
    assert len(office.project("Petrel wind farm").parts) == 1
    assert flaws(report) == [("MISPAIRED", 4), ("REPEATED", 7)]


def test_invalid_values_are_reported_with_their_rows(office):
    report = office.load(
        "项目名称,省份,用海总面积,宗海面积,起始日期,终止日期,经度,纬度\n"
        "甲,福建省,-3,3,2020-01-01,2030-01-01,119,25\n"
        "乙,福建省,3,3,2030-01-01,2020-01-01,119,25\n"
        "丙,福建省,3,3,2020-01-01,2030-01-01,25,119\n"
        "丁,福建省,3,2,2020-01-01,2030-01-01,119,25\n"
        "戊,福建省,3,3,2020-02-30,2030-01-01,19,25\n"
        ",广东省,3,3,2020-01-01,2030-01-01,114,22\n"
    )
    assert flaws(report) == [
        ("NEGATIVE", 2),
        ("BACKWARDS", 3),
        ("POSITION", 4),
        ("PARCELS", 5),
        ("UNREADABLE", 6),
        ("POSITION", 6),
        ("NAMELESS", 7),
    ]
    assert office.numbers("area") == [None, 3, 3, 3, 3]
    assert office.numbers("term_years") == [10, None, 10, 10, None]
    assert office.numbers("latitude") == [25, 25, None, 25, None]


def test_no_total_is_made_from_some_of_the_parcels(office):
    report = office.load("项目名称,宗海名称,宗海面积\n甲,东,1\n甲,西,\n乙,南,2\n")
    assert office.numbers("area") == [None, None, 2]
    assert flaws(report) == [("NO_TOTAL", 3)]


def test_likely_duplicates_are_listed_but_stay_apart(office):
    report = office.load(
        "项目名称,面积（公顷）\n白沙渔港工程,5\n浙江白沙渔港项目,5\n白沙渔港二期工程,5\n白沙渔港,7\n"
    )
    assert report.duplicates == (("白沙渔港工程", "浙江白沙渔港项目"),)
    assert len(office.projects) == 4
