"""Remembering results without filling the computer. On four dice of twelve sides, one set takes 66 kB."""

from collections.abc import Callable, Hashable
from functools import lru_cache, update_wrapper
from typing import Any, Generic, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
T = TypeVar("T")


class kept_property(Generic[T]):
    """Like `cached_property`, but without the lock that makes it slow in Python 3.11."""

    def __init__(self, method: Callable[[Any], T]) -> None:
        self.method, self.name, self.__doc__ = method, method.__name__, method.__doc__

    def __get__(self, owner: object, _: type | None = None) -> T:
        if owner is None:  # asked of the class, as `help` does
            return cast(T, self)
        value = self.method(owner)
        object.__setattr__(owner, self.name, value)
        return value


def remembered(*, usual: int | None, big: int) -> Callable[[Function], Function]:
    """Like `lru_cache`, but with a shorter memory for calls whose first argument `is_big`."""

    def decorate(function: Function) -> Function:
        memories = lru_cache(usual)(function), lru_cache(big)(function)

        def recall(first: Any, *rest: Hashable) -> Any:
            return memories[first.is_big](first, *rest)

        def cache_clear() -> None:
            for memory in memories:
                memory.cache_clear()

        recall.cache_clear = cache_clear  # type: ignore[attr-defined]
        return cast(Function, update_wrapper(recall, function))

    return decorate
