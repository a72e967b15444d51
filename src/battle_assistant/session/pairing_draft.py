"""The set-up of a pairing: what the GM has said stays, and what the battle needs is asked."""

from collections.abc import Mapping, Sequence
from typing import Any

from battle_assistant.battle.panels import Notes
from battle_assistant.battle.questions import Choice, Question
from battle_assistant.battle.setup_pages import (
    Draft,
    Need,
    SetupPage,
    empty_groups,
    flattened,
    is_under,
)
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.exchange.gm_files.unsaid import is_said, unsaid, with_belongings
from battle_assistant.rulebooks.house import playable
from battle_assistant.season.battles import Pairing
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.wording import Joined, Phrase, Wording


class PairingDraft(SetupDraft):
    """With every field, for players who must depart from the pairing."""

    def __init__(self, campaign: CampaignFile, pairing: Pairing) -> None:
        self._campaign = campaign
        self.given = campaign.setup_for(pairing.stated)
        # Without a realm's only artefact, which is filled in but may stay at home.
        self._binding = campaign.setup_for(pairing.stated, carrying=False)
        super().__init__(playable(campaign.rules), {}, self.given)
        for page in self.pages:
            if army := self.army(page):
                fills = self._fills(page).items()
                self.take_list(page, army, {k: v for k, v in fills if not self.was_given(k)})

    def _known(self) -> Draft:
        return with_belongings(self._campaign, self.values)

    def _needs(self, page: SetupPage) -> list[Need]:
        return [need for need in unsaid(page, self.given) if need.asked == "before"]

    def _open_needs(self, page: SetupPage) -> list[Need]:
        return [
            need
            for need in self._needs(page)
            if all(self.values.get(field.key) is None for field in page.fields_of(need))
            or any(self.value(field) is None for field in page.fields_of(need))
        ]

    @property
    def is_complete(self) -> bool:
        return not any(map(self._needs, self.pages))

    def _spared(self, page: SetupPage) -> list[str]:
        asked = [path for need in self._needs(page) for path in need.paths]
        return [key for key in super()._spared(page) if not is_under(key, asked)]

    def _default(self, field: Question[Any]) -> Any:
        """No option is taken for the players, unless it only adds a detail to a need."""
        leading = (page.fields_of(need)[0] for page in self.pages for need in self._needs(page))
        is_asked = isinstance(field, Choice) and any(field.key == one.key for one in leading)
        return None if is_asked else super()._default(field)

    def asks_on(self, page: SetupPage) -> bool:
        return bool(self._needs(page))

    def still_open(self, page: SetupPage) -> Sequence[Wording]:
        return [need.label for need in self._open_needs(page)]

    def assumptions(self, page: SetupPage) -> list[Wording]:
        told = (self._assumed(page, need) for need in self._open_needs(page))
        return [*told, *super().assumptions(page)]

    def _assumed(self, page: SetupPage, need: Need) -> Wording:
        fields = page.fields_of(need)
        if len(fields) > 1 and not self.value(fields[0]):
            return Joined([need.label, Phrase("none")], ": ")
        return fields[0].told(self.value(fields[0]))

    def settle(self, page: SetupPage) -> None:
        for need in self._open_needs(page):
            self.values |= {field.key: self.value(field) for field in page.fields_of(need)}
        super().settle(page)

    def was_given(self, key: str) -> bool:
        """Also a zero, and a count that a stated group such as the war machines leaves out."""
        group = key.rpartition(".")[0]
        is_in_force = any(page.force and group.startswith(f"{page.force}.") for page in self.pages)
        is_count = is_in_force and all(page.force != group for page in self.pages)
        return is_said(self.given, group if is_count else key) and self._is_unchanged(key)

    def _is_unchanged(self, key: str) -> bool:
        return self.values.get(key) == self._given.get(key)

    def _is_said(self, key: str) -> bool:
        return super()._is_said(key) or self.was_given(key)

    def setup(self) -> dict[str, object]:
        return empty_groups(self.given) | super().setup()

    def _entered(self) -> dict[str, object]:
        """A field's default counts only where the players were asked for it."""
        needs = (need for page in self.pages for need in unsaid(page, self.given))
        asked = [path for need in needs if need.asked != "along" for path in need.paths]
        entered = {
            key: value
            for key, value in super()._entered().items()
            if key in self.values or key.endswith(".player") or is_under(key, asked)
        }
        return entered | {
            key: value
            for key, value in self._still_given().items()
            if self._is_unchanged(key) and (key in entered or is_said(self._binding, key))
        }

    def take_player(self, page: SetupPage, name: str, stored: Mapping[str, object]) -> None:
        player = self._campaign.player(name)
        super().take_player(page, name, {**stored, **flattened(player.realm if player else {})})

    def summary(self, page: SetupPage) -> Notes:
        """What the pairing says, and what counts as none unless the players change it."""
        along = [need for need in unsaid(page, self.given) if need.asked == "along"]
        assumed = [field for need in along for field in page.fields_of(need)]
        lines = [
            field.line(value)
            for field in page.all_fields
            if field.key != "territory.name" and (value := self.value(field)) not in (None, "")
            if (field in assumed and field in page.fields)
            or (value and field.key in self._given and field in page.fields)
            or value != field.fallback()
        ]
        return Notes(Joined([page.title, self.player(page)], ": "), lines, side=page.side)


class GapsDraft(PairingDraft):
    """Only the pages and fields that the pairing leaves open."""

    @property
    def steps(self) -> Sequence[SetupPage]:
        # A page stays while it is being filled in, even if an entry has done away with its need.
        return [
            page
            for page in self.pages
            if self._needs(page) or not all(self._is_unchanged(f.key) for f in page.all_fields)
        ]

    def fields(self, page: SetupPage) -> list[Question[Any]]:
        needs = (need for need in unsaid(page, self.given) if need.asked != "later")
        wanted = [f"{page.force}.player", *(path for need in needs for path in need.paths)]
        # A pairing that gives a side's points has given the whole side.
        if page.ally and not is_said(self.given, f"{page.force}.points"):
            wanted.append(page.ally)
        fields = super().fields(page)
        return [one for one in fields if is_under(one.key, wanted) and self._is_free(one)]

    def rare_fields(self, page: SetupPage) -> list[Question[Any]]:
        shown = self.fields(page)
        return [one for one in page.all_fields if one not in shown and self._is_free(one)]

    def _is_free(self, field: Question[Any]) -> bool:
        return not (is_said(self.given, field.key) or self.was_given(field.key))
