"""Results, rounds and sealed answers as one word each, and how to find them again in a chat."""
