"""`tablet`: builds the offline tablet edition, and serves it for a trial."""

from contextlib import suppress
from pathlib import Path

import click

from battle_assistant.cli import complain
from battle_assistant.cli.options import PATH
from battle_assistant.text.language import _


@click.group()
def tablet() -> None:
    """Build or try the offline tablet edition."""


@tablet.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--campaign", metavar="FILE", type=PATH, help="Build this campaign file in.")
def build(folder: Path, campaign: Path | None) -> None:
    """Write the tablet edition to DIR as a static site. Needs Node.js and npm."""
    from battle_assistant.tablet.building.site import build_site

    megabytes = round(build_site(folder, campaign=campaign, progress=complain) / 1e6)
    click.echo(
        _("The tablet edition is in {folder} ({size} MB).", folder=str(folder), size=megabytes)
    )


@tablet.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 takes any free port.",
)
def serve(folder: Path, port: int) -> None:
    """Serve a built tablet edition to this computer alone, on 127.0.0.1."""
    from battle_assistant.tablet.serving import HOST, site_server

    with site_server(folder, port) as server, suppress(KeyboardInterrupt):
        address = f"http://{HOST}:{server.server_port}/"
        click.echo(_("Open {address} in a browser. Ctrl+C stops the server.", address=address))
        server.serve_forever()
