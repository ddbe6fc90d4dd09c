"""Commands that set the service up and run it."""

import os
import signal
import threading

import click


@click.command()
def init() -> None:
    """Make the data folder and the signing key. Safe to repeat."""
    from app.home import make_home, open_store
    from app.settings import Settings

    settings = Settings()
    signer = make_home(settings)
    open_store(settings).close()
    click.echo(f"The data folder is {settings.home}, and the signing key is {signer.id}.")
    click.echo(f"Keep a copy of {settings.keys} somewhere safe.")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--processes", type=click.IntRange(1, 64), default=1, show_default=True)
def serve(host: str, port: int, processes: int) -> None:
    """Run the whole service: webhooks, pages, workers and the sweeper."""
    from app import server
    from app.home import open_ledger
    from app.settings import Settings

    port = server.free_port(host, port)
    if not os.environ.get("KINWARD_PUBLIC_URL"):
        os.environ["KINWARD_PUBLIC_URL"] = f"http://127.0.0.1:{port}"
    settings = Settings()
    open_ledger(settings).store.close()  # so that a mistake is a message here, and not a crash
    click.echo(f"Kinward is at {settings.public_url}. Run `kinward sign-in` for the status page.")
    server.serve(server.service_app, host, port, processes)


@click.command()
def worker() -> None:
    """Add capacity: workers and a sweeper, with no web server."""
    from app import logs
    from app.running import running
    from app.settings import Settings

    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    logs.configure()
    with running(Settings()):
        stopping.wait()


@click.command("sign-in")
def sign_in() -> None:
    """Print a link that signs one browser in to the status page, once."""
    from app.pages.session import sign_in_link
    from app.running import opened
    from app.settings import Settings

    with opened(Settings()) as kinward:
        click.echo(sign_in_link(kinward))
