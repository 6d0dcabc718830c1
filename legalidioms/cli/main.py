"""The `lidiom` process. It imports next to nothing until `main` has quietened the collector."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress

from legalidioms.cli.streams import abandon_stdout, is_closed_pipe, prepare_streams
from legalidioms.collection import SELDOM


def run(arguments: list[str]) -> int:
    """Run a command, and give its exit status."""
    from legalidioms.casefile.inputs import INPUTS
    from legalidioms.cli.app import make_app
    from legalidioms.diagnostics import CaseError

    INPUTS.clear()
    try:
        make_app(arguments[0] if arguments else None)(arguments, prog_name="lidiom")
    except CaseError as error:
        _tell(error)
        return 2
    except SystemExit as exit:
        return int(exit.code or 0)
    return 0


def _tell(error: Exception) -> None:
    from legalidioms.cli.output import print_problems
    from legalidioms.diagnostics import CaseError, internal

    print_problems(error if isinstance(error, CaseError) else internal(error))


def _terminate(number: int, frame: object) -> None:
    """Leave by an exception, so that workers are ended and a half-written draft is removed."""
    raise SystemExit(128 + number)


def _leave(outcome: list[int]) -> None:
    """Without taking every object and module apart first, which only delays the exit."""
    if outcome:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):
                stream.flush()
        os._exit(outcome[0])


def main() -> None:
    # Nothing here uses BLAS, whose threads cost start-up time and compete with the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(*SELDOM)
    outcome: list[int] = []
    atexit.register(_leave, outcome)  # the first to be registered runs last
    prepare_streams()
    signal.signal(signal.SIGTERM, _terminate)
    try:
        status = run(sys.argv[1:])
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except Exception as error:
        status = 2
        abandon_stdout()
        if not is_closed_pipe(error):
            error.__traceback__ = None  # which may hold the memory that is lacking
            _tell(error)
    outcome.append(status)
    sys.exit(status)
