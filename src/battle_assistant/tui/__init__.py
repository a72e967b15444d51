"""The Textual app. Screens know kinds of question and of panel, never a rule system."""
