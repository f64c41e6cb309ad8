"""What machine code is made for."""

import os
from typing import Any

CHECK_BOUNDS = bool(os.environ.get("TUTOR_CHECK_BOUNDS"))
WIDTH_VARIABLE = "TUTOR_COMPILED_WIDTH"  # It tells the compiler's processes how many words a set of cells has.


def processor() -> tuple[str, str, str]:
    """Its triple, its name and its features."""
    from llvmlite import binding

    return binding.get_process_triple(), binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()


def target_machine() -> Any:
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    triple, name, features = processor()
    target = binding.Target.from_triple(triple)
    reloc = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(name, features, 3, reloc, "jitdefault", jit=True)
