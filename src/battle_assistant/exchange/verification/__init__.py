"""Whether one result follows from its dice, by the GM's own rules."""
