"""Taking an army list into the set-up."""
