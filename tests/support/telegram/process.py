"""The bot as an operating-system process, which can reach nothing but the fake."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[3]
SERVE = (sys.executable, "-m", "bot", "serve")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class BotProcess:
    """Settings are environment variables. They last through restarts, and None unsets one."""

    def __init__(self, telegram, folder, command=SERVE):
        self.telegram = telegram
        self.folder = folder
        self.command = command
        self.database = folder / "oddsmith.db"
        self.settings = {
            "TELEGRAM_BOT_TOKEN": telegram.token,
            "ODDSMITH_DATABASE": self.database,
            "ODDSMITH_PACING": "off",
        }
        self._log = folder / "bot.log"
        self._log.touch()
        self._log_taken = 0
        self._process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self, **settings):
        """Returns once the bot has polled or set its webhook."""
        updates, deadline = self.telegram.updates, time.monotonic() + self.telegram.patience
        before = updates.listens
        self.launch(**settings)
        with self.telegram.lock:
            # The fake cannot tell us of an exit, so look for one between waits.
            while not self.telegram.lock.wait_for(lambda: updates.listens > before, 0.1):
                assert self.is_running, f"The bot exited with {self._process.returncode}:\n{self.log}"
                assert time.monotonic() < deadline, f"The bot never listened:\n{self.log}"
        return self

    def launch(self, **settings):
        """Starts the process and waits for nothing."""
        assert not self.is_running, "The bot is already running"
        self.settings |= settings
        environment = {
            "PATH": os.defpath,
            "HOME": self.folder,
            "PYTHONPATH": ROOT,
            "PYTHONUNBUFFERED": 1,
            "PYTHONUTF8": 1,
            **self.settings,
            "ODDSMITH_API_URL": self.telegram.url,
        }
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env={name: str(value) for name, value in environment.items() if value is not None},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def exit_code(self):
        """Waits for the bot to end."""
        return self._process.wait(self.telegram.patience)

    def stop(self):
        self._process.terminate()
        return self.exit_code()

    def kill(self):
        if self.is_running:
            os.killpg(self._process.pid, signal.SIGKILL)
            self.exit_code()

    def restart(self, **settings):
        """Kills the bot if it is running, and starts it on the same database."""
        self.kill()
        return self.start(**settings)

    @property
    def is_running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def rss(self):
        """Resident bytes, its children included."""
        process = psutil.Process(self._process.pid)
        return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def take_log(self):
        """What has been logged since the last time. A test that expects a traceback takes it."""
        log = self.log
        fresh, self._log_taken = log[self._log_taken :], len(log)
        return fresh
