"""Army lists from Old World Builder and New Recruit."""

from battle_assistant.armies.reading import parse_army, read_army_file

__all__ = ["parse_army", "read_army_file"]
