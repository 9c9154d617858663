"""No command may read the past unless that is its job. Work is counted in SQLite's own steps, not timed."""

from tests.support.seasons import live_through, rounds


def steps_taken(chat):
    counted, steps = {}, [0]

    def tick():
        steps[0] += 1

    chat.world.db.set_progress_handler(tick, 10)
    for turn in next(rounds(seed=1)):
        steps[0] = 0
        assert chat.say(turn.line).ok, chat.last
        if not turn.reads_history:
            counted[turn.label] = steps[0]
    chat.world.db.set_progress_handler(None, 0)
    return counted


def test_a_command_does_no_more_work_after_a_long_history(world):
    world.db.execute("PRAGMA synchronous=OFF")
    chat = world.person("Ann")
    live_through(chat, doubts=400)
    early = steps_taken(chat)
    world.wait(days=2)
    live_through(chat, doubts=800, seed=1)
    late = steps_taken(chat)
    assert {label: (early[label], steps) for label, steps in late.items() if steps > 1.3 * early[label] + 5} == {}
