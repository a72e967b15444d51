import json

import pytest

import battle_assistant
from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.season_files import (
    read_season,
    season_text,
)
from battle_assistant.files.documents import parse_document, read_document
from battle_assistant.season import edits
from battle_assistant.season.battles import Pairing
from battle_assistant.season.by_hand.edits import (
    with_following_round,
    with_force,
    with_pairing,
    with_player_retired,
)
from battle_assistant.session.campaign_sources import from_campaign_file
from battle_assistant.systems import SYSTEM_IDS
from tests.cli.commands import CAMPAIGN, lines, run, written
from tests.season.league import chronicle, content, league, played
from tests.systems.mighty_realms.season.realms import kinds, outgoing, work_out

FIRST = played(("Ada", "Ben", "attacker"), ("Cem", "Dia", "draw"))
SECOND = played(("Cem", "Ada", "defender"), ("Ben", "Dia", "attacker"))
OPEN = played(("Ada", "Dia"), ("Ben", "Cem")) | {"closed": False}
TYPED = """\
name: Winterliga
system: tournament
players: [{name: Ada}, {name: Ben}, {name: Cem}]
rounds:
  - round: 1
    closed: yes
    pairings:
      - {attacker: ada, defender: Ben}
      # More
    paper_results:
      - {attacker: Ada, defender: BEN, winner: defender}
      # Outcomes
"""


def scores(tallies):
    return [(one.player, one.wins, one.draws, one.losses) for one in tallies]


def saved(folder, *rounds, **more):
    return written(folder, json.dumps(content(*rounds, **more)), "league.json")


def test_the_standings_add_up_all_rounds_by_wins_then_draws():
    course = league(FIRST, SECOND)
    assert scores(course.world(1))[0] == ("Ada", 1, 0, 0)
    assert scores(course.world()) == [
        ("Ada", 2, 0, 0),
        ("Ben", 1, 0, 1),
        ("Cem", 0, 1, 1),
        ("Dia", 0, 1, 1),
    ]


def test_loot_adds_up_while_allies_and_unplayed_battles_score_nothing():
    helped = {"attacker": {"player": "Ada", "ally": "Cem"}, "defender": "Ben"}
    won = {"attacker": "Ada", "defender": "Ben", "winner": "attacker"}
    looted = {"pairings": [helped], "paper_results": [won | {"resource_points": {"attacker": 40}}]}
    after = league(looted, looted, played(("Cem", "Dia", None)), system="mighty-realms").world()
    assert [one.resource_points for one in after] == [80, 0, 0, 0]
    assert scores(after)[1:] == [("Cem", 0, 0, 0), ("Dia", 0, 0, 0), ("Ben", 0, 0, 2)]


def test_a_retired_player_keeps_the_score_and_is_paired_no_more():
    made = with_player_retired(chronicle(FIRST), "Ada", 2)
    course = work_out(with_following_round(made, made.rounds[0].pairings))
    assert [one.id.attacker for one in course.round(2).battles] == ["Cem"]
    assert scores(course.round(2).after)[0] == ("Ada", 1, 0, 0)


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_every_system_has_players_rounds_and_pairings(system):
    made = edits.with_next_round(chronicle(played(("Ada", "Ben", "draw")), system=system))
    made = edits.with_player_renamed(with_player_retired(made, "Ben", 2), "Ben", "Benno")
    first, second = (outgoing(work_out(made), number).file for number in (1, 2))
    assert (first.rules.system.id, first.pairings[0].defender.player) == (system, "Benno")
    assert [one.name for one in second.players.values()] == ["Ada", "Cem", "Dia"]
    assert scores(work_out(made).world())[1] == ("Benno", 0, 1, 0)
    assert read_season(parse_document(season_text(made), "export"))[0] == made


def test_a_campaign_file_can_be_carried_on():
    document = read_document(CAMPAIGN)
    again, file = outgoing(work_out(from_campaign_file(document)), 3).file, read_campaign(document)
    assert (again.players, again.pairings) == (file.players, file.pairings)
    assert again.shared == file.shared


def test_a_changed_force_holds_from_the_latest_round_on():
    players = [{"name": "Ada", "force": {"faction": "ogres"}}, "Ben"]
    made = chronicle({}, {"closed": False}, players=players, system="mighty-realms")
    course = work_out(with_force(made, "Ada", {"faction": "empire"}))
    assert [one.players["Ada"]["faction"] for one in course.rounds] == ["ogres", "empire"]


@pytest.mark.parametrize(("keeps", "wins"), [(True, ["Cem"]), (False, [])])
def test_an_outcome_follows_a_changed_pairing_only_if_the_gm_says_so(keeps, wins):
    made = chronicle(played(("Ada", "Ben", "attacker")))
    new = Pairing.read({"attacker": "Cem", "defender": "Ben"})
    course = work_out(with_pairing(made, 1, made.rounds[0].pairings[0], new, keeps_outcome=keeps))
    assert ([one.player for one in course.world() if one.wins], kinds(course)) == (wins, [])


def test_an_outcome_without_its_pairing_is_listed_and_scores_nothing():
    course = league({**FIRST, "pairings": FIRST["pairings"][1:]})
    assert (kinds(course), sum(one.wins for one in course.world())) == (["stray-entry"], 0)


def test_the_command_gives_the_standings_after_the_closed_rounds(tmp_path):
    file = saved(tmp_path, FIRST, SECOND, OPEN, last_round=3)
    done = run("season", file, "--json")
    (standing,) = lines(done)
    assert (done.exit_code, standing["round"], standing["over"]) == (0, 2, False)
    assert [one["place"] for one in standing["players"].values()] == [1, 2, 3, 3]
    figures = {"place": 2, "wins": 1, "draws": 0, "losses": 1, "resource_points": 0}
    assert (standing["players"]["Ben"], standing["warnings"]) == (figures, [])
    assert battle_assistant.season_standing(file, after_round=1)["players"]["Ben"]["place"] == 4
    assert "1. Ada: 2 wins, 0 draws, 0 losses" in run("season", file).stdout
    assert run("check", file).exit_code == 0


def test_the_command_writes_the_open_rounds_pairings(tmp_path):
    out = tmp_path / "round.yaml"
    assert run("season", saved(tmp_path, FIRST, OPEN), "--pairings", out).exit_code == 0
    file = read_campaign(read_document(out))
    assert [one.players for one in file.pairings] == [["Ada", "Dia"], ["Ben", "Cem"]]
    assert (file.round, file.rules.system.id) == (2, "tournament")


def test_a_closed_round_warns_of_a_battle_without_an_outcome(tmp_path):
    standing = battle_assistant.season_standing(saved(tmp_path, played(("Ada", "Ben"))))
    assert [one["kind"] for one in standing["warnings"]] == ["missing-outcome"]
    assert standing["problems"] == []


def test_a_typed_file_may_spell_a_name_in_any_case(tmp_path):
    players = battle_assistant.season_standing(written(tmp_path, TYPED))["players"]
    assert [(name, one["wins"]) for name, one in players.items()] == [
        ("Ben", 1),
        ("Cem", 0),
        ("Ada", 0),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("# More", "- {attacker: Ada, defender: ben}", "listed twice"),
        ("# More", "- {attacker: Cem, defender: Benn}", "Did you mean “Ben”?"),
        ("# More", "- {attacker: Cem, defender: cem}", "in this battle twice"),
        ("# Outcomes", "- {attacker: Ada, defender: Ben, winner: draw}", "listed twice"),
        ("{name: Cem}", "{name: Bén}", "“Ben” and “Bén”"),
    ],
)
def test_a_slip_in_a_typed_file_is_refused_with_its_line(tmp_path, old, new, cause):
    with pytest.raises(battle_assistant.InputError) as caught:
        battle_assistant.season_standing(written(tmp_path, TYPED.replace(old, new)))
    assert cause in str(caught.value)
    assert caught.value.line == TYPED[: TYPED.index(old)].count("\n") + 1
