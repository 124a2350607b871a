"""A script that runs a command, and kills it as soon as its own standard input closes.

The system closes that pipe however the process at its other end dies, even by a signal that cannot be caught.
"""

import os
import signal
import subprocess
import sys
import threading


def guard(command: list[str]) -> int:
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, lambda *_: None)  # it must outlive the command
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def kill_when_abandoned() -> None:
        os.read(sys.stdin.fileno(), 1)
        process.kill()

    threading.Thread(target=kill_when_abandoned, daemon=True).start()
    return process.wait()


if __name__ == "__main__":
    sys.exit(guard(sys.argv[1:]))
