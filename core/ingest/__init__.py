"""Tables and databases become facts with sources."""
