"""The bot, noting in a file how long each task holds the database thread."""

import time
from pathlib import Path

from bot.cli import main

HOLDS = "holds.txt"  # in the working folder, in ms


def note_holds():
    from bot.runtime.runtime import Runtime  # here, as every worker loads this module too

    on_database_thread, holds = Runtime.on_database_thread, Path(HOLDS).open("a", buffering=1)  # noqa: SIM115

    def timed(runtime, task):
        def timed_task(db):
            start = time.perf_counter()
            try:
                return task(db)
            finally:
                print(1000 * (time.perf_counter() - start), file=holds)

        return on_database_thread(runtime, timed_task)

    Runtime.on_database_thread = timed


if __name__ == "__main__":
    note_holds()
    main()
