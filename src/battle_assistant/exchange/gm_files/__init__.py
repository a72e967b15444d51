"""Campaign, season and battle files, which people write by hand."""
