"""Telegram: `events` reads updates, `drawing` and `sending` reply, `channel` connects them."""
