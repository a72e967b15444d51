"""How opening a season grows with its size: python -m benchmarks.season

Each run is a new process that works out every round and every realm's sheet: `season` on a file,
and the app's own way from a save that has a step for each entry.
"""

import json
import os
import platform
import statistics
import sys
import tempfile
from pathlib import Path

from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.storage.saves import Save
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from benchmarks.figures import seconds

# Realms, territories and rounds. Ten times the size is ten times the entries, wide or long.
SIZES = {
    "empty": (0, 0, 0),
    "usual": (12, 150, 10),
    "wide": (120, 1500, 10),
    "long": (12, 1500, 100),
}
REPEATS = 5
USUAL_TARGET, LARGE_TARGET = 2, 11
TYPES = ("plains", "forest", "village", "mine", "hills", "ruins")
FROM_A_SAVE = """
import sys
from pathlib import Path
from battle_assistant.systems.mighty_realms.season.sheets import ranking
from battle_assistant.session.open_campaign import OpenCampaign
from benchmarks.figures import seconds
course = OpenCampaign(Path(sys.argv[1])).course
ranking(course, course.world())
sys.exit(len(course.problems))
"""


def one_round(number: int, count: int) -> dict:
    """Each realm takes a field from the next, searches its dungeon and pays the next."""
    entries = {"round": number, "orders": {}, "outcomes": {}, "expeditions": {}, "trades": []}
    for realm in range(count):
        player, field = f"Player {realm}", f"Field {(realm + number) % count}"
        entries["orders"][player] = [
            {"points": 1000, "action": "attack", "target": field},
            {"points": 500, "action": "defend", "target": f"Field {(realm + number - 1) % count}"},
            {"points": 500, "action": "expedition", "target": f"Dungeon {realm}"},
        ]
        entries["outcomes"][field] = {"winner": "attacker", "resource_points": {"attacker": 50}}
        entries["expeditions"][player] = 3
        gift = {"from": player, "to": f"Player {(realm + 1) % count}", "resource_points": 25}
        entries["trades"].append(gift)
    upgrade = {2: "marketplace", 4: "barracks", 6: "palace", 8: "prison"}.get(number)
    builds = {player: {"upgrades": [upgrade]} for player in entries["orders"] if upgrade}
    return {**entries, "builds": builds, "closed": True}


def season(realms: int, territories: int, rounds: int) -> dict:
    own = (("Capital", "capital"), ("Dungeon", "dungeon"), ("Field", "hills"))
    places = [
        {"name": f"{name} {realm}", "type": kind, "owner": f"Player {realm}"}
        for realm in range(realms)
        for name, kind in own
    ]
    places += [
        {"name": f"Land {at}", "type": TYPES[at % len(TYPES)], "owner": f"Player {at % realms}"}
        for at in range(territories - len(places))
    ]
    return {
        "name": "Benchmark",
        "realms": [
            {"player": f"Player {realm}", "faction": "empire", "capital": f"Capital {realm}"}
            for realm in range(realms)
        ],
        "territories": places,
        "rounds": [one_round(number, realms) for number in range(1, rounds + 1)],
    }


def write_save(home: Path, chronicle: RealmsChronicle) -> Path:
    """The steps are written in one go, which only spares the benchmark the waiting."""
    path = OpenCampaign.create(home, chronicle.model_copy(update={"rounds": ()})).path
    changes = [[["chronicle", "rounds"], []]] if chronicle.rounds else []
    for at, entries in enumerate(chronicle.as_json().get("rounds", ())):
        place = ["chronicle", "rounds", at]
        parts = {key: part for key, part in entries.items() if isinstance(part, dict | list)}
        changes.append([place, entries | {key: type(part)() for key, part in parts.items()}])
        for key, part in parts.items():
            pairs = part.items() if isinstance(part, dict) else enumerate(part)
            changes += [[[*place, key, name], entry] for name, entry in pairs]
    words = {"en": "An entry", "de": "Ein Eintrag"}
    Save(path).append(1, [json.dumps({"words": words, "changes": [one]}) for one in changes], {})
    return path


def main() -> int:
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    is_met = True
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BATTLE_ASSISTANT_HOME"] = folder
        ways: dict[str, dict[str, tuple[str, ...]]] = {"file": {}, "save": {}}
        for size, counts in SIZES.items():
            chronicle, file = RealmsChronicle.read(season(*counts)), Path(folder, f"{size}.yaml")
            file.write_text(season_text(chronicle), encoding="utf-8")
            ways["file"][size] = ("-m", "battle_assistant", "season", str(file), "--json")
            ways["save"][size] = ("-c", FROM_A_SAVE, str(write_save(Path(folder), chronicle)))
        for way, commands in ways.items():
            runs = [{size: seconds(*one) for size, one in commands.items()} for _ in range(REPEATS)]
            time = {size: statistics.median(run[size] for run in runs) for size in SIZES}
            usual, large = time["usual"] / time["empty"], max(time.values()) / time["usual"]
            print(f"{way}: " + "; ".join(f"{size} {one:.2f} s" for size, one in time.items()))
            print(f"  usual to empty: {usual:.2f} (target: at most {USUAL_TARGET})")
            print(f"  the slower large one to usual: {large:.1f} (target: at most {LARGE_TARGET})")
            is_met &= usual <= USUAL_TARGET and large <= LARGE_TARGET
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
