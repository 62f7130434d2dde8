/* libgoraku: all that is needed to play either game.
 *
 * These conventions hold in every header, and a function's comment gives only what it adds.
 *
 * Results. A call returns a negative GORAKU_ERROR_ code when it fails, and then it has changed
 *   nothing. Otherwise it returns 0, or the number that it was asked for. A call that returns a
 *   pointer returns NULL instead. Any call fails with ARGUMENT for a NULL that is not said to be
 *   optional or a number out of range, and any call that makes or grows an object with NO_MEMORY.
 * Numbers. Seats, sides, pieces, cards and steps count from 1, as they do in the rules and in
 *   text. Moves, and any parameter called `index`, count from 0.
 * Buffers. A call that fills `buffer` with text or an array with items returns the length (less
 *   the closing NUL) or the count. Pass NULL and a capacity of 0 to learn it. If the capacity is
 *   short the call fails with BUFFER_TOO_SMALL. Any of the capacity may be written to, and only
 *   what a successful call counts has a meaning.
 * Structs. Set `size` first, or the call fails with ARGUMENT. A later version may add fields at
 *   the end, but only ones that it fills in, and it touches no byte past `size`.
 * Text is UTF-8. `language` is a tag such as "en", "ja" or "ja_JP"; NULL, or a language that the
 *   library lacks, gives English. Text that is written for people, JSON too, leaves out any
 *   character of a name that would reorder or break the line, such as U+202E.
 * Ownership. What a call stores through a `**` parameter is the caller's, to be given to the
 *   matching _free, which accepts NULL. A returned pointer is borrowed: from the handle passed in,
 *   until that is changed or freed, or else for ever. No other argument is kept after the call.
 * Threads. There is no global state. Any number of threads may share an object while all of them
 *   pass it as const; a call that takes it as non-const needs it alone.
 * Stack. No call needs more than 64 KiB, whatever the game, the deck or the text.
 */
#ifndef GORAKU_GORAKU_H
#define GORAKU_GORAKU_H

#include <stddef.h>
#include <stdint.h>

/* Callers define nothing: without dllimport, one header serves the DLL and the static library. */
#if defined(_WIN32) && defined(GORAKU_BUILDING)
#define GORAKU_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define GORAKU_API __attribute__((visibility("default")))
#else
#define GORAKU_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Version ---- */

/* major * 10000 + minor * 100 + patch, of these headers. */
#define GORAKU_VERSION 10200

/* The same number, of the library that is linked. */
GORAKU_API int32_t goraku_version(void);

/* ---- Errors ---- */

/* Later versions may add codes. */
enum {
    GORAKU_OK = 0,

    /* GORAKU_KIND_CALL: the call could not be made. */
    GORAKU_ERROR_ARGUMENT = -1,
    GORAKU_ERROR_NO_MEMORY = -2,
    GORAKU_ERROR_BUFFER_TOO_SMALL = -3,
    GORAKU_ERROR_WRONG_GAME = -4,
    GORAKU_ERROR_UNKNOWN_NAME = -5,
    GORAKU_ERROR_RANDOM_SOURCE = -6,
    GORAKU_ERROR_NOTHING_TO_UNDO = -7,
    GORAKU_ERROR_NOTHING_TO_REDO = -8,
    GORAKU_ERROR_NOT_OVER = -9,
    GORAKU_ERROR_OPEN_VIEW = -10,
    GORAKU_ERROR_CHANCE_REMAINS = -11,
    GORAKU_ERROR_NODE_LIMIT = -12,
    GORAKU_ERROR_CANCELLED = -13,
    GORAKU_ERROR_NOT_STARTED = -14,
    GORAKU_ERROR_GAME_TOO_LONG = -15,
    GORAKU_ERROR_LAYOUT_TOO_OLD = -16,

    /* GORAKU_KIND_TEXT: the text is malformed, or past a limit. */
    GORAKU_ERROR_SYNTAX = -100,
    GORAKU_ERROR_ENCODING = -101,
    GORAKU_ERROR_LIMIT = -102,
    GORAKU_ERROR_LATER_FORMAT = -103,
    GORAKU_ERROR_OPTION = -104,
    GORAKU_ERROR_DECK = -105,
    GORAKU_ERROR_IS_A_VIEW = -106,
    GORAKU_ERROR_IS_A_RECORD = -107,

    /* GORAKU_KIND_RULE: it is well formed, and breaks a rule. First those of both games. */
    GORAKU_ERROR_GAME_OVER = -200,
    GORAKU_ERROR_CHANCE_DUE = -201,
    GORAKU_ERROR_NO_CHANCE_DUE = -202,
    GORAKU_ERROR_NOT_YOUR_TURN = -203,
    GORAKU_ERROR_NO_SUCH_MOVE = -204,
    GORAKU_ERROR_VIEWER_CANNOT_KNOW = -205,
    GORAKU_ERROR_VIEWER_MUST_KNOW = -206,
    GORAKU_ERROR_NO_DEAL_FITS = -207,
    /* Goita */
    GORAKU_ERROR_NOT_THE_PIECES = -300,
    GORAKU_ERROR_WRONG_DEALER = -301,
    GORAKU_ERROR_PIECE_NOT_HELD = -302,
    GORAKU_ERROR_LEADER_CANNOT_PASS = -303,
    GORAKU_ERROR_CANNOT_RECEIVE = -304,
    GORAKU_ERROR_KING_CANNOT_RECEIVE = -305,
    GORAKU_ERROR_KING_CANNOT_ATTACK = -306,
    GORAKU_ERROR_ANSWER_DUE = -307,
    GORAKU_ERROR_NO_ANSWER_DUE = -308,
    GORAKU_ERROR_PAWN_HAND = -309,
    GORAKU_ERROR_NO_SUCH_SCORE = -310,
    GORAKU_ERROR_NOT_DEALT = -311,
    /* Yose */
    GORAKU_ERROR_NOT_IN_DECK = -400,
    GORAKU_ERROR_WRONG_CARD_COUNT = -401,
    GORAKU_ERROR_TOO_FEW_COINS = -402,
    GORAKU_ERROR_CARD_NOT_OWNED = -403,
    GORAKU_ERROR_NO_SHOW = -404,
    GORAKU_ERROR_NO_ABILITY = -405,
    GORAKU_ERROR_NEEDS_NOT_MET = -406,
    GORAKU_ERROR_WRONG_TIME = -407,
    GORAKU_ERROR_ALREADY_USED = -408,
    GORAKU_ERROR_NOTHING_TO_SWAP = -409,
    GORAKU_ERROR_ACTION_DUE = -410,
    GORAKU_ERROR_ACTION_TAKEN = -411,
    GORAKU_ERROR_BUSINESS_CLOSED = -412,
    GORAKU_ERROR_SHOW_DUE = -413,
    GORAKU_ERROR_CANNOT_PAY = -414,
    GORAKU_ERROR_SHOW_BARRED = -415,
    GORAKU_ERROR_TOO_MANY_ACTS = -416,
    GORAKU_ERROR_CHOICE_DUE = -417,
    GORAKU_ERROR_NOT_OFFERED = -418
};

enum { GORAKU_KIND_CALL = 1, GORAKU_KIND_TEXT = 2, GORAKU_KIND_RULE = 3 };

/* Which GORAKU_KIND_ an error code is of. Any other number, 0 too, is out of range. */
GORAKU_API int32_t goraku_error_kind(int32_t code);
/* A code's name, such as "not-your-turn". */
GORAKU_API const char *goraku_error_name(int32_t code);
/* The rule or fault in words. Never NULL, so that it can be printed unchecked. */
GORAKU_API const char *goraku_error_text(int32_t code, const char *language);

/* Where and why a reader refused its text. It is optional wherever it is taken. */
typedef struct goraku_error {
    uint32_t size;        /* set this to sizeof(goraku_error) */
    int32_t code;         /* what the call returned */
    int32_t line;         /* from 1, or 0 if the fault is in no one place of the text */
    int32_t column;       /* in characters, from 1 */
    char message[256];    /* in English, without the place */
    char message_ja[512]; /* the same in Japanese */
} goraku_error;

/* The message in that language, of an error that a call has filled in. It is borrowed from
 * `error`. */
GORAKU_API const char *goraku_error_message(const goraku_error *error, const char *language);

/* ---- Memory ---- */

/* Hooks for one object, copied into it; `context` must last until that object is gone. A reader
 * also makes rules with its hooks, and those can outlive the state or view: see goraku_rules_free.
 * `allocator` is always optional: NULL means malloc. */
typedef struct goraku_allocator {
    uint32_t size; /* set this to sizeof(goraku_allocator) */
    /* Returns memory aligned as malloc's is, or NULL. */
    void *(*allocate)(void *context, size_t bytes);
    /* Gets the size that was asked for. Called on the thread that frees the object's last user. */
    void (*release)(void *context, void *memory, size_t bytes);
    void *context;
} goraku_allocator;

/* ---- Chance ---- */

/* Fills `bytes` and returns 0, or returns anything else to fail the call with RANDOM_SOURCE. */
typedef int32_t (*goraku_random_source)(void *context, uint8_t *bytes, size_t count);

/* A generator. Start it with one of the two calls below, which set every field; copy it to save its
 * place. Unlike the other structs, it will never grow. */
typedef struct goraku_rng {
    uint32_t size;
    uint64_t state;
    goraku_random_source source;
    void *context;
} goraku_rng;

/* A seed gives the same games on every platform and in every version. It is for tests and bots:
 * a player who sees a few deals can work it out. */
GORAKU_API int32_t goraku_rng_seed(goraku_rng *rng, uint64_t seed);
/* Takes every bit of every deal and shuffle from `source`, such as getentropy, as a server must.
 * `context` is optional, and is kept. */
GORAKU_API int32_t goraku_rng_use_source(goraku_rng *rng, goraku_random_source source,
                                         void *context);
/* A number from 0 to bound - 1, without bias. */
GORAKU_API int32_t goraku_rng_below(goraku_rng *rng, int32_t bound);

/* ---- Rules ---- */

/* A game with its options and deck. It never changes. */
typedef struct goraku_rules goraku_rules;

/* "goita", "yose", and NULL past the last. */
GORAKU_API const char *goraku_game_name(int32_t index);
/* A game's rules in a page of plain text, for a newcomer. */
GORAKU_API const char *goraku_game_guide(const char *game, const char *language);

/* A game's options: the names (NULL past the last), what each means, and the words that it takes,
 * the default first. An option that takes numbers lists its default alone. */
GORAKU_API const char *goraku_option_name(const char *game, int32_t index);
GORAKU_API const char *goraku_option_text(const char *game, const char *name, const char *language);
GORAKU_API const char *goraku_option_choice(const char *game, const char *name, int32_t index);
/* A few words for a menu: for the option if `choice` is NULL, or else for that word of it. */
GORAKU_API const char *goraku_option_label(const char *game, const char *name, const char *choice,
                                           const char *language);

/* `options` is optional, and has one `name = value` on each line. Fails with UNKNOWN_NAME for
 * the game, or with OPTION. */
GORAKU_API int32_t goraku_rules_new(const char *game, const char *options,
                                    const goraku_allocator *allocator, goraku_rules **rules,
                                    goraku_error *error);
/* Safe at any time and on any thread. Their memory goes when their last user does: any state, view
 * or batch that has them, and any bot or solver that last thought under them. */
GORAKU_API void goraku_rules_free(goraku_rules *rules);

GORAKU_API const char *goraku_rules_game(const goraku_rules *rules);
GORAKU_API int32_t goraku_rules_seats(const goraku_rules *rules);
/* The side, 1 or 2, that a seat plays for. */
GORAKU_API int32_t goraku_rules_side(const goraku_rules *rules, int32_t seat);
/* An option's value as a record writes it. `deck` is empty for a deck that is not built in. */
GORAKU_API const char *goraku_rules_option(const goraku_rules *rules, const char *name);

/* ---- Moves ---- */

/* Every legal move of either game is a number below this, so it also bounds a list of them. */
enum { GORAKU_MAX_MOVES = 67 };

/* A seat's move as records write it: "113", "2p", "show:zenza". */
GORAKU_API int32_t goraku_move_write(const goraku_rules *rules, int32_t seat, int32_t move,
                                     char *buffer, size_t capacity);
/* Returns the move that `text` spells, legal or not, and perhaps masked ("1x3"); or fails with a
 * TEXT code. Goita's seat digit may be left out. `seat` is optional, and gets the seat that the
 * text names, or 0. */
GORAKU_API int32_t goraku_move_read(const goraku_rules *rules, const char *text, int32_t *seat,
                                    goraku_error *error);

/* ---- States ---- */

/* The whole truth of a game or match, with its history. Keep it from the players. */
typedef struct goraku_state goraku_state;
/* What one viewer knows of it. */
typedef struct goraku_view goraku_view;

enum {
    GORAKU_STATUS_PLAYING = 0, /* a seat is to move */
    GORAKU_STATUS_CHANCE = 1,  /* a deal or a shuffle is due */
    GORAKU_STATUS_OVER = 2
};

/* A new game waits for chance. */
GORAKU_API int32_t goraku_state_new(const goraku_rules *rules, const goraku_allocator *allocator,
                                    goraku_state **state);
GORAKU_API void goraku_state_free(goraku_state *state);
/* Makes `into` the same as `from`, whatever its game was: rules, headers and what can be redone
 * too. It allocates only if `into` lacks room. */
GORAKU_API int32_t goraku_state_copy(goraku_state *into, const goraku_state *from);
/* Goes back to the start with nothing to redo, keeping the headers and the room. */
GORAKU_API int32_t goraku_state_restart(goraku_state *state);
/* Makes room for this many more steps, after which none of them allocates. Any step could be a deal
 * or a draw, so that is about 100 bytes a step in Goita, and 550 in Yose. */
GORAKU_API int32_t goraku_state_reserve(goraku_state *state, int32_t steps);

/* The state as an open view that hides nothing, for every goraku_view_ getter. It follows the
 * state as that changes, and lives as long. Never send it to a player. */
GORAKU_API const goraku_view *goraku_state_open_view(const goraku_state *state);

/* Short for the goraku_view_ calls of the same names on the open view. */
GORAKU_API int32_t goraku_state_status(const goraku_state *state);
GORAKU_API int32_t goraku_state_to_move(const goraku_state *state);
GORAKU_API int32_t goraku_state_legal_moves(const goraku_state *state, int32_t *moves,
                                            size_t capacity);

/* Makes a seat's move, or names the rule that it breaks. The answer depends on nothing that the
 * seat cannot see. Like every new step, it drops what could be redone. */
GORAKU_API int32_t goraku_state_apply(goraku_state *state, int32_t seat, int32_t move);
/* Deals or shuffles from `rng`, or fails with NO_CHANCE_DUE or GAME_OVER. goita.h and yose.h take
 * an outcome of the caller's choosing instead. All such calls fail with GAME_TOO_LONG once a match
 * has had 100,000 deals. */
GORAKU_API int32_t goraku_state_roll(goraku_state *state, goraku_rng *rng);
/* Ends the game, won by the other side. Allowed at any time before GAME_OVER. */
GORAKU_API int32_t goraku_state_forfeit(goraku_state *state, int32_t side);
/* Takes back the last move, deal, shuffle, draw or forfeit, or makes it again. A move goes together
 * with a Refill that it drew from a known order, which is two steps. Counts of steps from before an
 * undo mean nothing after it: redraw, and count afresh. */
GORAKU_API int32_t goraku_state_undo(goraku_state *state);
GORAKU_API int32_t goraku_state_redo(goraku_state *state);
/* Undoes or redoes until `step` steps are made, from 0 to goraku_view_last_step, and returns how
 * many are. That is one more if `step` would part a move from its Refill. */
GORAKU_API int32_t goraku_state_seek(goraku_state *state, int32_t step);

/* What `viewer` may be told of a legal move that is about to be made: the move itself, or a
 * number from GORAKU_MAX_MOVES up that leaves out its secret. goraku_view_apply takes either. */
GORAKU_API int32_t goraku_state_mask_move(const goraku_state *state, int32_t move, int32_t viewer);

/* Sets `player.N` or any `meta.*` to a line of text, less the spaces around it; a NULL value
 * removes it. Fails with SYNTAX for another key or a control character, or with LIMIT. Views get
 * the players' names, and never `meta.*`, where an app may have put a secret. */
GORAKU_API int32_t goraku_state_set_header(goraku_state *state, const char *key, const char *value);

/* Reads a record or history strings by checked replay. `options` is optional, as for
 * goraku_rules_new, and overrides the record's own. Fails with a TEXT or RULE code. The rules come
 * from `allocator` too, and last while anything that was given this state still uses them. */
GORAKU_API int32_t goraku_state_read(const char *text, size_t length, const char *options,
                                     const goraku_allocator *allocator, goraku_state **state,
                                     goraku_error *error);
/* The same into rules that the caller has, which all its saved games can then share. A record of
 * another game fails with WRONG_GAME, and one with other options or another deck with OPTION.
 * History strings state no options, so they are played under these. */
GORAKU_API int32_t goraku_state_read_with(const goraku_rules *rules, const char *text,
                                          size_t length, const goraku_allocator *allocator,
                                          goraku_state **state, goraku_error *error);
/* Writes the record, secrets and all, without what could be redone. Fails with GAME_TOO_LONG if it
 * would be over 16 MiB, which is all that can be read. */
GORAKU_API int32_t goraku_state_write(const goraku_state *state, char *buffer, size_t capacity);

/* Counts the sequences of exactly `depth` moves (0 to 100), stopping wherever chance is due. */
GORAKU_API int32_t goraku_state_perft(const goraku_state *state, int32_t depth, uint64_t *count);

/* How far a playout or an episode runs. Yose has no deals, and runs to the end either way. */
enum { GORAKU_SPAN_DEAL = 0, GORAKU_SPAN_GAME = 1 };

typedef struct goraku_totals {
    uint32_t size; /* set this to sizeof(goraku_totals) */
    uint64_t moves;
    uint64_t wins[2];   /* playouts won by side 1 and side 2; the rest were drawn or redealt */
    uint64_t points[2]; /* scored during them */
} goraku_totals;

/* Plays on from the state `count` times with uniformly random moves, rolling wherever chance is
 * due, and sets `totals`. Fails with GAME_OVER. */
GORAKU_API int32_t goraku_state_playouts(const goraku_state *state, int32_t span, uint64_t count,
                                         goraku_rng *rng, goraku_totals *totals);

/* ---- Views ---- */

/* A viewer is a seat, or one of these. */
enum { GORAKU_SPECTATOR = 0, GORAKU_ALL_SEEING = 255 /* of an open view only */ };

/* The view of a game that has not begun. Bring it up to date from a state, or step by step. */
GORAKU_API int32_t goraku_view_new(const goraku_rules *rules, int32_t viewer,
                                   const goraku_allocator *allocator, goraku_view **view);
GORAKU_API void goraku_view_free(goraku_view *view);
/* Makes `view` all that its viewer knows of `state`, and takes that state's rules. The two stay
 * independent, and the view gets nothing of what the state could redo. Keep a view and update it:
 * if both have only gone forward since the last call, it takes just the new steps. */
GORAKU_API int32_t goraku_view_update(goraku_view *view, const goraku_state *state);
/* As goraku_state_copy, the viewer too. Fails with OPEN_VIEW. */
GORAKU_API int32_t goraku_view_copy(goraku_view *into, const goraku_view *from);

/* Advance a view without a state, on a client or beside a real table; goita.h and yose.h have the
 * calls for chance. The move is as this viewer sees it: another seat's lead is masked, unless that
 * seat goes out with it. Beyond the rules of play, it can fail with VIEWER_CANNOT_KNOW,
 * VIEWER_MUST_KNOW or NO_DEAL_FITS. Undo takes back one step, where a state's may take two: to
 * follow a state's undo, repeat it until the counts of steps agree. */
GORAKU_API int32_t goraku_view_apply(goraku_view *view, int32_t seat, int32_t move);
GORAKU_API int32_t goraku_view_forfeit(goraku_view *view, int32_t side);
GORAKU_API int32_t goraku_view_undo(goraku_view *view);
/* As goraku_state_seek, but a view can stop at any step. To replay a game as one seat saw it,
 * update that seat's view once, and then seek in it. */
GORAKU_API int32_t goraku_view_seek(goraku_view *view, int32_t step);
/* What goraku_view_apply would return, without making the move. On an open view, it is what
 * goraku_state_apply would. */
GORAKU_API int32_t goraku_view_check_move(const goraku_view *view, int32_t seat, int32_t move);
/* Why that move would be refused, in words for a player, such as how many coins are missing. The
 * text is empty if the move would be taken. */
GORAKU_API int32_t goraku_view_refusal_text(const goraku_view *view, int32_t seat, int32_t move,
                                            const char *language, char *buffer, size_t capacity);
/* All that goraku_view_apply would take for the seat to move, in rising order: what that seat may
 * do, as far as the viewer can tell. There are at most GORAKU_MAX_MOVES. */
GORAKU_API int32_t goraku_view_possible_moves(const goraku_view *view, int32_t *moves,
                                              size_t capacity);
/* As goraku_state_set_header. */
GORAKU_API int32_t goraku_view_set_header(goraku_view *view, const char *key, const char *value);

/* As goraku_state_read, _read_with and _write. Each reader refuses the other's text, with
 * IS_A_RECORD or IS_A_VIEW. An open view writes the whole record. */
GORAKU_API int32_t goraku_view_read(const char *text, size_t length, const char *options,
                                    const goraku_allocator *allocator, goraku_view **view,
                                    goraku_error *error);
GORAKU_API int32_t goraku_view_read_with(const goraku_rules *rules, const char *text, size_t length,
                                         const goraku_allocator *allocator, goraku_view **view,
                                         goraku_error *error);
GORAKU_API int32_t goraku_view_write(const goraku_view *view, char *buffer, size_t capacity);

GORAKU_API const goraku_rules *goraku_view_rules(const goraku_view *view);
GORAKU_API int32_t goraku_view_viewer(const goraku_view *view);
/* A GORAKU_STATUS_. */
GORAKU_API int32_t goraku_view_status(const goraku_view *view);
/* The seat to move, or 0 if none is. */
GORAKU_API int32_t goraku_view_to_move(const goraku_view *view);
/* How many steps have been made: moves, deals, Refills from a shuffled deck, and a forfeit. It is
 * the same in every view, so a client can send it with a move, and ask for events since it. */
GORAKU_API int32_t goraku_view_steps(const goraku_view *view);
/* The same, counting the steps that were undone and can be made again. */
GORAKU_API int32_t goraku_view_last_step(const goraku_view *view);
GORAKU_API int32_t goraku_view_score(const goraku_view *view, int32_t side);

/* The legal moves in rising order. There are none unless the viewer is to move or all-seeing. */
GORAKU_API int32_t goraku_view_legal_moves(const goraku_view *view, int32_t *moves,
                                           size_t capacity);
/* The same as 1 or 0 for each of GORAKU_MAX_MOVES numbers. */
GORAKU_API int32_t goraku_view_legal_mask(const goraku_view *view, uint8_t *mask, size_t capacity);

/* Why a game or a deal ended, or an event came about. Later versions may add reasons. */
enum {
    GORAKU_REASON_NONE = 0,
    GORAKU_REASON_FORFEIT = 1,
    /* A Goita match */
    GORAKU_REASON_TARGET = 100,
    GORAKU_REASON_TEN_PAWNS = 101, /* and the deal that ends it so */
    /* A Goita deal */
    GORAKU_REASON_WENT_OUT = 110,
    GORAKU_REASON_WENT_OUT_DOUBLE = 111,
    GORAKU_REASON_SIX_PAWNS = 112,
    GORAKU_REASON_SEVEN_PAWNS = 113,
    GORAKU_REASON_EIGHT_PAWNS = 114,
    GORAKU_REASON_RESULT_GIVEN = 115,
    /* A game of Yose */
    GORAKU_REASON_LEAD = 200,
    GORAKU_REASON_MORE_POINTS = 201,
    GORAKU_REASON_FEWER_COINS = 202,
    GORAKU_REASON_LEVEL = 203,
    /* What moved Yose's coins, points or cards */
    GORAKU_REASON_HIRE = 210,
    GORAKU_REASON_RAISE = 211,
    GORAKU_REASON_SHOW = 212,
    GORAKU_REASON_ABILITY = 213,
    GORAKU_REASON_BONUS = 214,
    GORAKU_REASON_TAKE = 215,
    GORAKU_REASON_PARTING = 216,
    GORAKU_REASON_TRIGGER = 217,
    GORAKU_REASON_LOSS = 218, /* coins that go to the bank and pay for nothing */
    GORAKU_REASON_OFFER = 219 /* a choice of whether to do something at all */
};

/* The side that won, or 0 for a draw; and the GORAKU_REASON_. Both fail with NOT_OVER. */
GORAKU_API int32_t goraku_view_winner(const goraku_view *view);
GORAKU_API int32_t goraku_view_end_reason(const goraku_view *view);
/* A reason's name, such as "six-pawns". */
GORAKU_API const char *goraku_reason_name(int32_t reason);

/* A hash of the position as the viewer knows it, the same on every platform within a version.
 * That of an open view is a secret: trying every deal would find the hands. */
GORAKU_API int32_t goraku_view_hash(const goraku_view *view, uint64_t *hash);

/* The value of `player.N` or `meta.*`, NULL if it has none; and the keys, NULL past the last. */
GORAKU_API const char *goraku_view_header(const goraku_view *view, const char *key);
GORAKU_API const char *goraku_view_header_key(const goraku_view *view, int32_t index);
/* What to call a seat on a screen: its player's name made safe to show, or else as "Seat 2". */
GORAKU_API int32_t goraku_view_seat_name(const goraku_view *view, int32_t seat,
                                         const char *language, char *buffer, size_t capacity);

/* The position as lines of plain text, and as one JSON object with all that a front end draws. */
GORAKU_API int32_t goraku_view_text(const goraku_view *view, const char *language, char *buffer,
                                    size_t capacity);
GORAKU_API int32_t goraku_view_json(const goraku_view *view, const char *language, char *buffer,
                                    size_t capacity);
/* As goraku_move_read, for a move that is about to be made here. Prefer it for what a player types:
 * it refuses a Yose answer that names a card when no card is asked for. */
GORAKU_API int32_t goraku_view_move_read(const goraku_view *view, const char *text, int32_t *seat,
                                         goraku_error *error);
/* What a move would do here, in words for a menu. It does not ask whether the move is legal. */
GORAKU_API int32_t goraku_view_move_text(const goraku_view *view, int32_t move,
                                         const char *language, char *buffer, size_t capacity);

/* ---- Events ---- */

/* goita.h and yose.h list their own types. Skip any type that you do not know. */
enum {
    GORAKU_EVENT_GAME_OVER = 1 /* `side` won (0: a draw) for `reason` */
};

/* One thing that a step caused. A field that its type does not name is 0. */
typedef struct goraku_event {
    uint32_t size;
    int32_t type;
    int32_t step; /* the step that caused it */
    int32_t move; /* that step's move, masked for the viewer; -1 if it was not a move */
    int32_t seat;
    int32_t side; /* always set where `seat` is */
    int32_t item; /* a piece or a card */
    int32_t other_item;
    int32_t amount;
    int32_t reason;
    int32_t to_move; /* the seat to move once the whole step is made, or 0; set for every type */
} goraku_event;

/* The events of the steps after the first `since`, in order. Set events[0].size to
 * sizeof(goraku_event) first. One step of Yose can have more than there are cards. */
GORAKU_API int32_t goraku_view_events(const goraku_view *view, int32_t since, goraku_event *events,
                                      size_t capacity);
/* A type's name, such as "deal-won". */
GORAKU_API const char *goraku_event_name(int32_t type);
/* An event of this view as one sentence, with the players' names. */
GORAKU_API int32_t goraku_view_event_text(const goraku_view *view, const goraku_event *event,
                                          const char *language, char *buffer, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
