"""What is offered when the share sheet was closed or has failed, which look alike."""

from functools import partial

from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Part, Text
from battle_assistant.presenters.patterns import entry
from battle_assistant.text.language import _

# The app reads these from the clipboard as well as from a file.
_TEXT_FILES = (".txt", ".md", ".json", ".yaml", ".csv")


class OtherWays(Presenter[Errand]):
    """Closes with the errand that was chosen."""

    def __init__(self, app: Navigator, parcel: Parcel) -> None:
        super().__init__(app)
        self._parcel = parcel

    def page(self) -> Page:
        parcel = self._parcel
        download, copy = Errand("download", lambda: parcel), Errand("copy", lambda: parcel)
        ways = [self._way(download, _("Download"), parcel.name, "d", "file")]
        if parcel.name.endswith(_TEXT_FILES):
            ways.append(self._way(copy, _("Copy as text"), _("To paste into a chat"), "c", "copy"))
        why = _("Sharing was cancelled, or it has failed. You can take another way.")
        body: list[Part] = [Text("why", why), Group("ways", ways, "tiles", 40)]
        bar = [Button("back", _("Cancel"), self.close, key="escape")]
        return Page(_("Nothing was sent"), body=body, bar=bar, is_dialog=True)

    def _way(self, errand: Errand, label: str, detail: str, key: str, icon: str) -> Button:
        choose = partial(self.close, errand)
        return entry(errand.kind, label, detail, choose, key=key, icon=icon, errand=errand)
