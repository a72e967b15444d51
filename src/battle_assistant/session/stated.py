"""What the GM states of a pairing or a player. Anything may be left open."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from battle_assistant.battle.army import LIST_KEY
from battle_assistant.battle.questions import Flag, Question, Several, Words, options_of
from battle_assistant.battle.setup_pages import SetupPage, as_draft, flattened, is_under, nested
from battle_assistant.battle.system import Rules
from battle_assistant.exchange.gm_files.roster import CARRIED, OWNED, CampaignFile
from battle_assistant.exchange.gm_files.unsaid import with_belongings
from battle_assistant.wording import Phrase, Refusal

SWITCHES = "rulings."


def _flat(stated: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """An empty group stays, as it says "none"."""
    for key, value in stated.items():
        if isinstance(value, Mapping) and value and key != LIST_KEY:
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


class Statement:
    """`values` are flat. What no field stands for, such as an army list, is carried along."""

    def __init__(self, stated: Mapping[str, Any]) -> None:
        self.values = dict(_flat(stated))
        # With the spaces that a text has while it is being typed.
        self.typed: dict[str, str] = {}

    def pages(self) -> Sequence[SetupPage]:
        raise NotImplementedError

    def usual(self, key: str) -> Any:
        """What holds while the field is left open, or None."""
        return None

    def stated(self) -> dict[str, Any]:
        inner = {key.rpartition(".")[0] for key in self.values}
        return nested({k: v for k, v in self.values.items() if not (v == {} and k in inner)})

    def value(self, field: Question[Any]) -> Any:
        with suppress(Refusal):
            return field.read(self.values[field.key]) if field.key in self.values else None
        return None

    def enter(self, key: str, value: object) -> None:
        """None leaves it open, with all below it. What is no longer asked then goes too."""
        before = self._asked()
        if value in (None, ""):
            self.values = {k: v for k, v in self.values.items() if not is_under(k, [key])}
        else:
            self.values[key] = value
        gone = before - self._asked()
        self.values = {k: v for k, v in self.values.items() if k not in gone}
        self.typed = {k: v for k, v in self.typed.items() if k not in gone}

    def type(self, field: Words, text: str) -> None:
        self.enter(field.key, field.read(text))
        self.typed[field.key] = text

    def _asked(self) -> set[str]:
        return {field.key for page in self.pages() for field in page.all_fields}


class PairingStatement(Statement):
    def __init__(self, campaign: CampaignFile, stated: Mapping[str, Any]) -> None:
        super().__init__(stated)
        self.campaign = campaign

    def setup(self) -> dict[str, Any]:
        return self.campaign.setup_for(self.stated())

    def pages(self) -> Sequence[SetupPage]:
        rules, draft = self.campaign.rules, with_belongings(self.campaign, as_draft(self.setup()))
        return rules.system.setup_pages(rules.pack, draft)

    def usual(self, key: str) -> Any:
        names = nested({k: v for k, v in self.values.items() if k.endswith(".player")})
        return flattened(self.campaign.setup_for(names)).get(key)


class PlayerStatement(Statement):
    """Its fields are those of an attacker, whose path they have."""

    _PATH = "attacker"

    def __init__(self, rules: Rules, force: Mapping[str, Any]) -> None:
        super().__init__({self._PATH: force} if force else {})
        self._rules = rules

    def force(self) -> dict[str, Any]:
        return dict(self.stated().get(self._PATH, {}))

    def pages(self) -> Sequence[SetupPage]:
        """One page. What is true of a player in any battle comes first."""
        pack = self._rules.pack
        pages = self._rules.system.setup_pages(pack, as_draft(self.stated()))
        page = next(one for one in pages if one.force == self._PATH)
        lasting = [f"{self._PATH}.{key}" for key in page.memory.lasting]
        fields = [field for field in page.all_fields if is_under(field.key, lasting)]
        more = [field for field in page.all_fields if field not in fields]
        # A realm may own several.
        owned = Several(
            f"{self._PATH}.{OWNED}", Phrase("Artefacts"), options_of(getattr(pack, OWNED, {}))
        )
        fields = [owned if one.key == f"{self._PATH}.{CARRIED}" else one for one in fields]
        return [SetupPage(page.title, fields or more, more if fields else ())]


def shared_fields(rules: Rules) -> list[Question[Any]]:
    """The switches, and the set-up's own yes-or-no keys that describe no single battle."""
    pages = rules.system.setup_pages(rules.pack, {})
    particular = [p for page in pages for n in page.needs if n.asked != "later" for p in n.paths]
    return [
        field
        for page in pages
        for field in page.all_fields
        if field.key.startswith(SWITCHES)
        or (isinstance(field, Flag) and "." not in field.key and field.key not in particular)
    ]
