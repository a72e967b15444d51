"""Expecting a refusal for the right reason."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from battle_assistant.text.language import say
from battle_assistant.wording import Refusal


@contextmanager
def refused(words: str, kind: type[Refusal] = Refusal) -> Iterator[pytest.ExceptionInfo[Refusal]]:
    """Expects a refusal of this `kind` whose English reason contains `words`."""
    with pytest.raises(kind) as caught:
        yield caught
    reason = say(caught.value.reason, "en")
    assert words in reason, f"Refused, but not with {words!r}: {reason}"
