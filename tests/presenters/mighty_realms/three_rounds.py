"""Three rounds for six, by taps alone. They serve the presenters, the gallery and the browser.

`gm.look` names a page that is worth a picture.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.exchange.table import HELD, TAKEN, campaign_of, chatted, exported, fight


def fought(campaign, place, answers, form):
    """The players' side: they fight the battle of the GM's file, and send its result."""
    number = [one.place for one in campaign.pairings].index(place)
    with TemporaryDirectory() as home:
        return form(fight(Path(home), campaign, number, answers))


async def sent(gm):
    """From the reactions to the players' campaign file, and back to the overview."""
    await gm.tap("#next")
    return campaign_of(await gm.take_file("#file"))


async def opening_purchases(gm):
    await gm.look("opening")
    await gm.tap("#builds-0")
    await gm.look("builds")
    await gm.buy("Moorhof")
    await gm.tap("#next")
    await gm.buy("Stollen")
    await gm.tap("#next")
    await gm.buy("bowyer")
    await gm.tap("#back", "#builds-4")
    await gm.buy("Hain")
    await gm.tap("#back")
    await gm.close_round()


async def orders_of_round_1(gm):
    await gm.look("overview")
    await gm.tap("#orders-0")
    await gm.look("no-orders")
    await gm.order(("attack", "Tannicht"), ("defend", 500), ("expedition",))
    await gm.look("orders")
    await gm.tap("#next")
    await gm.order(("defend",), ("attack", "Sternwarte"))
    await gm.tap("#next")
    await gm.order(("attack", "Furt"), ("defend", 500), ("support", "Jan"))
    await gm.tap("#next", "#army-0-attack")
    await gm.look("targets")
    await gm.choose("Weiler")
    await gm.tap("#next")
    await gm.order(("attack", "Anger"))
    await gm.tap("#next")
    await gm.order(("defend",))
    await gm.tap("#next")


async def reactions_of_round_1(gm):
    await gm.tap("#next")
    for place, player in [
        ("Tannicht", "Jan"),
        ("Tannicht", "Mia"),
        ("Weiler", "Mia"),
        ("Anger", "Rolf"),
    ]:
        await gm.at_front(place, player)
    await gm.look("reactions")


async def round_1(gm):
    await orders_of_round_1(gm)
    await reactions_of_round_1(gm)
    campaign = await sent(gm)
    await gm.look("battles")
    await gm.tap("#next")
    await gm.give_file(
        "#add", "tannicht.battle.json", fought(campaign, "Tannicht", TAKEN, exported)
    )
    await gm.give_text("#paste", fought(campaign, "Anger", HELD, chatted))
    await gm.tap("#back", "Weiler", "#complete")
    await gm.choose("Senke")
    await gm.tap("#field-loot-defender-preset-50")
    await gm.look("outcome")
    await gm.tap("#next", "#next")
    await gm.look("expedition")
    await gm.tap("#face-3", "#dealings", "#trade", "#field-giver-option-4")
    await gm.tap("#field-to-option-1", "#field-points-preset-50")
    await gm.look("trade")
    await gm.tap("#next", "#next")
    await gm.look("time-to-build")
    for realm, build in [(0, "barracks"), (2, "marketplace"), (5, "Trümmer")]:
        await gm.tap(f"#builds-{realm}")
        await gm.buy(build)
        await gm.tap("#back")
    await gm.tap("#next")
    await gm.look("closing")
    await gm.tap("#next", "#back")


async def round_2(gm):
    await gm.tap("#next")
    await gm.order(("attack", "Grimmzahn"), ("defend", 500), ("expedition",))
    await gm.tap("#next")
    await gm.order(("attack", "Tannicht"))
    await gm.tap("#next")
    await gm.order(("defend",))
    await gm.tap("#next")
    await gm.order(("attack", "Senke"))
    await gm.tap("#back", "#reveal", "#yes")
    await gm.at_front("Tannicht", "Ute")
    await gm.at_front("Senke", "Mia")
    campaign = await sent(gm)
    await gm.tap("#next")
    await gm.give_text("#paste", fought(campaign, "Senke", TAKEN, chatted))
    await gm.tap("#back", "Tannicht", "#absent", "#next", "#face-6")
    await gm.tap("#dealings", "#adjust", "#field-player-option-5", "#field-points-preset-100")
    await gm.tap("#reason-1")
    await gm.look("adjustment")
    await gm.tap("#next", "#next", "#builds-1")
    await gm.buy("palace")
    await gm.tap("#back")
    await gm.close_round()


async def round_3(gm):
    await gm.tap("#next")
    await gm.order(("defend",))
    await gm.tap("#army-0-artefact", "#option-1", "#back", "#orders-3")
    await gm.order(("attack", "Grimmzahn"))
    await gm.look("without-capital")
    await gm.tap("#next")
    await gm.order(("defend",))
    await gm.tap("#next")
    await gm.order(("attack", "Hain"))
    await gm.tap("#next", "#reveal", "#yes")
    await gm.at_front("Grimmzahn", "Ute")
    await gm.at_front("Hain", "Pia")
    campaign = await sent(gm)
    await gm.tap("#next")
    await gm.give_file("#add", "hain.battle.json", fought(campaign, "Hain", HELD, exported))
    await gm.tap(
        "#back", "Grimmzahn", "#attacker", "#next", "#realms", "#realm-5", "#leave", "#way-1"
    )
    await gm.type("#field-successor-text", "Sven")
    await gm.look("leaving")
    await gm.tap("#next", "#back", "#back", "#next", "#last")
    await gm.look("bulletin")
    await gm.tap("#back")
    await gm.look("final")


ROUNDS = (opening_purchases, round_1, round_2, round_3)
