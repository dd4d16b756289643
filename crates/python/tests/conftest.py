"""Set-up for the tests of the installed module."""

import signal

# A job that a script starts in the background inherits an ignored SIGINT.
signal.signal(signal.SIGINT, signal.default_int_handler)
