"""A campaign's map on its way into a chat or onto paper."""

from pathlib import Path

from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.map_files import map_files_for, moment_name
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.handing import file_button, print_button
from battle_assistant.presenters.parts import Button
from battle_assistant.season.course import AnyCourse
from battle_assistant.storage.pictures import kept_picture
from battle_assistant.text.language import _, cached_by_language, say
from battle_assistant.text.maps.poster import Poster


def poster(screen: DeskScreen, number: int | None) -> Poster:
    return _poster_in(screen.app.home, screen.course, number)


@cached_by_language(2)
def _poster_in(home: Path, course: AnyCourse, number: int | None) -> Poster:
    """Cached, as a tablet prepares the poster after every tap."""
    scene, when = map_files_for(course.season).scene(course, number), moment_name(course, number)
    assert scene
    return Poster(scene, say(course.chronicle.name), when, kept_picture(home, scene.picture))


def share_button(screen: DeskScreen, number: int | None, label: str, key: str) -> Button:
    def picture() -> Parcel:
        shown = poster(screen, number)
        name = f"{file_stem(shown.title, shown.subtitle)}.png"
        return Parcel(name, shown.svg.encode(), is_svg=True)

    return file_button(screen.app, "share-map", label, picture, key=key)


def print_map_button(screen: DeskScreen, number: int | None) -> Button:
    def page() -> Parcel:
        shown = poster(screen, number)
        return Parcel(f"{file_stem(shown.title, shown.subtitle)}.html", shown.page.encode())

    return print_button(screen.app, "print-map", _("Print"), page, key="i")
