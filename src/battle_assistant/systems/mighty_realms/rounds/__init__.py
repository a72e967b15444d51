"""The rounds: what is due, what can be rolled on demand, and the trackers."""
