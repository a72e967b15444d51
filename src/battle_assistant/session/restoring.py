"""Restores a backup with its campaign and settings, and says what has become of everything."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import text_in
from battle_assistant.files.shallow_json import load_json
from battle_assistant.files.writing import set_date
from battle_assistant.frozen import frozen
from battle_assistant.session import kept_campaign as kept
from battle_assistant.spelling import is_same_name, name_key
from battle_assistant.storage import preferences as stored
from battle_assistant.storage.backup import restore_backup
from battle_assistant.storage.backup_file import Member
from battle_assistant.storage.followed import FOLDER as FOLLOWED
from battle_assistant.storage.keys import FOLDER as KEYS
from battle_assistant.storage.merging import RECEIVED, Restored, not_restored, set_aside
from battle_assistant.storage.preferences import Preferences
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import LANGUAGES
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording, battle_title

# They describe this device, or follow from the campaign file that is in force.
_NEVER_RESTORED = ("campaign.", "tablet.", "picker_folder", "export_folder")


@frozen
class Account:
    """What a restore has done, in sentences."""

    done: list[Wording]
    faults: list[Wording]


def restore(preferences: Preferences, content: bytes, name: str) -> Account:
    listings = Shelf(preferences.home).listings()
    restored = restore_backup(preferences.home, content, name, (kept.FILE, stored.FILE))
    # Opening a site or choosing a language also writes the settings, so their date says nothing.
    is_newer = not listings or restored.last_played > listings[0].changed
    campaign, settings = (restored.held_back.get(one) for one in (kept.FILE, stored.FILE))
    # A built-in campaign that was taken up later would push the backup's aside.
    with suppress(Refusal):
        kept.kept_campaign(preferences)
    same_campaign = not (preferences.home / kept.FILE).exists()
    if campaign:
        try:
            same_campaign = _take_campaign(preferences, campaign, restored.notes)
        except (FileFault, OSError) as error:
            restored.faults.append(not_restored(campaign, error))
    if settings:
        try:
            values = dict(load_json(settings.content))
        except (ValueError, TypeError):
            cause = Phrase("This file is damaged in the backup, and was not restored.")
            restored.faults.append(FileFault(settings.name, cause))
        else:
            leads = is_newer and (same_campaign or not campaign)
            restored.notes += _take_settings(preferences, values, leads, same_campaign)
    return Account([*_counts(restored), *restored.notes], [one.reason for one in restored.faults])


def _take_campaign(preferences: Preferences, member: Member, notes: list[Wording]) -> bool:
    """Gives whether the backup's campaign file is in force now."""
    home, text = preferences.home, text_in(member.content, member.name)
    theirs, path = read_campaign(parse_document(text, member.name)), home / kept.FILE
    before, ours = path.read_bytes() if path.exists() else None, None
    if before == member.content:
        notes.append(Phrase("The campaign is {title}, as in the backup.", title=theirs.title))
        return True
    with suppress(Refusal):
        ours = kept.kept_campaign(preferences)
    if ours and before and is_same_name(ours.name, theirs.name):
        # A built-in file's date is only that of the first visit.
        opened = 0 if kept.is_built_in(preferences) else path.stat().st_mtime_ns
        if (ours.round or 0, opened) > (theirs.round or 0, member.changed):
            stays = Phrase(
                "This device's file, {title}, is newer, and stays the campaign. The backup's "
                "file, {other}, is kept as {place}.",
                title=ours.title,
                other=theirs.title,
                place=set_aside(home, kept.FILE, member.content),
            )
            notes.append(stays)
            return False
    place = set_aside(home, kept.FILE, before) if before else None
    kept.keep_campaign(preferences, text, member.name)
    set_date(path, member.changed)
    notes.append(Phrase("The campaign is back: {title}.", title=theirs.title))
    if place:
        title = ours.title if ours else kept.FILE
        notes.append(Phrase("It replaces {title}, now kept as {place}.", title=title, place=place))
    return True


def _take_settings(
    preferences: Preferences, values: Mapping[str, object], leads: bool, same_campaign: bool
) -> Iterator[Wording]:
    """`leads` is whether the backup's word on a player counts for more than this device's."""
    players: list[str] = []
    for key, value in values.items():
        here: dict[str, object] = preferences.get(key, {})
        if key.startswith("players.") and isinstance(value, dict):
            merged = _players(value, here) if leads else _players(here, value)
            players += [name for name, force in merged.items() if force != here.get(name)]
            preferences.set(key, merged)
        elif key.startswith("draft.") or key == "system":
            is_begun = any(path.endswith(".player") and name for path, name in here.items())
            if leads and same_campaign and not is_begun:
                preferences.set(key, value)
        elif not key.startswith(_NEVER_RESTORED):
            preferences.set(key, value)
    if language := LANGUAGES.get(str(values.get("language"))):
        yield Phrase("The language is {language}, as in the backup.", language=language)
    if "theme" in values:
        yield Phrase("The colours are as in the backup.")
    if players:
        names = Joined(dict.fromkeys(players))
        yield Phrase("Remembered players, now with what the backup knew: {names}.", names=names)


def _players(first: Mapping[str, object], second: Mapping[str, object]) -> dict[str, object]:
    """`second` fills in a player of whom `first` knows no army. Two armies are never mixed."""
    merged: dict[str, tuple[str, dict[str, object]]] = {}
    for name, force in (*first.items(), *second.items()):
        if isinstance(force, dict):
            spelt, known = merged.get(name_key(name), (name, {}))
            merged[name_key(name)] = spelt, known if known.get("points") else {**force, **known}
    return dict(merged.values())


def _counts(restored: Restored) -> Iterator[Wording]:
    yield Phrase(
        "Battles restored: {added}. Already here: {unchanged}.",
        added=restored.added,
        unchanged=restored.unchanged,
    )
    if restored.deleted:
        yield Plural(
            "{count} deleted battle is back under “Deleted”.",
            "{count} deleted battles are back under “Deleted”.",
            restored.deleted,
        )
    for card in restored.parted:
        yield Phrase(
            "{battle} went on differently here and in the backup. Both are kept.",
            battle=battle_title(*card.names),
        )
    for card in restored.still_deleted:
        yield Phrase(
            "{battle} was deleted here. “All battles”, then “Deleted”, brings it back.",
            battle=battle_title(*card.names),
        )
    received = [name for name in restored.files if name.startswith(f"{RECEIVED}/")]
    if count := sum("/." not in name for name in received):
        yield Plural(
            "{count} received file is back for the round report.",
            "{count} received files are back for the round report.",
            count,
        )
    if keys := [name for name in restored.files if name.startswith(f"{KEYS}/")]:
        yield Phrase("The GM's key for sealed codes is back.")
    if turns := [name for name in restored.files if name.startswith(f"{FOLLOWED}/")]:
        yield Phrase("The campaigns that you follow are back, unless you have a newer message.")
    if others := sorted(set(restored.files) - {*received, *keys, *turns}):
        yield Phrase("House tables and other files that are back: {names}.", names=Joined(others))
