"""Chat codes: a result as one word, and how to find it again in a chat."""
