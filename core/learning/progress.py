"""The progress bar of slow jobs. It goes to standard error, which leaves the output clean."""

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn


def progress_bar() -> Progress:
    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    return Progress(*columns, console=Console(stderr=True), refresh_per_second=2)
