#include "play/screen.h"
#include "play/session.h"
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static struct text record_of(const struct session *session) {
    struct text record = {0};
    TEXT_ADD_CALL(&record, goraku_state_write, session->state);
    return record;
}

void settle_game(struct session *session) {
    text_free(&session->settled);
    session->settled = record_of(session);
}

bool game_went_on(const struct session *session) {
    struct text record = record_of(session);
    bool went_on =
        record.error || strcmp(text_string(&record), text_string(&session->settled)) != 0;
    text_free(&record);
    return went_on;
}

/* Takes the record over. */
static void remember_file(struct session *session, const char *path, struct text *record) {
    struct text name = {0};
    text_add(&name, path);
    text_free(&session->file);
    text_free(&session->saved);
    session->file = name;
    session->saved = *record;
    settle_game(session);
}

bool adopt_file(struct session *session, const char *path) {
    struct text record = record_of(session);
    if (record.error || !file_holds(path, &record)) {
        session->spared_file = file_exists(path) ? path : NULL;
        text_free(&record);
        return false;
    }
    remember_file(session, path, &record);
    return true;
}

enum saving { CREATE, REPLACE, UPDATE };

static int write_record(const struct session *session, const char *path, enum saving how,
                        const struct text *record) {
    switch (how) {
    case CREATE:
        return create_file(path, record);
    case REPLACE:
        return replace_file(path, record);
    case UPDATE:
        return update_file(path, &session->saved, record);
    }
    return EINVAL;
}

static int save(struct session *session, const char *path, enum saving how) {
    struct text record = record_of(session);
    int problem = record.error ? ENOMEM : write_record(session, path, how, &record);
    if (problem) {
        text_free(&record);
        return problem;
    }
    remember_file(session, path, &record);
    return 0;
}

int save_as(struct session *session, const char *path, bool may_replace) {
    return save(session, path, may_replace ? REPLACE : CREATE);
}

/* `folder` is NULL for the current one. */
static int save_under_new_name(struct session *session, const char *folder) {
    char stamp[32] = "game";
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local)) {
        strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    }
    int problem = EEXIST;
    for (int attempt = 1; problem == EEXIST && attempt <= 1000; attempt++) {
        struct text path = {0};
        text_format(&path, "%s%s%s-%s", folder ? folder : "", folder ? "/" : "",
                    goraku_rules_game(goraku_view_rules(session->truth)), stamp);
        if (attempt > 1) {
            text_format(&path, "-%d", attempt);
        }
        text_add(&path, ".goraku");
        problem = path.error ? ENOMEM : save_as(session, text_string(&path), false);
        text_free(&path);
    }
    return problem;
}

static void add_file_name(struct text *news, const char *path) {
    text_add_printable(news, path, strlen(path));
}

int save_game(struct session *session, struct text *news) {
    if (session->file.length == 0 && session->spared_file) {
        add_file_name(news, session->spared_file);
        text_add(news, WORDS(" is left as it is, since saving would change how it is written.\n",
                             " は、保存すると書き方が変わるので、そのまま残します。\n"));
    }
    if (session->file.length == 0) {
        return save_under_new_name(session, NULL);
    }
    if (!game_went_on(session) && file_holds(text_string(&session->file), &session->saved)) {
        return 0;
    }
    int problem = save(session, text_string(&session->file), UPDATE);
    if (problem != EEXIST) {
        return problem;
    }
    add_file_name(news, text_string(&session->file));
    text_add(
        news,
        WORDS(" was changed by another program, so this game goes to a new file.\n",
              " はほかのプログラムが書き換えたので、この対局は新しいファイルに保存します。\n"));
    text_clear(&session->file);
    return save_under_new_name(session, NULL);
}

void add_save_report(const struct session *session, struct text *news, const char *path,
                     int problem) {
    if (!path) {
        path = session->file.length > 0 ? text_string(&session->file) : ".";
    }
    text_add(news, WORDS(problem ? "Cannot save to " : "Saved to ", ""));
    add_file_name(news, path);
    if (problem) {
        text_format(news, WORDS(": %s\n", " に保存できません: %s\n"), system_error_text(problem));
    } else {
        text_add(news, WORDS("\n", " に保存しました。\n"));
    }
}

/* As a last resort it puts the record in `news`. True if it is in a file. */
static bool save_somewhere(struct session *session, struct text *news) {
    int problem = save_game(session, news);
    add_save_report(session, news, NULL, problem);
    const char *const folders[] = {".", getenv("HOME")};
    for (size_t i = 0; problem && i < COUNT_OF(folders); i++) {
        if (folders[i] && *folders[i] && save_under_new_name(session, folders[i]) == 0) {
            problem = 0;
            add_save_report(session, news, NULL, 0);
        }
    }
    if (problem) {
        text_add(news, WORDS("Copy this record into a file to keep the game:\n\n",
                             "続きを遊ぶには、この記録をファイルに写してください。\n\n"));
        TEXT_ADD_CALL(news, goraku_state_write, session->state);
    }
    return !problem;
}

/* ---- Leaving ---- */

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
        if (game_went_on(at_stake)) {
            save_somewhere(at_stake, &news);
        }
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
    bool is_kept = session->file.length > 0 && file_exists(text_string(&session->file));
    if (!game_went_on(session) && !is_kept) {
        text_add(&news, WORDS("The game has not gone on, so nothing was saved.\n",
                              "対局が進んでいないので、保存しませんでした。\n"));
        print_farewell(&news);
        return;
    }
    if (game_went_on(session) && !save_somewhere(session, &news)) {
        print_farewell(&news);
        refuse(
            WORDS("the game could not be saved in a file", "対局をファイルに保存できませんでした"));
    }
    text_add(&news,
             over ? WORDS("To look back over it: goraku review ", "振り返るには: goraku review ")
                  : WORDS("To go on: goraku play ", "続きは: goraku play "));
    add_quoted_path(&news, text_string(&session->file));
    text_add(&news, WORDS("\n", " --lang ja\n"));
    print_farewell(&news);
}
