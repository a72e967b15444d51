"""What the GM's report needs to know of a battle."""

from collections.abc import Mapping

from battle_assistant.wording import Phrase, Wording

NAMES: Mapping[str, Wording] = {
    "scenarios": Phrase("Scenarios"),
    "approaches": Phrase("Approach and fielded points"),
    "sites": Phrase("Site"),
    "fortified_approach": Phrase("The attack on a fortified site"),
    "siege": Phrase("Siege rules"),
    "defeats": Phrase("Defeats that destroy a detachment"),
    "scoring": Phrase("Victory points"),
    "stray_shots": Phrase("Shooting into combat"),
    "siege_rules": Phrase("Siege rules"),
    "approach": Phrase("The attack comes from"),
}
