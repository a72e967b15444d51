"""What has become of one territory in a round: a result from paper, a forfeit, a claim."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Number
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.fields import control
from battle_assistant.presenters.mighty_realms.bulletins import attack_words
from battle_assistant.presenters.mighty_realms.choosing import NOTHING, Pick, pick, place_picks
from battle_assistant.presenters.mighty_realms.screen import (
    CARD_WIDTH,
    RoundScreen,
    entry,
    main_button,
    numbered,
)
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.season.battles import Loot
from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.claims import is_besieged
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.offers import claim_offers
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.systems.mighty_realms.season.sheets import territory_words
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_LOOT_STEP = 10
_LOOT_PRESETS = (0, 50, 100, 150)


def attacks_on(reckoning: RealmsReckoning, place: str) -> list[Attack]:
    return [one for one in reckoning.attacks if one.territory.name == place]


def outcome_words(reckoning: RealmsReckoning, place: str) -> Wording:
    """For a list."""
    outcome, attacks = reckoning.entries.outcomes.get(place), attacks_on(reckoning, place)
    spot = Spot(reckoning.number, "outcomes", place)
    if problems := [one for one in reckoning.findings_at(spot) if one.is_problem]:
        return problems[0].fault.message
    if outcome and outcome.owner:
        return Phrase("The GM gives {place} to {player}.", place=place, player=outcome.owner)
    if len(attacks) != 1:
        return Phrase("It keeps its owner")
    attacker, defender = attacks[0].attacker.player, attacks[0].defender
    if not defender:
        return Phrase("{player} takes {place} unopposed.", player=attacker, place=place)
    if not (outcome and outcome.winner):
        return Phrase("The battle for {place} was not played.", place=place)
    winner = attacker if outcome.winner == "attacker" else defender.player
    won = Phrase("Draw") if outcome.winner == "draw" else Phrase("{player} wins", player=winner)
    if outcome.winner == "defender" and outcome.complete_victory:
        won = Phrase("Complete victory for {player}", player=winner)
    return Joined([won, outcome.claim and Phrase("gains {place}", place=outcome.claim)])


class OutcomeEditor(RoundScreen, kind="outcome"):
    def __init__(self, editing: Editing, number: int, territory: str) -> None:
        super().__init__(editing, number, territory)
        self._place, self._spot = territory, Spot(number, "outcomes", territory)

    @property
    def is_there(self) -> bool:
        return super().is_there and self._place in self.reckoning.before.territories

    @property
    def _outcome(self) -> RealmsOutcome:
        return self.reckoning.entries.outcomes.get(self._place, RealmsOutcome())

    @property
    def _words(self) -> Wording:
        return Phrase("The outcome at {place}", place=self._place)

    def content(self) -> Page:
        reckoning, outcome = self.reckoning, self._outcome
        attacks = attacks_on(reckoning, self._place)
        body: list[Part] = [
            Text(f"attack-{at}", say(attack_words(one)), "label") for at, one in enumerate(attacks)
        ]
        bar, findings = [self.done_button()], reckoning.findings_at(self._spot)
        if len(attacks) == 1 and attacks[0].defender and not outcome.owner:
            body += self._battle(attacks[0])
            if outcome.proposed_claim and not outcome.claim:
                bar = self._claim_bar(outcome.proposed_claim)
        else:
            body += self._owners(attacks)
        asked_here = ("missing-outcome", "two-attackers")
        body += self.remarks_on("outcome", [o for o in findings if o.fault.kind not in asked_here])
        if self._place in reckoning.entries.outcomes and not outcome.check_code:
            remove = partial(self.put, self._spot, None, self._words)
            bar.insert(0, Button("remove", _("Take out"), remove, key="x", icon="delete"))
        title = territory_words(self.rules, reckoning.before.territories[self._place])
        return Page(say(title), body=body, bar=bar)

    def _battle(self, battle: Attack) -> Iterator[Part]:
        outcome = self._outcome
        yield numbered("verdicts", [*self._verdicts(battle)], 30)
        if not outcome.is_decided:
            return
        if outcome.claim or (outcome.winner == "defender" and outcome.complete_victory):
            yield Button(
                "claim",
                _("Territory gained"),
                partial(self._choose_claim, battle),
                key="g",
                kind="option",
                value=say(outcome.claim or _("choose…")),
                needs_attention=not outcome.claim,
                arrow="down",
            )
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
        attacker, defender = battle.players
        now, payout = self._outcome, self.rules.pack.forfeit_payout
        is_complete = now.winner == "defender" and now.complete_victory

        def verdict(
            name: str, label: str, detail: str, outcome: RealmsOutcome, **more: Any
        ) -> Button:
            chosen = (now.winner, now.ending, is_complete) == (
                outcome.winner,
                outcome.ending,
                outcome.complete_victory,
            )
            intent = (lambda: None) if chosen else partial(self._decide, battle, outcome)
            return entry(name, label, detail, intent, chosen=chosen, **more)

        stays = _("It keeps its owner")
        yield verdict(
            "attacker",
            _("{player} wins", player=attacker),
            _("The territory is conquered"),
            RealmsOutcome(winner="attacker"),
            icon="attacker",
            side="attacker",
        )
        held = RealmsOutcome(winner="defender")
        label = _("{player} wins", player=defender)
        yield verdict("defender", label, stays, held, icon="defender", side="defender")
        if is_complete or not is_besieged(self.rules, battle.territory):
            yield verdict(
                "complete",
                _("Complete victory for {player}", player=defender),
                _("It may bring a territory of the attacker's"),
                RealmsOutcome(winner="defender", complete_victory=True),
                icon="victory",
                side="defender",
            )
        yield verdict("draw", _("Draw"), stays, RealmsOutcome(winner="draw"), icon="draw")
        yield verdict(
            "absent",
            _("{player} had no time to play", player=defender),
            _("{player} gets {amount} RP", player=attacker, amount=payout),
            RealmsOutcome(ending="defender-absent"),
            icon="absent",
        )
        unplayed = RealmsOutcome(ending="not-played")
        yield verdict("not-played", _("Not played"), stays, unplayed, icon="not-played")

    async def _decide(self, battle: Attack, outcome: RealmsOutcome) -> None:
        # A forfeit's payout is no loot, and an unplayed battle has none.
        loot = self._outcome.resource_points if outcome.winner and self._outcome.winner else Loot()
        self.put(self._spot, outcome.model_copy(update={"resource_points": loot}), self._words)
        if outcome.ending:
            self.close()  # Nothing else is to be said of a battle that was not played.
        elif outcome.complete_victory and claim_offers(self.rules, self.reckoning, battle):
            await self._choose_claim(battle)

    def _loot(self, players: Sequence[str]) -> Iterator[Part]:
        for side, player in zip(SIDES, players, strict=True):
            label = Phrase("{player}'s loot in RP", player=player)
            field = Number(f"loot-{side}", label, step=_LOOT_STEP, presets=_LOOT_PRESETS, side=side)
            value = getattr(self._outcome.resource_points, side) or 0
            yield control(self.app, field, value, partial(self._set_loot, side))

    def _set_loot(self, side: str, amount: int) -> None:
        if amount != (getattr(self._outcome.resource_points, side) or 0):
            loot = self._outcome.resource_points.model_copy(update={side: amount or None})
            changes = {"resource_points": loot, "check_code": ""}
            self.put(self._spot, self._outcome.model_copy(update=changes), self._words)

    def _claim_bar(self, claim: str) -> list[Button]:
        return [
            Button("drop", _("Turn the claim down"), partial(self._claim, None), key="d"),
            main_button(_("Confirm {place}", place=claim), partial(self._claim, claim)),
        ]

    async def _choose_claim(self, battle: Attack) -> None:
        offers = claim_offers(self.rules, self.reckoning, battle)
        picks = [*place_picks(self.rules, self.reckoning.before, offers), Pick(NOTHING, _("none"))]
        title = _("Which territory next to {place}?", place=self._place)
        if (chosen := await pick(self.app, title, picks)) is not None:
            await self._claim(chosen or None)

    async def _claim(self, claim: str | None) -> None:
        changes = {"claim": claim, "proposed_claim": None, "allowed": ""}
        await self.put_checked(self._spot, self._outcome.model_copy(update=changes), self._words)

    def _owners(self, attacks: Sequence[Attack]) -> Iterator[Part]:
        """Where several attack, one of them. Anywhere else, naming an owner is an exception."""
        outcome, world = self._outcome, self.reckoning.before
        is_contested = len(attacks) > 1
        holder = world.territories[self._place].owner
        players = [one.attacker.player for one in attacks]
        if not is_contested:
            players = [one.player for one in world.in_play]
        yield Text("question", _("Who holds it after this round?"), "question")
        buttons = [
            Button(f"owner-{at}", say(one), partial(self._award, one), chosen=one == outcome.owner)
            for at, one in enumerate(players, start=1)
            if one != holder or attacks
        ]
        if is_contested:
            reason = _("It keeps its owner")
            stays = partial(self.put, self._spot, RealmsOutcome(allowed=reason), self._words)
            chosen = bool(outcome.allowed and not outcome.owner)
            buttons.append(Button("owner-none", reason, stays, chosen=chosen))
        yield numbered("owners", buttons, 20)
        if is_contested:
            yield Text("loot-advice", _("Enter any loot as an adjustment."), "aside")

    async def _award(self, player: str) -> None:
        await self.put_checked(self._spot, RealmsOutcome(owner=player), self._words)
