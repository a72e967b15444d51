"""The campaign file and battle files, which people write by hand."""
