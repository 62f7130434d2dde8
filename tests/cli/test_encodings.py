from pathlib import Path

import pytest
from program import DEAL, TRIAL_DECK, YOSE, goita, output, record, refusal, run
from test_kifu import KIFU

RECORD = goita(
    "player.1 = 髙橋①ｱｷ表～",
    "し香馬銀金角飛王、歩香桂銀金角飛玉、しししし香馬銀金、しししし香馬銀金、ｓ１、1し馬、2なし",
)


def saved(text, encoding):
    mark = "\ufeff" if encoding.endswith(" marked") else ""
    return (mark + text.replace("\n", "\r\n")).encode(encoding.split()[0])


ENCODINGS = pytest.mark.parametrize(
    "encoding",
    ["utf-8 marked", "utf-16-le marked", "utf-16-be marked", "utf-16-le", "utf-16-be", "cp932"],
)


@ENCODINGS
@pytest.mark.parametrize(
    "text", [RECORD, KIFU, YOSE, DEAL], ids=["record", "kifu", "yose", "ascii"]
)
def test_a_file_from_a_windows_editor_reads_as_the_clean_one(text, encoding):
    result = run("show", "--json", "-", stdin=saved(text, encoding))
    assert result.out == output("show", "--json", "-", stdin=text)
    assumed = "marked" not in encoding and (encoding != "cp932" or not text.isascii())
    assert ("--encoding" in result.err) == assumed
    assert (encoding.upper().replace("-LE", "LE").replace("-BE", "BE") in result.err) == assumed


@ENCODINGS
def test_a_deck_file_from_a_windows_editor_reads_as_the_clean_one(encoding):
    Path("saved.ini").write_bytes(saved(TRIAL_DECK, encoding))
    Path("clean.ini").write_text(TRIAL_DECK, encoding="utf-8")
    watch = ["play", "yose", "--watch", "--bot=random", "--seed=1", "--lang=ja", "--deck"]
    assert output(*watch, "saved.ini") == output(*watch, "clean.ini")


def test_utf16_beyond_the_basic_plane_is_kept():
    text = goita("player.1 = 𠮷田", DEAL)
    assert record(text.encode("utf-16")) == record(text)


@pytest.mark.parametrize("damage", [b"\x00\xd8a\x00", b"a"], ids=["lone surrogate", "cut short"])
def test_broken_utf16_is_refused_at_its_place(damage):
    message = refusal(
        "show", "-", stdin="goraku 1 goita\r\nplayer.1 = あ".encode("utf-16") + damage
    )
    assert "line 2, column 13: the text is not UTF-16LE here" in message


def test_a_mark_of_utf32_decides_too():
    assert record(RECORD.encode("utf-32")) == record(RECORD)


def test_text_marked_as_utf8_is_never_read_as_anything_else():
    text = "\ufeffgoraku 1 goita\nplayer.1 = ".encode() + "秋".encode("cp932")
    assert "line 2, column 12: the text is not UTF-8" in refusal("show", "-", stdin=text)


def test_text_that_is_neither_utf8_nor_cp932_is_refused_with_the_option():
    message = refusal("show", "-", stdin=goita("player.1 = Chloé", DEAL).encode("latin-1"))
    assert "line 2, column 16: the text is not UTF-8 here, nor CP932" in message
    assert "--encoding" in message


def test_windows_1252_is_never_misread_in_silence():
    text = goita("player.1 = D’Arcy", DEAL)
    assumed = run("show", "-", stdin=text.encode("cp1252"))
    assert "read as CP932" in assumed.err
    assert "--encoding" in assumed.err
    named = run("convert", "--to=record", "--encoding=cp1252", "-", stdin=text.encode("cp1252"))
    assert (named.out, named.err) == (record(text), "")


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("euc-jp", "秋"),
        ("iso-2022-jp", "秋"),
        ("utf-16be", "秋"),
        ("utf-8", "秋"),
        ("cp1258", "An"),
    ],
)
def test_any_encoding_can_be_named(encoding, name):
    text = f"goraku 1 goita\nplayer.1 = {name}"
    result = run("convert", "--to=record", "--encoding", encoding, "-", stdin=text.encode(encoding))
    assert (result.out, result.err) == (text + "\n", "")


def test_a_named_encoding_is_not_second_guessed():
    text = goita("player.1 = 秋").encode("cp932")
    assert "line 2, column 12" in refusal("show", "--encoding=utf-8", "-", stdin=text)


def test_a_deck_file_takes_an_encoding_too():
    Path("deck.ini").write_bytes(TRIAL_DECK.encode("euc-jp"))
    arena = ["arena", "yose", "random", "--games=2", "--deck=deck.ini"]
    assert "旦那" in output(*arena, "--encoding=euc-jp")


def test_a_refusal_is_placed_in_characters_and_says_what_was_assumed():
    text = goita("し香馬銀金角飛王,龍")
    message = refusal("show", "-", stdin=saved(text, "cp932"))
    assert message.startswith(refusal("show", "-", stdin=text).rstrip())
    assert "read as CP932" in message
