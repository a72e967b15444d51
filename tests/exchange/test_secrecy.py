"""What goes out to the players: it has all that they need, and depends on no secret order."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.exchange import computer_seals
from battle_assistant.exchange.answering import with_due_answers
from battle_assistant.exchange.arrivals import Arrivals
from battle_assistant.exchange.chat.round_codes import sent_in
from battle_assistant.exchange.chat.sealed_codes import find_sealed_codes, sealed_code
from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.seals import Letter, public_part
from battle_assistant.exchange.turn_messages import TurnMessage, basis_of, campaign_tags, view_of
from battle_assistant.files.documents import Document, parse_document, read_document
from battle_assistant.files.folders import shipped
from battle_assistant.presenters.mighty_realms.map_files import MAP_FILES
from battle_assistant.presenters.mighty_realms.scenes import scene_of
from battle_assistant.rulebooks.campaigns import Rulebook
from battle_assistant.season.edits import (
    changed,
    changed_round,
    with_next_round,
    with_place_renamed,
    with_round,
)
from battle_assistant.storage.keys import keep_key
from battle_assistant.systems.mighty_realms.season.answers import RealmsAnswer
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.decisions import Order
from battle_assistant.systems.mighty_realms.season.map_edits import listed_borders
from battle_assistant.systems.mighty_realms.season.standing import fields
from battle_assistant.text.language import speaking
from tests.presenters.mighty_realms.club import PLAYERS, club_in, season

KEY = computer_seals.new_key()
SEASON = changed(season(), id="secrecy")
ORDERS = st.lists(
    st.builds(
        Order,
        points=st.integers(1, 2600),
        action=st.sampled_from(["attack", "defend", "support", "expedition"]),
        target=st.none() | st.sampled_from(SEASON.place_names),
        ally=st.none() | st.sampled_from(PLAYERS),
        artefact=st.sampled_from([None, "griffon-blade", "staff-of-arcane-knowledge"]),
    ),
    min_size=1,
    max_size=3,
)
EVERYBODYS = st.dictionaries(st.sampled_from(PLAYERS), ORDERS, min_size=1)


def course_of(chronicle):
    return Rulebook(Document("season", {})).work_out(chronicle)


def message_of(chronicle):
    course = course_of(chronicle)
    return TurnMessage(
        view_of(course), campaign_tags(chronicle)[0], public_part(KEY), 1, basis_of(course)
    )


def received(message):
    return TurnMessage.read(parse_document(sent_in(message.text(), "chat").content, "chat"))


def code_of(message, player, answer):
    letter = message.letter(player, answer, b"a device", 1)
    return sealed_code(letter.heading, computer_seals.seal(message.key, letter))


def filed(chronicle, text):
    arrivals = Arrivals(
        course_of(chronicle).season.turns,
        chronicle,
        find_sealed_codes(text),
        [KEY],
        lambda _code: False,
    )
    unsealed = {code: computer_seals.unseal(*one) for code, one in arrivals.to_unseal.items()}
    return arrivals.filed(chronicle, unsealed).chronicle


def entered(chronicle):
    turns = course_of(chronicle).season.turns
    return with_due_answers(turns, chronicle, chronicle.rounds[-1], None)


async def _all_that_is_shared(chronicle):
    """From the GM's device, and on the screens of a player who has sent nothing."""
    with TemporaryDirectory() as folder:
        keep_key(Path(folder, "gm"), KEY)
        async with club_in(Path(folder), chronicle) as club:
            gm, phone = club.gm, await club.phone("Jan")
            gm.app.preferences.set(
                "desk.messages", {campaign_tags(chronicle)[0].hex(): ["", 2**32]}
            )
            shared = [message := await club.message()]
            await gm.tap("#share-map", "#print-map", "#bulletin", "#share", "#copy")
            shared += [gm.host.clipboard, *gm.host.handed.values()]
            await phone.read(message)
            for screen in ("#next", "#realm", "#standings", "#bulletin"):
                await phone.tap(screen)
                shared.append(phone.text)
                await phone.tap("#back")
            return [*shared, phone.text]


@pytest.fixture(scope="module")
def without_orders():
    return asyncio.run(_all_that_is_shared(SEASON))


@settings(max_examples=12, deadline=None, derandomize=True)
@given(typed=EVERYBODYS, sealed=EVERYBODYS)
def test_nothing_shared_or_shown_to_another_player_depends_on_a_secret_order(
    without_orders, typed, sealed
):
    message = message_of(SEASON)
    codes = (code_of(message, player, RealmsAnswer(orders=own)) for player, own in sealed.items())
    chronicle = filed(changed_round(SEASON, 1, orders=typed), "\n".join(codes))
    assert len(chronicle.rounds[0].answers) == len(sealed)
    assert asyncio.run(_all_that_is_shared(chronicle)) == without_orders


@settings(max_examples=100, deadline=None, derandomize=True)
@given(orders=ORDERS)
def test_all_orders_have_one_length_and_arrive_as_they_were_sent(orders):
    chronicle = with_place_renamed(
        SEASON, "Furt", "Llanfair-Pwllgwyngyll bei Großkrotzenburg am Überlauf 12/7"
    )
    orders = [
        one.model_copy(update={"target": chronicle.place_names[8]}) if one.target == "Furt" else one
        for one in orders
    ]
    message = message_of(chronicle)
    code = code_of(message, "Ute", RealmsAnswer(orders=orders))
    least = code_of(message, "Ute", RealmsAnswer(orders=[Order(points=500, action="defend")]))
    assert len(code) == len(least) < 400
    assert entered(filed(chronicle, code)).orders["Ute"] == tuple(orders)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(orders=EVERYBODYS, is_done=st.booleans())
def test_a_players_device_works_out_the_same_battles_as_the_gms(orders, is_done):
    course = course_of(
        changed_round(SEASON, 1, orders=orders, secret=False, reactions_done=is_done)
    )
    message, ours = received(message_of(course.chronicle)), course.rounds[-1]
    assert message.phase == course.season.turns.phase_of(ours)
    assert (
        OutgoingRound(message.view, message.reckoning).json
        == OutgoingRound(course.chronicle, ours).json
    )


def test_an_artefact_and_the_gms_reason_stay_out_until_a_battle_needs_the_artefact():
    attack = {"points": 1200, "action": "attack", "target": "Tannicht", "artefact": "griffon-blade"}
    orders = {
        "Ute": [{**attack, "allowed": "Birthday"}],
        "Jan": [{"points": 500, "action": "defend"}],
    }
    revealed = changed_round(SEASON, 1, orders=orders, secret=False)
    (order,) = received(message_of(revealed)).reckoning.entries.orders["Ute"]
    assert (order.points, order.artefact, order.allowed) == (1200, None, "GM")
    orders["Jan"][0]["target"] = "Tannicht"
    (battle,) = received(message_of(changed_round(revealed, 1, orders=orders))).reckoning.battles
    assert battle.pairing.stated["attacker"]["artefact"] == "griffon-blade"


def _seasons_under_way():
    for name in ("season.yaml", "season-on-a-map.yaml"):
        yield read_season(read_document(shipped("examples") / name))[0]
    leaving = [
        {"player": "Mia"},
        {"player": "Pia", "territories": "removed"},
        {"player": "Jan", "successor": "Sven"},
    ]
    yield with_next_round(changed_round(SEASON, 1, secret=False, drop_outs=leaving))
    realms = [
        one.model_copy(update={"joins": 3}) if one.player == "Rolf" else one
        for one in SEASON.realms
    ]
    yield changed_round(with_next_round(changed(SEASON, realms=realms)), 2, secret=False)


@pytest.mark.parametrize("chronicle", [*_seasons_under_way()])
def test_a_player_gets_the_standings_and_the_map_that_the_gm_has(chronicle):
    ours, theirs = course_of(chronicle), received(message_of(chronicle)).course
    for world in ("before", "after"):
        assert fields(theirs, getattr(theirs.rounds[-1], world)) == fields(
            ours, getattr(ours.rounds[-1], world)
        )
    number = chronicle.latest_round
    here, there = (
        [(o.key, o.kind, o.owner and o.owner[:3]) for o in scene_of(one, number).places]
        for one in (ours, theirs)
    )
    assert here == there


def test_a_player_allows_himself_nothing():
    order = Order(points=5000, action="defend", allowed="GM")
    chronicle = filed(SEASON, code_of(message_of(SEASON), "Ute", RealmsAnswer(orders=[order])))
    assert course_of(with_round(chronicle, entered(chronicle))).rounds[-1].armies == []


@pytest.mark.parametrize("at", [2, 3, 9], ids=["round", "phase", "player"])
def test_a_seal_does_not_open_under_another_heading(at):
    chronicle = with_next_round(SEASON)
    ute, jan = (
        message_of(chronicle).letter(one, RealmsAnswer(), b"a device", 1) for one in ("Ute", "Jan")
    )
    sealed, heading = computer_seals.seal(public_part(KEY), ute), bytearray(ute.heading)
    heading[at : at + (4 if at == 9 else 1)] = jan.heading[9:13] if at == 9 else b"\1"
    assert computer_seals.unseal(KEY, Letter(bytes(heading), sealed)) is None
    (answer,) = (
        o
        for one in filed(chronicle, sealed_code(bytes(heading), sealed)).rounds
        for o in one.answers
    )
    assert answer.fault == "damaged"


@pytest.mark.parametrize(
    "spoil",
    [
        str.lower,
        lambda code: "\n> ".join(code[at : at + 57] for at in range(0, len(code), 57)),
        lambda code: f"[10.03.27, 19:04] Ute: {code.replace('-', '–')} 👍\n[19:05] Jan: SUPER",
        lambda code: f'{{"messages": [{{"text": "Meine Befehle:\\n{code}"}}]}}',
    ],
)
def test_a_code_survives_what_chats_do_to_it(spoil):
    orders = (Order(points=500, action="defend"),)
    code = code_of(message_of(SEASON), "Ute", RealmsAnswer(orders=orders))
    assert entered(filed(SEASON, spoil(code))).orders["Ute"] == orders


@pytest.mark.parametrize("on_a_picture", [False, True])
def test_the_longest_message_for_6_players_and_60_territories_fits_4096_bytes(on_a_picture):
    """The revealed orders, with a link, in German and with upgrades in every realm."""
    with speaking("de"):
        new = MAP_FILES.new(RealmsChronicle(name="Grenzlande 2027"), 6, "size")
        owned = [one for one in new.territories if one.owner]
        territories = [*owned, *(one for one in new.territories if not one.owner)][:60]
        upgrades = ("bowyer", "marketplace", "workshop", "temple")
        chronicle = changed(
            new,
            territories=territories,
            realms=[o.model_copy(update={"upgrades": upgrades}) for o in new.realms],
        )
        world = course_of(chronicle).opening
        orders = {
            player: [
                {"points": 950, "action": "attack", "target": next(iter(free), None)},
                {"points": 550, "action": "defend"},
                {"points": 500, "action": "support", "ally": chronicle.player_names[at - 1]},
            ]
            for at, player in enumerate(chronicle.player_names)
            for own in [world.names_held_by(player)]
            for free in [sorted({o for one in own for o in world.borders.next_to(one)} - {*own})]
        }
        if on_a_picture:
            pinned = [
                {
                    **dict(one),
                    "at": None,
                    "pin": (7.3 + at * 37.7 % 85, 4.1 + at * 53.9 % 90),
                    "neighbours": sorted(
                        o for o in world.borders.next_to(one.name) if o > one.name
                    ),
                }
                for at, one in enumerate(territories)
            ]
            chronicle = changed(
                chronicle,
                territories=pinned,
                map={"picture": "0123456789abcdef.jpg", "picture_size": [2048, 1536]},
            )
            assert len(listed_borders(chronicle)) > 100
        chronicle = changed_round(
            chronicle, 1, orders=orders, secret=False, deadline="Sonntag, 14. März"
        )
        text = message_of(chronicle).text("https://club.example/battle-assistant/")
    assert len(territories) == 60
    assert len(text.encode()) <= 4096
