import pytest

from worksheet.data.drawing import load_stories
from worksheet.resources import Templates


@pytest.fixture(scope="session")
def stories():
    return load_stories(Templates())
