import pytest

from oeqa_bot.core.knowledge.store import KnowledgeStore
from oeqa_bot.core.ontology.ontology import load_ontology
from tests.ingest.office import Office


@pytest.fixture(scope="package")
def ontology():
    return load_ontology()


@pytest.fixture
def office(database, ontology, tmp_path):
    return Office(KnowledgeStore(database, ontology), tmp_path)
