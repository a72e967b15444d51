"""The open battle, as a player with or without a renderer looks at it."""

from battle_assistant.presenters.battle.screen import BattleScreen


class Onlooker:
    def __init__(self, navigator):
        self._navigator = navigator

    @property
    def moves(self):
        return next(one for one in self._navigator.stack if isinstance(one, BattleScreen)).moves

    @property
    def session(self):
        return self.moves.session

    @property
    def battle(self):
        return self.session.battle

    @property
    def asked(self):
        return self.battle.question.key if self.battle.question else None
