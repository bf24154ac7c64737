"""The ontology as OWL, for editors such as Protégé."""

from collections.abc import Iterable
from urllib.parse import quote

from rdflib import DCTERMS, OWL, RDF, RDFS, SKOS, XSD, Graph, Literal, Namespace, URIRef

from oeqa_bot.core.ontology.files import PLACE
from oeqa_bot.core.ontology.model import Kind, Level, Property, Term, Wording
from oeqa_bot.core.ontology.ontology import Ontology
from oeqa_bot.core.ontology.places import LEVELS
from oeqa_bot.core.text import is_han

IRI = URIRef("urn:oeqa:ontology")
OEQA = Namespace(f"{IRI}#")

_DATATYPES = {Kind.QUANTITY: XSD.decimal, Kind.DATE: XSD.dateTime, Kind.YEAR: XSD.integer}
_SUBJECTS = {Level.PROJECT: "project", Level.PART: "parcel"}
_ANNOTATIONS = (
    *(SKOS.altLabel, SKOS.definition, SKOS.broader, DCTERMS.source),
    *(OEQA.unit, OEQA.maximumTermYears, OEQA.nameContains),
)


def as_owl(ontology: Ontology) -> Graph:
    """Entity types and kinds become classes, terms individuals, and the rest properties."""
    graph = Graph()
    graph.bind("oeqa", OEQA)
    graph.add((IRI, RDF.type, OWL.Ontology))
    for annotation in _ANNOTATIONS:
        graph.add((annotation, RDF.type, OWL.AnnotationProperty))
    _add_classes(graph, ontology)
    _add_relations(graph, ontology)
    for prop in ontology.properties.values():
        if prop.key != "personal":
            _add_property(graph, ontology, prop)
    for name, keys in ontology.code_lists.items():
        _declare(graph, iri("list", name), OWL.Class, Wording(name, name))
        for key in keys:
            _add_term(graph, ontology, name, ontology.terms[key])
    return graph


def iri(group: str, key: str) -> URIRef:
    return OEQA[quote(f"{group}.{key.replace(':', '.')}")]


def _add_classes(graph: Graph, ontology: Ontology) -> None:
    for entity in ontology.entity_types.values():
        node = _declare(graph, iri("class", entity.key), OWL.Class, entity.label)
        if entity.parent:
            graph.add((node, RDFS.subClassOf, iri("class", entity.parent)))
        if entity.code_list:
            graph.add((node, RDFS.subClassOf, iri("list", entity.code_list)))
    for kind in ontology.kinds.values():
        node = _declare(graph, iri("kind", kind.key), OWL.Class, kind.label, kind.synonyms)
        graph.add((node, RDFS.subClassOf, iri("class", "project")))
        for text in kind.in_names:
            graph.add((node, OEQA.nameContains, Literal(text)))


def _add_relations(graph: Graph, ontology: Ontology) -> None:
    for relation in ontology.relations.values():
        node = _declare(graph, iri("relation", relation.key), OWL.ObjectProperty, relation.label)
        graph.add((node, RDFS.domain, iri("class", relation.head)))
        graph.add((node, RDFS.range, iri("class", relation.tail)))


def _add_property(graph: Graph, ontology: Ontology, prop: Property) -> None:
    if prop.code_list:
        sort, values = OWL.ObjectProperty, iri("list", prop.code_list)
    elif prop.kind is Kind.ORGANIZATION:
        sort, values = OWL.ObjectProperty, iri("class", "organization")
    else:
        sort, values = OWL.DatatypeProperty, _DATATYPES.get(prop.kind, XSD.string)
    node = _declare(graph, iri("property", prop.key), sort, prop.label, prop.synonyms)
    graph.add((node, RDFS.domain, iri("class", _SUBJECTS[prop.level])))
    graph.add((node, RDFS.range, values))
    if prop.unit:
        _say(graph, node, OEQA.unit, ontology.units[prop.unit].label)
    for entity in ontology.entity_types.values():
        if prop.key in entity.properties:
            graph.add((iri("class", entity.key), RDFS.seeAlso, node))


def _add_term(graph: Graph, ontology: Ontology, code_list: str, term: Term) -> None:
    node = _declare(graph, iri("term", term.key), OWL.NamedIndividual, term.label, term.synonyms)
    graph.add((node, RDF.type, iri("list", code_list)))
    # A county directly under its province is still at the third level.
    steps = len(ontology.broader(term.key))
    depth = sorted(LEVELS).index(len(term.key)) + 1 if code_list == PLACE else steps
    for entity in ontology.entity_types.values():
        if (entity.code_list, entity.depth) == (code_list, depth):
            graph.add((node, RDF.type, iri("class", entity.key)))
    if term.parent:
        graph.add((node, SKOS.broader, iri("term", term.parent)))
    if limit := ontology.max_term(term.key):
        graph.add((node, OEQA.maximumTermYears, Literal(limit.years)))
    _say(graph, node, SKOS.definition, term.definition)
    _say(graph, node, DCTERMS.source, term.basis)


def _declare(
    graph: Graph, node: URIRef, sort: URIRef, label: Wording, synonyms: Iterable[str] = ()
) -> URIRef:
    graph.add((node, RDF.type, sort))
    _say(graph, node, RDFS.label, label)
    for text in synonyms:
        graph.add((node, SKOS.altLabel, Literal(text, "zh" if any(map(is_han, text)) else "en")))
    return node


def _say(graph: Graph, node: URIRef, predicate: URIRef, wording: Wording | None) -> None:
    if wording:
        graph.add((node, predicate, Literal(wording.zh, "zh")))
        graph.add((node, predicate, Literal(wording.en, "en")))
