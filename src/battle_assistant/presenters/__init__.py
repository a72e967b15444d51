"""Every screen's content, wording, navigation and drafts. A renderer only draws their pages."""
