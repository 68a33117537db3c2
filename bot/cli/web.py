"""`jname web`."""

import errno
from argparse import ArgumentTypeError, Namespace

from jname.bot.cli.options import Commands, Failure, add_command, config_from
from jname.bot.config import Config
from jname.core.translation import _

_EVERY_ADDRESS = {
    "0.0.0.0": "127.0.0.1",
    "::": "::1",
    "": "127.0.0.1",
}  # and one that can be opened


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "web", _("serve a page for names and rosters, with no token"), _web
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help=_("the address to listen on (default: 127.0.0.1, for this machine alone)"),
    )
    parser.add_argument(
        "--port", type=_port, default=8000, help=_("(default: 8000; 0 takes any free one)")
    )


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)


def _web(args: Namespace) -> int:
    import asyncio

    from jname.bot.service.logs import set_up_logging

    config = config_from(args)
    set_up_logging(config)
    asyncio.run(_serve(config, args.host, args.port))
    return 0


async def _serve(config: Config, host: str, port: int) -> None:
    import asyncio
    import gc
    import signal

    from jname.bot.adapters.web.app import serving_page
    from jname.bot.startup import open_dispatcher

    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    # The page stores nothing. A database is of use only for the rules that an operator uploaded.
    async with open_dispatcher(config, database=config.database_url is not None) as dispatcher:
        try:
            async with serving_page(config, dispatcher, host, port) as bound:
                gc.freeze()  # or each full collection pauses everyone to walk the rules
                message = _("Open {address} in a browser. Ctrl-C stops the page.")
                print(message.format(address=_address(host, bound)), flush=True)
                await stop.wait()
        except OSError as error:
            raise Failure(_cannot_listen(host, port, error)) from None


def _address(host: str, port: int) -> str:
    host = _EVERY_ADDRESS.get(host, host)
    if ":" in host:
        host = f"[{host}]"
    return f"http://{host}:{port}/"


def _cannot_listen(host: str, port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return _("Port {port} is in use. Choose another with --port.").format(port=port)
    return _("I can't listen on {host}: {cause}").format(host=host, cause=error.strerror or error)
