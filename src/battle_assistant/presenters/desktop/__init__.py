"""Pages for a host that has no file dialog and no paste box of its own."""
