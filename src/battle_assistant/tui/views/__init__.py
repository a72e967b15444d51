"""One view for each kind of question, and for the rounds and the result."""
