"""The only door to a database. It owns every transaction.

Each feature has a module, which imports all that it needs at its top. The module itself is loaded on
first use, as in `api.sheet.sheet(...)`, so that a query waits for no other feature. `__init__.pyi`
lists the modules that can be used in this way. A query's module is small for the same reason.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
