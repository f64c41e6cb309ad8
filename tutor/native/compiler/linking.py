"""Links the functions of a unit, and optimises them once, together."""

from llvmlite import binding

from tutor.native.machine import target_machine


def machine_code(modules: list[str], kernels: list[str]) -> bytes:
    machine, unit = target_machine(), binding.parse_assembly("")
    for text in modules:
        part = binding.parse_assembly(text)
        for function in part.functions:
            # Several of our functions may bring the same one of numba's own, such as its `min`.
            if not function.is_declaration and function.linkage == binding.Linkage.external:
                function.linkage = "weak_odr"
        unit.link_in(part)
    for value in (*unit.functions, *unit.global_variables):
        if not value.is_declaration and value.name not in kernels:
            value.linkage = "internal"
    options = binding.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization, options.slp_vectorization = True, False
    builder = binding.create_pass_builder(machine, options)
    builder.getModulePassManager().run(unit, builder)
    return bytes(machine.emit_object(unit))
