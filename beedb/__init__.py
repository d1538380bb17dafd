"""Every Spelling Bee puzzle that a word list allows, in one SQLite file.

The names in `__all__` are the public API, and `__init__.pyi` lists them. All else is private.
"""

import lazy_loader

__version__ = "0.1.0"

# Every command imports this package first, so it loads nothing until a name is asked for.
__getattr__, _, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
