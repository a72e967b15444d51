"""The example's four players on its map, and a war that they play to its end by phone."""

from battle_assistant.files.folders import shipped
from tests.battles import go_on
from tests.exchange.table import chatted
from tests.presenters.mighty_realms.club import club_in, season

EXAMPLE = (shipped("examples") / "heider-season.yaml").read_text(encoding="utf-8")
OPENING = EXAMPLE[: EXAMPLE.index("rounds:")]
PLAYERS = ("Ute", "Mia", "Jan", "Tom")
# A square is moved to, a number is recruited, and None stays.
WAR = (
    ("C2", "B3", "E2", 200),
    ("D2", "B4", "D2", "F3"),
    (100, "A4", "C2", "F4"),
    (None, "B4", None, "F5"),
    ("C2", "B5", "B2", "E5"),
)


def heath(folder, rounds="[{round: 1, secret: yes}]", language="en", opening=OPENING):
    return club_in(folder, season(f"{opening}rounds: {rounds}"), language)


async def give(device, order):
    if isinstance(order, int):
        await device.tap("#recruit")
        await device.number("recruit", order)
    else:
        await (device.touch(order) if order else device.tap("#stay"))


async def send(club, message, player, order, device=""):
    await (phone := await club.phone(player, device)).read(message)
    await give(phone, order)
    return await phone.send()


async def collect(club, orders):
    """Up to the reveal."""
    message = await club.message()
    await club.paste(
        *[await send(club, message, *one) for one in zip(PLAYERS, orders, strict=True)]
    )


async def type_in(gm, **orders):
    """The GM enters these, and reveals them."""
    for player, order in orders.items():
        await gm.tap(player)
        await give(gm, order)
        await gm.tap("#back")
    await gm.tap("#reveal" if gm.find("#reveal") else "#next")
    if gm.dialog:
        await gm.tap("#yes")
    if gm.find("#deadline"):
        await gm.tap("#back")


async def fight(phone, message, **answers):
    """From the GM's message to the result as chat text."""
    await phone.read(message)
    await phone.tap("#next", "#next")
    await phone.do(lambda: go_on(phone.session, **answers))
    return chatted(phone.session)


async def war(club, look):
    """Jan beats Ute at the village, razes her wall, and beats her again at her gate."""
    gm, jan = club.gm, await club.phone("Jan")
    for number, orders in enumerate(WAR, start=1):
        await collect(club, orders)
        await look(gm, f"all-in-{number}")
        await gm.tap("#next")
        if number in (2, 5):
            await jan.read(message := await club.message())
            await look(jan, f"battle-{number}")
            await look(gm, f"battles-{number}")
            dice = {"square": [1], "loot": [7], "supplies": [2]}
            left = {"attacker_left": 120, "defender_left": 200}
            await club.paste(await fight(jan, message, winner="defender", **left, **dice))
        if number == 4:
            await look(gm, "loot-due")
            await gm.tap("#next")
            await look(gm, "loot")
            await gm.dice(4, 3)
            await look(gm, "looted")
            await gm.tap("#next")
        await look(gm, f"played-{number}")
        await gm.tap("#next")
