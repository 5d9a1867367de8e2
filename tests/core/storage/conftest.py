import pytest

from solitaire_core.storage.store import Store


@pytest.fixture
def told():
    """The warnings that the player has had."""
    return []


@pytest.fixture
def window(home, told):
    """Opens a store, as each window does."""
    stores = []

    def open_store():
        stores.append(Store(home, told.append))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()
