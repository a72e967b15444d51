"""The screens of a campaign with order sheets, for the GM and for a player."""
