from contextlib import ExitStack, closing

import pytest

from oeqa_bot import wiring
from oeqa_bot.core.ingest.importer import import_file
from tests.conftest import settings_in
from tests.understand.tables import FARMS, LEASES, MARINAS, PLANTS, TERMINALS, Talk


@pytest.fixture
def talk(live):
    """About the made-up register."""
    return Talk(live.current)


@pytest.fixture(scope="session")
def other_tables(tmp_path_factory):
    with ExitStack() as stack:
        editions = {}
        tables = {"farms": FARMS, "terminals": TERMINALS, "leases": LEASES, "marinas": MARINAS}
        for name, content in (tables | {"plants": PLANTS}).items():
            folder = tmp_path_factory.mktemp(name)
            (folder / "made-up.csv").write_text(content, "utf-8")
            settings = settings_in(folder / "home")
            import_file(wiring.store(settings), folder / "made-up.csv")
            live = wiring.live_edition(settings, wiring.database(settings))
            editions[name] = stack.enter_context(closing(live))
        yield editions


@pytest.fixture
def talk_about(other_tables):
    return lambda table: Talk(other_tables[table].current)
