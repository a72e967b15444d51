"""Limits on a document's shape, far above real use, so that no file can hang the app."""

from battle_assistant.wording import Phrase, Wording

DEEPEST = 40
LARGEST_YAML = 500_000
MOST_YAML_VALUES = 20_000
MOST_ALIASES = 200
MOST_JSON_VALUES = 500_000


def too_deep() -> Wording:
    return Phrase("The file is nested more than {limit} levels deep.", limit=DEEPEST)


def too_many(limit: int) -> Wording:
    return Phrase("The file holds more than {limit} values.", limit=limit)
