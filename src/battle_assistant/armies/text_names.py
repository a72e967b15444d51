"""A unit's own words in a text list: its nickname, size, name and options."""

import re
from functools import lru_cache

from battle_assistant.armies.text_prices import MARKUP
from battle_assistant.armies.troop_types import is_unit_name, is_whole_name, stands_alone
from battle_assistant.battle.army import MOST_MODELS
from battle_assistant.frozen import frozen

# An option may begin with a smaller number, as in `2 Fanatics`.
SMALLEST_REGIMENT = 5

_IN_WORDS = {"two": 2, "three": 3, "four": 4, "zwei": 2, "drei": 3, "vier": 4}
_QUOTED = ("'(.{1,100}?)'", '"(.{1,100}?)"', "[‘‚](.{1,100}?)[’‘]", "[„“«»](.{1,100}?)[“”«»]")
_NICKNAME = re.compile(rf"([0-9]{{1,4}}x? )?(?:{'|'.join(_QUOTED)})(?: [-–:] |:? )(?=\w)")
_NICKNAME_AFTER = re.compile(r""" \(?['"‘‚„“«»](.{1,100})['"’‘“”«»]\)?$""")
_TIMES = re.compile(r"([2-9]) ?[x×] ?(?=[1-9][0-9]?x? [^\W\d])")
_COUNT = re.compile(r"([1-9][0-9]{0,3})(?:(?: ?[xX×])? (?=\W{0,3}[^\W\d])|[x×](?=[A-ZÄÖÜ]))")
_SIGN = re.compile(r"[x×]", re.IGNORECASE)
_COUNT_AFTER = re.compile(
    r" ?\([x×]?([0-9]{1,4})(?: ?[x×]| models?| Modelle| modelli)?\)| [x×] ?([0-9]{1,4})$"
    r"| ([0-9]{1,4}) ?[x×]$"
)
_BEFORE_OPTIONS = re.compile(r"[,:]")


@frozen
class Naming:
    """`models` is None where the line gives no size. One that `has_sign` writes it as `2x`.

    `2x 20 Spearmen` are two `times` 20 models.
    """

    name: str
    nickname: str
    models: int | None
    options: str
    has_sign: bool = False
    times: int = 0

    @property
    def is_like_a_unit(self) -> bool:
        return self.models is not None or is_unit_name(self.name)


@lru_cache(maxsize=512)
def naming(text: str, *, has_options: bool = True) -> Naming:
    """Without `has_options`, a comma belongs to the name."""
    nickname, options, models = "", "", None
    has_sign, times = False, 0
    if match := _TIMES.match(text):
        times, text = int(match[1]), text[match.end() :]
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
    word, _, rest = text.partition(" ")
    if word.lower() in _IN_WORDS and stands_alone(rest):
        text = f"{_IN_WORDS[word.lower()]} {rest}"
    match = _COUNT.match(text) or _COUNT_AFTER.search(text)
    if match and 0 < (count := int(match[match.lastindex or 1])) <= MOST_MODELS:
        models, text = count, text[: match.start()] + text[match.end() :]
        has_sign = _SIGN.search(match[0]) is not None
    return Naming(text.strip(MARKUP), nickname, models, options, has_sign, times)


def without_numbers(name: str) -> str:
    return re.sub(r"[0-9]+", "", name[:100])
