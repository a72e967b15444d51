"""From all that the players sent to the round's report."""
