"""Draws the presenters' pages with Textual. It knows kinds of part, and no screen by name."""
