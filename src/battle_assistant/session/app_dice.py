"""The app's dice. They follow from seed, question and position, so undo is no free reroll."""

import hashlib
import secrets
from collections.abc import Sequence

from battle_assistant.battle.rolls import Roll


def new_seed() -> str:
    return secrets.token_hex(16)


def throw(seed: str, roll: Roll, begun: Sequence[int] = ()) -> list[int]:
    faces = list(begun)
    while die := roll.next_die(faces):
        digest = hashlib.sha256(f"{seed}/{roll.key}/{len(faces)}".encode()).digest()
        faces.append(die.sides[int.from_bytes(digest) % len(die.sides)])
    return faces
