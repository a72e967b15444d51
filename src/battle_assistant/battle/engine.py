"""The one way a battle moves on, whoever answers: the screen, a battle file or the GM's check."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from battle_assistant.battle.board import Board
from battle_assistant.battle.events import ENDING, PREPARATION, SUMMARY, Event, Move
from battle_assistant.battle.keys import procedure_of
from battle_assistant.battle.play import Asked, Play, Unanswered, Upshot
from battle_assistant.battle.questions import Question
from battle_assistant.battle.state import State
from battle_assistant.battle.system import AnyPlay, Rules, Setup
from battle_assistant.spelling import quoted, read_line
from battle_assistant.wording import Phrase, Refusal, Wording

LONGEST_REASON = 200


class Battle:
    """A battle at one moment. A move gives a new one and leaves this one as it is."""

    def __init__(
        self,
        rules: Rules,
        state: State,
        setup: Setup | None = None,
        prepared: AnyPlay | None = None,
    ) -> None:
        """`prepared` is an earlier run of the preparation that still holds."""
        self.rules = rules
        self.state = state
        self.setup = setup or rules.read_setup(state.setup)
        # What running the rules added to the state that was handed in.
        self.derived: list[Event] = []
        self._looked_at: dict[str, AnyPlay] = {}
        self.preparation = (
            replace(prepared, state=state, events=[]) if prepared else self._run(PREPARATION)
        )
        self.current = self._run_open_procedures()

    @classmethod
    def begin(cls, rules: Rules, setup: object) -> tuple["Battle", list[Event]]:
        checked = rules.read_setup(setup)
        event = _setup_event(checked)
        battle = cls(rules, State(setup=event.value), checked)
        return battle, [event, *battle.derived]

    def _run(self, call: str) -> AnyPlay:
        play = self._played(call, self.state)
        self.derived += play.events
        return play

    def _played(self, call: str, state: State) -> AnyPlay:
        system = self.rules.system
        procedures = {**system.actions, PREPARATION: system.prepare, ENDING: system.end}
        play = Play(self.rules.pack, self.setup, state, call)
        if call == ENDING and self._ending_waits:
            return play
        try:
            procedures[procedure_of(call)](play)
        except Unanswered as stop:
            play.pending = stop.question
        return play

    def _record(self, event: Event) -> None:
        self.state.apply(event)
        self.derived.append(event)

    @property
    def _ending_waits(self) -> bool:
        """Without rounds a battle is one straight line, and its ending builds on all before it."""
        return self.rules.system.board is None and self.preparation.pending is not None

    @property
    def can_end(self) -> bool:
        """Whether the players may start the ending now."""
        return not (self.ending_began or self._ending_waits)

    def _run_open_procedures(self) -> AnyPlay:
        if self._ending_waits:
            return self.preparation
        if self.rules.system.board is None and not self.ending_began:
            self._record(Event(kind="began", key=ENDING))
        while self.state.running:
            call = self.state.running[-1]
            play = self.preparation if call == PREPARATION else self._run(call)
            if play.pending:
                return play
            for key, value in play.marks.items():
                self._record(Event(kind="marked", key=key, value=value))
            self._record(Event(kind="finished", key=play.call))
        return self.preparation

    @property
    def ending_began(self) -> bool:
        return ENDING in self.state.running or ENDING in self.state.finished

    @property
    def summary(self) -> dict[str, Any] | None:
        return self.state.summary

    @property
    def question(self) -> Question[Any] | None:
        """What the battle waits for. None during the rounds and after the ending."""
        if self.current is self.preparation and self.summary is not None:
            return None
        return self.current.pending

    @property
    def offers(self) -> list[Asked]:
        """The questions on the way that did not wait, and have no answer."""
        trail = (entry for play in self._offering for entry in play.trail)
        asked = (entry for entry in trail if isinstance(entry, Asked))
        return [entry for entry in asked if entry.question.key not in self.state.answers]

    @cached_property
    def _offering(self) -> list[AnyPlay]:
        """An ending can pass an offer and finish in the same run."""
        ended = [self.look_back(ENDING)] if ENDING in self.state.finished else []
        return [self.current, *ended]

    @cached_property
    def board(self) -> Board | None:
        draw_board = self.rules.system.board
        if draw_board is None or self.question or self.summary is not None:
            return None
        return draw_board(self.preparation)

    def marked(self, tracker: Question[Any]) -> Any:
        return self.state.marks.get(tracker.key, tracker.fallback())

    def look_back(self, call: str) -> AnyPlay:
        """The run of any procedure that has begun, for showing what it found."""
        for play in (self.preparation, self.current):
            if play.call == call:
                return play
        if call not in self._looked_at:
            self._looked_at[call] = self._played(call, self.state.copy())
        return self._looked_at[call]

    def after(self, move: Move) -> tuple["Battle", list[Event]]:
        """The battle after a move and the events that lead there, or a Refusal.

        A change to something earlier is made in place, which keeps later answers by their keys.
        Stored logs depend on exactly that. `LoggedBattle` restarts the battle instead.
        """
        setup = self.setup
        match move.kind:
            case "restart":
                setup = self.rules.read_setup(move.value)
                events = [Event(kind="restarted"), _setup_event(setup)]
            case "set-up":
                setup = self.rules.read_setup(move.value)
                events = [_setup_event(setup)]
                if _without_labels(setup) != _without_labels(self.setup):
                    events += self._reopen(self.preparation, 0)
            case "answer":
                events = self._answer(move)
            case "rule":
                events = self._rule(move)
            case "act":
                events = self._act(move.key)
            case "mark":
                events = self._mark(move)
            case "undo":
                raise Refusal(Phrase("There is nothing to undo."))
        state = self.state.copy()
        for event in events:
            state.apply(event)
        # The preparation reads no tracker or action, and running it is most of a tap's cost.
        still_holds = move.kind in ("mark", "act") and self.preparation.pending is None
        battle = Battle(self.rules, state, setup, self.preparation if still_holds else None)
        return battle, [*events, *battle.derived]

    def is_reopened_by(self, move: Move) -> bool:
        """Whether the move changes something that the battle has already passed."""
        if move.kind == "set-up":
            return _without_labels(self.rules.read_setup(move.value)) != _without_labels(self.setup)
        is_awaited = self.question is not None and self.question.key == move.key
        return move.kind == "rule" or (move.kind == "answer" and not is_awaited)

    def addressed_by(self, move: Move) -> tuple[str, Question[Any]]:
        """The procedure and the question of a correction or a table ruling."""
        play, position = self._located(move)
        return play.call, play.trail[position].question

    def _located(self, move: Move) -> tuple[AnyPlay, int]:
        if move.kind == "answer":
            play = self._asking(move.key)
            return play, _position(play, Asked, move.key)
        outcome = self.state.outcomes.get(move.key)
        play = self.look_back(outcome.procedure) if outcome else self.preparation
        return play, _position(play, Upshot, move.key)

    def doubt_about(self, key: str, value: object) -> Wording | None:
        """Why an answer or a tracker's value cannot be true yet. The players may insist."""
        question = (self.board and self.board.tracker(key)) or self.question_for(key)
        return question.doubt(question.read(value)) if question and question.doubt else None

    def question_for(self, key: str) -> Question[Any] | None:
        """The pending question, one on offer, or one that has been answered."""
        if self.question and self.question.key == key:
            return self.question
        asked = (entry.question for entry in self._asking(key).trail if isinstance(entry, Asked))
        return next((question for question in asked if question.key == key), None)

    def _asking(self, key: str) -> AnyPlay:
        given = self.state.answers.get(key)
        plays = [self.look_back(given.procedure)] if given else self._offering
        asking = (play for play in plays if any(one.question.key == key for one in play.trail))
        return next(asking, self.current)

    def _answer(self, move: Move) -> list[Event]:
        if self.question and self.question.key == move.key:
            play, question, earlier = self.current, self.question, []
        else:
            play, position = self._located(move)
            question, earlier = play.trail[position].question, self._reopen(play, position)
        answered = Event(
            kind="answered",
            key=move.key,
            value=question.read(move.value),
            procedure=play.call,
            source=move.source,
            sealed_until=question.sealed_until,
        )
        return [*earlier, answered]

    def _rule(self, move: Move) -> list[Event]:
        play, position = self._located(move)
        value = play.trail[position].question.read(move.value)
        reason = read_line(move.reason, LONGEST_REASON)
        if not reason:
            raise Refusal(Phrase("A table ruling needs a reason for the GM."))
        ruled = Event(kind="ruled", key=move.key, value=value, reason=reason, procedure=play.call)
        return [ruled, *self._reopen(play, position)]

    def _reopen(self, play: AnyPlay, position: int) -> list[Event]:
        """Set aside all that follows from a changed entry, so that the rules derive it anew."""
        events = self._set_aside(play.trail[position:])
        if self.ending_began and play.call != ENDING:
            events += self._set_aside(self.look_back(ENDING).trail)
        if self.ending_began:
            events += [Event(kind="withdrawn", key=SUMMARY), Event(kind="began", key=ENDING)]
        if play.call not in (PREPARATION, ENDING):
            events.append(Event(kind="began", key=play.call))
        # A question that the change opens in a whole preparation comes before anything later.
        was_whole = not self.preparation.pending or PREPARATION in self.state.running
        if play.call == PREPARATION and was_whole and (self.ending_began or self.state.running):
            events.append(Event(kind="began", key=PREPARATION))
        return events

    def _set_aside(self, entries: Sequence[Asked | Upshot]) -> list[Event]:
        answers = self.state.answers
        return [
            Event(kind="shelved" if isinstance(one, Asked) else "withdrawn", key=one.question.key)
            for one in entries
            if (one.on_record if isinstance(one, Upshot) else one.question.key in answers)
        ]

    def _act(self, call: str) -> list[Event]:
        is_open = self.can_end if call == ENDING else bool(self.board and self.board.action(call))
        if not is_open or call in self.state.finished:
            raise _not_open(call)
        # An action left half done must not come back after the ending.
        dropped = [Event(kind="finished", key=other) for other in self.state.running]
        return [*dropped, Event(kind="began", key=call)]

    def _mark(self, move: Move) -> list[Event]:
        tracker = self.board.tracker(move.key) if self.board else None
        if tracker is None:
            raise _not_open(move.key)
        return [Event(kind="marked", key=move.key, value=tracker.read(move.value))]


def _setup_event(setup: Setup) -> Event:
    # Defaults are written out, so that a later change of one leaves this battle alone.
    return Event(kind="set-up", value=setup.model_dump(mode="json", exclude_none=True))


def _without_labels(setup: Setup) -> dict[str, object]:
    """Naming the territory or the campaign later changes nothing about the battle."""
    return setup.model_dump(exclude={"campaign": True, "round": True, "territory": {"name"}})


def _position(play: AnyPlay, kind: type[Asked] | type[Upshot], key: str) -> int:
    for position, entry in enumerate(play.trail):
        if isinstance(entry, kind) and entry.question.key == key:
            return position
    raise _not_open(key)


def _not_open(key: str) -> Refusal:
    return Refusal(Phrase("{key} is not open at this point of the battle.", key=quoted(key)))
