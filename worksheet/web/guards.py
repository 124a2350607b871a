"""Rosters are private: answer only our own page, and let it load nothing from elsewhere."""

from http import HTTPStatus

from flask import Response, abort, request

from worksheet.data.reading.limits import MAX_BYTES

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 3 * MAX_BYTES  # data and a roster, each a third longer in base64
HEADERS = {
    # A sheet carries its own styles and fonts.
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    """Another site can point its own name at loopback, or post here from the teacher's browser."""
    host = request.headers.get("Host", "")
    own_origin = f"http://{host}"
    if host.partition(":")[0] not in (LOOPBACK, "localhost") or request.origin not in (None, own_origin):
        abort(HTTPStatus.FORBIDDEN, "Worksheet answers only its own page, on this computer.")


def add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
