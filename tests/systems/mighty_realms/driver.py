"""Plays a Mighty Realms battle move by move. Ute attacks Jan; Ole and Mia are their allies."""

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import Move, Step
from battle_assistant.battle.history import History
from battle_assistant.battle.logged import LoggedBattle
from battle_assistant.battle.panels import Fortress, Notes, Schematic
from battle_assistant.battle.rolls import Roll, RollOff
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.text.language import say

RULES = shipped_rules("mighty-realms")
PACK, SYSTEM = RULES.pack, RULES.system

OLE = {"player": "Ole", "faction": "skaven", "points": 500}
MIA = {"player": "Mia", "faction": "empire", "points": 500}

SCENARIO_DICE = {
    "will-of-the-gods": [1, 2],
    "supply-run": [2, 2],
    "patrol": [2, 3],
    "open-battle": [3, 4],
    "ambush": [4, 5],
    "rocky-road": [5, 5],
    "invasion": [5, 6],
}
FORCED_BY = {
    "village": "village",
    "city-siege": "city",
    "capital-siege": "capital",
    "fortress-siege": "fortress",
}
SCENARIOS = [*SCENARIO_DICE, *FORCED_BY]
SIEGES = ["city-siege", "capital-siege", "fortress-siege"]


def setup_of(territory="plains", attacker=(), defender=(), **more):
    return {
        "territory": territory,
        "attacker": {"player": "Ute", "faction": "beastmen", "points": 2000, **dict(attacker)},
        "defender": {"player": "Jan", "faction": "dwarfs", "points": 2000, **dict(defender)},
        **more,
    }


def faces_for(total):
    """Two dice with this total."""
    return [total // 2, total - total // 2]


def text_of(shown, language="en"):
    """Panels or lines as text, a line each."""
    return "\n".join(line for one in shown for line in _lines(one, language))


def _lines(one, language):
    if isinstance(one, Notes):
        return [line for inner in one.lines for line in _lines(inner, language)]
    if isinstance(one, Schematic):
        return [say(words, language) for words in (*(a.label for a in one.areas), *one.remarks)]
    if isinstance(one, Fortress):
        return [repr(section) for section in one.sections]
    if hasattr(one, "lines"):
        return [f"{say(line.name, language)}: {line.chance}" for line in one.lines]
    label = "" if one.label is None else f"{say(one.label, language)}: "
    return [label + say(one.text, language)]


class Game:
    """`play` answers with threes: Open Battle, a clear sky, calm winds and no artillery hit."""

    def __init__(self, territory="plains", attacker=(), defender=(), *, rules=RULES, **more):
        battle, events = Battle.begin(rules, setup_of(territory, attacker, defender, **more))
        self.logged = LoggedBattle(battle)
        self.history = History.of([Step(move=Move(kind="set-up"), events=tuple(events))])
        self.asked = []

    @classmethod
    def of(cls, scenario, attacker=(), defender=(), territory="plains", **more):
        game = cls(FORCED_BY.get(scenario, territory), attacker, defender, **more)
        return game if scenario in FORCED_BY else game.answer(SCENARIO_DICE[scenario])

    def move(self, kind, key="", value=None, **more):
        self.logged, steps = self.logged.tap(Move(kind=kind, key=key, value=value, **more))
        for step in steps:
            self.history.add(step)
        return self

    def answer(self, *values):
        """Answers to the next questions, one each."""
        for value in values:
            self.asked.append(self.key)
            self.move("answer", self.key, value)
        return self

    def play(self, answers=(), *, until=None):
        """Up to the question `until`, or until nothing is asked. All `answers` must come up."""
        answers = dict(answers)
        while self.question and self.key != until:
            self.answer(answers.pop(self.key) if self.key in answers else self._usual())
        assert (self.key, answers) == (until, {})
        return self

    def _usual(self):
        if isinstance(self.question, RollOff):
            return [6, 1]
        if isinstance(self.question, Roll):
            return [die.faces[2] for die in self.question.dice]
        return self.question.fallback()

    def correct(self, key, value):
        return self.move("answer", key, value)

    def rule(self, key, value):
        return self.move("rule", key, value, reason="agreed")

    def mark(self, key, value=True):
        return self.move("mark", key, value)

    def act(self, call, *values):
        return self.move("act", call).answer(*values)

    def go_to(self, number, side):
        second = side != self.outcome("first_turn")
        return self.mark("turn", 2 * (number - 1) + second)

    def end(self, ending="played-out", facts=None, **answers):
        """The summary."""
        self.act("ending", ending).play(answers | ({} if facts is None else {"facts": facts}))
        return self.battle.summary

    def outcome(self, key):
        return self.battle.state.outcome(key)

    @property
    def battle(self):
        return self.logged.battle

    @property
    def question(self):
        return self.battle.question

    @property
    def key(self):
        return self.question and self.question.key

    @property
    def options(self):
        return [option.id for option in self.question.options if not option.locked]

    @property
    def preparation(self):
        return self.battle.preparation

    @property
    def board(self):
        return self.battle.board

    @property
    def due(self):
        return [action.call for action in self.board.due]

    @property
    def on_demand(self):
        return [action.call for action in self.board.on_demand]

    @property
    def conditions(self):
        return text_of(self.board.conditions)

    @property
    def magic(self):
        """As "All rules" says it, with every source."""
        return text_of(self.board.all_rules())

    @property
    def standing(self):
        return say(self.board.standing, "en")

    @property
    def sections(self):
        fortress = next(
            one for one in SYSTEM.briefing(self.preparation) if isinstance(one, Fortress)
        )
        return {section.id: section for section in fortress.sections}

    @property
    def breached(self):
        return {key for key, section in self.sections.items() if section.breached}

    def briefing(self, title=None):
        panels = SYSTEM.briefing(self.preparation)
        return text_of(one for one in panels if title in (None, say(one.title or "", "en")))

    def paper(self):
        return text_of(SYSTEM.paper(self.preparation))
