"""The paper's entity and relation dictionaries: every word with a meaning in one table."""
