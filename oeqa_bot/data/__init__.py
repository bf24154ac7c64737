"""The register of `oeqa demo`. Its places are real; its projects and holders are made up."""

from pathlib import Path

MADE_UP_REGISTER = Path(__file__).with_name("made-up-register.csv")
