import pytest
from support import TRIAL_DECK, played

import goraku

DECK = """[deck]
format = 1
name = Small
[card drum]
name.ja = 太鼓
copies = 3
cost = 1
tags = music
passive = discount 1
[card star]
copies = 2
cost = 3
leaves = 2
show.gives = 2 points
"""


def test_a_deck_is_a_name_a_path_text_or_bytes():
    by_path = goraku.Rules("yose", deck=TRIAL_DECK)
    assert by_path == goraku.Rules("yose", deck=TRIAL_DECK.read_text("utf-8"))
    assert by_path == goraku.Rules("yose", deck=TRIAL_DECK.read_bytes())
    assert by_path != goraku.Rules("yose", deck="edo-1") == goraku.Rules("yose")
    assert goraku.Rules("yose").options["deck"] == "edo-1"


def test_a_bad_deck_says_where():
    with pytest.raises(goraku.ParseError, match=r"line 7.*cost") as caught:
        goraku.Yose(deck=DECK.replace("cost = 1", "cots = 1"))
    assert caught.value.line == 7


def test_a_deck_named_as_a_file_is_told_how_to_be_one():
    with pytest.raises(goraku.ParseError, match=r"pathlib\.Path"):
        goraku.Yose(deck="mine.ini")


def test_cards_give_their_facts_and_words():
    rules = goraku.Rules("yose", deck=DECK)
    drum, star = rules.cards
    assert (rules.deck_name(), drum.name("ja"), drum.tags) == ("Small", "太鼓", ("music",))
    assert (star.copies, star.cost, star.has_show, star.parting_coins) == (2, 3, True, 2)
    assert star.text(part="show") in star.text()
    assert drum.tag_names() == ["music"]
    assert star.text(part="passive") == ""
    assert rules.card("star") is rules.card(2) is star
    assert (str(rules.show(star)), rules.use("drum").kind) == ("show:star", "use")
    assert (rules.show(star).card, rules.move("hire").card) == (star, None)
    with pytest.raises(goraku.ArgumentError, match="no card 'moon'"):
        rules.card("moon")


def test_the_table_follows_cards_as_they_are_drawn():
    state = goraku.Yose(deck=DECK)
    drum, star = state.rules.cards
    view, odds = state.view(1), state.possible_draws()
    assert (sum(odds.values()), odds[drum, drum, drum] * 10) == (1, 1)
    for position in (state, view):
        position.draw(["drum", star, 1])
        position.push("hire")
        assert (position.round, position.phase, position.coins(1)) == (1, "action", 2)
        assert (position.row, position.troupe(1)) == ([(star, 3), (drum, 3)], [drum])
        assert (position.price(1, star), position.price(2, star)) == (2, 3)
        position.push("raise")
        assert (position.discards, position.deck) == ([star], [drum, star])


def test_an_order_is_a_secret():
    state = goraku.Yose(deck=DECK)
    state.order("drum drum star star drum")
    assert [card.id for card in state.deck] == ["star", "drum"]
    assert (state.is_deck_order_known(), state.view(1).is_deck_order_known()) == (True, False)


def test_a_move_of_another_deck_means_the_card_of_that_id():
    head, drum, star = DECK.split("[card")
    swapped = goraku.Rules("yose", deck="[card".join([head, star, drum]))
    assert swapped.move(goraku.Rules("yose", deck=DECK).show("star")) is swapped.show("star")


def test_a_record_carries_its_deck():
    state = played(goraku.Rules("yose", deck="# mine\r\n" + DECK.rstrip()), 1)
    loaded = goraku.State.from_record(state.record())
    assert (loaded, loaded.rules) == (state, state.rules)


CHOOSY = """[deck]
format = 2
name = Choosy
[card thief]
copies = 8
cost = 0
text = Steals.
trigger.when = you hire this
trigger.gives = put 2 on this
show.gives = may take their card
[card dreamer]
cost = 0
show.needs = 5 dreamer
show.gives = 1 point
"""


def test_a_choice_is_a_move_with_its_own_kind():
    game = goraku.Yose(deck=CHOOSY)
    game.order(["thief", "dreamer"] + ["thief"] * 7)
    for move in ("hire", "hire", "raise", "hire", "show:thief"):
        game.push(move)
        if move == "raise":
            assert (game.card_coins(1, "thief"), game.card_coins(2, "thief")) == (2, 0)
    assert (game.phase, game.choice_place) == ("choice", None)
    assert "thief" in game.prompt()
    answers = {(move.kind, move.choice, move.card) for move in game.legal_moves}
    assert answers == {("choose", 1, None), ("decline", None, None)}

    with pytest.raises(goraku.InvalidMoveError, match="expected a number"):
        game.push("choose:thief")  # card 1, which must not pass for "yes"
    game.push("choose:1")
    assert game.choice_place == "troupe-2"
    assert {game.rules.card(move.choice).id for move in game.legal_moves} == {"thief", "dreamer"}
    game.push("choose:dreamer")
    assert [card.id for card in game.troupe(1)] == ["dreamer"]


def test_a_card_tells_how_it_was_understood_and_what_can_never_happen():
    thief, dreamer = goraku.Rules("yose", deck=CHOOSY).cards
    assert (thief.has_trigger, dreamer.has_trigger) == (True, False)
    assert thief.text() == "Steals."
    assert "2 coins" in thief.text(part="generated")
    assert (thief.text(part="warnings"), dreamer.text(part="warnings").count("never")) == ("", 1)
