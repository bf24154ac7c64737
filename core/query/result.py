"""What the graph returned for a plan. Numbers are in their property's unit."""

from msgspec import Struct

from oeqa_bot.core.knowledge.model import Citation, Project, Value


class Item(Struct, frozen=True):
    """A selected project or part.

    `project` holds only the selected parts (one, at `Level.PART`), and at least the cells that
    the plan names, with the names; for an overview, a map or a file, all cells.
    """

    project: Project
    measure: float | str | None = None  # what it was ranked or compared by; kilometres for `near`


class Group(Struct, frozen=True):
    label: Value
    figure: float | str | None = None  # for `Names` of a property, the number of projects or parts


class Result(Struct, frozen=True):
    matched: int  # projects or parts selected, on all pages
    items: tuple[Item, ...] = ()  # the page, for `Describe`, `Names`, `Difference` and `Check`
    groups: tuple[Group, ...] = ()  # all of them, for a grouped `Figure` or `Names` of a property
    figure: float | str | None = None  # None where no value was recorded
    truth: bool | None = None  # None where an empty cell leaves it open
    undecided: int = 0  # left out because an empty cell made the condition unknown
    unmeasured: int = 0  # selected, but with nothing in the cell to add, rank or group by
    disputed: int = 0  # selected, with sources that disagree on a property that the plan names
    blank_reference: str | None = None  # the property that a hop or comparison found empty
    citations: tuple[Citation, ...] = ()  # the items' rows; for a figure, its sources without rows
