"""A Heider campaign by commands: sealed moves, the battles that follow, and its maps."""

import json

import pytest

from tests.cli.commands import run, written
from tests.exchange.table import campaign_of, exported, fight
from tests.presenters.heider.heath import OPENING

BEFORE_THE_VILLAGE = f"""{OPENING}rounds:
  - round: 1
    orders: {{Ute: {{move: C2}}, Mia: {{move: C2}}, Jan: {{move: E2}}}}
"""


@pytest.fixture
def season(tmp_path):
    def command(round_2, *options, opening=BEFORE_THE_VILLAGE):
        return run("season", written(tmp_path, f"{opening}  - {round_2}\n", "s.yaml"), *options)

    return command


def turn(folder, message, player, *options):
    return run("turn", written(folder, message, "message.txt"), "--player", player, *options)


def sealed(folder, message, player, order):
    orders = written(folder, f"orders: {order}", "orders.yaml")
    return turn(folder, message, player, "--orders", orders)


def test_a_player_is_told_what_he_may_do_and_gets_no_code_for_anything_else(season, tmp_path):
    message = season("{round: 2}", "--message").stdout
    told = json.loads(turn(tmp_path, message, "Jan", "--json").stdout)
    assert (told["army"]["at"], told["may"]["move"]) == ("E2", ["D2", "E1", "E3", "F2"])
    refused = sealed(tmp_path, message, "Jan", "{move: C2}")
    assert (refused.exit_code, refused.stdout) == (1, "")


def test_sealed_moves_bring_three_armies_to_two_battles(season, home, tmp_path):
    message = season("{round: 2}", "--message").stdout
    codes = [sealed(tmp_path, message, one, "{move: D2}").stdout for one in ("Ute", "Mia", "Jan")]
    chat = written(tmp_path / "in", "\n".join(codes), "chat.txt")
    secret = json.loads(season("{round: 2}", "--results", chat.parent, "--json").stdout)
    assert (secret["orders_in"], secret["armies"]["Jan"]["at"]) == (["Jan", "Mia", "Ute"], "E2")

    asked = season("{round: 2, secret: no}", "--results", chat, "--pairings", tmp_path / "p.yaml")
    assert "The GM says who fights first" in asked.stderr

    ordered = "round: 2, battles: [{players: [Ute, Jan]}]"
    for number, (player, left) in enumerate((("Ute", 180), ("Mia", 130))):
        pairings = tmp_path / f"pairings-{number}.yaml"
        season(f"{{{ordered}, secret: no}}", "--results", chat.parent, "--pairings", pairings)
        campaign = campaign_of(pairings.read_text(encoding="utf-8"))
        assert campaign.pairings[-1].stated["attacker"]["player"] == player
        answers = {"winner": "defender", "attacker_left": 0, "defender_left": left}
        dice = {"loot": [7], "supplies": [2]}
        result = exported(fight(home, campaign, -1, answers | dice))
        written(chat.parent, result, f"result-{number}.json")
    ended = json.loads(
        season(f"{{{ordered}, closed: yes}}", "--results", chat.parent, "--json").stdout
    )
    points = {player: one["points"] for player, one in ended["armies"].items()}
    assert (points, ended["problems"]) == ({"Ute": 0, "Mia": 0, "Jan": 130, "Tom": 250}, [])


def test_a_round_that_lacks_an_outcome_holds_the_later_ones_up(season):
    met = "{round: 2, orders: {Ute: {move: D2}, Jan: {move: D2}}}\n  - {round: 3, closed: yes}"
    standing = json.loads(season(met, "--json").stdout)
    assert (standing["round"], [one["kind"] for one in standing["problems"]]) == (
        1,
        ["missing-outcome"],
    )


def test_a_new_map_has_a_capital_for_each_faction_and_serves_a_second_season(tmp_path):
    first, second = tmp_path / "first.yaml", tmp_path / "second.yaml"
    run("map", "--new", "heider", "--players", 4, "--seed", "a", "--out", first)
    run("map", "--from", first, "--out", second)
    for file in (first, second):
        assert file.read_text(encoding="utf-8").count("site: capital") == 4
    standing = json.loads(run("season", first, "--json").stdout)
    assert standing["problems"] == []


RICH = "season: {structures: {city: {income: 50}}}\n"
HOUSE = f"system: heider\n{RICH}"


def test_house_tables_change_the_campaigns_figures(season, tmp_path):
    assert run("check", written(tmp_path, HOUSE)).exit_code == 0
    opening = f"house_tables:\n  {RICH}{BEFORE_THE_VILLAGE}"
    standing = json.loads(season("{round: 2}", "--json", opening=opening).stdout)
    assert standing["armies"]["Ute"]["gold"] == 300 + 50


def test_check_names_the_line_of_a_wrong_figure(tmp_path):
    result = run("check", written(tmp_path, HOUSE.replace("income", "incom")))
    assert (result.exit_code, "line 2" in result.output) == (1, True)
