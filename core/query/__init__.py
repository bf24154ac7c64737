"""A plan becomes Cypher, and then a result."""
