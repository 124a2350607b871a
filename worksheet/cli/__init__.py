"""The command line."""

import io
import signal
import sys
from collections.abc import Sequence

from worksheet.cli.parser import parse
from worksheet.errors import WorksheetError

MENDABLE, INTERRUPTED = 2, 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has ŷ
    command, options = parse(arguments)
    # Imported only now, so that --help and a mistyped option answer at once.
    from worksheet.cli.commands import printable, run_command

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run_command(command, options)
    except WorksheetError as error:
        print(f"worksheet: {printable(str(error))}", file=sys.stderr)
        return MENDABLE
    except KeyboardInterrupt:
        print("worksheet: stopped.", file=sys.stderr)
        return INTERRUPTED
    return 0
