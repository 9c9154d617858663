from hypothesis import given
from hypothesis import strategies as st

from bot.language.nicknames import NICKNAMES
from bot.language.players import Player, Roster, likeness

WORDS = ["Mo", "Mohamed", "Salah", "van", "Dijk", "Aït-Nouri", "nouri", "O'Reilly", "Son", "(Forest)", "M.", "!", "? ?"]
names = st.one_of(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join),
    st.sampled_from([name for pair in list(NICKNAMES.items())[:3] for name in pair]),
)
players = st.builds(Player, names, aliases=st.lists(names, max_size=2).map(tuple))


@given(st.lists(players, max_size=30), st.lists(names, min_size=10, max_size=20))
def test_a_roster_finds_the_same_players_as_trying_every_one(squad, typed):
    roster = Roster(squad)
    for name in [*typed, *(player.name for player in squad)]:
        assert roster.called(name) == [player for player in squad if likeness(name, player) is not None]
