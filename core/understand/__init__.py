"""A person's words become a plan."""
