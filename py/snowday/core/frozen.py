"""Copying a frozen dataclass, which is much of what playing a move costs."""

from typing import TYPE_CHECKING, TypeVar

__all__ = ["replace"]

T = TypeVar("T")

if TYPE_CHECKING:  # mypy checks the fields only for the library's own function
    from dataclasses import replace
else:

    def replace(value: T, /, **changes: object) -> T:
        """As `dataclasses.replace`, for a class with no `__post_init__` and no cached property."""
        copy = object.__new__(type(value))
        vars(copy).update(vars(value), **changes)
        return copy
