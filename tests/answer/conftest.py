from contextlib import closing

import pytest

from tests.answer import world


def opened(tmp_path_factory, snapshot):
    made = world.World(tmp_path_factory.mktemp("graph"), snapshot)
    with closing(made.graph):
        yield made


@pytest.fixture(scope="session")
def sea(tmp_path_factory):
    yield from opened(tmp_path_factory, world.register())


@pytest.fixture(scope="session")
def wind(tmp_path_factory):
    yield from opened(tmp_path_factory, world.wind_table())
