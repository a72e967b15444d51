"""An open battle, from its first question to the result."""
