"""One territory in one round: its battles, who fights whom for it, and who holds it after."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.mighty_realms.outcomes import OutcomeEditor, outcome_words
from battle_assistant.presenters.mighty_realms.screen import NamedScreen, RoundScreen
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import CARD_WIDTH, entry, numbered
from battle_assistant.season.findings import Finding, Spot
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from battle_assistant.systems.mighty_realms.season.fronts import Front
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.systems.mighty_realms.season.sheets import territory_words
from battle_assistant.systems.mighty_realms.season.telling import attack_words
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording, battle_title


def screen_for_outcome(editing: Editing, finding: Finding) -> RoundScreen:
    """The battle that a finding is about, or else its territory."""
    spot = finding.spot
    screen = FrontScreen(editing, spot.round or 0, spot.name or "")
    own = [one for one in screen.front.battles if one.position == spot.position]
    is_about_it = finding.fault.kind in ("claim", "missing-outcome") and len(own) == 1
    return OutcomeEditor.of(editing, own[0].id) if is_about_it else screen


def front_words(reckoning: RealmsReckoning, place: str) -> Wording:
    """What becomes of a territory, for a list."""
    if any((one.spot.name, one.spot.position) == (place, None) for one in reckoning.questions):
        return Phrase("A decision is yours")
    taken = (one.gainer for one in reckoning.spoils.transfers if one.territory == place)
    if player := next(taken, None):
        return Phrase("{player} takes {place}.", player=player, place=place)
    battles = (one for front in reckoning.fronts if front.place == place for one in front.battles)
    is_decided = all(one.outcome for one in battles)
    return Phrase("It keeps its owner") if is_decided else Phrase("Not decided yet")


class FrontScreen(NamedScreen, kind="front"):
    def names(self) -> Collection[str]:
        return self.reckoning.before.territories

    @property
    def front(self) -> Front:
        own = (one for one in self.reckoning.fronts if one.place == self.name)
        return next(own, Front(self.name, (), ()))

    def _spot(self, position: int | None = None) -> Spot:
        """The spot of one of the territory's entries, by default of a new one."""
        at = len(self.front.entries) if position is None else position
        return Spot(self.number, "outcomes", self.name, at)

    @property
    def _words(self) -> Wording:
        return Phrase("The outcome at {place}", place=self.name)

    def content(self) -> Page:
        front = self.front
        body: list[Part] = [
            Text(f"attack-{at}", say(attack_words(one)), "label")
            for at, one in enumerate(front.attacks)
        ]
        battles = [
            entry(
                f"battle-{at}",
                battle_title(one.id.attacker, one.id.defender),
                outcome_words(self.reckoning, one),
                self.opener(OutcomeEditor.of, one.id),
                icon="yes" if one.outcome else "battle",
            )
            for at, one in enumerate(front.battles)
        ]
        body += [Group("battles", battles, "tiles", CARD_WIDTH)] if battles else []
        body += [*self._other_entries(front), *self._deciding(front), *self._owners(front)]
        title = territory_words(self.rules, self.reckoning.before.territories[self.name])
        return Page(say(title), body=body, bar=[self.done_button()])

    def _other_entries(self, front: Front) -> Iterator[Part]:
        """The GM's word on the owner, and outcomes that have lost their battle."""
        for at, one in enumerate(front.entries):
            if at in front.others or one.owner:
                name, spot = f"entry-{at}", self._spot(at)
                label = _("Take my word back") if front.is_word_on_owner(one) else _("Take out")
                take_out = partial(self.put, spot, None, self._words)
                remove = Button(f"{name}-remove", label, take_out, icon="delete", removes=True)
                remarks = self.remarks_on(name, self.reckoning.findings_at(spot))
                yield Group(name, [*remarks, remove])

    def _deciding(self, front: Front) -> Iterator[Part]:
        is_settled = any(map(front.is_word_on_owner, front.entries))
        if is_settled or not all(one.outcome for one in front.battles):
            return
        fought = {(one.id.attacker, one.id.defender) for one in front.battles}
        pairs = (one for one in permutations(front.contenders, 2) if one not in fought)
        if buttons := [self._pair_button(at, *one) for at, one in enumerate(pairs, start=1)]:
            yield Text("deciding", _("Let them fight for it"), "heading")
            yield numbered("pairs", buttons, 28)

    def _pair_button(self, number: int, attacker: str, defender: str) -> Button:
        label = _("{attacker} attacks {defender}", attacker=attacker, defender=defender)
        pairing = RealmsOutcome(attacker=attacker, defender=defender)
        pair = partial(self.put, self._spot(), pairing, self._words)
        return Button(f"pair-{number}", label, pair, icon="battle")

    def _owners(self, front: Front) -> Iterator[Part]:
        """Buttons to name the owner: an attacker where several attack, or else as an exception."""
        world, words = self.reckoning.before, enumerate(front.entries)
        at, word = next((one for one in words if front.is_word_on_owner(one[1])), (None, None))
        players = [one.attacker.player for one in front.attacks]
        if not front.is_contested:
            holder = world.territories[self.name].owner
            players = [one.player for one in world.in_play if one.player != holder or players]

        def button(name: str, label: str, named: RealmsOutcome) -> Button:
            put = partial(self.put_checked, self._spot(at), named, self._words)
            return Button(name, label, put, chosen=word is not None and word.owner == named.owner)

        buttons = [
            button(f"owner-{number}", say(one), RealmsOutcome(owner=one))
            for number, one in enumerate(players, start=1)
        ]
        if front.is_contested:
            reason = _("It keeps its owner")
            buttons.append(button("owner-none", reason, RealmsOutcome(allowed=reason)))
        yield Text("question", _("Name who holds it after this round"), "heading")
        keys = "abcdefghi"
        keyed = [replace(one, key=keys[at : at + 1] or None) for at, one in enumerate(buttons)]
        yield Group("owners", keyed, "tiles", 20)
