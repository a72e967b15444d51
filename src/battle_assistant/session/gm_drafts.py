"""The GM's drafts of a pairing and of a player, which state only what has been entered."""

from collections.abc import Mapping, Sequence
from typing import Any

from battle_assistant.battle.questions import Choice, Question, Several, options_of
from battle_assistant.battle.setup_pages import (
    Draft,
    SetupPage,
    as_draft,
    flattened,
    is_under,
    nested,
)
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.roster import ALLY, CARRIED, OWNED, CampaignFile
from battle_assistant.exchange.gm_files.unsaid import with_belongings
from battle_assistant.session.drafts import SetupDraft, read_or_none
from battle_assistant.session.switches import SWITCHES
from battle_assistant.wording import Phrase

_ANY_PLAYER = "attacker"


class GmDraft(SetupDraft):
    """A set-up in which any field may be left open: no default takes its place."""

    may_leave_open = True

    def __init__(self, rules: Rules, stated: Mapping[str, Any]) -> None:
        super().__init__(rules, {})
        # An empty group says "none", which is not the same as leaving it open.
        self._given = flattened(stated, with_empty_groups=True)
        self.values = dict(self._given)

    def _default(self, field: Question[Any]) -> Any:
        return None

    def is_set(self, field: Question[Any]) -> bool:
        return field.key in self.values

    def setup(self) -> dict[str, Any]:
        return nested(self.values)

    def enter(self, key: str, value: object) -> None:
        """States a value, and drops what is then no longer asked. None or "" leaves it open."""
        before = self._offered()
        if value and (field := before.get(key)):
            value = field.read(value)
        if value in (None, ""):
            self.values = {k: v for k, v in self.values.items() if not is_under(k, [key])}
        # Looking into a list of options and leaving it as it was states nothing.
        elif not (isinstance(value, list) and value == (self.value(before[key]) or [])):
            self.values[key] = value
        for gone in before.keys() - self._offered().keys():
            self.values.pop(gone, None)

    def _offered(self) -> dict[str, Question[Any]]:
        fields = (one for page in self.steps for one in self.fields(page) + self.rare_fields(page))
        return {field.key: field for field in fields}


class GmPairingDraft(GmDraft):
    """A pairing. An open field shows what the list of players says, and does not state it."""

    def __init__(self, campaign: CampaignFile, stated: Mapping[str, Any]) -> None:
        super().__init__(campaign.rules, stated)
        self._campaign = campaign

    def _known(self) -> Draft:
        return with_belongings(self._campaign, as_draft(self._campaign.setup_for(self.setup())))

    def _default(self, field: Question[Any]) -> Any:
        names = nested({k: v for k, v in self.values.items() if k.endswith(".player")})
        return read_or_none(field, flattened(self._campaign.setup_for(names)).get(field.key))

    def fields(self, page: SetupPage) -> list[Question[Any]]:
        """The fields that the pairing stated, and the usual ones that the campaign leaves open."""
        unknown = [field for field in page.fields if self._default(field) is None]
        return [one for one in _of_one_battle(page) if one.key in self._given or one in unknown]

    def rare_fields(self, page: SetupPage) -> list[Question[Any]]:
        shown = self.fields(page)
        return [field for field in _of_one_battle(page) if field not in shown]

    def put_player(self, force: str, name: str) -> None:
        """Gives a force to a player, without what was stated of the one before. "" removes it."""
        if name != self.values.get(f"{force}.player"):
            for key in self._personal(force):
                del self.values[key]
            self.enter(f"{force}.player" if name else force, name)

    def _personal(self, force: str) -> list[str]:
        """The keys that describe a force's player or their army, rather than the battle."""
        staying = [f"{force}.{key}" for key in ("player", ALLY, "reserve")]
        staying += [one.key for page in self.pages if not page.force for one in page.all_fields]
        if not any(page.force == force and self.army(page) for page in self.pages):
            staying.append(f"{force}.points")
        return [key for key in self.values if is_under(key, [force]) and not is_under(key, staying)]


def _of_one_battle(page: SetupPage) -> list[Question[Any]]:
    """A page's fields without the campaign's switches, and without a choice of only "none"."""
    own = (field for field in page.all_fields if not field.key.startswith(SWITCHES))
    return [one for one in own if not isinstance(one, Choice) or any(o.id for o in one.options)]


class GmPlayerDraft(GmDraft):
    """An entry in the list of players, which is filled in on the attacker's page."""

    def __init__(self, rules: Rules, force: Mapping[str, Any]) -> None:
        super().__init__(rules, {_ANY_PLAYER: force})

    def entry(self) -> dict[str, Any]:
        return dict(self.setup().get(_ANY_PLAYER, {}))

    @property
    def steps(self) -> Sequence[SetupPage]:
        return [page for page in self.pages if page.force == _ANY_PLAYER]

    def fields(self, page: SetupPage) -> list[Question[Any]]:
        """The fields that hold for a player in any battle, and any others that the entry had."""
        rare = self.rare_fields(page)
        # An army carries one artefact, but a realm may own several.
        options = options_of(getattr(self.rules.pack, OWNED, {}))
        owned = Several(f"{page.force}.{OWNED}", Phrase("Artefacts"), options)
        shown = (field for field in page.all_fields if field not in rare)
        return [owned if one.key == f"{page.force}.{CARRIED}" else one for one in shown]

    def rare_fields(self, page: SetupPage) -> list[Question[Any]]:
        lasting = [f"{page.force}.{key}" for key in page.memory.lasting]
        others = (field for field in page.all_fields if not is_under(field.key, lasting))
        return [field for field in others if lasting and field.key not in self._given]
