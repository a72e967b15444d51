"""The standings of a campaign with pairings by hand, over all its rounds."""

from functools import partial

from battle_assistant.exchange.round_report.tables import standings_table
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.handing import copy_button
from battle_assistant.presenters.parts import Page
from battle_assistant.season.by_hand.standings import placed
from battle_assistant.text.language import _, say


class Standings(DeskScreen, kind="tallies"):
    def content(self) -> Page:
        latest = self.course.rounds[-1]
        title = _("Standings after round {round}", round=latest.number)
        if not latest.battles or latest.awaited:
            title = _("Round {round} so far", round=latest.number)
        elif self.course.is_over_after(latest.number):
            title = _("Final ranking")
        named = [
            (f"{place}.\N{NO-BREAK SPACE}{one.player}", one) for place, one in placed(latest.after)
        ]
        table = standings_table(title, named, any(one.resource_points for one in latest.after))
        name = say(self.chronicle.name)
        text = partial("\n".join, [f"{name} · {title}", *table.told])
        copy = copy_button(self.app, _("Copy the chat text"), name, text)
        return Page(_("Ranking"), body=[table], bar=[copy, self.done_button()])
