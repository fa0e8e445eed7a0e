"""The `autotune` command, which hands the process over to the program in the wheel."""

import os
import signal
import sys


def main() -> None:
    program = os.path.join(os.path.dirname(__file__), "bin", "autotune")
    # Python ignores these two, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    os.execv(program, [program, *sys.argv[1:]])
