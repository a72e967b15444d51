"""The campaign file and the round report."""
