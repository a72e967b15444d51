"""Limits on what is read, far above real use, so that no file can hang the app."""

from battle_assistant.wording import Phrase, Wording

DEEPEST = 40
LARGEST_YAML = 500_000
MOST_YAML_VALUES = 20_000
MOST_ALIASES = 200
MOST_JSON_VALUES = 500_000

# In a folder or an archive.
MOST_FILES = 20_000
# Archives and mails inside each other.
DEEPEST_PARCEL = 3
# In bytes: a mail or an inner archive, and all that one parcel unpacks to without its pictures.
LARGEST_PARCEL = 64_000_000
MOST_UNPACKED = 200_000_000


def too_deep() -> Wording:
    return Phrase("The file is nested more than {limit} levels deep.", limit=DEEPEST)


def too_many(limit: int) -> Wording:
    return Phrase("The file holds more than {limit} values.", limit=limit)


def too_many_files() -> Phrase:
    return Phrase("There are more than {limit} files.", limit=MOST_FILES)
