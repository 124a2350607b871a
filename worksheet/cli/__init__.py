"""The command line."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence

from worksheet.cli.parser import parse
from worksheet.errors import WorksheetError

MENDABLE, INTERRUPTED = 2, 130


class _Interrupted(KeyboardInterrupt):
    """If a plain one arrives during an import, Python ends by the signal even after it has been handled."""


def _interrupt(*_: object) -> None:
    raise _Interrupted


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has ŷ
    command, options = parse(arguments)
    if command != "serve":
        gc.disable()  # see gc_pause.py; here the imports gain too
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start threads that nothing here uses
    # Imported only now, so that --help and a mistyped option answer at once.
    from worksheet.cli.commands import printable, run_command

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, _interrupt)
    try:
        run_command(command, options)
        sys.stdout.flush()
    except WorksheetError as error:
        print(f"worksheet: {printable(str(error))}", file=sys.stderr)
        return MENDABLE
    except BrokenPipeError:  # as with `| head`; the files are written by now
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        print("worksheet: stopped.", file=sys.stderr)
        return INTERRUPTED
    finally:
        # This spares the search of every object at exit, which only WeasyPrint needs, to remove its fonts.
        if "weasyprint" not in sys.modules:
            gc.freeze()
    return 0
