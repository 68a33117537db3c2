"""Carries python-telegram-bot's calls over aiohttp, at a third of the CPU that httpx takes."""

from urllib.request import getproxies

import aiohttp
import httpx
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

_CONNECTIONS = 32
_CONNECT_SECONDS = 5.0
_POOL_SECONDS = 30.0  # to wait for one of those connections
_READ_SECONDS = 20.0
_WHOLE_CALL_SECONDS = 120.0


class Transport(BaseRequest):
    """One pool of connections to the Bot API."""

    _session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return _READ_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            # httpx brings its own certificates, for systems on which Python finds none.
            connector = aiohttp.TCPConnector(limit=_CONNECTIONS, ssl=httpx.create_ssl_context())
            # Trusting the environment costs a look for .netrc on every call.
            self._session = aiohttp.ClientSession(connector=connector, trust_env=bool(getproxies()))

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        """Return the response's status and body.

        Raises NetworkError, which is a TimedOut only if the call may have arrived.
        """
        if self._session is None:
            raise NetworkError("the connection is closed")
        timeout = aiohttp.ClientTimeout(
            total=_WHOLE_CALL_SECONDS,
            connect=_seconds(pool_timeout, _POOL_SECONDS),
            sock_connect=_seconds(connect_timeout, _CONNECT_SECONDS),
            sock_read=_seconds(read_timeout, _READ_SECONDS),
        )
        try:
            async with self._session.request(
                method, url, data=_body(request_data), timeout=timeout, allow_redirects=False
            ) as response:
                return response.status, await response.read()
        # Most of aiohttp's messages may quote the address, which holds the token.
        except aiohttp.ConnectionTimeoutError:
            raise NetworkError("no connection in time") from None
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientConnectorError as error:
            raise NetworkError(str(error)) from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _seconds(given: object, default: float) -> float:
    if isinstance(given, int | float):
        return given
    return default


def _body(call: RequestData | None) -> aiohttp.FormData | None:
    if call is None:
        return None
    # Quoted, a file would arrive with percent signs for each Japanese letter of its name.
    form = aiohttp.FormData(call.json_parameters, quote_fields=False)
    for field, (name, content, kind) in call.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
