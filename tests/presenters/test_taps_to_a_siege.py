"""Two new players take the shortest way that a tablet shows them to round 1 of a city siege."""

from itertools import groupby

from battle_assistant.battle.questions import Choice
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.shop import Purchase
from battle_assistant.presenters.parts import Button, Group, Page
from battle_assistant.text.language import say
from tests.presenters.driver import playing

ARMIES = {
    "attacker": ("Ute", "Skaven", 2000, ["cannon", "stone-thrower"]),
    "defender": ("Jan", "Empire", 1500, ["cannon"]),
}
# The defender's cannon misses. Of the attacker's two machines, one breaches an empty wall.
ANSWERS = {
    "winds": [3],
    "attacker_purchases": ["siege-tower", "battering-ram"],
    "defender_purchases": ["reinforced-gate", "boiling-oil"],
    "relief_force": "own",
    "defender_fire": [2, 5],
    "attacker_fire": [6, 3, 1, 4],
    "attacker_effects": [5],
    "attacker_target.1": "wall-2",
}


class Finger:
    def __init__(self, player):
        self.player, self.taps = player, []

    def buttons(self):
        """Without those that only a terminal shows."""
        parts = list(self.player.page.parts())
        hidden = [part for part in parts if isinstance(part, Group) and part.text_only]
        unseen = {part.id for part in Page("", body=hidden).parts()}
        buttons = (part for part in parts if isinstance(part, Button))
        return [one for one in buttons if one.enabled and one.id not in unseen]

    async def tap_if_shown(self, *wanted):
        """The first of these ids or labels that the page has. Gives whether it had one."""
        shown = self.buttons()
        found = [one for name in wanted for one in shown if name in (one.id, one.label)]
        if found:
            self.taps.append(found[0].label)
            await self.player.tap(f"#{found[0].id}")
        return bool(found)

    async def tap(self, *wanted):
        if not await self.tap_if_shown(*wanted):
            raise LookupError(f"None of {wanted} is on this page:\n{self.player.text}")

    async def go_on(self):
        await self.tap(*(one.id for one in self.buttons() if one.kind == "main"))

    async def type(self, field, text):
        """One tap into the field. The letters are not counted."""
        self.taps.append(f"“{text}”")
        await self.player.type(f"#{field}", text)


async def set_up(finger):
    await finger.tap("New battle")
    await finger.tap("City")
    await finger.go_on()
    for side, (name, faction, points, machines) in ARMIES.items():
        await finger.type(f"field-{side}.player-text", name)
        await finger.tap(faction)
        await finger.tap(str(points))
        await finger.tap("Workshop")
        for kind in machines:
            await finger.tap(f"field-{side}.war_machines.{kind}-more")
        await finger.go_on()


async def throw(finger, roll, faces):
    """Hand by hand, and as a count of hits wherever that is offered."""
    hits = [bool(roll.needs) and face >= roll.needs for face in faces]
    for _owner, hand in groupby(range(len(faces)), roll.owner_of):
        places = list(hand)
        for done, at in enumerate(places):
            if not any(hits[at:]) and await finger.tap_if_shown("count-none"):
                return
            if await finger.tap_if_shown(f"count-{sum(hits[one] for one in places[done:])}"):
                break
            await finger.tap(f"face-{faces[at]}")


async def answer(finger, question):
    """What `ANSWERS` leaves open stays as the app proposes it."""
    given = ANSWERS.get(question.key)
    if finger.player.page.part("curtain"):
        await finger.go_on()
    elif isinstance(question, Roll):
        await throw(finger, question, ANSWERS[question.key])
    elif isinstance(question, Purchase):
        for ware in given:
            await finger.tap(f"ware-{ware}-more")
        if not await finger.tap_if_shown("reveal"):
            await finger.go_on()
    elif isinstance(question, Choice):
        chosen = given or question.fallback()
        await finger.tap(f"section-{chosen}", say(question.describe(chosen)))
    elif not await finger.tap_if_shown("all-set"):
        await finger.go_on()


async def test_the_set_up_takes_16_taps_and_dice_shop_and_artillery_18(home):
    async with playing(home) as player:
        finger = Finger(player)
        await set_up(finger)
        assert len(finger.taps) <= 16, finger.taps
        finger.taps.clear()
        while question := player.battle.question:
            await answer(finger, question)
            assert len(finger.taps) <= 18, finger.taps
        assert "breach.wall-2" in player.battle.state.outcomes
