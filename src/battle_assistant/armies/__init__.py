"""Army lists from Old World Builder, New Recruit and Battle Builder."""

from battle_assistant.armies.reading import parse_army, read_list
from battle_assistant.armies.sent_files import read_army_file, read_list_file, read_sent

__all__ = ["parse_army", "read_army_file", "read_list", "read_list_file", "read_sent"]
