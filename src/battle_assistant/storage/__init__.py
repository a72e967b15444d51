"""Saves, their index and the preferences. Nothing here knows a rule or imports pydantic."""
