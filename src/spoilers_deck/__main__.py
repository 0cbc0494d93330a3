"""The program's entry point. It imports nothing heavy until Ctrl-C can be caught."""

import signal
import sys
import warnings


def _exit_on_signal(number: int, frame: object) -> None:
    # An exception, unlike the default, lets a half-written file be removed.
    sys.exit(128 + number)


def main() -> None:
    """Run the command line."""
    try:
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, _exit_on_signal)
        # Pillow warns of a picture's damaged metadata, which does not print.
        warnings.filterwarnings("ignore", module="PIL")
        from spoilers_deck.cli import app

        app.main()
    except BaseException as error:
        # Python 3.11 wraps a Ctrl-C that arrives while a class is being defined.
        if KeyboardInterrupt in (type(error), type(error.__cause__)):
            sys.exit(128 + signal.SIGINT)
        raise


if __name__ == "__main__":
    main()
