"""Values that are made once each, so that a fight's caches can look them up by identity."""

from collections.abc import Callable
from dataclasses import fields
from inspect import Signature, signature
from operator import attrgetter
from typing import Any
from weakref import WeakValueDictionary


def _remade(kind: type, parts: dict[str, object]) -> object:
    return kind(**parts)


def _reduced(value: Any) -> tuple[Callable[..., object], tuple[object, ...]]:
    """A copy, or one from another process, is made by its class too."""
    parts = {each.name: getattr(value, each.name) for each in fields(value) if each.init}
    return _remade, (type(value), parts)


class Interned(type):
    """The metaclass of a frozen dataclass whose equal values are one and the same object.

    Such a class may take `object.__hash__`, which is many times quicker than a dataclass's own.
    """

    def __init__(cls, *args: Any) -> None:
        super().__init__(*args)
        cls._made = WeakValueDictionary[object, object]()
        cls.__reduce__ = _reduced  # type: ignore[method-assign,assignment]

    @property
    def __signature__(cls) -> Signature:
        """Or help would show only `__call__`'s."""
        return signature(vars(cls)["__init__"].__get__(cls))

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        made = super().__call__(*args, **kwargs)
        return cls._made.setdefault(attrgetter(*made.__dataclass_fields__)(made), made)
