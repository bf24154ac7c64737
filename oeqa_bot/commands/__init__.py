"""One module for each group of `oeqa` commands. Heavy imports wait inside the commands."""
