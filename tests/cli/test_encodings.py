from pathlib import Path

import pytest
from program import TRIAL_DECK, YOSE, goita, output, refusal, run
from test_kifu import KIFU

RECORD = goita(
    "player.1 = 髙橋①ｱｷ表～",
    "し香馬銀金角飛王、歩香桂銀金角飛玉、しししし香馬銀金、しししし香馬銀金、ｓ１、1し馬、2なし",
)
TEXTS = pytest.mark.parametrize(
    ("command", "text"),
    [("show", RECORD), ("show", KIFU), ("show", YOSE), ("deck", TRIAL_DECK)],
    ids=["record", "kifu", "yose", "deck"],
)


def saved(text, encoding):
    mark = "\ufeff" if encoding.endswith(" marked") else ""
    return (mark + text.replace("\n", "\r\n")).encode(encoding.split()[0])


@TEXTS
def test_utf8_may_have_a_byte_order_mark(command, text):
    assert run(command, "-", stdin=saved(text, "utf-8-sig")) == run(command, "-", stdin=text)


@TEXTS
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16le marked", "utf-16be", "utf-32", "cp932"])
def test_another_encoding_is_refused_until_it_is_named(command, text, encoding):
    file = saved(text, encoding)
    assert "--encoding CP932 or --encoding UTF-16" in refusal(command, "-", stdin=file)
    named = run(command, "--encoding", encoding.split()[0], "-", stdin=file)
    assert named == run(command, "-", stdin=text)


@pytest.mark.parametrize(
    ("name", "encoding", "place"),
    [
        ("Renée", "cp1252", "line 2, column 15"),
        ("秋", "euc-jp", "line 2, column 12"),
        ("Aki", "utf-16le", "line 1, column 2"),
        ("Anè", "cp1258", "line 2, column 14"),
    ],
)
def test_no_encoding_is_guessed(name, encoding, place):
    text = f"goraku 1 goita\nplayer.1 = {name}"
    Path("saved").write_bytes(text.encode(encoding))
    assert f"saved: {place}: the text is not UTF-8 here" in refusal("show", "saved")
    assert output("convert", "--to=record", "--encoding", encoding, "saved") == text + "\n"


@pytest.mark.parametrize("damage", [b"\x00\xd8a\x00", b"a"], ids=["lone surrogate", "cut short"])
def test_text_that_is_not_in_the_named_encoding_is_refused_at_its_place(damage):
    text = "goraku 1 goita\r\nplayer.1 = 𠮷".encode("utf-16") + damage
    message = refusal("show", "--encoding=UTF-16", "-", stdin=text)
    assert "line 2, column 13: the text is not UTF-16 here" in message


def test_a_new_game_takes_the_encoding_of_its_deck():
    Path("deck.ini").write_bytes(TRIAL_DECK.encode("euc-jp"))
    arena = ["arena", "yose", "random", "--games=2", "--deck=deck.ini"]
    assert "旦那" in output(*arena, "--encoding=euc-jp")


def test_a_refusal_is_placed_in_characters_whatever_the_encoding():
    text = goita("し香馬銀金角飛王,龍")
    message = refusal("show", "--encoding=cp932", "-", stdin=saved(text, "cp932"))
    assert message == refusal("show", "-", stdin=text)
