import pytest

from delvebot._words.languages import languages
from tests.core.conftest import club, network  # noqa: F401 (fixtures)


@pytest.fixture(params=languages())
def language(request):
    return request.param


@pytest.fixture(params=languages()[1:])
def translation(request):
    """Each language but English."""
    return request.param
