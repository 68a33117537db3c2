"""Keeps other web sites away from the page, and the page's text out of caches and scripts."""

from ipaddress import ip_address

from aiohttp import web

_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "font", "connect")),
    "img-src 'self' data:",
    "media-src data:",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
}
_WRONG_HOST = "Open this page at localhost or an IP address. Behind a proxy, set JNAME_WEB_PROXIES."


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def refuse_other_sites(request: web.Request, *, is_behind_proxy: bool) -> None:
    """Another site may link to the page, and nothing more. Raises HTTPException."""
    if not is_behind_proxy and _is_rebound(request):
        raise web.HTTPMisdirectedRequest(text=_WRONG_HOST)
    is_own = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    is_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    if not (is_own or is_link):
        raise web.HTTPForbidden
    # A browser lets another site post JSON only with a permission that is never given here.
    if request.method == "POST" and request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType


def _is_rebound(request: web.Request) -> bool:
    """Whether the request came to loopback under a name that anyone could have pointed there."""
    local = request.get_extra_info("sockname")
    if not (local and ip_address(local[0]).is_loopback):
        return False
    try:
        host = request.url.host or ""
        if host != "localhost" and not host.endswith(".localhost"):
            ip_address(host)
    except ValueError:
        return True
    return False
