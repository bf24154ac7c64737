"""A result becomes a reply."""
