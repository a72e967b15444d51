"""A campaign over its rounds, as the GM keeps it, and the realms of a Mighty Realms season."""
