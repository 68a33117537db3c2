import pytest

from jname.bot.store import Store
from tests.fakes.postgres import postgres_server


@pytest.fixture(scope="session")
def postgres():
    with postgres_server() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/new folder/jname.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def connect():
    stores = []

    async def open_store(url):
        stores.append(Store(url))
        await stores[-1].sync()
        return stores[-1]

    yield open_store
    for store in stores:
        await store.close()
