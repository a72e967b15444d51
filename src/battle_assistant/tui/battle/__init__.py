"""The open battle's screen, and the pages behind its buttons."""
