"""The inbox, context, log, feedback and access."""
