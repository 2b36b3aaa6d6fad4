"""A shorter way through numba, for loops into which everything is inlined.

numba optimizes each function that it meets three times over, and makes machine code of it with all
that it calls. Here that is done once, for the loop.
"""

import gc
from copy import copy
from typing import Any

from llvmlite import binding as llvm
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Built(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        options = llvm.create_pipeline_tuning_options(speed_level=2)
        options.loop_vectorization = options.slp_vectorization = False
        builder = llvm.create_pass_builder(self._codegen._tm, options)
        builder.getModulePassManager().run(self._final_module, builder)


class _Unbuilt(_Built):
    """Code that can be linked to, but not run."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class Inlined(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        codegen = copy(self.state.targetctx.codegen())
        # An environment holds a function's Python objects, and these functions use none.
        codegen.set_env = lambda name, environment: None
        self.state.library = _Unbuilt(codegen, function.__qualname__)
        return super().compile_extra(function)


class Loop(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Built(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        # Nearly all that the compiler makes is kept, so looking for garbage only takes time.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            return super().compile_extra(function)
        finally:
            if was_collecting:
                gc.enable()
