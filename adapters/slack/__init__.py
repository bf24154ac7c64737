"""Slack: `events` reads payloads, `drawing` and `sending` reply, `channel` connects them."""
