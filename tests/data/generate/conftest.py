import pytest

from worksheet.data.generate import load_stories
from worksheet.resources import Templates


@pytest.fixture(scope="session")
def stories():
    return load_stories(Templates())
