"""Small invented lists, as a set-up holds them."""


def unit(name, points, **traits):
    return {"name": name, "points": points, **traits}


def wizard(name, level=1, lore=None, points=100, **traits):
    return unit(name, points, character=True, wizard_level=level, lore=lore, **traits)


def army(*units, **keys):
    return {"units": list(units), **keys}


# 1000 points.
HOST = army(
    wizard("Seer", 2, "illusion", 150, general=True),
    unit("Captain", 100, character=True),
    unit("Spears", 210, models=21),
    unit("Bows", 100, models=10),
    unit("Riders", 200, models=5, cavalry=True),
    unit("Wyrm", 60, monster=True),
    unit("Cannon", 100, nickname="Old Bess", war_machine="cannon"),
    unit("Sling", 80, war_machine="stone-thrower"),
    faction="empire",
)
WITH_HOST = {"points": 1000, "army": HOST, "war_machines": {"cannon": 1, "stone-thrower": 1}}
