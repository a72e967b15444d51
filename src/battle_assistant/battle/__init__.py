"""The engine: questions, events, state, and the one way a battle moves on."""
