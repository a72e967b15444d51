"""What a battle is called. The home screen uses this, so it must import no rules."""

from battle_assistant.wording import Joined, Phrase, Wording


def battle_title(attacker: str, defender: str, territory: str = "") -> Wording:
    pairing = Phrase("{attacker} against {defender}", attacker=attacker, defender=defender)
    return Joined([pairing, territory], " · ")
