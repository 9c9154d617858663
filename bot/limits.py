"""Every stated limit. Each is set above real use; input past one is refused."""

from bot.errors import Refusal

COMMAND_LENGTH = 16_384
POST_LENGTH = 8_192  # twice what Telegram lets one message hold
NAME_LENGTH = 64
EVENT_LENGTH = 200
MONEY = 100_000_000_00  # pence

DOUBTS_IN_A_MATCH = 12  # pricing visits every line-up, and each doubt doubles them
CALLS_ON_A_DOUBT = 100
FIXTURES_IN_A_MESSAGE = 40
LINEUPS_IN_A_MESSAGE = 20  # a whole round's
# Of the matches in one message's line-ups, as those are all settled in one transaction.
DOUBTS_IN_LINEUPS = 150
REPORTS_IN_LINEUPS = 1_200
RUNNERS = 60
RACES_IN_A_DAY = 100
FACTORS = 100
PRICES_IN_A_BOOK = 200

SOURCES = 2_000  # importing this many, or undoing that, holds the database for 35 ms
IMPORTED_CALLS = 1_000_000  # in one chat, as re-rating a source replays them all
# Each import fits them all again, and with these it stays within 1 GB.
PAST_RACES = 100_000
PAST_RUNNERS = 1_000_000
PAST_MARKS = 10_000_000  # runners times factors

PLAYERS_IN_A_FILE = 3_000  # the squads of five leagues
ROWS = 300_000
COLUMNS = 200
CELLS = 6_000_000  # rows times columns: empty cells cost memory, but next to nothing in a file
FILE_BYTES = 20 * 1024 * 1024  # the most that Telegram lets a bot download
UNPACKED_BYTES = 200 * 1024 * 1024

COMMANDS_A_MINUTE = 60
WAITING_IN_A_CHAT = 1_000
UPDATE_BYTES = 1024 * 1024


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise Refusal(f"That file is over {FILE_BYTES >> 20} MB. Send a smaller one.", example="")
