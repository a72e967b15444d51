"""An open battle: answer, undo, save. The clock and the app's dice live here."""
