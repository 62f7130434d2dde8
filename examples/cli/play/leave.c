#include "play/leave.h"

#include "play/save.h"
#include "play/screen.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

/* The game that would be lost if the program stopped now. */
static struct session *at_stake;

/* Where the game went must be told even if standard output has gone. */
static void print_farewell(struct text *news) {
    fputs(text_string(news), stdout);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs(text_string(news), stderr);
    }
    text_free(news);
}

static void rescue_game(void) {
    if (at_stake) {
        struct text news = {0};
        save_somewhere(at_stake, &news);
        hide_hand(at_stake);
        print_farewell(&news);
    }
}

void save_at_exit(struct session *session) {
    at_stake = session;
    atexit(rescue_game);
}

/* In the form that a shell takes back. */
static void add_quoted_path(struct text *out, const char *path) {
    bool plain = !path[strcspn(path, " \t\"'\\$`&|;<>()[]{}*?!#~")];
    bool ambiguous = path[0] == '-' || find_game(path);
    text_format(out, "%s%s", plain ? "" : "'", ambiguous ? "./" : "");
    while (*path) {
        size_t length = strcspn(path, "'");
        text_add_printable(out, path, length);
        text_add(out, path[length] ? "'\\''" : "");
        path += length + (path[length] != '\0');
    }
    text_add(out, plain ? "" : "'");
}

void leave(struct session *session) {
    bool over = goraku_state_status(session->state) == GORAKU_STATUS_OVER;
    at_stake = NULL;
    if (over && session->file.length == 0) {
        return;
    }
    struct text news = {0};
    if (!save_somewhere(session, &news)) {
        print_farewell(&news);
        refuse(
            WORDS("the game could not be saved in a file", "対局をファイルに保存できませんでした"));
    }
    text_add(&news, over ? SAY(session, "To look back over it: goraku review ",
                               "振り返るには: goraku review ")
                         : SAY(session, "To go on: goraku play ", "続きは: goraku play "));
    add_quoted_path(&news, text_string(&session->file));
    text_add(&news, over ? SAY(session, "\n", " --lang ja\n") : "\n");
    print_farewell(&news);
}
