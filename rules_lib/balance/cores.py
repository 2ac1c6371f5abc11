"""Work on one core or on many, with the same results in the same order."""

import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, wait
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from rules_lib.engine.solvers.work import finish

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")
Doing = Callable[[_Task], Generator[None, None, _Result]]
_AHEAD = 3  # tasks for each worker. Work that nobody asks for again stops after these.
_PAUSE, _IDLE = 0.005, 30  # seconds: between looks at the workers, and until an idle one ends


def results(
    do: Doing[_Task, _Result], tasks: Iterable[_Task], cores: int | None
) -> Generator[_Result | None, None, None]:
    """What `do` makes of each task, with None at each pause. No `cores` means all of them."""
    if cores != 1 and sys.platform != "emscripten":  # a browser has no processes
        from loky import cpu_count

        if (cores := cores or cpu_count()) > 1 and (packed := _packed(do)):
            yield from _from_workers(packed, iter(tasks), cores)
            return
    for task in tasks:
        yield (yield from do(task))


def _packed(do: object) -> bytes | None:
    """None for what cannot be sent to a worker, such as a house rule that writes to a file."""
    from pickle import PicklingError

    from cloudpickle import dumps

    try:
        return bytes(dumps(do))
    except (PicklingError, TypeError):
        return None


@lru_cache(1)
def _unpacked(packed: bytes) -> Any:
    from pickle import loads

    return loads(packed)


def _in_a_worker(packed: bytes, task: object) -> Any:
    return finish(_unpacked(packed)(task))


def _from_workers(packed: bytes, tasks: Iterator[object], cores: int) -> Iterator[Any]:
    """The workers are new each time, as old ones would play by a module that has been edited."""
    from loky import ProcessPoolExecutor

    # An interrupt reaches the workers too, and each would print a traceback.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    workers, sent = ProcessPoolExecutor(cores, timeout=_IDLE, **deaf), deque[Future[Any]]()
    try:
        while True:
            more = islice(tasks, _AHEAD * cores - len(sent))
            sent.extend(workers.submit(_in_a_worker, packed, task) for task in more)
            if not sent:
                return
            yield sent.popleft().result() if wait([sent[0]], _PAUSE).done else None
    finally:
        workers.shutdown(kill_workers=True)
