"""Before a round is closed: what that will bring, and what is still amiss."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.presenters.desk.bulletins import passage_cards
from battle_assistant.presenters.desk.problems import problems_button
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.mighty_realms.bulletins import news_of
from battle_assistant.presenters.mighty_realms.screen import RoundScreen
from battle_assistant.presenters.mighty_realms.standings import BulletinScreen
from battle_assistant.presenters.parts import Button, Page, Part, Table, Text
from battle_assistant.presenters.patterns import main_button
from battle_assistant.season.edits import changed, changed_round, with_next_round
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase


class Closing(RoundScreen, kind="closing"):
    @property
    def is_there(self) -> bool:
        return super().is_there and not self.reckoning.is_closed

    def content(self) -> Page:
        waiting = Waiting(self, self.reckoning)
        doubts = [*waiting.still_missing(), *waiting.doubts()]
        body = [
            *(
                Text(f"doubt-{at}", say(one), "label", icon="warning")
                for at, one in enumerate(doubts)
            ),
            *problems_button(self),
            *self._balances(),
            passage_cards(news_of(self.reckoning)),
        ]
        ends = partial(self._close, is_last=True)
        bar = [main_button(_("Close it, and end the season"), ends, "won")]
        if not self.course.is_over_after(self.number):
            label = _("Close it, and begin round {round}", round=self.number + 1)
            bar = [main_button(label, partial(self._close, is_last=False))]
            if self.number:
                bar.insert(0, Button("last", _("It was the last"), ends, key="l", icon="won"))
        return Page(_("Close round {round}", round=self.number), body=body, bar=bar)

    def _balances(self) -> Iterator[Part]:
        reckoning, rows, told = self.reckoning, list[tuple[str, int, int, int]](), []
        for realm in reckoning.after.in_play:
            first, now = realm.ledger[0].amount, realm.resource_points
            # A successor's realm was built up by the player before.
            builders = (realm.player, *realm.predecessors[-1:])
            spent = next((reckoning.spent[one] for one in builders if one in reckoning.spent), 0)
            gained = now + spent - first
            rows.append((say(realm.player), gained, spent, now))
            told.append(
                _(
                    "{player} had {first} RP, gains {gained}, builds for {spent} and keeps {now}.",
                    player=realm.player,
                    first=first,
                    gained=gained,
                    spent=spent,
                    now=now,
                )
            )
        columns = [_("Realm"), _("Gained"), _("Built"), _("Stock")]
        yield Table("balances", _("Resource points"), columns, rows, told)

    async def _close(self, *, is_last: bool) -> None:
        chronicle = changed_round(self.chronicle, self.number, closed=True, secret=False)
        chronicle = (
            changed(chronicle, last_round=self.number) if is_last else with_next_round(chronicle)
        )
        await self.editing.change(chronicle, Phrase("Close round {round}", round=self.number))
        self.app.switch_to(BulletinScreen(self.editing, self.number))
