"""`python -m oeqa_bot` is `oeqa`."""

from oeqa_bot.cli import main

if __name__ == "__main__":
    main()
