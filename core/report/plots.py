"""The report's plots, as SVG pictures. None holds anything that a person typed."""

import io
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

import numpy as np
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter, date2num
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from oeqa_bot.core.answer.reply import Outcome

OUTCOME_COLOURS = {
    Outcome.ANSWER: "#2a6f97",
    Outcome.CLARIFY: "#89c2d9",
    Outcome.NOT_RECORDED: "#b8b8b8",
    Outcome.DECLINE: "#e07a3f",
}
_MOST_DAILY_BARS = 120


def use_over_time(days: Mapping[date, Counter[str]]) -> bytes:
    """By day or, over a long time, by week."""
    width = 1 if (max(days) - min(days)).days < _MOST_DAILY_BARS else 7
    periods: dict[date, Counter[str]] = defaultdict(Counter)
    for day, outcomes in days.items():
        periods[day - timedelta(day.weekday() % width)] += outcomes
    figure, axes = _canvas("questions a day" if width == 1 else "questions a week")
    places, below = date2num(list(periods)), np.zeros(len(periods))  # type: ignore[no-untyped-call]
    for outcome, colour in OUTCOME_COLOURS.items():
        heights = [outcomes[outcome] for outcomes in periods.values()]
        axes.bar(places, heights, width * 0.8, below, color=colour, label=outcome.replace("_", " "))
        below = below + heights
    axes.set_xlim(min(places.min() - width, places.max() - 7), places.max() + width)
    axes.set_ylim(0, below.max() * 1.05)
    ticks = AutoDateLocator()  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_locator(ticks)
    axes.xaxis.set_major_formatter(ConciseDateFormatter(ticks))  # type: ignore[no-untyped-call]
    figure.legend(loc="outside upper right", ncols=len(OUTCOME_COLOURS), frameon=False)
    return _svg(figure)


def latency(ms: Sequence[float]) -> bytes:
    figure, axes = _canvas("questions")
    times = np.maximum(ms, 0.01)
    bins = np.geomspace(times.min() / 2, times.max() * 2, 60)
    axes.hist(times, bins.tolist(), color=OUTCOME_COLOURS[Outcome.ANSWER])
    axes.set(xscale="log", xlabel="milliseconds")
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,g}"))
    axes.xaxis.set_minor_formatter(NullFormatter())
    return _svg(figure)


def _canvas(counting: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(10, 2.8), layout="constrained")
    axes = figure.add_subplot(ylabel=counting)
    axes.spines[["top", "right"]].set_visible(False)
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.grid(axis="y", color="#e8e8e8")
    axes.set_axisbelow(True)
    return figure, axes


def _svg(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="svg")
    return file.getvalue()
