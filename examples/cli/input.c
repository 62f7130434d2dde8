#include "input.h"

#include "games.h"
#include "report.h"

#include <errno.h>
#include <goraku/goita.h>
#include <goraku/yose.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_ICONV
#include <iconv.h>
#endif

/* ---- The text that an operand names ---- */

/* Four hands and the dealer. */
enum { COMMAS_OF_A_DEAL = 4 };
enum { MAX_INPUT_BYTES = 16 << 20 };

struct source {
    const char *operand;
    bool is_file;    /* and not standard input, or the operand itself */
    bool is_literal; /* no file has that name, and the operand was taken for the text */
    struct text text;
};

int read_stream(FILE *stream, struct text *contents) {
    char chunk[1 << 14];
    size_t length = sizeof chunk;
    while (length == sizeof chunk && contents->length <= MAX_INPUT_BYTES) {
        length = fread(chunk, 1, sizeof chunk, stream);
        text_add_bytes(contents, chunk, length);
        must(contents->error);
    }
    return ferror(stream) ? errno : 0;
}

static int read_file(const char *path, struct text *contents) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return errno;
    }
    int problem = read_stream(file, contents);
    fclose(file);
    return problem;
}

/* In any of their forms. */
static int count_commas(const char *string) {
    int commas = 0;
    while (*string) {
        commas += fold_width(take_character(&string)) == ',';
    }
    return commas;
}

static void add_unreadable(struct text *message, const char *name, int problem) {
    text_format(message, WORDS("cannot read %s: %s", "%s を読めません: %s"), name,
                system_error_text(problem));
}

/* Refuses its text for what a reader found. */
static _Noreturn void refuse_source(struct source *source, const goraku_error *error) {
    struct text message = {0};
    text_free(&source->text);
    if (source->is_literal && !strchr(source->operand, '\n') &&
        count_commas(source->operand) < COMMAS_OF_A_DEAL) {
        add_unreadable(&message, source->operand, ENOENT);
        text_add(&message,
                 WORDS("; nor is it a history string: ", "。履歴文字列としても読めません: "));
    }
    if (error->line > 0) {
        text_format(&message, WORDS("%s%sline %d, column %d: ", "%s%s%d行目、%d文字目: "),
                    source->is_file ? source->operand : "", source->is_file ? ": " : "",
                    error->line, error->column);
    }
    refuse("%s%s", text_string(&message), fault_words(error));
}

/* The text is sound only for its first `length` bytes. */
static _Noreturn void refuse_encoding(struct source *source, size_t length, const char *encoding) {
    const char *text = text_string(&source->text);
    size_t mark = byte_order_mark_length(text, length);
    goraku_error error;
    fault(&error, GORAKU_ERROR_ENCODING, place_after(text + mark, length - mark),
          WORDS("the text is not %s here; name its encoding, as in --encoding CP932 or --encoding "
                "UTF-16",
                "ここが %s の文字ではありません。--encoding CP932 や --encoding UTF-16 "
                "のように、文字コードを指定してください"),
          encoding);
    refuse_source(source, &error);
}

static void convert_to_utf8(const struct arguments *arguments, struct source *source) {
    const char *encoding = arguments->flags[FLAG_ENCODING];
#ifdef HAVE_ICONV
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        wrong_usage(arguments->command,
                    WORDS("this system has no encoding \"%s\"; `iconv -l` lists the names that "
                          "--encoding takes",
                          "このシステムに文字コード「%s」はありません。--encoding に使える名前は "
                          "iconv -l で調べられます"),
                    encoding);
    }
    struct text bytes = source->text;
    size_t room = 4 * bytes.length; /* no character takes more in UTF-8 */
    source->text = (struct text){0};
    text_reserve(&source->text, (int64_t)room);
    must(source->text.error);
    char *from = bytes.bytes;
    char *to = source->text.bytes;
    /* Flushing writes out a last letter that was waiting for its accent. */
    bool converted = iconv(converter, &from, &bytes.length, &to, &room) != (size_t)-1 &&
                     iconv(converter, NULL, NULL, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text_free(&bytes);
    text_extend(&source->text, to - source->text.bytes);
    if (!converted) {
        refuse_encoding(source, source->text.length, encoding);
    }
#else
    text_free(&source->text);
    refuse(WORDS("reading %s needs iconv, and this program was built without it; save the "
                 "text as UTF-8, and leave out --encoding",
                 "%s を読むには iconv が必要ですが、このプログラムには入っていません。UTF-8 "
                 "で保存し、--encoding を付けずに実行してください"),
           encoding);
#endif
}

/* A NUL is no text either, and is all that tells UTF-16 of plain letters from UTF-8. */
static void require_utf8(struct source *source, const char *encoding) {
    const struct text *text = &source->text;
    for (size_t at = 0, size = 0; at < text->length; at += size) {
        uint32_t character = 0;
        size = utf8_next(text->bytes + at, text->length - at, &character);
        if (character == 0) {
            refuse_encoding(source, at, encoding ? encoding : "UTF-8");
        }
    }
}

/* Reads a path, or `-` for standard input, under --encoding. If no file has that name and
 * `may_be_literal`, the operand is the text. */
static struct source open_source(const struct arguments *arguments, const char *operand,
                                 bool may_be_literal) {
    struct source source = {.operand = operand};
    bool is_stdin = strcmp(operand, "-") == 0;
    int problem = is_stdin ? read_stream(stdin, &source.text) : read_file(operand, &source.text);
    source.is_literal = may_be_literal && (problem == ENOENT || problem == ENAMETOOLONG);
    source.is_file = !is_stdin && !source.is_literal;
    if (source.is_literal) {
        text_add(&source.text, operand);
        must(source.text.error);
    } else if (problem) {
        struct text message = {0};
        add_unreadable(&message, is_stdin ? WORDS("standard input", "標準入力") : operand, problem);
        refuse("%s", text_string(&message));
    }
    if (source.text.length > MAX_INPUT_BYTES) {
        text_free(&source.text);
        refuse(WORDS("the input is over the limit of %d MiB", "入力が上限の %d MiB を超えています"),
               MAX_INPUT_BYTES >> 20);
    }
    if (arguments->flags[FLAG_ENCODING]) {
        convert_to_utf8(arguments, &source);
    }
    require_utf8(&source, arguments->flags[FLAG_ENCODING]);
    return source;
}

/* ---- Matches ---- */

goraku_view *view_of(const goraku_state *state, int32_t viewer) {
    goraku_view *view = NULL;
    must(goraku_view_new(goraku_view_rules(goraku_state_open_view(state)), viewer, NULL, &view));
    must(goraku_view_update(view, state));
    return view;
}

void narrow_match(struct match *match, int32_t viewer) {
    if (match->state) {
        goraku_view *view = view_of(match->state, viewer);
        match_free(match);
        match->view = view;
    }
}

static void narrow_to_seat(const struct arguments *arguments, struct match *match) {
    int32_t seats = goraku_rules_seats(goraku_view_rules(match_view(match)));
    int32_t seat = (int32_t)number_flag(arguments, FLAG_SEAT, 0, (uint64_t)seats, 0);
    narrow_match(match, seat);
    if (goraku_view_viewer(match->view) != seat) {
        refuse(
            WORDS("this is a view with viewer = %d, and cannot be turned into that of --seat %d",
                  "これは viewer = %d の席から見た記録なので、--seat %d のものには変えられません"),
            goraku_view_viewer(match->view), seat);
    }
}

/* Anything else that names no file is taken for a mistyped path. */
static bool looks_like_history(const char *text) {
    return strchr(text, '\n') || (count_commas(text) > 0 && !strpbrk(text, "/."));
}

struct match load_match(const struct arguments *arguments, const char *record) {
    /* A seat that no game has is wrong usage, whatever the input holds. */
    if (arguments->flags[FLAG_SEAT]) {
        number_flag(arguments, FLAG_SEAT, 0, GORAKU_GOITA_SEATS, 0);
    }
    struct source source = open_source(arguments, record, looks_like_history(record));
    const struct text *text = &source.text;
    struct match match;
    goraku_error error;
    if (match_read(text_string(text), text->length, arguments->options.bytes, &match,
                   pending_notes(), &error) < 0) {
        refuse_source(&source, &error);
    }
    text_free(&source.text);
    if (arguments->flags[FLAG_SEAT]) {
        narrow_to_seat(arguments, &match);
    }
    return match;
}

/* Makes the step of Yose whose events start at `event`: a move, a forfeit, or cards drawn. */
static void replay_step(goraku_state *state, const goraku_event *event, const goraku_event *end) {
    int32_t cards[GORAKU_YOSE_MAX_CARDS];
    size_t drawn = 0;
    for (const goraku_event *next = event; event->move < 0 && next < end; next++, drawn++) {
        if (next->type == GORAKU_YOSE_EVENT_REFILLED && next->step == event->step) {
            cards[next->other_item - 1] = next->item;
        } else if (next->type == GORAKU_YOSE_EVENT_MOVED && next->step == event->step &&
                   next->other_item == GORAKU_YOSE_PLACE_DECK) {
            cards[drawn] = next->item;
        } else {
            break;
        }
    }
    if (event->move >= 0) {
        must(goraku_state_apply(state, goraku_state_to_move(state), event->move));
    } else {
        must(drawn > 0 ? goraku_yose_draw(state, cards, drawn)
                       : goraku_state_forfeit(state, 3 - event->side));
    }
}

/* Its events tell all of a game of Yose. A sample would not do, since it makes up the order of the
 * cards to come. */
static goraku_state *state_of_view(const goraku_view *view) {
    goraku_state *state = NULL;
    struct events events;
    must(goraku_state_new(goraku_view_rules(view), NULL, &state));
    must(events_read(view, 0, &events));
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].step > goraku_view_steps(goraku_state_open_view(state))) {
            replay_step(state, &events.items[i], events.items + events.count);
        }
    }
    events_free(&events);
    const char *key = NULL;
    for (int32_t i = 0; (key = goraku_view_header_key(view, i)); i++) {
        must(goraku_state_set_header(state, key, goraku_view_header(view, key)));
    }
    return state;
}

void widen_match(struct match *match) {
    if (match->view && traits_of_view(match->view)->has_open_hands) {
        goraku_state *state = state_of_view(match->view);
        match_free(match);
        match->state = state;
    }
}

goraku_state *load_state(const struct arguments *arguments, const char *record) {
    struct match match = load_match(arguments, record);
    widen_match(&match);
    if (!match.state) {
        match_free(&match);
        refuse(WORDS("%s needs all the hands, and this is a view, which hides some; hint and solve "
                     "--sure take one",
                     "%s には全員の手駒が必要ですが、これは一つの席から見た記録です。hint と solve "
                     "--sure には使えます"),
               arguments->command->name);
    }
    return match.state;
}

void require_mover(const goraku_view *view) {
    if (goraku_view_status(view) == GORAKU_STATUS_OVER) {
        refuse(WORDS("nobody is to move: the game is over",
                     "手番の人がいません。対局は終わっています"));
    }
    if (goraku_view_status(view) == GORAKU_STATUS_CHANCE) {
        refuse(WORDS("nobody is to move: the game waits for chance (%s)",
                     "手番の人がいません。%sを待っています"),
               words_of(traits_of_view(view)->chance));
    }
}

/* Appends a hand as history strings spell it, from English names too, and less what parts them. */
static void spell_hand(struct text *out, const char *typed) {
    struct text folded = {0};
    add_folded(&folded, typed);
    must(folded.error);
    int digits = 0;
    int others = 0;
    for (const char *next = text_string(&folded); *next;) {
        const char *start = next;
        size_t letters = strspn(start, "abcdefghijklmnopqrstuvwxyz");
        uint32_t character = take_character(&next);
        if (character <= ' ' || character == ',' || character == '-' || character == U'・') {
            continue;
        }
        next = letters > 0 ? start + letters : next;
        int32_t piece = letters > 0 ? piece_named(start, letters) : 0;
        if (piece) {
            text_add(out, goraku_goita_piece_name(piece, "ja"));
        } else {
            text_add_bytes(out, start, (size_t)(next - start));
        }
        bool is_digit = character >= '0' && character <= '9';
        digits += is_digit;
        others += !is_digit;
    }
    text_free(&folded);
    /* し2香2馬金飛王 would pass for eight pieces, and the wrong ones. */
    if ((digits > 0) == (others > 0)) {
        text_free(out);
        refuse(WORDS("--hand: write out all eight pieces, by name or by digit and with no counts, "
                     "as in しし香香香馬金飛 or 11222357",
                     "--hand: しし香香香馬金飛 や 11222357 "
                     "のように、枚数は使わず、駒の名前か数字のどちらかで8枚を並べてください"));
    }
}

/* Seat 1's view of a deal in which it holds this hand. */
static goraku_view *deal_hand(const struct arguments *arguments, const char *hand) {
    struct text record = {0};
    text_add(&record, "goraku 1 goita\nviewer = 1\n");
    spell_hand(&record, hand);
    text_add(&record, ",xxxxxxxx,xxxxxxxx,xxxxxxxx,s1");
    must(record.error);
    goraku_view *view = NULL;
    goraku_error error = {.size = sizeof error};
    int32_t code = goraku_view_read(record.bytes, record.length, arguments->options.bytes, NULL,
                                    &view, &error);
    text_free(&record);
    if (code < 0) {
        refuse("%s%s", code == GORAKU_ERROR_OPTION ? "" : "--hand: ", fault_words(&error));
    }
    return view;
}

static goraku_view *load_hand(const struct arguments *arguments) {
    goraku_view *view = deal_hand(arguments, arguments->flags[FLAG_HAND]);
    if (goraku_goita_phase(view) == GORAKU_GOITA_PHASE_FIVE_PAWNS) {
        must(goraku_view_apply(view, goraku_view_to_move(view), GORAKU_GOITA_PLAY_ON));
        text_add(
            pending_notes(),
            WORDS("the hand has five pawns, so this is for when the partner chooses to play on\n",
                  "五しの手なので、相方が続行を選んだものとします\n"));
    }
    if (goraku_view_status(view) != GORAKU_STATUS_PLAYING) {
        goraku_view_free(view);
        refuse(WORDS("--hand: with six pawns or more, the hand has won without a move",
                     "--hand: 六し以上なので、打たずに上がりです"));
    }
    return view;
}

goraku_view *load_movers_view(const struct arguments *arguments) {
    if (arguments->flags[FLAG_HAND]) {
        return load_hand(arguments);
    }
    struct match match = load_match(arguments, arguments->operands[0]);
    require_mover(match_view(&match));
    int32_t mover = goraku_view_to_move(match_view(&match));
    narrow_match(&match, mover);
    if (goraku_view_viewer(match.view) != mover) {
        refuse(WORDS("%s needs the view of seat %d, which is to move, and this has viewer = %d",
                     "%s には手番の%d番から見た記録が必要ですが、これは viewer = %d のものです"),
               arguments->command->name, mover, goraku_view_viewer(match.view));
    }
    return match.view;
}

/* ---- Rules ---- */

static const char *built_in_deck_at(int32_t index) {
    return goraku_option_choice("yose", "deck", index);
}

static bool is_built_in_deck(const char *name) {
    const char *deck = NULL;
    for (int32_t i = 0; (deck = built_in_deck_at(i)); i++) {
        if (strcmp(deck, name) == 0) {
            return true;
        }
    }
    return false;
}

static goraku_rules *new_rules(const struct arguments *arguments, const char *game,
                               const char *built_in_deck) {
    struct text options = {0};
    if (built_in_deck) {
        text_format(&options, "deck = %s\n", built_in_deck);
    }
    text_add(&options, text_string(&arguments->options));
    must(options.error);
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    int32_t code = goraku_rules_new(game, text_string(&options), NULL, &rules, &error);
    text_free(&options);
    if (code < 0) {
        refuse("%s", fault_words(&error));
    }
    return rules;
}

goraku_rules *load_deck(const struct arguments *arguments, const char *deck) {
    if (is_built_in_deck(deck)) {
        return new_rules(arguments, "yose", deck);
    }
    if (!strchr(deck, '\n') && strcmp(deck, "-") != 0 && access(deck, F_OK) != 0 &&
        errno == ENOENT) {
        struct text decks = {0};
        add_alternatives(&decks, built_in_deck_at);
        refuse(WORDS("cannot read %s: %s. A built-in deck is %s",
                     "%s を読めません: %s。内蔵デッキは %s です"),
               deck, system_error_text(ENOENT), text_string(&decks));
    }
    struct source source = open_source(arguments, deck, strchr(deck, '\n'));
    const struct text *text = &source.text;
    goraku_error error = {.size = sizeof error};
    goraku_rules *rules = NULL;
    if (goraku_yose_rules_new(text_string(text), text->length, arguments->options.bytes, NULL,
                              &rules, &error) < 0) {
        refuse_source(&source, &error);
    }
    text_free(&source.text);
    return rules;
}

goraku_rules *load_rules(const struct arguments *arguments, const char *game) {
    const char *name = find_game(game);
    if (!name) {
        struct text games = {0};
        add_alternatives(&games, goraku_game_name);
        wrong_usage(
            arguments->command,
            WORDS("the game must be %s, not \"%s\"", "ゲームは %s です。「%s」はありません"),
            text_string(&games), game);
    }
    const char *deck = arguments->flags[FLAG_DECK];
    if (!deck) {
        return new_rules(arguments, name, NULL);
    }
    if (strcmp(name, "yose") != 0) {
        wrong_usage(arguments->command, WORDS("--deck is for Yose", "--deck は寄席でだけ使えます"));
    }
    return load_deck(arguments, deck);
}
