import json


def long_round(battles, name="Spieler mit langem Namen"):
    """A campaign file whose round has this many battles."""
    players = [f"{name} {number}" for number in range(2 * battles)]
    pairings = [
        {"attacker": attacker, "defender": defender}
        for attacker, defender in zip(players[::2], players[1::2], strict=True)
    ]
    return json.dumps({"name": "Mark", "round": 1, "players": players, "pairings": pairings})
