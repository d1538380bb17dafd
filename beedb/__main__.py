"""The `beedb` program."""

import gc


def main() -> None:
    # A command makes many objects and few cycles. Collecting less often saves 5% of a build.
    gc.set_threshold(200_000)
    from beedb.cli.main import cli

    try:
        cli(prog_name="beedb")
    finally:
        gc.freeze()  # skips the collection that Python makes as it exits, which saves 9% of a build


if __name__ == "__main__":
    main()
