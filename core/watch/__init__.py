"""Questions whose askers are told when the answer changes."""
