"""A round by commands: the GM's message, a player's `turn`, and sealed orders as `--results`."""

import json

import pytest
from click.testing import CliRunner

from battle_assistant.cli import commands
from tests.presenters.mighty_realms.club import SEASON

ATTACK = "orders:\n  - {points: 1000, action: attack, target: tannicht}\n"
DEFEND = "orders:\n  - {points: 900, action: defend}\n"


class Club:
    def __init__(self, folder):
        self._folder, self.chat, self.round = folder, [], "{round: 1, secret: yes}"

    def _file(self, name, text):
        (self._folder / name).write_text(text, encoding="utf-8")
        return name

    def run(self, device, *arguments):
        runner = CliRunner(env={"BATTLE_ASSISTANT_HOME": str(self._folder / device)})
        return runner.invoke(commands, [*arguments, "--lang", "en"], catch_exceptions=False)

    def season(self, *options):
        season = self._file("season.yaml", SEASON.replace("{round: 1, secret: yes}", self.round))
        results = ["--results", self._file("chat.txt", "\n".join(self.chat))] if self.chat else []
        return self.run("gm", "season", season, *results, *options)

    def standing(self):
        return json.loads(self.season("--json").stdout)

    def turn(self, player, *options, device=""):
        message = self._file("message.txt", self.season("--message").stdout)
        return self.run(player + device, "turn", message, "--player", player, *options)

    def send(self, player, orders, device=""):
        result = self.turn(player, "--orders", self._file("orders.yaml", orders), device=device)
        self.chat += [result.stdout] if result.stdout else []
        return result


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Club(tmp_path)


def test_a_player_sees_what_he_holds_and_may_do(club):
    turn = json.loads(club.turn("ute", "--json").stdout)
    assert (turn["player"], turn["round"], turn["phase"], turn["due"]) == ("Ute", 1, "orders", True)
    assert turn["realm"]["territories"] == ["Gruft", "Moorhof", "Rattenfels"]
    assert (turn["realm"]["army_pool"], turn["realm"]["army_limit"]) == (2000, 1000)
    assert (turn["may"]["targets"], turn["may"]["dungeons"]) == (["Furt", "Tannicht"], ["Gruft"])
    assert "Can attack: Tannicht (Forest), Furt (Village)" in club.turn("Ute").stdout
    assert "Did you mean “Ute”?" in club.turn("Utte").stderr


@pytest.mark.parametrize(
    ("orders", "cause"),
    [
        (
            f"{DEFEND}  - {{points: 500, action: attack, target: Weiler}}",
            "line 3: Ute, army 2: The realm does not",
        ),
        ("orders: {points: 1500, action: defend, allowed: Because}", "at most 1000 points"),
        ("orders: []", "at least one army"),
        ("builds: {upgrades: bowyer}", "after the battles"),
        ("order: []", "line 1"),
    ],
)
def test_illegal_orders_give_no_code(club, orders, cause):
    result = club.send("Ute", orders)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize("begun", ["{round: 1, secret: yes}", "{round: 1}"])
def test_sealed_orders_count_once_the_round_is_revealed_or_closed(club, begun):
    club.round = begun
    before = club.season("--message").stdout
    club.send("Ute", ATTACK)
    club.send("Jan", DEFEND)
    assert (club.standing()["orders_in"], club.standing()["problems"]) == (["Jan", "Ute"], [])
    assert club.season("--message").stdout == before

    club.round = "{round: 1, secret: no}"
    assert "Ute: 1000 attack Tannicht" in club.season("--message").stdout
    club.round = "{round: 1, closed: yes}"
    assert club.standing()["territories"]["Tannicht"]["owner"] == "Ute"


def test_a_round_that_does_not_say_so_reveals_no_sealed_order(club):
    club.send("Ute", ATTACK)
    club.round = "{round: 1, orders: {Jan: {points: 900, action: defend}}}"
    result = club.season("--message")
    assert "attack" not in result.stdout
    assert "secret: no" in result.stderr


def test_reactions_and_builds_travel_the_same_way(club):
    club.send("Ute", ATTACK)
    club.send("Jan", DEFEND)
    club.round = "{round: 1, secret: no}"
    assert json.loads(club.turn("Jan", "--json").stdout)["may"]["defend"] == ["Tannicht"]
    assert "cannot change" in club.send("Jan", DEFEND.replace("900", "1000")).stderr
    assert "nothing to send" in club.send("Ute", ATTACK).stderr
    club.send("Jan", DEFEND.replace("defend", "defend, target: Tannicht"))
    club.round = "{round: 1, secret: no, outcomes: {Tannicht: {winner: defender}}}"
    assert (
        "Only the giver"
        in club.send("Jan", "trades: {from: Ute, to: Jan, resource_points: 5}").stderr
    )
    club.send(
        "Jan", "builds: {upgrades: Bogenmacher}\ntrades: {from: Jan, to: Mia, territory: Stollen}"
    )
    club.round = "{round: 1, closed: yes, outcomes: {Tannicht: {winner: defender}}}"
    standing = club.standing()
    assert standing["realms"]["Jan"]["upgrades"] == ["bowyer"]
    assert standing["realms"]["Jan"]["territories"] == ["Eisenhall", "Tannicht"]
    assert standing["problems"] == []


def test_a_later_code_replaces_and_another_device_is_a_problem_until_the_gm_accepts_one(club):
    club.send("Ute", DEFEND)
    club.send("Ute", ATTACK)
    club.chat.reverse()
    club.send("Ute", ATTACK.replace("tannicht", "Furt"), device="tablet")
    club.round = "{round: 1, closed: yes}"
    standing = club.standing()
    (problem,) = standing["problems"]
    assert (problem["kind"], standing["territories"]["Tannicht"]["owner"]) == ("sealed-code", "Ute")
    assert "second device" in problem["message"]
    code = problem["message"].partition("(")[2][:9]
    club.round = f"{{round: 1, closed: yes, accept: [{code}]}}"
    standing = club.standing()
    assert [standing["territories"][one]["owner"] for one in ("Tannicht", "Furt")] == ["Jan", "Ute"]
    assert standing["problems"] == []


def test_a_damaged_code_and_one_for_another_key_are_problems(club, tmp_path):
    club.send("Ute", ATTACK)
    club.send("Jan", DEFEND)
    club.chat[0] = club.chat[0][:-50]
    assert club.standing()["orders_in"] == ["Jan"]
    next((tmp_path / "gm" / "keys").iterdir()).unlink()
    damaged, other_key = (one["message"] for one in club.standing()["problems"])
    assert ("damaged" in damaged, "key that this device does not have" in other_key) == (True, True)
    assert club.season().exit_code == 1


def test_the_message_serves_as_a_campaign_file(club, tmp_path):
    club.round = (
        "{round: 1, orders: {Ute: {points: 900, action: attack, target: Tannicht},"
        " Jan: {points: 800, action: defend, target: Tannicht}}}"
    )
    (tmp_path / "message.txt").write_text(club.season("--message").stdout, encoding="utf-8")
    assert "Ute against Jan" in club.run("Ute", "check", "message.txt").stdout


def test_a_season_without_an_open_round_has_no_message(club):
    club.round = "{round: 1, closed: yes}"
    result = club.season("--message")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "No round is open" in result.stderr


def test_orders_that_follow_the_revealed_round_in_the_chat_are_late(club, tmp_path):
    club.send("Ute", ATTACK)
    club.send("Jan", DEFEND)
    club.round = "{round: 1, secret: no}"
    club.chat.append(club.season("--message").stdout)
    (tmp_path / "orders.yaml").write_text(DEFEND, encoding="utf-8")
    club.chat.append(
        club.run("Ute", "turn", "message.txt", "--player", "Ute", "--orders", "orders.yaml").stdout
    )
    club.round = "{round: 1, closed: yes}"
    standing = club.standing()
    assert standing["territories"]["Tannicht"]["owner"] == "Ute"
    assert any("too late" in one["message"] for one in standing["warnings"])
