"""An office's own file, and the `oeqa ontology` commands."""

import re
from pathlib import Path

import pytest
from rdflib import OWL, RDF, RDFS, SKOS, Graph, Literal, URIRef
from typer.testing import CliRunner

from oeqa_bot.cli import app
from oeqa_bot.core.ontology.files import LARGEST_FILE, OntologyError
from oeqa_bot.core.ontology.model import Kind
from oeqa_bot.core.ontology.ontology import load_ontology
from oeqa_bot.core.ontology.owl import OEQA, iri

MANUAL = Path(__file__).parents[2] / "docs" / "ontology.md"
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
LABEL = "label: {zh: 某, en: some}"


@pytest.fixture
def own(tmp_path, monkeypatch):
    monkeypatch.setenv("OEQA_HOME", str(tmp_path))
    return tmp_path / "ontology.yaml"


def test_the_manuals_example_adds_to_the_shipped_ontology(own, ontology):
    own.write_text(EXAMPLE, encoding="utf-8-sig")
    extended = load_ontology(own)

    depth, holder = extended.properties["depth"], extended.properties["holder"]
    assert (depth.kind, depth.unit, depth.custom) == (Kind.QUANTITY, "m", True)
    assert holder.headers == (*ontology.properties["holder"].headers, "权属人名称")
    assert not holder.custom
    assert extended.find_term("mode", "码头平台和栈桥").key == "mode:permeable"
    assert extended.broader(extended.find_term("mode", "浮筒用海").key)[1] == "mode:structure"
    assert extended.places.locate("洋口港东侧")["county"].label.zh == "如东县"
    assert extended.kinds["lighthouse"].in_names == ("灯塔", "灯桩")
    assert extended.vocabulary[-1][0] == "dredged volume"
    assert "depth" not in load_ontology().properties


@pytest.mark.parametrize("text", ["", "# Nothing yet.\n"])
def test_an_empty_file_changes_nothing_and_so_the_shipped_data_passes_the_checks(
    own, ontology, text
):
    own.write_text(text)
    assert load_ontology(own).terms == ontology.terms


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("properties:\n  area:\n    synonyms: [a, b\n  name: {}", "line 3 to 4"),
        ("properties:\n\tarea: {}", "line 2"),
        ("properties:\n  area: {}\n  area: {}", "line 3: a key must be a word, used once"),
        ("property: {}", "unknown field `property`"),
        ("- a list", "Expected `object`"),
        ("max_terms: {a: {years: 1}}", "only properties, terms"),
        ("vocabulary: [[alone]]", "$.vocabulary[0]"),
        ("properties: {水深: {}}", "properties.水深: a key has only lower-case"),
        ("properties: {area: big}", "properties.area: expected fields"),
        ("properties: {area: {synonym: [a]}}", "properties.area: `synonym` is not one of"),
        ("properties: {area: {synonyms: a}}", "`synonyms` is a list"),
        ("properties: {area: {synonyms: ['']}}", "not a word"),
        ("properties: {area: {synonyms: &a [*a]}}", "not a word"),
        ("properties: {area: {synonyms: [大小，规模]}}", "with , and not with ，"),
        ("properties: {area: {unit: mu}}", "its `unit` cannot be changed"),
        ("properties: {depth: {kind: quantity}}", "properties.depth: Object missing required"),
        (f"properties: {{depth: {{kind: number, {LABEL}}}}}", "`kind` is one of name,"),
        (f"properties: {{depth: {{kind: quantity, unit: fathom, {LABEL}}}}}", "`fathom` is not"),
        (f"properties: {{depth: {{kind: text, unit: m, {LABEL}}}}}", "need `kind: quantity`"),
        (f"properties: {{risk: {{kind: term, code_list: risk, {LABEL}}}}}", "no list `risk`"),
        (f"units: {{fathom: {{dimension: length, factor: 0, {LABEL}}}}}", "above 0"),
        ("units: {ha: {spellings: [亩]}}", "亩 also spells the unit `mu`"),
        ("terms: {mode: {dumping: {synonyms: [港池]}}}", "terms.mode.dumping: 港池 also spells"),
        (f"terms: {{mode: {{new: {{parent: none, {LABEL}}}}}}}", "terms.mode.new: its parent"),
        (f"terms: {{mode: {{new: {{parent: new, {LABEL}}}}}}}", "in a circle"),
        (f"terms: {{place: {{zone: {{{LABEL}}}}}}}", "division code"),
        (f"terms: {{place: {{320699: {{parent: 3209, {LABEL}}}}}}}", "its code begins with"),
        ("#" * (LARGEST_FILE + 1), "larger than"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_named_by_its_line_or_key(own, text, message):
    own.write_text(text, encoding="utf-8")
    with pytest.raises(OntologyError, match=re.escape(message)) as error:
        load_ontology(own)
    assert str(own) in str(error.value)


def test_a_file_in_another_encoding_is_refused(own):
    own.write_text(EXAMPLE, encoding="gbk")
    with pytest.raises(OntologyError, match="UTF-8"):
        load_ontology(own)


def test_check_reads_the_file_in_the_home(own):
    assert f"write {own}" in CliRunner().invoke(app, ["ontology", "check"]).output
    own.write_text(EXAMPLE, encoding="utf-8")
    assert "no mistakes" in CliRunner().invoke(app, ["ontology", "check"]).output
    own.write_text("kinds: 3")
    assert isinstance(CliRunner().invoke(app, ["ontology", "check"]).exception, OntologyError)


def test_the_export_is_owl_with_the_offices_additions(own):
    own.write_text(EXAMPLE, encoding="utf-8")
    result = CliRunner().invoke(app, ["ontology", "export"])
    graph = Graph().parse(data=result.stdout_bytes, format="xml")

    permeable = iri("term", "mode:permeable")
    assert (iri("property", "depth"), RDF.type, OWL.DatatypeProperty) in graph
    assert (iri("relation", "project_area"), RDFS.range, iri("class", "area")) in graph
    assert (permeable, RDF.type, iri("class", "use_mode_b")) in graph
    assert (permeable, RDFS.label, Literal("透水构筑物", "zh")) in graph
    assert (permeable, SKOS.broader, iri("term", "mode:structure")) in graph
    assert (iri("term", "310115"), RDF.type, iri("class", "county")) in graph
    ours = {n for triple in graph for n in triple if isinstance(n, URIRef) and n in OEQA}
    assert ours <= set(graph.subjects(RDF.type)), "OWL needs every name declared"


def test_a_ttl_file_gets_turtle(own, tmp_path):
    CliRunner().invoke(app, ["ontology", "export", str(tmp_path / "oeqa.ttl")])
    assert (tmp_path / "oeqa.ttl").read_text(encoding="utf-8").startswith("@prefix")
