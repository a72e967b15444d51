"""Set-ups that start a battle."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from battle_assistant.battle.system import Rules
from battle_assistant.presenters.battle.opening import start_battle
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.rule_systems import pick_rules
from battle_assistant.presenters.setup.wizard import SetupWizard
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.kept_campaign import rules_for_new_battle
from battle_assistant.text.language import say

# What the next battle of an evening most likely shares with this one.
_CARRIED_OVER = ("campaign", "round", "rulings.", "territory.walls")


class PairedBattle(SetupWizard):
    kind = "paired"

    async def finish(self, setup: object) -> None:
        await start_battle(self.app, self.draft.rules, setup)


class PairingGaps(PairedBattle):
    kind = "gaps"


class NewBattle(SetupWizard):
    """Its draft outlasts the app."""

    kind = "new"

    @classmethod
    def resumed(cls, app: Navigator, rules: Rules | None = None) -> Self:
        """From where the last unfinished set-up stopped."""
        rules = rules or rules_for_new_battle(app.preferences)
        nothing: dict[str, Any] = {}
        values = app.preferences.get(f"draft.{rules.system.id}", nothing)
        shared = app.preferences.get(f"campaign.shared.{rules.system.id}", nothing)
        step = values.get("page")
        return cls(app, SetupDraft(rules, values, shared), step if isinstance(step, int) else 0)

    def own_tools(self) -> Sequence[Button]:
        name = say(self.draft.rules.pack.name)
        switch = Button("system", name, self._switch_system, key="s", icon="system", arrow="down")
        return [] if self.step else [switch]

    def keep(self) -> None:
        self._store({**self.draft.values, "page": self.step})

    def _store(self, values: Mapping[str, object]) -> None:
        self.app.preferences.set(f"draft.{self.draft.rules.system.id}", values)

    async def _switch_system(self) -> None:
        if rules := await pick_rules(self.app, self.draft.rules):
            self.app.preferences.set("system", rules.system.id)
            self.app.switch_to(NewBattle.resumed(self.app, rules))

    async def finish(self, setup: object) -> None:
        if await start_battle(self.app, self.draft.rules, setup):
            values = self.draft.values.items()
            self._store({key: value for key, value in values if key.startswith(_CARRIED_OVER)})
