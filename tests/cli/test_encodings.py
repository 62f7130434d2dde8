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
    assert run("show", "--json", "-", stdin=saved(text, encoding)) == run(
        "show", "--json", "-", stdin=text
    )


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
    assert "line 2, column 13: the text is UTF-16" in message


def test_damaged_utf8_is_not_taken_for_shift_jis():
    text = goita("player.1 = あきあき", "player.2 = ").encode().rstrip() + b" \xb1\n"
    assert "line 3, column 12" in refusal("show", "-", stdin=text)


def test_a_doubtful_guess_of_shift_jis_is_noted():
    result = run("show", "-", stdin=goita("player.1 = Renée", DEAL).encode("latin-1"))
    assert "read as Shift_JIS" in result.err


def test_a_fault_in_a_decoded_file_is_placed_in_characters():
    text = goita("し香馬銀金角飛王,龍")
    assert refusal("show", "-", stdin=saved(text, "cp932")) == refusal("show", "-", stdin=text)
