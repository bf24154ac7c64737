"""The graph as someone who explores it finds it."""

from oeqa_bot.core.knowledge.model import Part, Project, Snapshot, Value
from oeqa_bot.core.ontology.ontology import load_ontology


def test_edges_lead_to_organizations_and_up_the_hierarchies(open_graph):
    ontology = load_ontology()

    def term(code_list, text):
        return (Value(text, ontology.find_term(code_list, text).key),)

    cells = {
        key: (Value(place.label.zh, place.key),)
        for key, place in ontology.places.locate("江苏省盐城市大丰区").items()
    }
    cells |= {"holder": (Value("Ada Ltd", "adaltd"),), "type_2": term("type", "电力工业用海")}
    parcel = Part("a/0", "Turbines", {"mode": term("mode", "透水构筑物")}, ())
    properties = {key: ontology.properties[key] for key in (*cells, "mode")}

    with open_graph(Snapshot(1, properties, (), [Project("a", "A", cells, (parcel,))])) as graph:

        def names(*relations):
            path = "()".join(f"-[:{relation}]->" for relation in relations)
            cypher = f"MATCH {graph.node('Project')}{path}(found) RETURN found.name"
            return [name for (name,) in graph.read(lambda run: run(cypher, {}))]

        assert names("HELD_BY") == ["Ada Ltd"]
        assert names("LOCATED_IN") == ["大丰区"]
        assert names("LOCATED_IN", "WITHIN", "WITHIN") == ["江苏省"]
        assert names("HAS_USE_TYPE", "KIND_OF") == ["工业用海"]
        assert names("HAS_PARCEL", "HAS_USE_MODE", "KIND_OF") == ["构筑物"]
