"""The GM's screens for a Mighty Realms season."""
