"""The shipped data is complete and agrees with itself."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oeqa_bot.core.ontology.spelling import spellings_of
from oeqa_bot.core.text import fold, is_han

EXPLAINED = ("type", "mode", "nature", "grant", "sea_class", "status", "installation")


def test_the_papers_entity_types_and_relations_are_there(ontology):
    entities = {entity.label.en for entity in ontology.entity_types.values()}
    relations = {relation.label.en for relation in ontology.relations.values()}
    tails = ("Location", "Area", "Coordinates", "UseType_B", "UseMode_B", "Organization")
    assert entities >= {"Project", "UseType_A", "UseMode_A", *tails}
    assert relations >= {"UseType_A-UseType_B", *(f"Project-{tail}" for tail in tails)}


def test_the_schema_refers_only_to_what_exists(ontology):
    for entity in ontology.entity_types.values():
        assert set(entity.properties) <= ontology.properties.keys()
        assert entity.code_list in (None, *ontology.code_lists)
        assert entity.parent in (None, *ontology.entity_types)
    for relation in ontology.relations.values():
        assert {relation.head, relation.tail} <= ontology.entity_types.keys()


def test_types_and_modes_have_the_standards_two_levels(ontology):
    def levels(code_list):
        return Counter(len(ontology.broader(key)) for key in ontology.code_lists[code_list])

    # 9 + 30 types of 2009, and the 3 + 18 classes of 2023 whose names are new.
    assert levels("type") == {1: 9 + 3, 2: 30 + 18}
    assert levels("mode") == {1: 5, 2: 20 + 2}


@pytest.mark.parametrize("code_list", [*EXPLAINED, "use", "glossary"])
def test_every_term_is_defined_in_both_languages(ontology, code_list):
    for key in ontology.code_lists[code_list]:
        definition = ontology.terms[key].definition
        assert definition.zh.endswith("。"), key
        assert definition.en.endswith("."), key


@pytest.mark.parametrize("code_list", [*EXPLAINED, "use", "glossary", "country"])
def test_every_spelling_finds_its_own_term(ontology, code_list):
    for term in map(ontology.terms.get, ontology.code_lists[code_list]):
        for spelling in spellings_of(term):
            assert ontology.split_terms(code_list, spelling) == [(spelling, term)]


def test_no_word_names_two_properties_or_two_kinds(ontology):
    for entries in (ontology.properties, ontology.kinds):
        words = Counter(w for entry in entries.values() for w in set(map(fold, entry.synonyms)))
        assert [word for word, count in words.items() if count > 1] == []


def test_only_city_heads_two_properties(ontology):
    props = ontology.properties.values()
    headers = Counter(header for prop in props for header in set(map(fold, prop.headers)))
    assert [header for header, count in headers.items() if count > 1] == ["city"]


def test_every_group_of_the_vocabulary_has_both_languages(ontology):
    for group in ontology.vocabulary:
        assert {is_han(word[0]) for word in group} == {True, False}, group


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("某某300MW海上风电场项目", {"wind_farm"}),
        ("Made-up Offshore Windfarm", {"wind_farm"}),
        ("某某游艇码头工程", {"wharf", "marina"}),
        ("某某钢栈桥工程", {"trestle"}),
        ("Windsor transport scheme", set()),
    ],
)
def test_kinds_are_told_from_names(ontology, name, kinds):
    fitting = {
        key
        for key, kind in ontology.kinds.items()
        if any(fold(text) in fold(name) for text in kind.in_names)
    }
    assert fitting == kinds


@pytest.mark.parametrize(
    ("number", "spelling", "unit", "expected"),
    [
        (15, "亩", "ha", 1),
        (3, "万亩", "km2", 20),
        (2500, "㎡", "ha", 0.25),
        (2, "10⁴ m²", "ha", 2),
        (1, "Sq. Km", "mu", 1500),
        (640, "acres", "sq_mile", 1),
        (30, "萬千瓦", "mw", 300),
        (300, "ＭＷp", "gw", 0.3),
        (2, "海里", "km", 3.704),
        (1.5, "亿元", "wan_yuan", 15000),
        (18, "个月", "year", 1.5),
    ],
)
def test_units_convert_exactly_however_spelled(ontology, number, spelling, unit, expected):
    assert ontology.convert(number, ontology.find_unit(spelling).key, unit) == expected


def test_units_of_different_dimensions_do_not_convert(ontology):
    assert ontology.find_unit("furlong") is None
    with pytest.raises(ValueError, match="usd does not convert to yuan"):
        ontology.convert(1, "usd", "yuan")


@settings(derandomize=True, deadline=None)
@given(st.data(), st.floats(1e-6, 1e9))
def test_a_conversion_can_be_undone(ontology, data, number):
    units = list(ontology.units.values())
    one = data.draw(st.sampled_from(units))
    other = data.draw(st.sampled_from([u for u in units if u.dimension == one.dimension]))
    there = ontology.convert(number, one.key, other.key)
    assert ontology.convert(there, other.key, one.key) == pytest.approx(number, rel=1e-12)


@pytest.mark.parametrize(
    ("key", "years"),
    [
        ("mode:open_aquaculture", 15),
        ("use:ship_breaking", 20),
        ("type:bathing", 25),
        ("type:oil_gas_extraction", 30),
        ("nature:public", 40),
        ("type:port", 50),
    ],
)
def test_the_legal_maximum_term(ontology, key, years):
    limit = ontology.max_term(key)
    assert limit.years == years
    assert limit.use.key in ontology.code_lists["use"]
    assert "第二十五条" in limit.basis.zh


@pytest.mark.parametrize("key", ["type:fishery", "type:shipbuilding", "mode:permeable", "other"])
def test_a_term_that_spans_several_uses_has_no_maximum(ontology, key):
    assert ontology.max_term(key) is None


def test_narrower_and_broader_start_with_the_key(ontology):
    modes = ("mode:structure", "mode:impermeable", "mode:bridge_tunnel", "mode:permeable")
    assert ontology.narrower("mode:structure") == modes
    assert ontology.broader("320904") == ("320904", "3209", "32")
    assert {"3209", "320904"} < set(ontology.narrower("32"))
    assert ontology.narrower("a table's own") == ontology.broader("a table's own")
