"""A GM with three realms, and their phones."""

from battle_assistant.files.folders import shipped
from battle_assistant.rulebooks import system_names
from battle_assistant.text.language import say

EXAMPLE = (shipped("examples") / "army-orders-season.yaml").read_text(encoding="utf-8")
ARMIES = {"Ute": 101, "Jan": 301, "Mia": 511}


async def pad(player, number):
    await player.tap(*(f"#digit-{one}" for one in str(number)), "#next")


async def found(gm):
    """Up to the first round. Each realm has two armies, and Ute is allied with Mia."""
    await gm.tap("#desk", "#new")
    await gm.type("#name", "Nebelmeer")
    await gm.tap(say(system_names()["army-orders"]), "#next", "#next")
    for player in ARMIES:
        await gm.type("#name", player, enter=True)
    await gm.tap("#field-limited", "#next")
    for at, army in enumerate(ARMIES.values()):
        await gm.tap(f"#realm-{at}", "#other")
        await pad(gm, army)
        await gm.tap("#add", *["#ally-2"] * (at == 0), "#next")


async def private_message(gm, at):
    await gm.tap("#private", f"#private-{at}", "#next", "#back")
    return gm.host.clipboard


async def group_message(gm):
    await gm.tap("#send" if gm.find("#send") else "#next", "#next")
    return gm.host.clipboard


async def receive(phone, text):
    phone.host.clipboard = text
    await phone.tap(*([] if phone.find("#paste") else ["#campaign"]), "#paste")


async def take_in(gm, *codes):
    gm.host.clipboard = "\n".join(codes)
    await gm.tap("#paste" if gm.find("#paste") else "#next")


async def seal(phone):
    """From the sheet."""
    await phone.tap("#next", "#next")
    return phone.host.clipboard
