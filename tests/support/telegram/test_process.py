import pytest

from tests.benchmarks import peers
from tests.support.telegram.fake import FakeTelegram
from tests.support.telegram.fixtures import assert_well_behaved
from tests.support.telegram.process import BotProcess


def test_a_real_bot_survives_a_restart_and_is_caught_breaking_a_rule(tmp_path):
    with FakeTelegram() as fake, BotProcess(fake, tmp_path, peers.command("stock")) as bot:
        bot.start()
        ann = fake.person("Ann")
        assert ann.say("/news a").text == "Noted: /news a"
        fake.wait_until_acknowledged()
        bot.restart()
        assert ann.inside(fake.group("club", ann)).say("/news b").text == "Noted: /news b"
        assert ann.say("/news c").text == "Also noted: /news c"
        assert_well_behaved(bot)
        ann.send("/news " + "a" * 4090)
        fake.wait(lambda: fake.refusals, "the over-long reply")
        assert bot.stop() == 0
        with pytest.raises(AssertionError, match="too long"):
            assert_well_behaved(bot)
