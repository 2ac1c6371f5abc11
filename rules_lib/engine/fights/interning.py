"""Values that are made once each, so that a fight's caches can look them up by identity."""

from inspect import Signature, signature
from operator import attrgetter
from typing import Any
from weakref import WeakValueDictionary


class Interned(type):
    """The metaclass of a frozen dataclass whose equal values are one and the same object.

    Such a class may take `object.__hash__`, which is many times quicker than a dataclass's own.
    """

    def __init__(cls, *args: Any) -> None:
        super().__init__(*args)
        cls._made = WeakValueDictionary[object, object]()

    @property
    def __signature__(cls) -> Signature:
        """Or help would show only `__call__`'s."""
        return signature(vars(cls)["__init__"].__get__(cls))

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        made = super().__call__(*args, **kwargs)
        return cls._made.setdefault(attrgetter(*made.__dataclass_fields__)(made), made)
