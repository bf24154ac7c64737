from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

SHANGHAI, JIANGSU, ZHEJIANG, GUANGDONG, TIANJIN = "31", "32", "33", "44", "12"


def located(ontology, text, within=None):
    return " ".join(term.label.zh for term in ontology.places.locate(text, within).values())


@pytest.mark.parametrize(
    ("text", "within", "expected"),
    [
        ("舟山市普陀区六横岛东北侧", None, "浙江省 舟山市 普陀区"),
        ("惠安崇武镇海门村西南侧", None, "福建省 泉州市 惠安县"),
        ("項目位於廣西防城港東興", None, "广西壮族自治区 防城港市 东兴市"),
        ("宁波镇海", None, "浙江省 宁波市 镇海区"),
        ("临海市江南街道", None, "浙江省 台州市 临海市"),
        ("汕尾市城区江牡岛", None, "广东省 汕尾市 城区"),
        ("长乐市外海", None, "福建省 福州市 长乐区"),
        ("东莞市沙田镇", None, "广东省 东莞市"),
        ("临高县", None, "海南省 临高县"),
        ("东营", None, "山东省 东营市"),
        ("Rudong County", None, "江苏省 南通市 如东县"),
        ("Leting County", None, "河北省 唐山市 乐亭县"),
        ("Rui’an Municipality", None, "浙江省 温州市 瑞安市"),
        ("Pudong New Area", None, "上海市 浦东新区"),
        # The first of two counts.
        ("福清市东瀚镇至平潭县北厝镇之间", None, "福建省 福州市 福清市"),
        # Namesakes.
        ("普陀区", SHANGHAI, "上海市 普陀区"),
        ("普陀区", ZHEJIANG, "浙江省 舟山市 普陀区"),
        ("普陀区至岱山县", None, "浙江省 舟山市 普陀区"),
        ("Putuo District, Zhoushan", None, "浙江省 舟山市 普陀区"),
        ("Taizhou", ZHEJIANG, "浙江省 台州市"),
        ("鼓楼区", JIANGSU, "江苏省"),
        ("Binhai", TIANJIN, "天津市 滨海新区"),
        ("盐城市滨海港工业园区", None, "江苏省 盐城市 滨海县"),
        # Names that only look like divisions.
        ("杭州湾北岸奉贤区海域", None, "上海市 奉贤区"),
        ("深圳市大鹏新区南澳街道", None, "广东省 深圳市"),
        ("福州市城区", None, "福建省 福州市"),
        ("盐城市滨海大道", None, "江苏省 盐城市"),
        ("北京市朝阳区", None, "北京市"),
    ],
)
def test_free_text_is_located(ontology, text, within, expected):
    assert located(ontology, text, within) == expected


@pytest.mark.parametrize(
    ("text", "within"),
    [
        ("普陀区", None),
        ("Taizhou", None),
        ("大丰区", ZHEJIANG),
        ("横沙浅滩", SHANGHAI),
        ("某岛东北海域", None),
        ("低潮线以上海域", None),
        ("沿海港区", None),
        ("临海工业区", ZHEJIANG),
        ("南海", GUANGDONG),
        ("滨海港", None),
        ("长兴岛", None),
        ("台湾海峡", None),
        ("Hangzhou Bay", None),
        ("Dalianwan", None),
        ("", None),
    ],
)
def test_nothing_is_guessed(ontology, text, within):
    assert ontology.places.locate(text, within) == {}


def test_the_levels_are_named(ontology):
    found = ontology.places.locate("大丰")
    assert {level: term.key for level, term in found.items()} == {
        "province": "32",
        "city": "3209",
        "county": "320904",
    }
    levels = Counter(map(ontology.places.level, ontology.code_lists["place"]))
    assert levels == {"province": 34, "city": 113, "county": 1010}


def test_every_division_is_found_by_its_full_address_in_both_languages(ontology):
    unsettled = []
    for key in ontology.code_lists["place"]:
        terms = [ontology.terms[above] for above in ontology.broader(key)]
        chinese = "".join(term.label.zh for term in reversed(terms))
        english = ", ".join(term.label.en for term in terms)
        assert list(ontology.places.locate(chinese).values()) == terms[::-1], chinese
        found = list(ontology.places.locate(english).values())
        assert found == terms[::-1][: len(found)], english
        if len(found) < len(terms):
            unsettled.append(english)
    # Pinyin does not tell 锦州 from 金州, or 临沂 from 临邑.
    assert unsettled == ["Jinzhou, Liaoning", "Linyi, Shandong", "Lanshan, Linyi, Shandong"]


def test_short_names_are_neither_one_character_nor_everyday_words(ontology):
    synonyms = {s for key in ontology.code_lists["place"] for s in ontology.terms[key].synonyms}
    assert {"大丰", "广西", "Dafeng District", "Yancheng City", "Jiangsu Province"} < synonyms
    assert not synonyms & {"和平", "市中", "港口", "路桥", "东海", "滨海", "资源"}
    assert min(map(len, synonyms)) == 2


@pytest.mark.parametrize(
    ("name", "english"),
    [
        ("厦门", "Xiamen"),
        ("长乐", "Changle"),
        ("乐清", "Yueqing"),
        ("番禺", "Panyu"),
        ("儋州", "Danzhou"),
    ],
)
def test_characters_with_two_readings_have_the_right_one(ontology, name, english):
    assert ontology.find_term("place", name).label.en == english


@settings(derandomize=True, deadline=None)
@given(st.data())
def test_a_result_is_one_chain_that_agrees_with_within(ontology, data):
    places = st.sampled_from(ontology.code_lists["place"])
    words = places.map(lambda key: ontology.terms[key].label.zh) | st.text(max_size=3)
    text, within = "".join(data.draw(st.lists(words, max_size=4))), data.draw(places)[:2]
    keys = [term.key for term in ontology.places.locate(text, within).values()]
    if keys:
        assert tuple(reversed(keys)) == ontology.broader(keys[-1])
        assert keys[0] == within
