"""What a kind of campaign gives the core, and the course that a chronicle takes by it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from battle_assistant.battle.model import Model
from battle_assistant.battle.panels import Panel
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import Outcome
from battle_assistant.season.chronicle import ChronicleT, Round
from battle_assistant.season.findings import Finding
from battle_assistant.season.reckoning import AnyReckoning, RoundRules, WorldT
from battle_assistant.season.turns import TurnRules
from battle_assistant.wording import Phrase, Refusal, Wording

ReckoningT = TypeVar("ReckoningT", bound=AnyReckoning)
# Each figure's label and value, by whose it is and what it counts.
Facts: TypeAlias = Mapping[tuple[str, str], tuple[Wording, Wording]]


@frozen(kw_only=True)
class SeasonRules(Generic[ChronicleT, WorldT, ReckoningT]):
    """One kind of campaign. Everything above knows campaigns only through this.

    A world is how the campaign stands between two rounds. No function here refuses an entry:
    whatever is wrong with one is a finding.
    """

    # The GM's own screens for it are in the presenters' package of this name.
    id: str
    name: Wording
    purpose: Wording
    chronicle_model: type[ChronicleT]
    outcome_model: type[Outcome]
    # For `data/season/<system>.yaml`, which house tables can change under `season`.
    figures_model: type[Model] | None = None
    # False if the GM keeps the map elsewhere. Any two players may then hand in a result.
    keeps_the_map: bool = True
    # False for one that decides who fights whom, but has no map to draw.
    has_map: bool = True

    open: Callable[[RoundRules, ChronicleT], WorldT]
    check_opening: Callable[[RoundRules, ChronicleT], Sequence[Finding]] = lambda *_: ()
    reckon: Callable[[RoundRules, ChronicleT, WorldT, Any], ReckoningT]

    # Three views of a world: for the JSON and the text of `season`, and to tell what has changed.
    fields: Callable[["Course[ChronicleT, WorldT, ReckoningT]", WorldT], Mapping[str, object]]
    panels: Callable[["Course[ChronicleT, WorldT, ReckoningT]", WorldT], Sequence[Panel]]
    facts: Callable[["Course[ChronicleT, WorldT, ReckoningT]", WorldT], Facts]

    # Whether the rules have ended the campaign. The GM may also name its last round.
    is_over: Callable[[WorldT], bool] = lambda _: False

    # None if the players send nothing but results.
    turns: TurnRules | None = None


AnySeason: TypeAlias = SeasonRules[Any, Any, Any]


@frozen(eq=False)
class Course(Generic[ChronicleT, WorldT, ReckoningT]):
    """A campaign with every round worked out from the one before.

    A kind of campaign may keep a round open that lacks an outcome, although the chronicle has gone
    on. That round `is_held_up`, and is the last of the `rounds`.

    It equals only itself, so what is drawn from it can be cached at no cost.
    """

    season: AnySeason
    chronicle: ChronicleT
    # Those of the round with a number. Before the first they are its, and after the latest too.
    rules: Callable[[int], RoundRules]
    opening: WorldT
    rounds: Sequence[ReckoningT]

    @cached_property
    def opening_findings(self) -> Sequence[Finding]:
        return self.season.check_opening(self.rules(self.chronicle.first_round), self.chronicle)

    def round(self, number: int) -> ReckoningT:
        self.chronicle.round(number)
        if number > (reached := self.rounds[-1].number):
            raise Refusal(Phrase("Round {round} is not closed yet.", round=reached))
        return self.rounds[number - self.chronicle.first_round]

    @property
    def open_round(self) -> ReckoningT | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].is_closed else None

    @property
    def is_held_up(self) -> bool:
        return bool(self.open_round) and self.chronicle.is_closed(self.rounds[-1].number)

    @cached_property
    def worlds(self) -> dict[int | None, WorldT]:
        """The opening and the world after each closed round, by the round that led to it."""
        first = self.chronicle.first_round
        closed = {one.number: one.after for one in self.rounds if one.is_closed}
        return {first - 1 if first else None: self.opening} | closed

    @property
    def last_closed(self) -> int | None:
        return list(self.worlds)[-1]

    def world(self, after_round: int | None = None) -> WorldT:
        """The world after a closed round, by default after the last."""
        number = self.last_closed if after_round is None else after_round
        if number is not None and number not in self.worlds:
            self.chronicle.round(number)
            raise Refusal(Phrase("Round {round} is not closed yet.", round=number))
        return self.worlds[number]

    def shared_with(self, other: ChronicleT) -> list[ReckoningT]:
        """The rounds from the first on that come out the same in another chronicle."""
        if dict(other, rounds=()) != dict(self.chronicle, rounds=()):
            return []
        shared = []
        for one, entries in zip(self.rounds, other.rounds, strict=False):
            if (one.entries, one.is_closed) != (entries, other.is_closed(entries.round)):
                break
            shared.append(one)
        return shared

    def findings(self, up_to_round: int | None = None) -> list[Finding]:
        """Problems, warnings and what the GM has allowed."""
        found = [*self.opening_findings]
        for one in (o for o in self.rounds if up_to_round is None or o.number <= up_to_round):
            found += one.listed
            found += one.missing if self.is_held_up and not one.is_closed else ()
        return found

    @property
    def problems(self) -> list[Finding]:
        return [one for one in self.findings() if one.is_problem]

    @property
    def misfits(self) -> list[Finding]:
        """The problems, without the open round's questions to the GM."""
        asked = self.open_round.questions if self.open_round else ()
        return [one for one in self.problems if one not in asked]

    def is_over_after(self, number: int | None) -> bool:
        last, world = self.chronicle.last_round, self.worlds.get(number)
        is_decided = world is not None and self.season.is_over(world)
        return is_decided or (last is not None and number is not None and number >= last)


AnyCourse: TypeAlias = Course[Any, Any, Any]


def work_out(
    season: AnySeason,
    chronicle: ChronicleT,
    rules: Callable[[int], RoundRules],
    complete: Callable[[AnyReckoning], Round] | None = None,
    known: Sequence[AnyReckoning] = (),
) -> Course[ChronicleT, Any, Any]:
    """Works out the rounds after the `known`. `complete` may add entries once battles are set."""
    opening = known[0].before if known else season.open(rules(chronicle.first_round), chronicle)
    rounds, world = [*known], known[-1].after if known else opening
    for entries in chronicle.rounds[len(known) :]:
        played_by = rules(entries.round)
        reckoning = season.reckon(played_by, chronicle, world, entries)
        while complete and (completed := complete(reckoning)) != reckoning.entries:
            known_battles, was_cut_short = {o.id for o in reckoning.battles}, reckoning.is_cut_short
            reckoning = season.reckon(played_by, chronicle, world, completed)
            # One battle's outcome may bring about the next.
            if known_battles.issuperset(reckoning.awaited) and not was_cut_short:
                break
        rounds.append(reckoning)
        world = reckoning.after
        if not reckoning.is_closed:
            break
    if complete:
        every = (*(one.entries for one in rounds), *chronicle.rounds[len(rounds) :])
        chronicle = chronicle.model_copy(update={"rounds": every})
    return Course(season, chronicle, rules, opening, rounds)
