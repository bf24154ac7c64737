import pytest

from oeqa_bot.core.review.desk import Desk
from oeqa_bot.core.review.teaching import Teacher
from oeqa_bot.core.taught import TaughtWords


@pytest.fixture
def desk(database, live):
    return Desk(database, live.current, None)


@pytest.fixture
def teacher(database, live):
    return Teacher(TaughtWords(database), live.ontology, live.current.projection.catalog)
