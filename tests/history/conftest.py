from tests.series.conftest import clock, invented, invented_file

__all__ = ["clock", "invented", "invented_file"]
