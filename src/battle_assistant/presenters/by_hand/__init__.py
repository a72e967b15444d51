"""The GM's own screens for a campaign with pairings by hand."""
