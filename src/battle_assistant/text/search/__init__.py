"""Finds the look-up's articles by the words that people type."""
