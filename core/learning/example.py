"""What the classifier learns from."""

from dataclasses import dataclass

Span = tuple[int, int, str]  # start, end (exclusive) and tag


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    # The right label by head name, such as "intent". A head that is missing learns nothing.
    labels: dict[str, str]
    # Tokens outside every span are tagged "plain". With None, the tag head learns nothing.
    spans: tuple[Span, ...] | None = None
