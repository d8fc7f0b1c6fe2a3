"""Sets of small numbers as the bits of an integer, which compiled code can loop over."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.types.common import SimpleIteratorType
from numba.extending import lower_builtin, models, register_model, type_callable

from sagetable.jit.subroutines import subroutine

BitSet: TypeAlias = int


@subroutine
def only(number: int) -> BitSet:
    return 1 << number


@subroutine
def has(bits: BitSet, number: int) -> bool:
    return (bits >> number) & 1 != 0


@subroutine
def has_several(bits: BitSet) -> bool:
    return bits & (bits - 1) != 0


@subroutine
def member_at(bits: BitSet, index: int) -> int:
    """The member with this many smaller ones, or -1 if there are too few."""
    for member in members(bits):
        if index == 0:
            return member
        index -= 1
    return -1


def members(bits: BitSet) -> Iterator[int]:
    """From the smallest up. Compiled code gets a loop that visits only the bits that are set."""
    return (number for number in range(int(bits).bit_length()) if bits >> number & 1)


class _MembersType(SimpleIteratorType):
    def __init__(self) -> None:
        super().__init__("members", types.int64)


@register_model(_MembersType)
class _MembersModel(models.PrimitiveModel):
    """A pointer to the bits that have not been visited."""

    def __init__(self, manager: Any, kind: _MembersType) -> None:
        pointer = manager.lookup(types.CPointer(types.int64)).get_value_type()
        super().__init__(manager, kind, pointer)


@type_callable(members)
def _type_members(context: Any) -> Any:
    return lambda bits: _MembersType() if bits == types.int64 else None


@lower_builtin(members, types.int64)
def _start(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return cgutils.alloca_once_value(builder, values[0])


@lower_builtin("iternext", _MembersType)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    left = builder.load(values[0])
    result.set_valid(builder.icmp_unsigned("!=", left, left.type(0)))
    result.yield_(builder.cttz(left, cgutils.false_bit))
    builder.store(builder.and_(left, builder.sub(left, left.type(1))), values[0])
