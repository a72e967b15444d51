"""A player at home: the round that the GM has sent, and the way into a battle."""
