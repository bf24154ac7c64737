"""Platforms: events become messages, and replies become markup."""
