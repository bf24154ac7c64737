import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("code_list", "text", "label"),
    [
        ("mode", "港池用海", "港池、蓄水等"),
        ("mode", "港池，蓄水等用海", "港池、蓄水等"),
        ("mode", "取排水口", "取、排水口"),
        ("mode", "專用航道、錨地及其他開放式", "专用航道、锚地及其它开放式"),
        ("mode", "Non-Permeable Structure", "非透水构筑物"),
        ("mode", "透水 构筑物", "透水构筑物"),
        ("type", "其他", "其它用海"),
        ("type", "电缆管道", "电缆管道用海"),
        ("type", "海底电缆管道用海", "海底电缆管道用海"),
        ("nature", "非经营性", "公益性"),
        ("sea_class", "１级", "一等"),
        ("sea_class", "Grade IV", "四等"),
        ("sea_class", "Ⅵ等", "六等"),
        ("status", "Pre-Construction", "前期"),
        ("installation", "offshore hard mount", "固定式"),
        ("country", "U.K.", "英国"),
        ("country", "Norway", "挪威"),
        ("place", "长乐市", "长乐区"),
    ],
)
def test_spellings_of_one_term_are_united(ontology, code_list, text, label):
    assert ontology.find_term(code_list, text).label.zh == label


@pytest.mark.parametrize(
    ("code_list", "text"),
    [
        ("mode", "半透水构筑物"),
        ("mode", "用海"),
        ("mode", ""),
        ("sea_class", "七等"),
        ("sea_class", "-1"),
        ("place", "普陀区"),
        ("no such list", "港池"),
    ],
)
def test_a_near_miss_or_a_namesake_finds_nothing(ontology, code_list, text):
    assert ontology.find_term(code_list, text) is None


@pytest.mark.parametrize(
    ("cell", "pieces"),
    [
        ("取、排水口、透水构筑物", {"取、排水口": "intake_outfall", "透水构筑物": "permeable"}),
        ("透水构筑物、港池、蓄水等", {"透水构筑物": "permeable", "港池、蓄水等": "basin"}),
        (
            "港池、专用航道、锚地及其他开放式",
            {"港池": "basin", "专用航道、锚地及其他开放式": "channel_anchorage"},
        ),
        ("填海、码头平台和栈桥", {"填海": "reclamation", "码头平台和栈桥": None}),
        ("浴场和透水构筑物", {"浴场": "bathing", "透水构筑物": "permeable"}),
        (" 浴场 倾倒；\n", {"浴场": "bathing", "倾倒": "dumping"}),
        ("围海、养殖", {"围海": "enclosure", "养殖": None}),
        (
            "透水构筑物（码头、栈桥）/港池",
            {"透水构筑物（码头、栈桥）": "permeable", "港池": "basin"},
        ),
        ("Dumping, pile driving", {"Dumping": "dumping", "pile driving": None}),
        ("、 ，", {}),
    ],
)
def test_a_cell_splits_between_terms_and_keeps_its_spelling(ontology, cell, pieces):
    found = [(text, term and term.key) for text, term in ontology.split_terms("mode", cell)]
    assert found == [(text, key and f"mode:{key}") for text, key in pieces.items()]


@settings(derandomize=True, deadline=None)
@given(st.data(), st.sampled_from(["type", "mode"]), st.sampled_from(["、", "，", "; ", "/", "\n"]))
def test_joined_terms_split_into_themselves(ontology, data, code_list, separator):
    keys = data.draw(st.lists(st.sampled_from(ontology.code_lists[code_list]), max_size=5))
    terms = [ontology.terms[key] for key in keys]
    cell = separator.join(term.label.zh for term in terms)
    assert ontology.split_terms(code_list, cell) == [(term.label.zh, term) for term in terms]


@settings(derandomize=True, deadline=None)
@given(st.text("港池蓄水取排口和等用海、；（）() ab\n"))
def test_splitting_loses_only_separators(ontology, cell):
    def content(text):
        return [char for char in text if char not in "、； \n和"]

    pieces = [text for text, _ in ontology.split_terms("mode", cell)]
    assert content("".join(pieces)) == content(cell)
    assert all(piece and piece in cell for piece in pieces)
