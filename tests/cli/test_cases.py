"""Every line of tests/cases/*.jsonl: arguments, an input, and one expectation."""

import json

import pytest
from program import CASES, output, refusal, run


def cases(expectation):
    lines = [
        line
        for path in sorted(CASES.glob("*.jsonl"))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
    chosen = [case for case in map(json.loads, lines) if expectation in case]
    assert chosen
    return pytest.mark.parametrize("case", chosen, ids=[case["name"] for case in chosen])


def printed(case):
    text = output(*case["via"], "-", stdin=case["input"]) if "via" in case else case["input"]
    return output(*case["args"], "-", stdin=text)


@cases("state")
def test_a_record_leads_to_its_position(case):
    state = json.loads(printed(case))
    state["legal"].sort()
    state["row"] = [{"card": slot["card"], "coins": slot["coins"]} for slot in state.get("row", [])]
    assert {key: state.get(key) for key in case["state"]} == case["state"]


@cases("count")
def test_perft_counts_every_sequence(case):
    *parts, total = (int(line.split()[-1]) for line in printed(case).splitlines())
    assert total == sum(parts) == case["count"]


@cases("values")
def test_solve_gives_each_move_its_value(case):
    rows = [line.split() for line in printed(case).splitlines()]
    assert {row[0]: int(row[1]) for row in rows} == case["values"]


@cases("one_of")
def test_a_hint_takes_a_sure_win(case):
    assert printed(case).split()[0] in case["one_of"]


@cases("same_as")
def test_secrets_change_nothing_that_a_seat_is_shown(case):
    result = run(*case["args"], "-", stdin=case["input"])
    assert result.status == 0
    assert result.out
    assert result == run(*case["args"], "-", stdin=case["same_as"])


@cases("differs_from")
def test_a_seat_is_shown_its_own_pieces(case):
    assert printed(case) != output(*case["args"], "-", stdin=case["differs_from"])


@cases("refused")
def test_bad_input_is_refused_with_its_cause(case):
    assert case["refused"] in refusal(*case["args"], "-", stdin=case["input"])
