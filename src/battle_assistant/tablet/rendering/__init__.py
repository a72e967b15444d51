"""The HTML renderer. It knows kinds of part and of panel, and no single screen."""
