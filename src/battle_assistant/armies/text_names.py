"""A unit's own words in a text list: its nickname, size, name and options."""

import re
from dataclasses import dataclass
from functools import lru_cache

from battle_assistant.armies.text_prices import MARKUP
from battle_assistant.armies.troop_types import is_unit_name, is_whole_name
from battle_assistant.battle.army import MOST_MODELS

_QUOTED = ("'(.{1,100}?)'", '"(.{1,100}?)"', "[‘‚](.{1,100}?)[’‘]", "[„“«»](.{1,100}?)[“”«»]")
_NICKNAME = re.compile(rf"([0-9]{{1,4}}x? )?(?:{'|'.join(_QUOTED)})(?: [-–:] |:? )(?=\w)")
_NICKNAME_AFTER = re.compile(r""" \(?['"‘‚„“«»](.{1,100})['"’‘“”«»]\)?$""")
_COUNT = re.compile(r"([1-9][0-9]{0,3})(?: ?[x×])? (?=\W{0,3}[^\W\d])")
_COUNT_AFTER = re.compile(
    r" ?\([x×]?([0-9]{1,4})(?: ?[x×]| models?| Modelle| modelli)?\)| [x×] ?([0-9]{1,4})$"
)
_BEFORE_OPTIONS = re.compile(r"[,:]")


@dataclass(frozen=True)
class Naming:
    """`models` is None where the line gives no size."""

    name: str
    nickname: str
    models: int | None
    options: str

    @property
    def is_like_a_unit(self) -> bool:
        return self.models is not None or is_unit_name(self.name)


@lru_cache(maxsize=512)
def naming(text: str, *, has_options: bool = True) -> Naming:
    """Without `has_options`, a comma belongs to the name."""
    nickname, options, models = "", "", None
    if match := _NICKNAME.match(text):
        nickname, text = match[match.lastindex or 0], (match[1] or "") + text[match.end() :]
    if has_options and (match := _BEFORE_OPTIONS.search(text)):
        # The one comma that a builder's names have is in a title: `Frydaal, die Kettenmacherin`.
        longer = _BEFORE_OPTIONS.search(f"{text},", match.end()) or match
        is_title = match[0] == "," and is_whole_name(text[: longer.start()])
        end = longer.start() if is_title else match.start()
        text, options = text[:end], text[end + 1 :]
    if not nickname and (match := _NICKNAME_AFTER.search(text[:200])):
        nickname, text = match[1], text[: match.start()]
    match = _COUNT.match(text) or _COUNT_AFTER.search(text)
    if match and 0 < (count := int(match[match.lastindex or 1])) <= MOST_MODELS:
        models, text = count, text[: match.start()] + text[match.end() :]
    return Naming(text.strip(MARKUP), nickname, models, options)


def without_numbers(name: str) -> str:
    return re.sub(r"[0-9]+", "", name[:100])
