"""How much one person may send, and how often they are told so."""

import threading
import time
from collections import Counter, deque
from collections.abc import Hashable

from msgspec import Struct

MINUTE = 60.0


class Limits(Struct, frozen=True):
    per_minute: int = 60  # messages and taps from one person
    length: int = 1000  # characters in one message
    watches: int = 20  # of one person


class Allowance:
    """Grants each key so many turns in any stretch of so many seconds, within this process."""

    def __init__(self, turns: int, seconds: float = MINUTE) -> None:
        self._turns = turns
        self._seconds = seconds
        self._granted: deque[tuple[float, Hashable]] = deque()
        self._used: Counter[Hashable] = Counter()
        self._lock = threading.Lock()

    def take(self, key: Hashable) -> bool:
        with self._lock:
            now = time.monotonic()
            self._forget_before(now - self._seconds)
            if self._used[key] >= self._turns:
                return False
            self._used[key] += 1
            self._granted.append((now, key))
            return True

    def _forget_before(self, moment: float) -> None:
        while self._granted and self._granted[0][0] <= moment:
            _, key = self._granted.popleft()
            self._used[key] -= 1
            if not self._used[key]:
                del self._used[key]
