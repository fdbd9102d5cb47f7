"""The script that holds jaxlib. It answers its parent's requests to compile a module and run it."""

import contextlib
import os
import pickle
import sys
from typing import Any


def compile_and_run(text: str, options: dict[str, Any], trials: list[list[Any]]) -> list[list[Any]]:
    import jax
    import numpy as np
    from jaxlib import _hlo, _jax  # pyright: ignore[reportAttributeAccessIssue]

    # jaxlib compiles only StableHLO, so the module goes there and back.
    proto = _hlo.hlo_module_from_text(text).as_serialized_hlo_module_proto()
    stablehlo = _jax.mlir.xla_computation_to_mlir_module(_hlo.XlaComputation(proto))
    settings = _jax.CompileOptions()
    settings.env_option_overrides = list(options.items())
    [cpu, *_] = jax.devices("cpu")
    program = cpu.client.compile_and_load(stablehlo, [cpu], settings)
    return [list(map(np.array, program.execute([jax.device_put(x, cpu) for x in inputs]))) for inputs in trials]


def serve() -> None:
    # Whatever XLA prints must not mix with the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    os.environ.update(JAX_PLATFORMS="cpu", JAX_ENABLE_X64="1")
    import jax

    answer: Any = len(jax.devices())
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while True:
            pickle.dump(answer, answers)
            answers.flush()
            request = pickle.load(sys.stdin.buffer)
            try:
                answer = compile_and_run(*request)
            except (RuntimeError, ValueError) as error:
                answer = str(error)


if __name__ == "__main__":
    serve()
