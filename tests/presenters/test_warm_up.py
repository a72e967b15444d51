import sys
from itertools import islice

from battle_assistant.presenters.warm_up import MODULES, warm_up


def test_every_module_that_is_loaded_ahead_exists():
    assert list(islice(warm_up(), len(MODULES))) == [
        name for name in MODULES if name in sys.modules
    ]
