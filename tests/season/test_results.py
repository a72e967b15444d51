"""Which result holds for a battle. The desk and the command must give one answer."""

import json
from itertools import count

import pytest

import battle_assistant
from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.exchange.round_report.fields import report_fields
from battle_assistant.exchange.standing import standing_of
from battle_assistant.season import edits
from battle_assistant.season.battles import Pairing
from battle_assistant.season.by_hand.edits import with_pairing
from battle_assistant.season.findings import Spot
from battle_assistant.season.results import with_verdicts
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.session.round_desk import RoundDesk
from battle_assistant.systems.mighty_realms.season.decisions import Order
from battle_assistant.text.language import say
from tests.cli.commands import lines, run, written
from tests.exchange.table import chatted, exported, finish, start
from tests.season import league
from tests.systems.mighty_realms.season.realms import (
    attack,
    battle,
    chronicle,
    kinds,
    outgoing,
    owner,
    stock,
)

PLACE = "Berg Jan"
DICE = {"scenario": [3, 4], "weather": [2, 2], "winds": [3], "first_turn": [5, 2]}
TAKEN = {**DICE, "ending": "played-out", "facts": {"objective": "attacker"}}
HELD = {**DICE, "ending": "played-out", "facts": {"objective": "defender"}}
ROUTED = {**DICE, "ending": "attacker-destroyed", "claim": "Berg Ute"}
OTHER_DIE = {"winds": [4]}
SIDES = {
    "attacker": {"player": "Ute", "faction": "skaven", "points": 500},
    "defender": {"player": "Jan", "faction": "dwarfs", "points": 500},
}
PAIRING = {"territory": {"name": PLACE, "type": "hills"}, **SIDES}


def realms(**more):
    return chronicle(battle(None, closed=False, **more))


def by_hand(pairings=(PAIRING,)):
    entries = {"pairings": list(pairings), "closed": False}
    return league.chronicle(entries, players=["Ute", "Jan", "Mia"], system="mighty-realms")


class Gm:
    """A campaign at the desk. Whatever is added there is also given to the command."""

    def __init__(self, home, folder, made):
        self.home, self.folder, self._numbers = home, folder, count()
        self.campaign = OpenCampaign.create(home, made)

    @property
    def course(self):
        return self.campaign.course

    @property
    def winners(self):
        return [one.outcome.winner for one in self.course.round(1).battles if one.outcome]

    def play(self, answers, **more):
        """A result of round 1, with its chat code and check code."""
        given = {**PAIRING, "answers": answers, **more}
        file = written(self.folder, outgoing(self.course, 1).text, "round.yaml")
        options = ["--campaign", file, "--json"]
        return lines(run("play", written(self.folder, json.dumps(given)), *options))[0]

    def edit(self, change, *arguments, **keywords):
        self.campaign.change(change(self.campaign.chronicle, *arguments, **keywords), "Edit")

    def close(self):
        self.edit(edits.changed_round, 1, closed=True)

    def collected(self, number=1):
        return RoundDesk(self.home, self.campaign.filing, number).collected(self.course)

    def add(self, *results, number=1):
        """Takes results in, and gives the kinds of the problems that are left."""
        desk = RoundDesk(self.home, self.campaign.filing, number)
        list(desk.refresh(self.course))
        for one in results:
            written(self.folder / "sent", one["chat_code"], f"{next(self._numbers)}.txt")
            list(desk.results.add([("chat.txt", one["chat_code"].encode())]))
        file = written(self.folder, season_text(self.campaign.chronicle), "season.yaml")
        self.by_command = standing_of(file, [self.folder / "sent"])
        self.edit(edits.with_round, self.collected(number).entries())
        if number == 1:
            by_command, here = self.by_command.course.round(1), self.course.round(1)
            assert by_command.entries.recorded == here.entries.recorded
        return [one.kind for one in self.collected(number).problems if not one.pairing]

    def decide(self, **verdicts):
        self.edit(edits.with_round, with_verdicts(self.campaign.chronicle.round(1), **verdicts))
        return self.add()

    def confirm(self, claim):
        (entry,) = self.campaign.chronicle.round(1).outcomes[PLACE]
        confirmed = entry.model_copy(update={"claim": claim, "proposed_claim": None})
        self.edit(edits.with_entry, Spot(1, "outcomes", PLACE, 0), confirmed)

    @property
    def told(self):
        """The kind of each of the command's findings, and whether it is a problem."""
        return [(one.fault.kind, one.is_problem) for one in self.by_command.findings]


@pytest.fixture
def desk(home, tmp_path):
    return lambda made: Gm(home, tmp_path, made)


@pytest.fixture(params=[realms, by_hand, lambda: by_hand(())], ids=["realms", "paired", "unpaired"])
def gm(request, desk):
    return desk(request.param())


def test_the_same_result_twice_counts_once(gm):
    result = gm.play(TAKEN)
    assert (gm.add(result, result), gm.add(result), gm.told) == ([], [], [])
    assert gm.winners == ["attacker"]


@pytest.mark.parametrize("is_closed", [False, True])
def test_what_is_recorded_holds_against_a_rival_until_the_gm_accepts_that(gm, is_closed):
    first, rival = gm.play(HELD), gm.play({**TAKEN, **OTHER_DIE})
    gm.add(first)
    gm.edit(edits.changed_round, 1, closed=is_closed)
    assert (gm.add(rival), gm.told) == (["conflict"], [("result", True)])
    assert gm.winners == ["defender"]
    assert (gm.decide(accept=[rival["check_code"]]), gm.winners) == ([], ["attacker"])


def test_of_two_rivals_that_come_together_none_counts_until_one_is_taken_out(gm):
    first, rival = gm.play(HELD), gm.play(TAKEN)
    assert (gm.add(first, rival), gm.winners) == (["conflict"], [])
    assert (gm.decide(take_out=[first["check_code"]]), gm.winners) == ([], ["attacker"])


def test_a_result_that_is_taken_out_takes_its_outcome_along(gm):
    gm.add(result := gm.play(TAKEN))
    assert (gm.decide(take_out=[result["check_code"]]), gm.winners) == ([], [])


def test_a_correction_replaces_its_result_while_the_round_is_open(gm):
    first, correction = gm.play(HELD), gm.play(TAKEN, revision=2)
    gm.add(first)
    assert (gm.add(correction), gm.add(first), gm.winners) == ([], [], ["attacker"])


def test_a_correction_for_a_closed_round_waits_for_the_gm(gm):
    first, correction = gm.play(HELD), gm.play(TAKEN, revision=2)
    gm.add(first)
    gm.close()
    assert (gm.add(correction), gm.winners) == (["late-correction"], ["defender"])
    assert (gm.decide(accept=[correction["check_code"]]), gm.winners) == ([], ["attacker"])


def test_a_late_result_fills_the_gap_in_its_closed_round(gm):
    result = gm.play(TAKEN)
    gm.edit(edits.with_next_round)
    assert (gm.add(result), gm.told, gm.winners) == ([], [], ["attacker"])


@pytest.mark.parametrize(
    ("stated", "kind"),
    [({"campaign": "Sommerfeldzug"}, "other-campaign"), ({"round": 5}, "other-round")],
)
def test_a_result_of_another_campaign_or_round_pushes_nothing_aside(gm, stated, kind):
    stray = gm.play(TAKEN, **stated)
    assert (gm.add(stray), gm.winners) == ([kind], [])
    assert (gm.add(gm.play(HELD)), gm.winners) == ([kind], ["defender"])
    assert [one for one, _ in gm.told] == ["result"]


def test_a_result_under_the_former_names_of_campaign_and_player_still_counts(gm):
    result = gm.play(TAKEN)
    for old, new in (("Ute", "Uta"), ("Uta", "Ulla")):
        gm.edit(edits.with_player_renamed, old, new)
    gm.edit(edits.with_name, "Sommerfeldzug")
    assert (gm.add(result), gm.winners) == ([], ["attacker"])
    assert gm.course.round(1).battles[0].id.attacker == "Ulla"


def test_a_recorded_result_stays_one_battle_when_its_player_is_renamed(gm):
    gm.add(gm.play(TAKEN))
    gm.edit(edits.with_player_renamed, "Jan", "Jens")
    assert (gm.add(), gm.winners) == ([], ["attacker"])
    assert [one.entry.checked.status for one in gm.collected().report.battles] == ["verified"]


def test_a_ruling_of_a_later_round_leaves_an_earlier_result_as_it_is(gm):
    gm.add(gm.play(TAKEN))
    gm.edit(edits.with_next_round)
    gm.edit(edits.with_term, "rulings", {"attacker_artillery": "every-die"})
    gm.edit(edits.with_term, "house_tables", {"forfeit_payout": "10"})
    assert (gm.add(), gm.winners) == ([], ["attacker"])
    assert [one.entry.checked.status for one in gm.collected().report.battles] == ["verified"]


def test_a_new_campaign_of_the_same_name_starts_empty(gm, desk):
    empty = gm.campaign.chronicle
    gm.add(gm.play(TAKEN))
    gm.campaign.delete()
    assert desk(empty).collected().entries() == empty.round(1)


def test_the_players_own_ruling_counts_with_a_warning(gm):
    ruled = gm.play(HELD, table_rulings={"winner": {"value": "attacker", "reason": "Gift"}})
    assert (gm.add(ruled), gm.told, gm.winners) == ([], [("result", False)], ["attacker"])
    assert "Ute (Gift). The rules gave: Jan" in say(gm.by_command.findings[0].message, "en")


def test_a_result_under_a_territorys_former_name_still_counts(desk):
    gm = desk(realms())
    result = gm.play(TAKEN)
    for old, new in ((PLACE, "Horn"), ("Horn", "Kamm")):
        gm.edit(edits.with_place_renamed, old, new)
    assert (gm.add(result), gm.course.round(1).after.territories["Kamm"].owner) == ([], "Ute")


def test_a_pairings_place_may_be_renamed_twice(desk):
    gm = desk(by_hand([PAIRING, {**PAIRING, "territory": {"name": "Aue", "type": "hills"}}]))
    result = gm.play(TAKEN)
    for name in ("Horn", "Kamm"):
        new = Pairing.read({**PAIRING, "territory": {"name": name, "type": "hills"}})
        gm.edit(with_pairing, 1, gm.campaign.chronicle.round(1).pairings[0], new)
    assert gm.add(result) == []
    assert [one.id.territory for one in gm.course.round(1).battles if one.outcome] == ["Kamm"]


@pytest.mark.parametrize(("answers", "kind"), [(TAKEN, "probably-one-battle"), (HELD, "conflict")])
@pytest.mark.parametrize("names", [(PLACE, ""), ("", PLACE)])
def test_a_battle_without_a_pairing_is_recorded_once_under_two_names(desk, answers, kind, names):
    gm = desk(by_hand(()))
    first, twin = ({"name": name, "type": "hills"} for name in names)
    gm.add(gm.play(TAKEN, territory=first))
    assert (gm.add(gm.play(answers, territory=twin)), gm.winners) == ([kind], ["attacker"])


def test_a_correction_of_the_place_moves_a_battle_without_a_pairing(desk):
    gm = desk(by_hand(()))
    file = outgoing(gm.course, 1).file
    session = finish(start(gm.folder, file.rules, setup := file.setup_for(PAIRING)), TAKEN)
    gm.add({"chat_code": chatted(session)})
    exported(session)
    session.change_setup({**setup, "territory": {"name": "Aue", "type": "hills"}})
    assert gm.add({"chat_code": chatted(finish(session, TAKEN))}) == []
    assert [one.id.territory for one in gm.course.round(1).battles] == ["Aue"]


def test_a_stray_result_alone_does_not_flip_a_closed_round(desk, tmp_path):
    gm = desk(realms())
    held, stray = gm.play(HELD), gm.play(TAKEN)
    closed = chronicle(battle({"winner": "defender", "check_code": held["check_code"]}))
    file = written(tmp_path, season_text(closed), "closed.yaml")
    done = run(
        "season", file, "--results", written(tmp_path, stray["chat_code"], "c.txt"), "--json"
    )
    (standing,) = lines(done)
    assert (done.exit_code, standing["territories"][PLACE]["owner"]) == (1, "Jan")
    (problem,) = standing["problems"]
    assert (problem["kind"], stray["check_code"] in problem["message"]) == ("result", True)


def test_the_gms_own_entry_holds_and_another_winner_is_a_warning(desk):
    gm = desk(chronicle(battle({"winner": "defender"})))
    assert (gm.add(gm.play(TAKEN)), gm.told) == (["overruled"], [("result", False)])
    assert gm.winners == ["defender"]


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_confirmed_claim_outlasts_the_correction_of_a_die(desk, is_closed):
    gm = desk(realms())
    first, correction = gm.play(ROUTED), gm.play({**ROUTED, **OTHER_DIE}, revision=2)
    gm.add(first)
    assert (len(gm.course.open_round.questions), gm.course.misfits) == (1, [])
    gm.confirm("Berg Ute")
    gm.edit(edits.changed_round, 1, closed=is_closed)
    assert (gm.add(correction), gm.told) == ([], [])
    assert gm.course.round(1).after.territories["Berg Ute"].owner == "Jan"


def test_a_claim_goes_with_a_correction_that_takes_the_complete_victory_back(desk):
    gm = desk(realms())
    gm.add(gm.play(ROUTED))
    gm.confirm("Berg Ute")
    gm.add(gm.play(HELD, revision=2))
    gm.close()
    assert (kinds(gm.course), owner(gm.course, "Berg Ute")) == ([], "Ute")


def test_an_earlier_revision_alone_does_not_replace_its_correction(desk):
    players = desk(realms())
    first, correction = players.play(ROUTED), players.play({**ROUTED, **OTHER_DIE}, revision=2)
    rout = {"winner": "defender", "complete_victory": True, "claim": "Berg Ute"}
    gm = desk(chronicle(battle({**rout, "check_code": correction["check_code"]})))
    assert (gm.add(first), gm.told, owner(gm.course, "Berg Ute")) == ([], [], "Jan")
    assert gm.course.round(1).battles[0].outcome.check_code == correction["check_code"]


def test_a_claim_in_the_file_answers_whatever_the_players_have_called_it(desk):
    gm = desk(chronicle(battle({"claim": "Berg Ute"})))
    gm.add(gm.play({**ROUTED, "claim": "her hills"}))
    assert (gm.told, owner(gm.course, "Berg Ute")) == ([], "Jan")


def test_an_outcome_does_not_pass_to_another_attacker(desk):
    gm = desk(realms())
    gm.add(gm.play(TAKEN))
    gm.close()
    gm.edit(edits.with_entry, Spot(1, "orders", "Ute"), None)
    gm.edit(edits.with_entry, Spot(1, "orders", "Mia", 0), Order.read(attack(PLACE)))
    gm.add()
    assert (kinds(gm.course), owner(gm.course, PLACE)) == (
        ["stray-entry", "missing-outcome"],
        "Jan",
    )


def test_each_of_two_attackers_has_a_result_of_its_own(desk):
    gm = desk(realms(orders={"Mia": [attack(PLACE)]}))
    mias = gm.play(TAKEN, attacker={"player": "Mia"})
    assert gm.add(mias, gm.play(HELD)) == []
    gm.close()
    assert (kinds(gm.course), owner(gm.course, PLACE)) == ([], "Mia")


def test_a_correction_that_was_added_to_a_later_round_is_only_offered_to_its_own(desk):
    gm = desk(by_hand())
    first, correction = gm.play(HELD), gm.play(TAKEN, revision=2)
    gm.add(first)
    gm.edit(edits.with_next_round)
    assert gm.add(correction, number=2) == ["other-round"]
    results = gm.collected(1)
    assert [one.kind for one in results.problems] == ["late-correction"]
    assert results.entries() == gm.campaign.chronicle.round(1)


def test_the_report_tells_what_the_season_has_done(desk):
    orders = {"Mia": [attack("Berg Ute")]}
    gm = desk(chronicle(battle({"ending": "defender-absent"}, orders=orders)))
    report = report_fields(gm.collected().report)
    assert (report["resource_points"]["Ute"], stock(gm.course, "Ute")) == (150, 450)
    assert [(one["territory"], one["to"]) for one in report["territories"]] == [("Berg Ute", "Mia")]


def test_the_report_lists_a_claim_as_open_until_it_is_confirmed(desk):
    gm = desk(realms())
    gm.add(gm.play(ROUTED))
    before = report_fields(gm.collected().report)
    gm.confirm("Berg Ute")
    after = report_fields(gm.collected().report)
    assert [(len(one["claims"]), len(one["territories"])) for one in (before, after)] == [
        (1, 0),
        (0, 1),
    ]


def test_two_players_whose_names_differ_by_an_accent_are_both_named(tmp_path):
    text = """
name: Marsch
realms:
  - {player: Zoe, faction: ogres, capital: Nord}
  - {player: Zoé, faction: skaven, capital: Süd}
territories: [{name: Nord, type: capital}, {name: Süd, type: capital}]
"""
    with pytest.raises(battle_assistant.InputError, match="“Zoe” and “Zoé”") as caught:
        battle_assistant.season_standing(written(tmp_path, text))
    assert caught.value.line == 5
