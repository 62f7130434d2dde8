"""`goraku deck`, and decks with choices in the other commands."""

import re
from pathlib import Path

from program import output, refusal

DECK = """[deck]
format = 2
name = Trial
name.ja = 試し

[card juggler]
name = Juggler
name.ja = 曲芸師
copies = 8
cost = 0
tags = variety
text = Toss for it.
show.gives = either 1 point or 3 coins

[card patron]
name = Patron
name.ja = 旦那
copies = 2
cost = 1
trigger.when = you hire juggler
trigger.gives = 1 coin

[card dreamer]
name = Dreamer
name.ja = 夢見
cost = 1
trigger.when = you hire this
trigger.needs = 9 patron
trigger.gives = 1 point
"""
ASKED = "goraku 1 yose\ndraw juggler juggler juggler\nhire raise show:juggler\n" + DECK


def test_each_card_is_printed_as_understood_beside_its_own_text():
    listing = output("deck", "-", stdin=DECK)
    title, juggler, patron, dreamer, totals = listing.split("\n\n")
    assert (title, totals) == ("Trial", "Kinds: 3. Cards: 11. Warnings: 1.\n")
    assert juggler.startswith("Juggler [juggler]: 8 in the deck, cost 0, variety\n")
    assert re.search(r"1 point.*3 coins.*\n    Printed: Toss for it\.$", juggler)
    assert "Printed" not in patron
    assert ["WARNING" in card for card in (juggler, patron, dreamer)] == [False, False, True]


def test_in_japanese_money_is_sen():
    listing = output("deck", "--lang=ja", "-", stdin=DECK)
    assert "曲芸師 [juggler] 8枚 費用0銭" in listing
    assert "3銭" in listing
    assert listing.endswith("3種類、11枚。注意は1件です。\n")


def test_a_built_in_deck_has_no_warning():
    assert output("deck", "edo-1").endswith("Warnings: 0.\n")


def test_a_slip_is_refused_with_its_place_and_the_nearest_word():
    message = refusal("deck", "-", stdin=DECK.replace("1 point or", "1 piont or"))
    assert re.search(r"line 13, column 23: .*'piont'.*did you mean 'point'", message)
    assert "No such file" in refusal("deck", "no,such")
    assert "edo-1 or edo-2" in refusal("deck", "edo2")


def test_a_choice_is_asked_and_answered_from_the_menu_or_in_words():
    for answer, gain in [("1", "1 point"), ("choose 2", "3 coins")]:
        Path("asked.goraku").write_text(ASKED)
        shown = output("play", "asked.goraku", "--players=human,easy", stdin=f"{answer}\nquit\n")
        asked, after = shown.split("[1-2]> ", 1)
        assert re.search(r"Juggler[^\n]*\n +1 .*\n +2 ", asked)
        assert gain in after.split("Yose, round")[0]


def test_an_answer_that_could_mean_another_is_asked_again():
    Path("asked.goraku").write_text(
        "goraku 1 yose\ndraw a b a\nhire\n[deck]\nformat = 2\nname = Two\n"
        "[card a]\ncopies = 5\ncost = 0\nuse.gives = may discard a card in row\n"
        "[card b]\ncost = 0\n"
    )
    typed = "use a\nchoose a\nやめておく\nuse a\nchoose 1\nchoose 2\nchoose b\nquit\n"
    shown = output("play", "asked.goraku", "--players=human,human", stdin=typed)
    assert shown.count("The numbers run from") == 2
    assert "use:a decline use:a choose:1 choose:b" in Path("asked.goraku").read_text()


def test_the_arena_tells_which_triggers_never_fired():
    Path("trial.ini").write_text(DECK)
    report = output("arena", "yose", "random", "--deck=trial.ini", "--games=100")
    assert "triggered" in report
    assert "dreamer never triggered." in report
    assert "patron never triggered." not in report
    assert "triggered" not in output("arena", "yose", "random", "--games=2")
