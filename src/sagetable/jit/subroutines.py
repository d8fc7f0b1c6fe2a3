"""Functions for a large kernel, which are optimised only as part of their compiled caller.

Numba's own helpers are each optimised and turned into machine code, together with all that they
call. In a kernel of hundreds of small functions, that is most of the time spent compiling.
"""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from numba import types
from numba.core import compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from sagetable.jit.decorators import Function

_SECONDS_BETWEEN_NOTICES = 10
_log = logging.getLogger(__name__)


def subroutine(function: Function) -> Function:
    """Let compiled code call it, with arguments by position. From Python, it runs as it is.

    It must not allocate, since it keeps no reference counts.
    """

    class Typing(AbstractTemplate):
        key = function

        def generic(self, arguments: Any, keywords: Any) -> Any:
            return _compile(function, tuple(map(types.unliteral, arguments))).signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result = _compile(function, signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, result.signature, values)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


@cache
def _compile(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    flags: Any = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.error_model, flags.nrt = "numpy", False
    typing, target = cpu_target.typing_context, cpu_target.target_context
    library = _UnoptimisedLibrary(target.codegen(), function.__qualname__)
    result = compiler.compile_extra(typing, target, function, arguments, None, flags, {}, library)
    _progress.count()
    return result


class _UnoptimisedLibrary(JITCodeLibrary):
    """LLVM code that is only ever linked into a caller."""

    def _optimize_functions(self, module: Any) -> None:
        pass

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Progress:
    def __init__(self) -> None:
        self._functions, self._last_notice = 0, 0.0

    def count(self) -> None:
        self._functions += 1
        if self._functions == 1:
            self._last_notice = time.monotonic()
        elif time.monotonic() - self._last_notice > _SECONDS_BETWEEN_NOTICES:
            self._last_notice = time.monotonic()
            _log.warning("Still compiling: %d functions are done.", self._functions)


_progress = _Progress()
