"""How one battle of a season has ended: a result from paper, a forfeit, a claim."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.questions import Number
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import loot_for_new_winner
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.mighty_realms.on_the_map import choose_place
from battle_assistant.presenters.mighty_realms.screen import RoundScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import (
    CARD_WIDTH,
    chooser,
    entry,
    main_button,
    numbered,
    remove_button,
)
from battle_assistant.season.battles import BattleId, Loot, battle_key
from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.claims import is_besieged
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.fronts import Engagement
from battle_assistant.systems.mighty_realms.season.offers import claim_offers
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.systems.mighty_realms.season.sheets import territory_words
from battle_assistant.systems.mighty_realms.season.telling import attack_words
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_LOOT_STEP = 10
_LOOT_PRESETS = (0, 50, 100, 150)


def outcome_words(reckoning: RealmsReckoning, battle: Engagement) -> Wording:
    """How a battle has ended, or what keeps that from counting, for a list."""
    if not (outcome := battle.outcome):
        if battle in reckoning.called_off:
            return Phrase("Not played")
        # Where several attack, the title names the players.
        is_alone = sum(one.territory == battle.attack.territory for one in reckoning.attacks) == 1
        return Joined(battle.attack.players, " – ") if is_alone else Phrase("no outcome")
    spot = Spot(reckoning.number, "outcomes", battle.id.territory, battle.position)
    if problems := [one for one in reckoning.findings_at(spot) if one.is_problem]:
        return problems[0].fault.message
    gain = outcome.claim and Phrase("gains {place}", place=outcome.claim)
    return Joined([outcome.told(battle.id), gain])


class OutcomeEditor(RoundScreen, kind="outcome"):
    def __init__(
        self, editing: Editing, number: int, attacker: str, defender: str, territory: str
    ) -> None:
        super().__init__(editing, number, attacker, defender, territory)
        self._key, self._place = battle_key(attacker, defender, territory), territory

    @classmethod
    def of(cls, editing: Editing, battle: BattleId) -> Self:
        return cls(editing, battle.round or 0, battle.attacker, battle.defender, battle.territory)

    @property
    def is_there(self) -> bool:
        return super().is_there and any(o.id.key == self._key for o in self.reckoning.engagements)

    @property
    def _battle(self) -> Engagement:
        return next(one for one in self.reckoning.engagements if one.id.key == self._key)

    @property
    def _outcome(self) -> RealmsOutcome:
        return self._battle.entry or RealmsOutcome()

    @property
    def _spot(self) -> Spot:
        return Spot(self.number, "outcomes", self._place, self._battle.position)

    @property
    def _words(self) -> Wording:
        return Phrase("The outcome at {place}", place=self._place)

    def content(self) -> Page:
        battle, outcome = self._battle, self._outcome
        findings = self.reckoning.findings_at(self._spot) if battle.outcome else []
        body = [
            Text("attack", say(attack_words(battle.attack)), "label"),
            *self._questions(battle.attack),
            *self.remarks_on("outcome", findings),
        ]
        bar = self._claim_bar(outcome.open_claim) if outcome.open_claim else [self.done_button()]
        if battle.outcome:
            bar.insert(0, remove_button(_("Take out"), partial(self._record, None)))
        elif battle.is_deciding:
            bar.insert(0, remove_button(_("Call it off"), self._call_off))
        return Page(say(territory_words(self.rules, battle.attack.territory)), body=body, bar=bar)

    async def _record(self, outcome: RealmsOutcome | None) -> None:
        await self.editing.record(self._battle.id, outcome, self._words)

    async def _call_off(self) -> None:
        await self.put(self._spot, None, self._words)
        self.close()

    def _questions(self, battle: Attack) -> Iterator[Part]:
        outcome = self._outcome
        yield numbered("verdicts", [*self._verdicts(battle)], 30)
        if not outcome.is_decided:
            return
        if outcome.claim or (outcome.winner == "defender" and outcome.complete_victory):
            label, claim = _("Territory gained"), outcome.claim or _("choose…")
            choose = self._choose_claim
            yield chooser("claim", label, claim, choose, key="g", needs_attention=not outcome.claim)
        if outcome.winner:
            yield Group("loot", [*self._loot(battle.players)], "tiles", CARD_WIDTH)
        source = _("Entered by the GM.")
        if outcome.check_code:
            source = _(
                "From the checked result {code}. A change here makes it your own entry.",
                code=outcome.check_code,
            )
        yield Text("source", source, "aside")

    def _verdicts(self, battle: Attack) -> Iterator[Button]:
        attacker = battle.attacker.player
        stays, taken = _("It keeps its owner"), _("The territory is conquered")
        # Where several attack, no single battle says who gets it.
        if sum(one.territory.name == self._place for one in self.reckoning.attacks) > 1:
            stays = taken = ""
        yield self._verdict("attacker", taken, "attacker", winner="attacker")
        yield self._verdict("defender", stays, "defender", winner="defender")
        if self._outcome.complete_victory or not is_besieged(self.rules, battle.territory):
            claim = _("It may bring a territory of the attacker's")
            won = self._verdict(
                "complete", claim, "defender", winner="defender", complete_victory=True
            )
            yield replace(won, icon="victory")
        yield self._verdict("draw", stays, winner="draw")
        raids = _(
            "{player} gets {amount} RP", player=attacker, amount=self.rules.pack.forfeit_payout
        )
        yield self._verdict("absent", raids, ending="defender-absent")
        yield self._verdict("not-played", stays, ending="not-played")

    def _verdict(self, name: str, detail: str, side: Side | None = None, **how: object) -> Button:
        outcome, battle = RealmsOutcome.read(how), self._battle
        label = outcome.told(battle.id)
        chosen = self._outcome.is_decided and self._outcome.told(battle.id) == label
        intent = (lambda: None) if chosen else partial(self._decide, battle.attack, outcome)
        return entry(name, label, detail, intent, chosen=chosen, icon=name, side=side)

    async def _decide(self, battle: Attack, outcome: RealmsOutcome) -> None:
        before, loot = self._outcome, Loot()
        # A forfeit's payout is no loot, and an unplayed battle has none.
        if outcome.winner and outcome.winner == before.winner:
            loot = before.resource_points
        elif outcome.winner and before.winner:
            asked = await loot_for_new_winner(self.app, self._battle.id, before.resource_points)
            if asked is None:
                return
            loot = asked
        await self._record(outcome.model_copy(update={"resource_points": loot}))
        if outcome.ending:
            self.close()  # Nothing else is to be said of a battle that was not played.
            return
        claims = (
            claim_offers(self.rules, self.reckoning, battle) if outcome.complete_victory else ()
        )
        if any(one.is_open for one in claims):
            await self._choose_claim()

    def _loot(self, players: Sequence[str]) -> Iterator[Part]:
        for side, player in zip(SIDES, players, strict=True):
            label = Phrase("{player}'s loot in RP", player=player)
            field = Number(f"loot-{side}", label, step=_LOOT_STEP, presets=_LOOT_PRESETS, side=side)
            value = self._outcome.resource_points.of(side)
            yield control(self.app, field, value, partial(self._set_loot, side))

    async def _set_loot(self, side: Side, amount: int) -> None:
        if amount != self._outcome.resource_points.of(side):
            loot = self._outcome.resource_points.model_copy(update={side: amount or None})
            changes = {"resource_points": loot, "check_code": ""}
            await self._record(self._outcome.model_copy(update=changes))

    def _claim_bar(self, claim: str) -> list[Button]:
        return [
            Button("drop", _("Turn the claim down"), partial(self._claim, None), key="d"),
            main_button(_("Confirm {place}", place=claim), partial(self._claim, claim)),
        ]

    async def ask_for_claim(self) -> str | None:
        offers = claim_offers(self.rules, self.reckoning, self._battle.attack)
        title = _("Which territory next to {place}?", place=self._place)
        return await choose_place(self, title, self.reckoning.before, offers, or_none=True)

    async def _choose_claim(self) -> None:
        if (chosen := await self.ask_for_claim()) is not None:
            await self._claim(chosen or None)

    async def _claim(self, claim: str | None) -> None:
        changes = {"claim": claim, "proposed_claim": None, "allowed": ""}
        await self.put_checked(self._spot, self._outcome.model_copy(update=changes), self._words)
