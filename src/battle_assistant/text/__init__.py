"""Views in the reader's language: plain text, drawings, the look-up and the printed sheet."""
