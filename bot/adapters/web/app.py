"""The page's routes, and the server of `jname web`."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from jname.bot.adapters.web import fonts, names, rosters
from jname.bot.adapters.web.guard import add_headers, refuse_other_sites
from jname.bot.adapters.web.visits import Visit, VisitHandler, visitor
from jname.bot.config import Config
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.dispatch.failures import log_fault
from jname.core.translation import speaking

_STATIC = Path(__file__).with_name("static")
_CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_ANSWERS = (
    ("GET", "/", names.page),
    ("POST", "/page/name", names.answer),
    ("POST", "/page/spelling", rosters.spelling),
    ("POST", "/page/roster", rosters.table),
    ("POST", "/page/download", rosters.download),
)


def add_page(app: web.Application, config: Config, dispatcher: Dispatcher) -> None:
    """Serve the page at `/`, and all that it needs under `/page/`."""

    def guarded(handler: Handler) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            refuse_other_sites(request, is_behind_proxy=config.web_proxies > 0)
            try:
                return await handler(request)
            except web.HTTPException:
                raise
            except Exception as error:
                log_fault("the page", error)
                raise web.HTTPInternalServerError from None

        return handle

    async def visit(answer: VisitHandler, request: web.Request) -> web.StreamResponse:
        caller = visitor(request, config.web_proxies)
        with speaking(caller.locale):
            return await answer(Visit(request, caller, dispatcher))

    for method, path, answer in _ANSWERS:
        app.router.add_route(method, path, guarded(partial(visit, answer)))
    app.router.add_head("/", guarded(partial(visit, names.page)))
    for file in _STATIC.iterdir():
        app.router.add_get(f"/page/{file.name}", guarded(partial(_static, file)))
    for name in fonts.FONTS:
        app.router.add_get(f"/page/{name}.otf", guarded(partial(_font, name)))
    app.on_response_prepare.append(add_headers)


def silent_runner(app: web.Application) -> web.AppRunner:
    """A runner that logs nothing, since even aiohttp's errors quote a request's address."""
    nowhere = logging.Logger("nowhere")
    nowhere.disabled = True
    return web.AppRunner(app, access_log=None, logger=nowhere, shutdown_timeout=0.5)


@asynccontextmanager
async def serving_page(
    config: Config, dispatcher: Dispatcher, host: str, port: int
) -> AsyncIterator[int]:
    """Serve the page alone. Gives the port, since 0 asks for any free one. Raises OSError."""
    app = web.Application()
    add_page(app, config, dispatcher)
    runner = silent_runner(app)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


async def _static(file: Path, _request: web.Request) -> web.StreamResponse:
    headers = {"Cache-Control": "no-cache", "Content-Type": _CONTENT_TYPES[file.suffix]}
    return web.FileResponse(file, headers=headers)


async def _font(name: str, _request: web.Request) -> web.StreamResponse:
    font = await asyncio.to_thread(fonts.cut, name)
    return web.Response(
        body=font, content_type="font/otf", headers={"Cache-Control": "max-age=86400"}
    )
