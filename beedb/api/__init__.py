"""The only door to a database. It owns every transaction.

Each feature has a module, which imports all that it needs at its top. The module itself is loaded on
first use, as in `api.sheet.sheet(...)`, so that a query waits for no other feature. `__init__.pyi`
names these modules for the type checker.
"""

from importlib import import_module


# lazy_loader would do this from the stub, but reading a second stub adds 1% to the time of `top`.
def __getattr__(name: str) -> object:
    module = f"{__name__}.{name}"
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:  # a package that the feature needs is missing
            raise
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'") from None
