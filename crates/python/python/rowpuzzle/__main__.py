"""The rowpuzzle command, also run as `python -m rowpuzzle`."""

import signal
import sys

from rowpuzzle._native import run_command


def main() -> int:
    """Run the command on this process's arguments, and return its exit status."""
    # Python acts on Ctrl-C only between its own instructions, and none run
    # until the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Python ignores this signal, and the programs that the command starts would too.
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    return run_command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
