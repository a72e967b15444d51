"""An offline table companion for tabletop wargame campaigns."""
