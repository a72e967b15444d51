import csv
import io
import json

import pytest
from markdown_it import MarkdownIt

from battle_assistant.exchange.result_essentials import check_code
from battle_assistant.exchange.round_report.formats import (
    as_csv,
    as_html,
    as_json,
    as_markdown,
    as_text,
)
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.walking import deliveries
from battle_assistant.text.language import speaking
from tests.battles import go_on
from tests.exchange.table import (
    EXAMPLE,
    HELD,
    SUPPLY_RUN,
    campaign_of,
    chatted,
    edited,
    exported,
    fight,
    inbox_of,
    told,
)


def report_of(campaign, *texts):
    return make_report(inbox_of(campaign, *texts))


def kinds(report):
    return [problem.kind for problem in report.problems if problem.kind != "missing"]


def winners(report):
    return [battle.entry.checked.essentials.summary["winner"] for battle in report.battles]


def test_a_file_and_its_chat_code_count_once(home):
    session = fight(home, campaign := campaign_of())
    report = report_of(campaign, chatted(session), exported(session), chatted(session))
    assert (winners(report), kinds(report)) == (["attacker"], [])


@pytest.mark.parametrize("order", [1, -1])
def test_a_correction_by_chat_replaces_the_file_in_either_order(home, order):
    session = fight(home, campaign := campaign_of())
    first = exported(session)
    session.undo()
    go_on(session, **HELD)
    report = report_of(campaign, *[first, chatted(session)][::order])
    assert (winners(report), kinds(report)) == (["defender"], [])
    assert "replaces Mia wins" in as_text(report)


def test_two_results_for_one_battle_both_wait_until_the_gm_accepts_one(home):
    campaign = campaign_of()
    mine, yours = fight(home, campaign), fight(home, campaign, answers=HELD)
    texts = exported(mine), exported(yours)
    for known in (campaign, None):
        report = report_of(known, *texts)
        assert (winners(report), kinds(report)) == ([], ["conflict"])
    settled = campaign_of(EXAMPLE + f"accept: [{check_code(yours.result()).lower()}]\n")
    report = report_of(settled, *texts)
    assert (winners(report), kinds(report)) == (["defender"], [])
    assert "Accepted by the GM in place of Mia wins" in as_text(report)


def test_an_edited_copy_with_a_higher_revision_pushes_nothing_aside(home):
    def forge(result):
        result["revision"] = 9
        result["summary"]["winner"] = "defender"

    text = exported(fight(home, campaign := campaign_of()))
    report = report_of(campaign, text, edited(text, forge))
    assert (winners(report), kinds(report)) == (["attacker"], ["differs"])


@pytest.mark.parametrize(
    ("changes", "kind"),
    [
        ({"round": 2}, "other-round"),
        ({"campaign": "Ostmark"}, "other-campaign"),
        ({"attacker": {"player": "Miah"}}, "unknown-player"),
        ({"attacker": {"player": "Jan"}}, "unknown-pairing"),
        ({"attacker": {"points": 2500}}, "other-rules"),
    ],
)
def test_a_result_against_the_campaign_file_counts_only_when_accepted(home, changes, kind):
    session = fight(home, campaign := campaign_of(), **changes)
    report = report_of(campaign, exported(session))
    assert (winners(report), kinds(report)) == ([], [kind])
    lenient = campaign_of(EXAMPLE + f"accept: [{check_code(session.result())}]\n")
    assert winners(report_of(lenient, exported(session))) == ["attacker"]


def test_another_rules_revision_counts_if_ours_gives_the_same_outcome(home):
    text = edited(exported(fight(home, campaign_of())), lambda r: r["rules"].update(revision=99))
    report = report_of(None, text)
    assert (winners(report), kinds(report)) == (["attacker"], ["cannot-recheck"])
    report = report_of(None, edited(text, lambda r: r["summary"].update(winner="draw")))
    assert (winners(report), kinds(report)) == ([], ["differs"])


def test_without_a_campaign_file_mixed_rounds_are_added_up_with_a_warning(home):
    texts = [exported(fight(home, campaign_of(), round=number)) for number in (1, 2)]
    report = report_of(None, *texts)
    assert (winners(report), kinds(report)) == (["attacker"] * 2, ["other-round"])


def test_points_won_without_a_capital_are_itemised_with_a_flag(home):
    answers = {"scenario": SUPPLY_RUN, "facts": {"wagons_lost": 1, "plunder_tokens": 2}}
    session = fight(home, campaign_of(), answers=answers, attacker={"capital_lost": True})
    text = as_text(report_of(None, exported(session)))
    assert "Mia: +100 plunder tokens (capital lost: the GM decides)" in text


def test_a_folder_may_hold_other_things_but_a_broken_result_is_a_problem(home, tmp_path):
    (folder := tmp_path / "mail").mkdir()
    (folder / "photo.jpg").write_bytes(b"\xff\xd8\0\0\x10")
    (folder / "notes.txt").write_text("Bring dice")
    (folder / ".DS_Store").write_bytes(b"\0")
    (folder / "empty.battle.json").touch()
    (folder / "later").mkdir()
    text = exported(fight(home, campaign_of()))
    (folder / "later" / "DOC-1.bin").write_text(text, encoding="utf-16")
    (folder / "new.json").write_text(edited(text, lambda r: r.update(format_version=99)))
    inbox = Inbox(Verifier())
    for delivery in deliveries([folder]):
        inbox.add_file(delivery)
    report = make_report(inbox)
    assert (winners(report), kinds(report)) == (["attacker"], ["unreadable"] * 2)
    assert "newer version" in told(problem.message for problem in report.problems)
    assert len(report.skipped) == 2


@pytest.fixture
def hostile(home):
    changes = {
        "campaign": "# [x](http://a.b)",
        "attacker": {"player": '=1+1;"a",|*b*'},
        "defender": {"player": "007"},
        "territory": {"name": "<script>x</script>"},
    }
    return report_of(None, exported(fight(home, campaign_of(), **changes)))


@pytest.mark.parametrize(("language", "separator"), [("de", ";"), ("en", ",")])
def test_csv_has_its_languages_separator_and_no_formula(hostile, language, separator):
    with speaking(language):
        text = as_csv(hostile)
    assert text.startswith("\ufeff")
    rows = list(csv.reader(io.StringIO(text[1:]), delimiter=separator))
    assert len({len(row) for row in rows}) == 1
    assert ['\'=1+1;"a",|*b*', "'007", "<script>x</script>"] in [row[:3] for row in rows]
    assert ["'007", "0", "0", "1"] in [row[:4] for row in rows]
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)


def test_names_stay_text_in_markdown_and_html(hostile):
    for page in (MarkdownIt().enable("table").render(as_markdown(hostile)), as_html(hostile)):
        assert ">&lt;script&gt;x&lt;/script&gt;</td>" in page
        assert ",|*b*</td>" in page
        assert not any(tag in page for tag in ("<script", "<a ", "<em>"))


def test_json_is_the_same_in_every_language(home):
    report = report_of(campaign := campaign_of(), exported(fight(home, campaign)), "nonsense")
    with speaking("de"):
        german = as_json(report)
    assert german == as_json(report)
    assert json.loads(german)["problems"][0]["kind"] == "unreadable"
