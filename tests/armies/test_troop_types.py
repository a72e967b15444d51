import pytest

from battle_assistant.armies import parse_army
from battle_assistant.files.folders import shipped
from tests.armies.made_up import builder_unit, chosen, entry

TABLE = (shipped("data") / "armies" / "troop-types.tsv").read_text(encoding="utf-8")
ROWS = [line.split("\t") for line in TABLE.splitlines() if not line.startswith("#")]


def unit(line, head=""):
    return parse_army(f"{head}100 - {line}\n50 - 10 Levy", "list").units[0]


def kind(read):
    return read.war_machine or ("cavalry" if read.cavalry else "monster" if read.monster else None)


def test_every_name_in_the_table_gives_its_troop_type_and_role():
    for troop_type, role, faction, *names in ROWS:
        for name in () if faction else names:
            read = unit(name)
            found = {
                "cavalry": read.cavalry,
                "monster": read.monster,
                "war-machine": read.war_machine,
            }
            assert {one for one in found if found[one]} == {troop_type} & {*found}, name
            assert read.character == (role == "character"), name


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("5 Hexwraiths", "cavalry"),
        ("5 Wilde Jagd", "cavalry"),
        ("5 Glade Rider", "cavalry"),
        ("5 Orc Boar Boys", "cavalry"),
        ("5 Night Shift (Hexwraiths)", "cavalry"),
        ("Hellcannon", "monster"),
        ("Bastiladon, Bolt Thrower", "monster"),
        ("Lothern Skycutter, Bolt Thrower", None),
        ("Dampfpanzer, Dampfkanone", None),
        ("10 Knights of the Realm on Foot", None),
        ("Dragon Slayer", None),
        ("Baron, Barded Pegasus", "cavalry"),
        ("Baron, Royal Pegasus", "monster"),
        ("Ork-Gargboss, Wildschweinstreitwagen", None),
        ("Old Tom, Gigantula", "cavalry"),
    ],
)
def test_a_known_unit_or_mount_is_no_guess(line, expected):
    read = unit(line)
    assert (kind(read), {*read.guessed} - {"character"}) == (expected, set())


def test_a_known_character_on_an_unknown_mount_is_a_guess():
    read = unit("Baron, Moor Dragon")
    assert (read.monster, read.guessed) == (True, ("monster",))


def test_the_army_decides_where_two_armies_share_a_name():
    def prince(army):
        return unit("Daemon Prince", f"{army} - Host - [150 pts]\n").monster

    assert (prince("Warriors of Chaos"), prince("Daemons of Chaos")) == (True, False)


def test_a_regiment_named_after_a_character_is_none():
    assert not unit("10 Jäger").character


def test_the_builders_json_is_looked_up_too():
    baron = builder_unit(entry("Baron", 100, mounts=[chosen("Hippogryph")]), "characters")
    assert (baron.monster, baron.guessed) == (True, ())


@pytest.mark.parametrize(
    ("name", "lore"), [("Elementarismus", "elementalism"), ("Weiße Magie", "high-magic")]
)
def test_the_builders_german_lores_are_known(name, lore):
    assert unit(f"Magier, Zauberer der Stufe 2, {name}").lore == lore
