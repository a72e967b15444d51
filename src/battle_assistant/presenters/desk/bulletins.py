"""A round's bulletin on the screen, with its ways into the chat."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.posters import poster, share_button
from battle_assistant.presenters.desk.screen import DeskRoundScreen
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.handing import copy_button, file_button
from battle_assistant.presenters.navigator import run_to_end
from battle_assistant.presenters.parts import Intent, Page, Panels, Part, Text
from battle_assistant.text.bulletin import Bulletin, Passage, bulletin_page, chat_text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Wording


def passage(title: Wording, lines: Iterable[Wording]) -> list[Passage]:
    """A list with one passage, or an empty list if there are no lines."""
    said = [say(line) for line in lines]
    return [Passage(say(title), said)] if said else []


def passage_cards(passages: Iterable[Passage]) -> Panels:
    return Panels("passages", [Notes(one.title, [*map(Line, one.lines)]) for one in passages])


class DeskBulletin(DeskRoundScreen):
    has_secret = False
    _is_copied = False

    @property
    def subtitle(self) -> Wording:
        return self.chronicle.name

    @property
    def has_map(self) -> bool:
        return self.course.season.has_map

    def bulletin(self) -> Bulletin:
        raise NotImplementedError

    def content(self) -> Page:
        bulletin = self.bulletin()
        body: list[Part] = [Text("remark", bulletin.remark, "label")] if bulletin.remark else []
        body += [passage_cards(bulletin.passages), bulletin.ranking]
        body += [bulletin.trend] if bulletin.trend else []
        copy = copy_button(
            self.app, _("Copy the chat text"), bulletin.title, partial(chat_text, bulletin)
        )
        name = f"{file_stem(bulletin.title)}.html"

        def page() -> Parcel:
            drawn = poster(self, self.number) if self.has_map else None
            whole = bulletin_page(replace(bulletin, poster=drawn))
            return Parcel(name, whole.encode(errors="replace"))

        share = file_button(self.app, "share", _("As a page"), page, key="s")
        copy = replace(copy, intent=partial(self._copy, copy.intent))
        bar = [
            share,
            *([copy, self.done_button()] if self._is_copied else [replace(copy, kind="main")]),
        ]
        if self.has_map:
            bar.insert(0, share_button(self, self.number, _("Share the map"), key="m"))
        return Page(_("Bulletin of round {round}", round=self.number), body=body, bar=bar)

    async def _copy(self, copy: Intent) -> None:
        await run_to_end(copy())
        self._is_copied = True
