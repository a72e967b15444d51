"""What a rule system gives the engine. Everything above knows systems only through this."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any, Generic, Self, TypeAlias, TypeVar

from pydantic import model_validator

from battle_assistant.battle.board import Board
from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.keys import Key, procedure_of
from battle_assistant.battle.model import Count, Label, Model, Name, Side
from battle_assistant.battle.panels import Article, Line, Panel
from battle_assistant.battle.play import Play, Summary
from battle_assistant.battle.setup_pages import Draft, SetupPage
from battle_assistant.battle.tables import Pack
from battle_assistant.frozen import frozen
from battle_assistant.spelling import listed_twice, name_key, quoted
from battle_assistant.wording import Phrase, Refusal, Wording


class Force(Model):
    player: Name


class Territory(Model):
    name: Label = ""


class Setup(Model):
    """What every battle has. A system narrows the sides and adds its own fields."""

    campaign: Label = ""
    round: Count | None = None
    territory: Territory = Territory()
    attacker: Force
    defender: Force

    @model_validator(mode="after")
    def _players_differ(self) -> Self:
        seen: dict[str, str] = {}
        for place, player in self.players().items():
            if first := seen.get(name_key(player)):
                twice = Phrase("{player} is in this battle twice.", player=quoted(player))
                reason = twice if first.lower() == player.lower() else listed_twice(first, player)
                raise Refusal(reason, (*place.split("."), "player"))
            seen[name_key(player)] = player
        return self

    def players(self) -> dict[str, str]:
        """Everybody at the table, by the dotted path of their force."""
        return {"attacker": self.attacker.player, "defender": self.defender.player}

    def player(self, side: Side) -> str:
        return self.attacker.player if side == "attacker" else self.defender.player


@frozen
class Carried:
    """An item of which the campaign has only one, and who took it into a battle."""

    id: str
    name: Wording
    player: str


PackT = TypeVar("PackT", bound=Pack)
SetupT = TypeVar("SetupT", bound=Setup)
PlayT = TypeVar("PlayT", bound=Play[Any, Any])
CallT = TypeVar("CallT", bound=Key)
_Data: TypeAlias = Mapping[str, Any]


def action(
    call: type[CallT], procedure: Callable[[PlayT, CallT], None]
) -> dict[str, Callable[[PlayT], None]]:
    """An entry of `System.actions`, whose procedure gets the arguments of its call."""
    return {procedure_of(call.form): lambda play: procedure(play, call.read(play.call))}


def _nothing(*_: object) -> Any:
    return ()


@frozen(kw_only=True)
class System(Generic[PackT, SetupT]):
    """Procedures ask and decide. Views get the finished run of the preparation and only read."""

    id: str
    pack_model: type[PackT]
    setup_model: type[SetupT]
    # The draft is flat: {"attacker.points": 2000}.
    setup_pages: Callable[[PackT, Draft], Sequence[SetupPage]]
    # Whether a battle is fought over a territory, whose name the GM needs.
    is_fought_for_a_place: bool = True
    # Whether a battle can bring resource points, a conquest and a claim.
    has_spoils: bool = False
    # Odd but allowed set-ups, which the players may accept.
    warnings: Callable[[PackT, SetupT], Sequence[Wording]] = _nothing

    prepare: Callable[[Play[PackT, SetupT]], None]
    # Must call `conclude`.
    end: Callable[[Play[PackT, SetupT]], None]
    # By the name of the procedure. `action` makes an entry.
    actions: Mapping[str, Callable[[Play[PackT, SetupT]], None]] = field(default_factory=dict)
    # Answers to `ending` with which a battle file skips the preparation.
    unplayed_endings: Mapping[str, Sequence[str]] = field(default_factory=dict)

    # The summary's fields as far as they are known, for a battle that is still waiting.
    figures: Callable[[Play[PackT, SetupT]], Summary]
    # A few words on the kind of battle, such as the scenario's name.
    headline: Callable[[Play[PackT, SetupT]], Wording | None]
    briefing: Callable[[Play[PackT, SetupT]], Sequence[Panel]]
    result: Callable[[Play[PackT, SetupT]], Conclusion]
    # Without a board, the ending follows straight on the preparation.
    board: Callable[[Play[PackT, SetupT]], Board] | None = None
    # What only the printed briefing has: a checklist of the rounds, a packing list.
    paper: Callable[[Play[PackT, SetupT]], Sequence[Panel]] = _nothing
    # What the GM needs besides the winner, to be filled in on paper. An `open` line is ticked.
    blanks: Callable[[Play[PackT, SetupT]], Sequence[Line]] = _nothing
    # The pack's tables and topics are in the look-up anyway.
    articles: Callable[[PackT, Play[PackT, SetupT] | None], Sequence[Article]] = _nothing
    # The same for its campaign, given the figures and the articles in `data/season/`.
    season_articles: Callable[[PackT, _Data, _Data], Sequence[Article]] | None = None
    # For readings that a switch chooses between: whether each one holds.
    reading_labels: Callable[[Play[PackT, SetupT] | None], Mapping[str, Wording]] = lambda _: {}
    # Ids of the tables and topics that bear on this battle.
    applying: Callable[[Play[PackT, SetupT]], Sequence[str]] = _nothing
    # Exact odds beyond the tables': as JSON with fractions for values, and as panels.
    odds: Callable[[Play[PackT, SetupT]], tuple[Mapping[str, object], Sequence[Panel]]] | None = (
        None
    )

    # For the GM's report. The names of the pack's parts and figures, and of the set-up's keys
    # that a page may leave out.
    names: Mapping[str, Wording] = field(default_factory=dict)
    # By part of the pack, the entries that bore on a finished battle. A part that is left out
    # bears as a whole.
    in_play: Callable[[Play[PackT, SetupT]], Mapping[str, Collection[str]]] = lambda _: {}
    carried: Callable[[Play[PackT, SetupT]], Sequence[Carried]] = _nothing
    # What a finished battle means for the campaign, beyond its summary.
    consequences: Callable[[Play[PackT, SetupT]], Iterable[Wording]] = _nothing
    # Why nobody can claim a territory, given as in a set-up.
    unclaimable: Callable[[PackT, Mapping[str, object]], Wording | None] = lambda *_: None


AnySystem: TypeAlias = System[Any, Any]
AnyPlay: TypeAlias = Play[Any, Any]


@frozen
class Rules:
    """A system with the pack that one battle is played by."""

    system: AnySystem
    pack: Pack
    # The house tables that went into the pack. Only `rulebooks` reads them.
    house: Sequence[Any] = field(default=(), compare=False, repr=False)

    def read_setup(self, raw: object) -> Setup:
        setup: Setup = self.system.setup_model.read(raw, self.pack)
        return setup
