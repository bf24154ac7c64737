"""Why a source cannot be imported."""

from oeqa_bot.core.errors import OeqaError


class SourceError(OeqaError):
    """The source cannot be read as it is. Nothing was changed."""


class NoTableError(SourceError):
    """The sheet holds no table of named rows, which is no fault in a workbook that has others."""
