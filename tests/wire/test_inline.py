"""Inline mode: a card to drop into any chat."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot import limits
from tests.support.seasons import unique_name
from tests.support.telegram.club import NEWS, in_private, open_club, set_up

NUMBERS = "prior=25 hit=90 false=20 price=2.06 with=50 without=44"


def test_numbers_give_a_card_that_is_personal_and_never_cached(telegram):
    answer = telegram.person("Ann").inline(f"{NUMBERS} stake=50")
    assert all(figure in answer.texts[0] for figure in ("60.0%", "2.155", "+£1.67"))
    assert (answer.is_personal, answer.cache_time) == (True, 0)


def test_a_name_gives_the_senders_own_doubt_with_its_time_and_no_bank(telegram):
    ann = set_up(telegram.person("Ann"))
    ann.say("/settings bank=7777")
    assert "That is £" in ann.say(NEWS).text
    (card,) = ann.inline("SAK").texts
    assert all(part in card for part in ("saka out: 60.0%", "2.155", "As of"))
    assert "That is £" not in card
    assert "£62" not in ann.inline(NUMBERS).texts[0]


def test_nobody_elses_doubts_are_found_and_nor_are_a_groups(telegram):
    set_up(telegram.person("Ann"))
    for member in open_club(telegram)[1:]:
        answer = in_private(member).inline("saka")
        assert (answer.texts, answer.is_personal, answer.cache_time) == ([], True, 0)


def test_a_card_that_lacks_a_price_asks_nothing_of_its_readers(telegram):
    ann = telegram.person("Ann")
    ann.say("/news saka out source=clubwatch hit=90 false=20")
    (card,) = ann.inline("saka").texts
    assert "60.0%" in card
    assert "?" not in card


@pytest.mark.parametrize("query", ["", "prior=", "prior=25 hit=90", "prior=nan hit=90 false=20", "x=<b>", "=" * 256])
def test_a_half_typed_query_is_answered_with_no_card(telegram, query):
    assert telegram.person("Ann").inline(query).texts == []


def test_inline_queries_store_nothing(own_telegram, own_bot):
    def stored():
        own_bot.stop()
        with closing(sqlite3.connect(own_bot.database)) as db:
            return list(db.iterdump())

    own_bot.start()
    ann, stranger = set_up(own_telegram.person("Ann")), own_telegram.person("Eve")
    before = stored()
    own_bot.start()
    assert all(person.inline(query).texts for person, query in ((ann, "saka"), (ann, NUMBERS), (stranger, NUMBERS)))
    assert stored() == before


def test_of_the_queries_that_come_together_only_each_persons_last_is_priced(own_telegram, own_bot):
    ann, bob, answers = own_telegram.person("Ann"), own_telegram.person("Bob"), own_telegram.api.inline_answers
    for query_id, person in (("1", ann), ("2", bob), ("3", ann)):
        answers[query_id] = None
        own_telegram.updates.add("inline_query", {"id": query_id, "from": person.user, "query": NUMBERS, "offset": ""})
    own_bot.start()
    own_telegram.wait(lambda: all(answers.values()), "the answers")
    assert [len(answer.texts) for answer in answers.values()] == [0, 1, 1]


def test_a_query_that_fits_many_big_matches_gives_those_that_are_quick_to_price(telegram):
    ann, random = set_up(telegram.person("Ann")), Random(1)
    for team in ("Leeds", "Hull"):
        ann.say(f"/match {team} v {unique_name(random)} 2.06")
        for number in range(limits.DOUBTS_IN_A_MATCH):
            name = unique_name(random) + ("" if number else "ovic")
            ann.say(f"/news {name} out source=clubwatch impact=1 before=2.06 team={team}")
    (card,) = ann.inline("ovic").texts
    assert "Hull" in card
