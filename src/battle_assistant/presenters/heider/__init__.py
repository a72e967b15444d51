"""The Heider campaign's own screens, for its GM and its players."""
