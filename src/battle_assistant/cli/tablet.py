"""`tablet`: builds the offline tablet edition, and serves it to this computer's browser."""

from contextlib import suppress
from pathlib import Path

import click

from battle_assistant.cli import complain
from battle_assistant.cli.options import PATH
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Refusal


@click.group()
def tablet() -> None:
    """Open or build the touch app."""


@tablet.command()
@click.argument("target", metavar="DIR|FILE.zip", type=PATH)
@click.option("--campaign", metavar="FILE", type=PATH, help="Build this campaign file in.")
def build(target: Path, campaign: Path | None) -> None:
    """Write the site for a web host, as a folder or a ZIP. Needs Node.js and npm."""
    from battle_assistant.tablet.building.site import build_site

    megabytes = round(build_site(target, campaign=campaign, progress=complain) / 1e6)
    click.echo(
        _("The tablet edition is in {folder} ({size} MB).", folder=str(target), size=megabytes)
    )


@tablet.command()
@click.argument("folder", metavar="[DIR]", type=PATH, required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(folder: Path | None, port: int, no_browser: bool) -> None:
    """Open the touch app in this computer's browser. With DIR, only serve that built site."""
    from battle_assistant.tablet.serving import address_at, site_server

    if not folder:
        _serve_own_site(port, opens_browser=not no_browser)
        return
    with site_server(folder, port) as server, suppress(KeyboardInterrupt):
        _announce(address_at(server.server_port))
        server.serve_forever()


def _announce(address: str) -> None:
    click.echo(_("Open {address} in a browser. Ctrl+C stops the server.", address=address))


def _serve_own_site(port: int, *, opens_browser: bool) -> None:
    """It never moves to a free port by itself, as a browser keeps the saves by address."""
    import webbrowser
    from threading import Thread

    from battle_assistant.tablet.building.own_site import own_site
    from battle_assistant.tablet.serving import PortUnusable, address_at, is_served, site_server

    folder = own_site(complain)
    try:
        server = site_server(folder, port)
    except PortUnusable as refusal:
        if not is_served(folder, port):
            advice = Phrase(
                "Under another port, the app starts without the saves that you have under this "
                "one. To keep them, close the program that has the port, and try again."
            )
            raise Refusal(Joined([refusal.reason, advice], "\n")) from None
        click.echo(_("The app is already running at {address}", address=address_at(port)))
        if opens_browser:
            webbrowser.open(address_at(port))
        return
    with server, suppress(KeyboardInterrupt):
        _announce(address := address_at(server.server_port))
        click.echo(_("Your saves stay in that browser, under this address."))
        if opens_browser:
            # The call may last until the browser is closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
