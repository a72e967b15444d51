"""`map`: draws a season's map, or writes a season file on a new map or a given one."""

import re
import shutil
from pathlib import Path

import click

from battle_assistant.cli import complain
from battle_assistant.cli.options import PATH
from battle_assistant.exchange.gm_files.season_files import read_season, season_text
from battle_assistant.files.documents import Document, parse_document, read_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.folders import user_folder
from battle_assistant.files.plain_text import read_text
from battle_assistant.files.walking import is_file
from battle_assistant.files.writing import holds, write_file
from battle_assistant.presenters.desk.map_files import map_files_for, moment_name
from battle_assistant.rulebooks import find_system
from battle_assistant.rulebooks.campaigns import season_of, seasons_of
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.session.app_dice import new_seed
from battle_assistant.spelling import read_line
from battle_assistant.storage.pictures import kept_picture
from battle_assistant.systems import DEFAULT_SYSTEM
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal

# A table has none of these at the start of a line.
_SEASON_KEY = re.compile(r'(?im)^[\s{"\']*(territories|realms|rounds|map|players)["\']? *:')


@click.command("map")
@click.argument("file", type=PATH, required=False)
@click.option(
    "--round", "number", type=click.IntRange(min=0), metavar="N", help="Draw the map of this round."
)
@click.option("--new", "system", metavar="SYSTEM", help="Make a fair new map for this rule system.")
@click.option("--players", type=int, metavar="N", help="How many players the new map is for.")
@click.option("--seed", metavar="S", help="The same seed gives the same map.")
@click.option(
    "--from",
    "source",
    type=PATH,
    metavar="FILE",
    help="Take the map of an earlier season, or a table of territories.",
)
@click.option(
    "--out", type=PATH, metavar="FILE", help="The picture (SVG or PNG) or the season file to write."
)
def map(
    file: Path | None,
    number: int | None,
    system: str | None,
    players: int | None,
    seed: str | None,
    source: Path | None,
    out: Path | None,
) -> None:
    """Draw a season's map, or start a season on a new map or a given one."""
    if [file, system, source].count(None) != 2:
        raise click.UsageError(_("Give exactly one of FILE, --new and --from."))
    if (system is None) != (players is None):
        raise click.UsageError(_("--new and --players belong together."))
    if file:
        _draw(file, number, out)
        return
    if not out or number is not None:
        raise click.UsageError(_("A new season needs --out, and takes no --round."))
    seed = read_line(seed or new_seed())
    if source:
        chronicle = _on_the_map_in(source, out, seed)
    else:
        empty = _empty(find_system(system), out)
        chronicle = map_files_for(season_of(empty)).new(empty, players or 0, seed)
    _write_new(out, season_text(chronicle).encode())
    done = Phrase("Now enter the players' names and factions.")
    complain(Phrase("{file}: {cause}", file=str(out), cause=done))


def _write_new(out: Path, content: bytes) -> None:
    if is_file(out) and out.stat().st_size and not holds(out, content):
        raise FileFault(out, Phrase("This file is there already. Choose another name."))
    write_file(out, content)


def _empty(system: str, out: Path) -> AnyChronicle:
    """It is named after its file."""
    name = {"name": out.stem[:80].strip() or _("Map"), "system": system}
    empty: AnyChronicle = seasons_of(system)[0].chronicle_model.read(name)
    return empty


def _on_the_map_in(source: Path, out: Path, seed: str) -> AnyChronicle:
    text = read_text(source)
    with Document(str(source), {}).blamed():
        if not _SEASON_KEY.search(text):
            empty = _empty(DEFAULT_SYSTEM, out)
            return map_files_for(season_of(empty)).from_table(empty, text, str(source), seed)
        earlier = read_season(parse_document(text, str(source)))[0]
        return map_files_for(season_of(earlier)).reused(_empty(earlier.system, out), earlier, seed)


def _draw(file: Path, number: int | None, out: Path | None) -> None:
    # Only now, as these imports would slow down a new map.
    from battle_assistant.cli.overwriting import sealed_map, write_output
    from battle_assistant.presenters.desktop.pictures import as_png
    from battle_assistant.text.maps.characters import map_text
    from battle_assistant.text.maps.poster import Poster

    document = read_document(file)
    chronicle, rulebook = read_season(document)
    with document.blamed():
        course = rulebook.work_out(chronicle)
        if number is None and course.rounds:
            number = course.rounds[-1].number
        scene = map_files_for(course.season).scene(course, number)
        if not scene:
            raise Refusal(Phrase("This season has no map."))
    title, when = say(chronicle.name), moment_name(course, number)
    if not out:
        click.echo(f"{title} · {when}\n\n{map_text(scene, shutil.get_terminal_size().columns)}")
        return
    svg = Poster(scene, title, when, _picture(file, scene.picture)).svg
    if out.suffix.lower() == ".png":
        _write_new(out, as_png(svg.encode()))
    else:
        write_output(out, sealed_map(svg))


def _picture(file: Path, name: str) -> bytes | None:
    """The one beside the season file, or else the one that the app keeps."""
    if not name:
        return None
    if is_file(beside := file.parent / Path(name).name):
        from battle_assistant.presenters.desktop.file_picker import read_picked
        from battle_assistant.presenters.desktop.pictures import scaled_down

        return scaled_down(read_picked(beside)).content
    if not (kept := kept_picture(user_folder(), name)):
        complain(
            Phrase("The picture {name} is not here, so the pins lie on plain ground.", name=name)
        )
    return kept
