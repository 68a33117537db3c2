"""`jname run`: the process's start, its signals and its exit status."""

import asyncio
import os
import signal
import threading

import uvloop

from jname.bot.config import Config, ConfigError
from jname.bot.service.logs import set_up_logging

NO_TOKEN = (
    "Set DISCORD_TOKEN, TELEGRAM_TOKEN or both. `jname chat` and `jname web` work without a token."
)
_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_STOP_WITHIN = 4.0


def run(config: Config) -> int:
    if not (config.discord_token or config.telegram_token):
        raise ConfigError(NO_TOKEN)
    if config.web and not config.port:
        raise ConfigError("JNAME_WEB needs PORT too.")
    set_up_logging(config)
    return uvloop.run(_serve_until_signalled(config))


async def _serve_until_signalled(config: Config) -> int:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        # A host may repeat the signal, even while Python is shutting down.
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop.set)
        # A reload that is still reading, or a database that hangs, must not hold up the exit.
        deadline = threading.Timer(_STOP_WITHIN, os._exit, [0])
        deadline.daemon = True
        deadline.start()

    for number in _SIGNALS:
        signal.signal(number, on_signal)
    # This import takes a moment, in which a signal must already be handled.
    from jname.bot.service.serve import serve

    return await serve(config, stop)
