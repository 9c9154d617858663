"""How much a command asks of the database thread at one go, counted in SQLite's own steps and not timed."""

from contextlib import contextmanager

STEPS_A_TICK = 10


@contextmanager
def transactions(world):
    """Gives a list, to which the steps of each transaction are added."""
    steps = []

    def on_statement(sql):
        if sql.startswith("BEGIN"):
            steps.append(0)

    def on_tick():
        if steps:
            steps[-1] += STEPS_A_TICK

    world.db.set_trace_callback(on_statement)
    world.db.set_progress_handler(on_tick, STEPS_A_TICK)
    try:
        yield steps
    finally:
        world.db.set_trace_callback(None)
        world.db.set_progress_handler(None, 0)
