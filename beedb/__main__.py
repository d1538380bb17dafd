"""The `beedb` program."""

import gc
import os


def main() -> None:
    # A command makes many objects and few cycles. Frequent collections would find nothing.
    gc.set_threshold(200_000)
    # NumPy starts a BLAS thread for each core as it loads, and integer arithmetic uses none of them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from beedb.cli.main import cli

    try:
        cli(prog_name="beedb")
    finally:
        gc.freeze()  # spares the interpreter one last sweep of all that is about to go anyway


if __name__ == "__main__":
    main()
