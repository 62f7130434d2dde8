/* The two halves of tests/bench/reading: writing a large input, and reading one. */
#include "formats/match.h"
#include "games.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define FAR_TARGET "target = 10000"

/* No match has many more scoring deals than this, so a longer one is padded with redeals. */
enum { MOST_PLAYED = 1500 };

static int32_t total_score(const goraku_state *state) {
    const goraku_view *open = goraku_state_open_view(state);
    return goraku_view_score(open, 1) + goraku_view_score(open, 2);
}

/* Random play, keeping only the deals that score 10 so that the match lasts. */
static goraku_state *long_match(long deals) {
    struct choices choices = choices_from_seed(1);
    goraku_state *state = NULL;
    REQUIRE_OK(goraku_state_read("goraku 1 goita", 14, FAR_TARGET, NULL, &state, NULL));
    for (long kept = 0; kept < deals && kept < MOST_PLAYED;) {
        int steps = 0;
        do {
            choose_step(&choices, state);
            steps++;
        } while (goraku_state_status(state) == GORAKU_STATUS_PLAYING);
        bool was_played = steps > 1; /* and not given by its result alone */
        if (was_played && total_score(state) == 10 * (kept + 1) && !is_over(state)) {
            kept++;
            continue;
        }
        while (steps-- > 0) {
            REQUIRE_OK(goraku_state_undo(state));
        }
    }
    return state;
}

static void write_match(const char *format, long deals, struct prose *out) {
    goraku_state *state = long_match(deals);
    bool as_view = strcmp(format, "view") == 0;
    if (strcmp(format, "kifu") == 0) {
        struct text kifu = {0};
        goraku_error error = {.size = sizeof error};
        REQUIRE_OK(kifu_write(state, &kifu, &error));
        append_bytes(out, kifu.bytes, kifu.length);
        text_free(&kifu);
    } else {
        goraku_view *view = seen_by(state, GORAKU_SPECTATOR);
        APPEND_CALL(out, goraku_view_write, as_view ? view : goraku_state_open_view(state));
        goraku_view_free(view);
    }
    for (long deal = MOST_PLAYED; deal < deals; deal++) {
        append(out, "%s,s%d,3r\n",
               as_view ? "11111xxx,xxxxxxxx,xxxxxxxx,xxxxxxxx"
                       : "11111234,11223345,11234455,15667788",
               goraku_goita_dealer(goraku_state_open_view(state)));
    }
    goraku_state_free(state);
}

/* A short start, and then one piece so many times. */
static bool write_repeats(const char *format, long times, struct prose *out) {
    static const char *const forms[][3] = {
        {"comments", "goraku 1 goita\n", "# fifteen bytes\n"},
        {"deck", "[deck]\nformat = 1\nname = Long\n[card a]\ncost = 1\n", "# fifteen bytes\n"},
        {"headers", "goraku 1 goita\n", "meta.k%ld = 1\n"},
        {"nesting", "version: 1.0\nlog: ", "["},
        {"aliases", "version: 1.0\nx: &a [1, 2, 3]\nlog:\n", " - *a\n"},
    };
    for (int i = 0; i < LENGTH(forms); i++) {
        if (strcmp(format, forms[i][0]) == 0) {
            append(out, "%s", forms[i][1]);
            for (long made = 0; made < times; made++) {
                append(out, forms[i][2], made);
            }
            return true;
        }
    }
    return false;
}

static int32_t read_as(const char *format, const char *text, size_t length) {
    goraku_error error = {.size = sizeof error};
    struct match match = {0};
    struct text notes = {0};
    goraku_rules *rules = NULL;
    int32_t code;
    if (strcmp(format, "deck") == 0) {
        code = goraku_yose_rules_new(text, length, NULL, NULL, &rules, &error);
    } else if (strcmp(format, "view") == 0) {
        code = goraku_view_read(text, length, NULL, NULL, &match.view, &error);
    } else if (strncmp(text, "goraku", 6) == 0) {
        code = goraku_state_read(text, length, NULL, NULL, &match.state, &error);
    } else {
        code = match_read(text, length, FAR_TARGET, &match, &notes, &error);
    }
    goraku_rules_free(rules);
    match_free(&match);
    text_free(&notes);
    return code;
}

int main(int argc, char **argv) {
    if (argc == 4 && strcmp(argv[1], "write") == 0) {
        struct prose out = {0};
        long count = strtol(argv[3], NULL, 10);
        if (!write_repeats(argv[2], count, &out)) {
            write_match(argv[2], count, &out);
        }
        REQUIRE(fwrite(out.bytes, 1, out.length, stdout) == out.length);
        free(out.bytes);
        return 0;
    }
    if (argc == 4 && strcmp(argv[1], "read") == 0) {
        /* Mapped, so that the heap holds only what the reader allocates. */
        int file = open(argv[3], O_RDONLY);
        REQUIRE(file >= 0);
        size_t length = (size_t)lseek(file, 0, SEEK_END);
        const char *text = mmap(NULL, length, PROT_READ, MAP_PRIVATE, file, 0);
        REQUIRE(text != MAP_FAILED);
        int32_t code = read_as(argv[2], text, length);
        setbuf(stdout, NULL);
        puts(code == GORAKU_OK ? "read" : goraku_error_name(code));
        return 0;
    }
    fprintf(stderr, "usage: %s write FORMAT COUNT | read FORMAT FILE\n", argv[0]);
    return 2;
}
