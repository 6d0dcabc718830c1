"""A variant, as the command line takes it."""


def options(variant):
    return [
        *(f"--set={name}={state}" for name, state in variant.get("set", {}).items()),
        *(f"--unset={name}" for name in variant.get("unset", ())),
        *(f"--param={name}={value}" for name, value in variant.get("parameters", {}).items()),
    ]
