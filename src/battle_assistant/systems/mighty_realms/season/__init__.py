"""The season of Mighty Realms."""
