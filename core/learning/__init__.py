"""Training, model versions, export and review."""
