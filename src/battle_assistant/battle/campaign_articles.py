"""The look-up's articles on a system's campaign. They tell its usual figures."""

from collections.abc import Iterator, Mapping
from typing import Any

from battle_assistant.battle.model import Text
from battle_assistant.battle.panels import Article, Line, Notes
from battle_assistant.wording import Phrase, Wording


def campaign_article(key: str, name: Wording, *texts: Wording | Line) -> Article:
    lines = [text if isinstance(text, Line) else Line(text) for text in texts]
    usual = Line(Phrase("Your GM may have set other figures for your season."), tone="aside")
    return Article(Phrase("On the campaign map"), name, [Notes(None, [*lines, usual])], key=key)


def written_articles(texts: Mapping[str, Any], gaps: Mapping[str, Wording]) -> Iterator[Article]:
    """The articles of a file in `data/season/`: each a `name`, and `text` with gaps."""
    for key, article in texts.items():
        lines = (Phrase(Text.read(line), **gaps) for line in article["text"])
        yield campaign_article(key, Text.read(article["name"]), *lines)
