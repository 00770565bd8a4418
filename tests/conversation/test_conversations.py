import pytest

from tests.conversation.talk import conversations, first_miss


@pytest.mark.parametrize("script", conversations(), ids=lambda script: " / ".join(script)[:60])
def test_conversation(script):
    assert first_miss(script) is None
