"""`worksheet serve`: one page on the teacher's own computer.

    server ─► app ─► order ─► worker ─► preview, saved or download
    listens   routes what the  another   the work, by the same code
                     page asks process   as the command line's

The page holds all that the teacher typed and sends it with each request. The server holds only
finished downloads, in a folder that goes when it stops.
"""


def serve(port: int | None = None, open_browser: bool = True) -> None:
    """Serve until stopped. Without a port, take the usual one or else any that is free."""
    # Imported late, because every worker process imports this package and none needs the server.
    from worksheet.web.server import serve_until_stopped

    serve_until_stopped(port, open_browser)
