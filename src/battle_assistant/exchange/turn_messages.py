"""The GM's message for one phase: all that is public, and the key that answers are sealed for.

A message for one player has a private part besides.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field

from battle_assistant.battle.model import Count, Model, Name
from battle_assistant.exchange.chat.packed_answers import BASIS, Sender, packed
from battle_assistant.exchange.chat.round_codes import WITH_VIEW, round_code, sent_in
from battle_assistant.exchange.chat.sealed_codes import (
    BLOCK,
    CAMPAIGN_TAG,
    KEY_TAG,
    LAST_ROUND,
    PLAYER_TAG,
    CodeHeading,
)
from battle_assistant.exchange.private_parts import Private, Time, private_rules
from battle_assistant.exchange.seals import Letter, as_bytes, as_text, tag_of
from battle_assistant.files.documents import Document, parse_document
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks import find_system
from battle_assistant.rulebooks.campaigns import Rulebook, season_of, season_with
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import changed_round
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.season.turns import TurnRules, View
from battle_assistant.spelling import is_same_name, name_key
from battle_assistant.text.language import say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

if TYPE_CHECKING:
    from battle_assistant.exchange.outgoing import OutgoingRound

# Telegram's limit, in bytes.
LONGEST_MESSAGE = 4096
_LONGEST_CAPTION = 100


def campaign_tag(id_or_name: str) -> bytes:
    return tag_of(name_key(id_or_name), CAMPAIGN_TAG)


def player_tag(name: str) -> bytes:
    return tag_of(name_key(name), PLAYER_TAG)


def turns_of(course: AnyCourse) -> TurnRules:
    if not course.season.turns:
        raise Refusal(Phrase("In this kind of campaign, the players send nothing but results."))
    if not course.open_round:
        raise Refusal(Phrase("No round is open. Begin the next one first."))
    if (number := course.rounds[-1].number) > LAST_ROUND:
        raise Refusal(Phrase("{value} is more than {limit}.", value=number, limit=LAST_ROUND))
    return course.season.turns


def view_of(course: AnyCourse) -> View:
    turns = turns_of(course)
    deadline = turns.deadline(course.rounds[-1])
    return View(changed_round(turns.view(course), course.rounds[-1].number, deadline=deadline))


@lru_cache(maxsize=2)
def basis_of(course: AnyCourse) -> bytes:
    """A tag of all that this phase's answers rest on. No answer changes it."""
    turns, reckoning = turns_of(course), course.rounds[-1]
    entries, phase = reckoning.entries, turns.phase_of(reckoning)
    for player in turns.asked(reckoning):
        entries = turns.with_answer(entries, phase, player, None)
    rules = course.rules(reckoning.number)
    unanswered = course.season.reckon(rules, course.chronicle, reckoning.before, entries)
    view = turns.view(replace(course, rounds=[*course.rounds[:-1], unanswered]))
    content = {key: one for key, one in view.as_json().items() if key != "system"}
    return tag_of(json.dumps(content, sort_keys=True), BASIS)


class _Content(Model):
    name: Name
    round: Count
    campaign: Annotated[str, Field(pattern=f"^[0-9a-f]{{{2 * CAMPAIGN_TAG}}}$")]
    key: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{87}$")]
    sent: Time
    basis: Annotated[str, Field(pattern=f"^[0-9a-f]{{{2 * BASIS}}}$")]
    view: dict[str, Any]
    private: dict[str, Any] | None = None


@frozen
class TurnMessage:
    """The GM's message for one phase, from which a player takes his turn.

    `campaign` is the campaign's tag. `sent` is when the GM's device first made the public part.
    """

    public: View
    campaign: bytes
    key: bytes
    sent: int
    basis: bytes
    private: Private | None = None

    @classmethod
    def read(cls, document: Document) -> Self:
        with document.blamed():
            content = _Content.read(document.mapping)
            system = find_system(content.view.get("system", ""))
            season = season_with(system, content.view)
            view = View(season.chronicle_model.read({**content.view, "name": content.name}))
            tags = bytes.fromhex(content.campaign), bytes.fromhex(content.basis)
            private = Private.read(content.private, season, view) if content.private else None
            message = cls(view, tags[0], as_bytes(content.key), content.sent, tags[1], private)
            turns_of(message.course)
        return message

    def with_private(self, private: Private | None) -> Self:
        """The message with this private part, or with none if it does not have that player."""
        with suppress(Refusal):
            if private:
                own = Private.read(private.content, season_of(self.public), self.public)
                return replace(self, private=own)
        return replace(self, private=None) if self.private else self

    def is_for(self, player: str) -> bool:
        return not self.private or self.private.player == player

    @cached_property
    def view(self) -> View:
        """The campaign as the message's reader knows it."""
        if not (own := self.private):
            return self.public
        rules, number = private_rules(season_of(self.public)), self.public.latest_round
        return rules.laid_over(self.public, own.player, own.known, own.round == number)

    @property
    def content(self) -> Mapping[str, Any]:
        view = self.public.as_json()
        return {
            "name": view.pop("name"),
            "round": self.view.latest_round,
            "campaign": self.campaign.hex(),
            "key": as_text(self.key),
            "sent": self.sent,
            "basis": self.basis.hex(),
            "view": view,
            **({"private": self.private.content} if self.private else {}),
        }

    @cached_property
    def code(self) -> str:
        return round_code(self.content, WITH_VIEW)

    @cached_property
    def rulebook(self) -> Rulebook:
        return Rulebook(Document(self.view.name, {}))

    @cached_property
    def course(self) -> AnyCourse:
        return self.rulebook.work_out(self.view)

    @property
    def turns(self) -> TurnRules:
        return turns_of(self.course)

    @property
    def reckoning(self) -> AnyReckoning:
        reckoning: AnyReckoning = self.course.rounds[-1]
        return reckoning

    @property
    def outgoing(self) -> "OutgoingRound":
        """The message's round as a campaign file, from which its battles start."""
        # Only now, as it loads the battle engine, which `turn` does not need.
        from battle_assistant.exchange.outgoing import OutgoingRound

        return OutgoingRound(self.view, self.reckoning)

    @cached_property
    def phase(self) -> str:
        return self.turns.phase_of(self.reckoning)

    @property
    def moment(self) -> tuple[int, int]:
        """The round and the phase's position, by which messages are sorted."""
        return self.reckoning.number, self.turns.position_of(self.phase)

    @property
    def when(self) -> Wording:
        number = Phrase("Round {round}", round=self.reckoning.number)
        return Joined([number, self.turns.phases[self.phase]], " · ")

    @property
    def title(self) -> Wording:
        return Joined([self.view.name, self.when], " · ")

    @property
    def deadline(self) -> Wording | None:
        deadline = self.reckoning.entries.deadline
        return Phrase("Deadline: {deadline}", deadline=deadline) if deadline else None

    @property
    def lines(self) -> list[Wording]:
        """What the chat shows of it."""
        lead = self.private.lines(self.course.season, self.title) if self.private else [self.title]
        return [*lead, *self.turns.told(self.course), *filter(None, [self.deadline])]

    def text(self, address: str = "") -> str:
        """The message for the chat. Its code comes last, where nothing can run into it."""
        how = Phrase("Copy this whole message, and paste it into Battle Assistant.")
        if address:
            # On iOS, an app on the home screen keeps its own data, and links open in the browser.
            how = Phrase(
                "Open the link. If the app is on your home screen, paste this message there."
            )
        link = f"{address}#{self.code}" if address else self.code
        return "\n".join([*map(say, self.lines), "", say(how), link])

    def letter(self, player: str, answer: Model, device: bytes, written: int) -> Letter:
        """A player's answer, ready to be sealed."""
        room = self.turns.room(self.course) if self.turns.room else None
        content = packed(Sender(device, written, self.basis), answer, self.view, room)
        tags = self.campaign, player_tag(player), tag_of(self.key, KEY_TAG)
        return Letter(CodeHeading(*self.moment, len(content) // BLOCK, *tags).packed, content)

    def caption(self, player: str) -> str:
        """What stands above a player's sealed code."""
        return say(Joined([player, self.when, self.view.name], " · "))[:_LONGEST_CAPTION]


def message_in(text: str, name: str, player: str = "") -> TurnMessage | None:
    """The latest message in a text, if there is one.

    It has the latest private part for the player, or else for anybody.
    """
    sent = sent_in(text, name)
    if not (sent and sent.has_view):
        return None
    read = {
        one: TurnMessage.read(parse_document(one, name)) for one in {sent.content, *sent.private}
    }
    latest = read[sent.content]
    known = (latest.with_private(read[one].private).private for one in reversed(sent.private))
    parts = [one for one in known if one]
    own = [one for one in parts if is_same_name(one.player, player)]
    if player and not own and not latest.private:
        return latest
    return latest.with_private(max(own or parts, key=attrgetter("sent"), default=None))


def campaign_tags(chronicle: AnyChronicle) -> list[bytes]:
    """The tags by which a code may name this campaign. Messages carry the first.

    A typed season has no id, and may have been taken over since.
    """
    names = (chronicle.id, chronicle.name, *chronicle.former_names)
    return [campaign_tag(one) for one in names if one]
