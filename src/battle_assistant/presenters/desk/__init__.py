"""The GM's desk: campaigns, their rounds, and what goes out and comes in."""
