"""The one way in for text, YAML and JSON, and the one way out for files."""
