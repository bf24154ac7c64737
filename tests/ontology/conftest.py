import pytest

from oeqa_bot.core.ontology.ontology import load_ontology


@pytest.fixture(scope="session")
def ontology():
    return load_ontology()
