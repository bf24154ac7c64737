"""One HTML page on how the bot is used and how well it does."""
