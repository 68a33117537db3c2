"""What PORT serves: /healthz, /metrics, Telegram's webhook and, if it is wanted, the page."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from jname.bot.adapters.link import Link, State
from jname.bot.adapters.web.app import add_page, silent_runner
from jname.bot.config import Config, ConfigError
from jname.bot.dispatch.dispatcher import Dispatcher
from jname.bot.store import Store, Trouble

_BUCKETS = (0.005, 0.025, 0.1, 0.25, 1, 3, 10)


@asynccontextmanager
async def serving(
    port: int, config: Config, links: Sequence[Link], dispatcher: Dispatcher
) -> AsyncIterator[None]:
    """Listen on the port for the length of the block. Raises ConfigError if it is taken."""

    async def health(_: web.Request) -> web.Response:
        states: dict[str, str] = {link.name: link.state for link in links}
        states["database"] = _database_state(dispatcher.store)
        healthy = all(state is State.CONNECTED for state in states.values())
        return web.json_response(states, status=200 if healthy else 503)

    app = web.Application()
    app.router.add_get("/healthz", health)
    app.router.add_get("/metrics", make_aiohttp_handler(_metrics(links, dispatcher)))
    if config.web:
        add_page(app, config, dispatcher)
    for link in links:
        app.add_routes(link.routes())
    runner = silent_runner(app)
    await runner.setup()
    try:
        await _listen(runner, port)
        yield
    finally:
        await runner.cleanup()


def _database_state(store: Store) -> str:
    if store.problem is None:
        return State.CONNECTED
    if store.problem.trouble is Trouble.AWAY:
        return State.CONNECTING
    return store.problem.trouble


async def _listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, port=port).start()
    except OSError as error:
        raise ConfigError(f"PORT {port} cannot be served: {error.strerror}") from None


def _metrics(links: Sequence[Link], dispatcher: Dispatcher) -> CollectorRegistry:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Connections(links, dispatcher))
    requests = Counter(
        "jname_requests", "Commands and buttons", ["command", "outcome"], registry=registry
    )
    durations = Histogram(
        "jname_request_seconds", "Time to answer", ["command"], registry=registry, buckets=_BUCKETS
    )

    def record(command: str, outcome: str, seconds: float) -> None:
        requests.labels(command, outcome).inc()
        durations.labels(command).observe(seconds)

    dispatcher.on_handled = record
    return registry


class _Connections(Collector):
    """Reports the state of each link and of the database, at the moment of asking."""

    def __init__(self, links: Sequence[Link], dispatcher: Dispatcher) -> None:
        self._links, self._dispatcher = links, dispatcher

    def collect(self) -> Iterator[Metric]:
        up = GaugeMetricFamily("jname_connected", "1 while connected", labels=["to"])
        drops = CounterMetricFamily("jname_disconnects", "Connections lost", labels=["to"])
        for link in self._links:
            up.add_metric([link.name], link.state is State.CONNECTED)
            drops.add_metric([link.name], link.drops)
        up.add_metric(["database"], self._dispatcher.store.problem is None)
        yield from (up, drops)
