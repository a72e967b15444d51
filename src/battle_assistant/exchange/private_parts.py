"""The part of a GM's message that is for one player alone."""

import json
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field

from battle_assistant.battle.model import Count, Model
from battle_assistant.exchange.seals import tag_of
from battle_assistant.frozen import frozen
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse, AnySeason
from battle_assistant.season.names import PlayerName, Spellings
from battle_assistant.season.turns import PrivateRules
from battle_assistant.spelling import name_key, unknown
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# In seconds.
Time = Annotated[int, Field(ge=0, lt=10**12)]


def private_rules(season: AnySeason) -> PrivateRules:
    if not (season.turns and season.turns.private):
        raise Refusal(Phrase("In this kind of campaign, all players get the same message."))
    return season.turns.private


def player_called(name: str, chronicle: AnyChronicle) -> str:
    names = chronicle.spellings.players
    if name_key(name) not in names:
        raise Refusal(unknown(name, names.values()))
    return names[name_key(name)]


class _Content(Model):
    player: PlayerName
    round: Count
    sent: Time
    known: dict[str, Any]


@frozen
class Private:
    """What a player alone knows as a `round` begins. `sent` is when the GM first made it."""

    player: str
    round: int
    known: Model
    sent: int = 0

    @classmethod
    def after(cls, course: AnyCourse, number: int, player: str) -> Self:
        """A player's part after the closed round with this number, or the one before the first."""
        course.world(number if course.rounds else None)
        return cls(player, number + 1, private_rules(course.season).of(course, player, number))

    @classmethod
    def read(cls, raw: object, season: AnySeason, view: AnyChronicle) -> Self:
        """Reads a part from a message, with the names that the players have in this view."""
        former = {name_key(old): new for old, new in view.former_players.items()}
        spellings = Spellings(players={**former, **view.spellings.players})
        content = _Content.read(raw, spellings)
        known = private_rules(season).model.read(content.known, spellings)
        return cls(player_called(content.player, view), content.round, known, content.sent)

    @property
    def content(self) -> dict[str, object]:
        known = self.known.model_dump(mode="json", exclude_defaults=True)
        return {"player": self.player, "round": self.round, "sent": self.sent, "known": known}

    @property
    def digest(self) -> str:
        """A hash of what it says, whenever it was sent."""
        return tag_of(json.dumps(replace(self, sent=0).content), 8).hex()

    @property
    def address(self) -> Wording:
        return Phrase("For {player} alone, and not for the group.", player=self.player)

    def lines(self, season: AnySeason, title: Wording) -> list[Wording]:
        return [self.address, title, *private_rules(season).told(self.known)]


def has_a_code(course: AnyCourse, private: Private) -> bool:
    """Whether a private message carries a code: only for the open round and its players."""
    now = course.open_round
    return bool(now and now.number == private.round and private.player in now.players)


def text_without_code(course: AnyCourse, private: Private) -> str:
    return say(Joined(private.lines(course.season, course.chronicle.name), "\n"))
