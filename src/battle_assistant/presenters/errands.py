"""What a button has the platform do. A browser allows it only within the finger's own gesture.

So a button names its errand, and a host may run it before the intent asks for it.
"""

from collections.abc import Callable
from dataclasses import field
from typing import Literal, TypeAlias

from battle_assistant.frozen import frozen

Outgoing: TypeAlias = Literal["hand-over", "share-text", "download", "copy", "print"]
Incoming: TypeAlias = Literal["pick", "pick-several", "pick-picture", "paste", "scan", "licences"]


@frozen
class Parcel:
    """A file on its way in or out. One that `is_svg` is handed over as a PNG, which chats show."""

    name: str
    content: bytes
    is_svg: bool = False


@frozen
class Errand:
    """`prepare` gives what the intent will hand over, copy or print. It changes nothing."""

    kind: Outgoing | Incoming
    prepare: Callable[[], Parcel] | None = field(default=None, compare=False)


@frozen
class Receipt:
    """What to tell the user about a file, and whether it is known to have left the app."""

    told: str
    is_certain: bool = True


PICK, PICK_SEVERAL, PASTE = Errand("pick"), Errand("pick-several"), Errand("paste")
PICK_PICTURE, SCAN = Errand("pick-picture"), Errand("scan")
