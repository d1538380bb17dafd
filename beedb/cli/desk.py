"""`desk`."""

import threading
import webbrowser

import click

import beedb
from beedb.cli.base import command, database_path, whole_number
from beedb.cli.output import tell


@command()
@click.option("--port", type=whole_number(0, 65535), metavar="N", help="The port.  [default: any free one]")
@click.option("--no-browser", is_flag=True, help="Only print the address, and do not open it.")
def desk(port: int | None, no_browser: bool) -> None:
    """Choose, check and publish puzzles in your browser.

    If there is no database yet, the desk asks a few questions and builds one. Only you can open
    it, on this computer, at the address that it prints. Press Ctrl-C to close it.

    \b
    Examples:
      beedb desk
      beedb desk --db class.db --port 8000 --no-browser
    """
    with beedb.open_desk(database_path(), port=port or 0) as opened:
        click.echo(opened.url)
        tell(
            "The desk is open at that address. Leave this window open while you work. To stop, press Ctrl-C."
        )
        if not no_browser:  # a browser may not return until it is closed
            threading.Thread(target=webbrowser.open, args=[opened.url], daemon=True).start()
        opened.wait()
