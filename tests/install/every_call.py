"""Calls every function of the library, knowing only what api.json says, as a new binding would."""

import ctypes
import json

from conftest import ROOT

API = json.loads((ROOT / "bindings/api.json").read_text("utf-8"))
STRUCTS = {each["name"]: each for each in API["structs"]}
NUMBERS = {
    "char": ctypes.c_char,
    "uint8_t": ctypes.c_uint8,
    "int32_t": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64,
    "size_t": ctypes.c_size_t,
}

DECK = "[deck]\nformat = 1\nname = D\n[card a]\ncost = 0\ncopies = 3\ntags = story\n"
ENDING = "12345678,12345679,11112345,11112345,s1,113,231,311,414,145,256,3p,4p"
HANDS = [int(digit) for digit in "12345678123456781111234511112345"]
# The games that a call is tried on, until it succeeds.
RECORDS = [
    f"goraku 1 goita\nplayer.1 = あき\n{ENDING}\n",
    "goraku 1 goita\n",
    "goraku 1 goita\nforfeit 2\n",
    f"goraku 1 yose\norder a a a\n{DECK}",
    f"goraku 1 yose\n{DECK}",
]
# By "function.parameter", or else by the parameter's name. Any other number is 1.
SAMPLES = {
    **dict.fromkeys(["bot", "bot_new.name", "bot_label.name"], "quick"),
    **dict.fromkeys(["move_read.text", "view_move_read.text"], "1p"),
    **dict.fromkeys(["view_read.text", "view_read_with.text"], "goraku 1 goita\nviewer = 1\n"),
    **dict.fromkeys(["index", "since", "nodes", "part"], 0),
    **dict.fromkeys(["goita_move_first.move", "goita_move_attack.move"], 10),
    **dict.fromkeys(["hands", "ring"], HANDS),
    "goita_view_deal.hands": HANDS[:8] + [0] * 24,
    "hand": HANDS[:8],
    "game": "goita",
    "name": "last-king",
    "choice": "allowed",
    "language": "ja",
    "options": "# none",
    "key": "player.1",
    "value": "ふゆ",
    "id": "a",
    "layout": "goita-seat-1",
    "text": ENDING,
    "deck": DECK,
    "cards": [1, 1, 1],
    "move": 64,
    "moves": [64],
    "seeds": [1],
    "code": -306,
    "kind": 3,
    "points": 10,
    "bytes": 65536,
}
CAPACITY = 8192
LAYOUT = SAMPLES["layout"].encode()


def base_of(declared):
    return declared["type"].removeprefix("const ").strip(" *")


def sample(function, parameter):
    own = f"{function['name'].removeprefix('goraku_')}.{parameter['name']}"
    return SAMPLES.get(own, SAMPLES.get(parameter["name"], 1))


def struct_type(name):
    fields = [
        (each, NUMBERS.get(each["type"], ctypes.c_void_p)) for each in STRUCTS[name]["fields"]
    ]
    fields = [(f["name"], kind * f["length"] if "length" in f else kind) for f, kind in fields]
    return type(name, (ctypes.Structure,), {"_fields_": fields})


TYPES = NUMBERS | {name: struct_type(name) for name in STRUCTS}
CALLBACKS = {
    "goraku_random_source": ctypes.CFUNCTYPE(ctypes.c_int32)(lambda: 1),
    "goraku_should_stop": ctypes.CFUNCTYPE(ctypes.c_int32)(lambda: 0),
}


def items(base, count=1):
    array = (TYPES[base] * count)()
    if base in STRUCTS:
        array[0].size = STRUCTS[base]["size"]["64-bit"]
    return array


class Scene:
    """A game, and makers of everything else that a call may take. Checks.cs has the same."""

    def __init__(self, library, record):
        self.library, self.owned, text = library, [], record.encode()
        self.state = self.new("state_read", text, ctypes.c_size_t(len(text)), None, after=[None])
        if library.goraku_state_forfeit(self.state, 1) == 0:
            library.goraku_state_undo(self.state)  # which leaves something to redo
        self.rules = self.lent("view_rules", self.lent("state_open_view", self.state))
        self.view = self.new("view_new", self.rules, 1)
        library.goraku_view_update(self.view, self.state)

    def new(self, name, *arguments, after=()):
        handle = ctypes.c_void_p()
        self.library[f"goraku_{name}"](*arguments, None, ctypes.byref(handle), *after)
        self.owned.append((f"goraku_{name.rsplit('_', 1)[0]}_free", handle))
        return handle

    def lent(self, name, owner):
        function = self.library[f"goraku_{name}"]
        function.restype = ctypes.c_void_p
        return ctypes.c_void_p(function(owner))

    def make(self, base):
        library = self.library
        made = items(base) if base in STRUCTS else None
        match base.removeprefix("goraku_"):
            case "state" | "view" | "rules" as name:
                made = getattr(self, name)
            case "solver":
                made = self.new("solver_new", ctypes.c_size_t(65536))
            case "goita_belief":
                made = self.new("goita_belief_new", self.view)
            case "bot":
                made = self.new("bot_new", b"quick", ctypes.c_uint64(1))
                library.goraku_bot_start_review(made, self.view, 64, 1)
            case "batch":
                made = self.new("batch_new", self.rules, self.make("goraku_batch_setup"))
                seeds, arrays = (ctypes.c_uint64 * 1)(1), items("goraku_batch_arrays")
                library.goraku_batch_reset(made, seeds, ctypes.c_size_t(1), arrays)
            case "batch_setup":
                made[0].games, made[0].layout = 1, ctypes.cast(LAYOUT, ctypes.c_void_p)
            case "rng":
                library.goraku_rng_seed(made, ctypes.c_uint64(1))
            case "error":
                library.goraku_move_read(self.rules, b"?", None, made)
            case "event":
                made = items(base, CAPACITY)
                library.goraku_view_events(self.view, 0, made, ctypes.c_size_t(CAPACITY))
            case "verdict":
                library.goraku_bot_verdict(self.make("goraku_bot"), made)
            case "allocator":
                made = None
        return made

    def argument(self, function, parameter):
        base, direction = base_of(parameter), parameter.get("direction")
        if "context_parameter" in parameter:
            return CALLBACKS[base]
        if base == "void":
            return None
        if "free" in parameter:
            self.owned.append((parameter["free"], ctypes.c_void_p()))
            return ctypes.pointer(self.owned[-1][1])
        if direction == "out":
            has_room = parameter.get("length_parameter") == "capacity"
            return items(base, CAPACITY if has_room else parameter.get("length", 1))
        if base not in NUMBERS:
            return self.make(base)
        value = sample(function, parameter)
        if base == "char":
            return value.encode()
        return (NUMBERS[base] * len(value))(*value) if direction else NUMBERS[base](value)

    def call(self, function, null=None):
        """Returns the result, and all the arguments. `null` names one to pass as NULL."""
        given = {each["name"]: self.argument(function, each) for each in function["parameters"]}
        for each in function["parameters"]:
            if counter := each.get("length_parameter"):
                is_left_out = each["name"] == null and counter == "capacity"
                given[counter] = ctypes.c_size_t(0 if is_left_out else len(given[each["name"]]))
        if null:
            given[null] = None
        imported = self.library[function["name"]]
        if "result_owner" in function:
            is_text = function["result"] == "const char *"
            imported.restype = ctypes.c_char_p if is_text else ctypes.c_void_p
        return imported(*given.values()), given

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for free, handle in self.owned:
            self.library[free](handle)


def succeeded(result):
    return result is not None and (isinstance(result, bytes) or result >= 0)


def good_calls(prefix):
    """Yields each function but the _free ones, the library, and a record that it succeeds on."""
    library = ctypes.CDLL(str(prefix / "lib/libgoraku.so"))
    frees = {each.get("free") for it in API["functions"] for each in it["parameters"]}

    def succeeds(function, record):
        with Scene(library, record) as scene:
            return succeeded(scene.call(function)[0])

    for function in API["functions"]:
        if function["name"] not in frees:
            record = next((each for each in RECORDS if succeeds(function, each)), None)
            assert record, f"{function['name']} needs SAMPLES or RECORDS that it succeeds on"
            yield function, library, record
