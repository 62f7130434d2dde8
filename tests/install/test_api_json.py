"""What api.json says of each call, held against the library."""

from every_call import API, Scene, good_calls, succeeded


def test_a_pointer_may_be_null_exactly_where_it_is_said_to_be_optional(prefix):
    said, found = set(), set()
    for function, library, record in good_calls(prefix):
        for each in function["parameters"]:
            if "*" in each["type"] or "context_parameter" in each:
                with Scene(library, record) as scene:
                    result, _ = scene.call(function, null=each["name"])
                place = f"{function['name']}.{each['name']}"
                said |= {place} if each.get("optional") else set()
                found |= {place} if succeeded(result) else set()
    assert found == said


def test_every_returned_pointer_has_an_owner_and_every_new_object_a_way_to_free_it():
    functions = {each["name"]: each for each in API["functions"]}
    for function in functions.values():
        owners = ["library", *(each["name"] for each in function["parameters"])]
        assert (function.get("result_owner") in owners) == ("*" in function["result"])
        for each in function["parameters"]:
            assert (each.get("free") in functions) == ("**" in each["type"])
    named = "goraku_error_name", "goraku_error_message", "goraku_view_header"
    assert [functions[name]["result_owner"] for name in named] == ["library", "error", "view"]
