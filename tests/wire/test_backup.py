"""`oddsmith backup` beside the running bot, and the way back."""

import shutil
import stat
from concurrent.futures import ThreadPoolExecutor

from tests.support.telegram.ledgers import bettor, lay, stakes


def test_a_backup_taken_amid_writes_restores_to_a_working_bot(bot, own_telegram):
    bot.start()
    ann, copy, laid = bettor(own_telegram), bot.folder / "copy.db", 1
    assert "Logged" in lay(ann, laid).reply.text
    with ThreadPoolExecutor() as beside:
        backup = beside.submit(bot.run, "backup", copy)
        while not backup.done():
            assert "Logged" in lay(ann, laid := laid + 1).reply.text
    assert backup.result().returncode == 0
    assert [file.name for file in bot.folder.glob("copy*")] == ["copy.db"]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert "Logged" in lay(ann, laid + 1).reply.text
    own_telegram.wait_until_acknowledged()

    bot.kill()
    for part in ("-wal", "-shm"):
        (bot.folder / f"oddsmith.db{part}").unlink()
    shutil.copy(copy, bot.database)
    bot.start().wait_until_idle()
    kept = stakes(bot, ann)
    assert 1 <= len(kept) <= laid
    assert kept == list(range(1, len(kept) + 1))
    assert "60.0%" in ann.say("/news striker out source=clubwatch").text
