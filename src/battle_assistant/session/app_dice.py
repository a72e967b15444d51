"""The app's dice. They follow from seed, question and position, so undo is no free reroll."""

import hashlib
import secrets

from battle_assistant.battle.rolls import Begun, Roll


def new_seed() -> str:
    return secrets.token_hex(16)


def throw(seed: str, roll: Roll, begun: Begun = ()) -> list[int]:
    faces: list[int] = []
    while die := roll.next_die(faces):
        at = len(faces)
        digest = hashlib.sha256(f"{seed}/{roll.key}/{at}".encode()).digest()
        given = begun[at] if at < len(begun) else None
        faces.append(die.sides[int.from_bytes(digest) % len(die.sides)] if given is None else given)
    return faces
