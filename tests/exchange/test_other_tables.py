"""A difference from the GM's tables voids a result only if it bears on the battle."""

import json
import re

import pytest

from battle_assistant.exchange.naming import key_name
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.rulebooks import facts_of, shipped_rules
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.text.language import say
from tests.exchange.table import (
    EXAMPLE,
    TAKEN,
    campaign_of,
    chatted,
    checked,
    edited,
    exported,
    fight,
    inbox_of,
    told,
)

SIEGE, FIELD = 0, 1
REVISION = shipped_rules("mighty-realms").pack.revision
CHEAP_TOWER = "{equipment: {siege-tower: {price: 800}}}"
GRANARY = "{upgrades: {granary: {name: Granary, text: Bread., once: true}}}"
HAIL = "{tables: {weather: {rows: {clear: {roll: 4-5}, hail: {roll: 6, name: Hail}}}}}"


def with_tables(tables):
    return campaign_of(EXAMPLE + (f"house_tables: {tables}\n" if tables else ""))


def judged(campaign, *texts):
    """The statuses of what counts, and the problems other than missing battles."""
    report = make_report(inbox_of(campaign, *texts))
    problems = [one for one in report.problems if one.kind != "missing"]
    statuses = [battle.entry.checked.status for battle in report.battles]
    return statuses, [one.kind for one in problems], told(one.message for one in problems)


def test_a_price_bears_on_a_siege_even_if_nobody_paid_it(home):
    session = fight(home, with_tables(CHEAP_TOWER), SIEGE, {})
    counted, kinds, message = judged(with_tables(None), exported(session))
    assert (counted, kinds) == ([], ["other-rules"])
    assert "Siege tower costs 800, not 1000" in message
    counted, kinds, message = judged(with_tables(None), chatted(session))
    assert (counted, kinds) == ([], ["other-rules"])
    assert "Siege equipment: other figures" in message


@pytest.mark.parametrize("route", [exported, chatted])
def test_a_player_without_the_gms_house_tables_is_told_figure_by_figure(home, route):
    session = fight(home, with_tables(None), FIELD, {**TAKEN, "weather": [1, 1]})
    counted, kinds, message = judged(with_tables(HAIL), route(session))
    assert (counted, kinds) == ([], ["other-rules"])
    assert "comes on 4-6, not 4-5" in message
    assert "Weather – Hail is only in the GM's" in message


@pytest.mark.parametrize("route", [exported, chatted])
@pytest.mark.parametrize(("players", "gms"), [(CHEAP_TOWER, None), (None, CHEAP_TOWER)])
def test_a_siege_price_is_listed_in_a_field_battle_which_counts(home, route, players, gms):
    counted, kinds, message = judged(with_tables(gms), route(fight(home, with_tables(players))))
    assert (counted, kinds) == (["other-rules"], ["other-rules"])
    assert "does not bear on this battle" in message


@pytest.mark.parametrize(
    ("players", "gms", "route"),
    [(GRANARY, None, exported), (None, GRANARY, exported), (None, GRANARY, chatted)],
)
def test_an_unused_upgrade_on_one_side_is_only_a_remark(home, players, gms, route):
    result = checked(with_tables(gms), route(fight(home, with_tables(players))))
    assert result.status == "verified"
    assert "did not use: Granary" in told(result.remarks)


def test_a_code_that_cannot_show_as_much_as_its_file_is_still_its_copy(home):
    session = fight(home, with_tables(GRANARY))
    assert judged(with_tables(None), chatted(session), exported(session))[:2] == (["verified"], [])


def test_an_upgrade_that_the_gm_lacks_voids_the_battle_that_used_it(home):
    session = fight(home, with_tables(GRANARY), attacker={"upgrades": ["granary"]})
    counted, kinds, message = judged(None, exported(session))
    assert (counted, kinds) == ([], ["other-rules"])
    assert "Granary is not in the GM's" in message


@pytest.mark.parametrize(("revision", "status"), [(REVISION, "verified"), (77, "cannot-recheck")])
def test_fields_of_a_newer_app_in_the_carried_pack_are_no_edit(home, revision, status):
    def from_a_newer_app(result):
        result["rules"]["revision"] = result["pack"]["revision"] = revision
        result["rules"]["fingerprint"]["upgrades"] = "0badcafe"
        result["pack"]["upgrades"]["granary"] = {"name": "Granary", "loaves": 3}
        result["pack"]["scenarios"]["patrol"]["objective"]["icon"] = "flag"
        result["pack"]["motto"] = {"en": "Onward"}

    text = edited(exported(fight(home, with_tables(None))), from_a_newer_app)
    assert judged(None, text)[0] == [status]


def test_a_file_without_readable_tables_is_edited(home):
    text = edited(exported(fight(home, with_tables(None))), lambda r: r.update(pack={"name": 1}))
    assert "not the ones that it was played by" in told(checked(None, text).reasons)


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_every_part_of_a_pack_has_a_name_in_words(system):
    rules = shipped_rules(system)
    assert facts_of(rules.pack).keys() - {"tables"} <= rules.system.names.keys()
    assert all(say(key_name(rules, key)) for key in rules.system.names)


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_edit_is_told_in_keys_or_json(home, language):
    campaign = with_tables(None)
    text = exported(fight(home, campaign, SIEGE, {"attacker_purchases": {"siege-tower": 1}}))

    def leaves(node):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(child) if isinstance(child, dict | list) else [(node, key)]

    result = json.loads(text)
    for node, key in leaves([result["summary"], result["setup"], result["rulings"]]):
        before = node[key]
        node[key] = not before if isinstance(before, bool) else 3 if before != 3 else 4
        reasons = checked(campaign, json.dumps(result)).reasons
        node[key] = before
        said = " ".join(say(reason, language) for reason in reasons)
        assert said, key
        assert not re.search(r"[_{}\[\]]|[a-z]\.[a-z]|\b(true|false|null)\b", said)


def test_an_edited_army_list_is_named_and_not_spelt_out(home):
    army = {"army": {"units": [{"name": "Spearmen", "points": 200}]}}
    text = exported(fight(home, with_tables(None), attacker=army))
    result = checked(None, edited(text, lambda r: r["setup"]["attacker"]["army"]["units"].clear()))
    assert told(result.reasons) == "Mia – Army list: it is not listed as its steps show."
