#include "play/save.h"

#include "input.h"
#include "report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_is_record_of(const char *path, const goraku_state *state) {
    struct stat status;
    struct text held = {0};
    struct text record = {0};
    TEXT_ADD_CALL(&record, goraku_state_write, state);
    bool same = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                read_file(path, &held) == 0 && held.length == record.length &&
                strcmp(text_string(&held), text_string(&record)) == 0;
    text_free(&held);
    text_free(&record);
    return same;
}

/* The mode that a save at `path` should have. Returns 0 or an errno. */
static int choose_mode(const char *path, mode_t *mode) {
    struct stat status;
    if (stat(path, &status) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        *mode = 0666 & ~mask;
        return 0;
    }
    *mode = status.st_mode & 0777;
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    }
    return access(path, W_OK) == 0 ? 0 : errno;
}

static int fill(int descriptor, const struct text *record) {
    for (size_t done = 0; done < record->length;) {
        ssize_t written = write(descriptor, record->bytes + done, record->length - done);
        if (written < 0) {
            return errno;
        }
        done += (size_t)written;
    }
    return fsync(descriptor) == 0 ? 0 : errno;
}

/* Makes a new file from the pattern in `draft`, which then holds its name. */
static int write_draft(char *draft, mode_t mode, const struct text *record) {
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return errno;
    }
    fchmod(descriptor, mode);
    int problem = fill(descriptor, record);
    if (close(descriptor) != 0 && !problem) {
        problem = errno;
    }
    if (problem) {
        unlink(draft);
    }
    return problem;
}

/* Linking fails if the name is taken, even by a race. Not every file system has links. */
static int put_in_place(const char *draft, const char *path, bool may_replace) {
    if (!may_replace && link(draft, path) == 0) {
        return 0;
    }
    if (!may_replace && file_exists(path)) {
        return EEXIST;
    }
    return rename(draft, path) == 0 ? 0 : errno;
}

static int write_by_draft(const char *path, const struct text *record, bool may_replace) {
    mode_t mode = 0;
    int problem = choose_mode(path, &mode);
    if (problem) {
        return problem;
    }
    struct text draft = {0};
    text_format(&draft, "%s.XXXXXX", path);
    problem = draft.error ? ENOMEM : write_draft(draft.bytes, mode, record);
    if (!problem) {
        problem = put_in_place(draft.bytes, path, may_replace);
        unlink(draft.bytes);
    }
    text_free(&draft);
    return problem;
}

static int save_as(struct session *session, const char *path, bool may_replace) {
    struct text record = {0};
    struct text name = {0};
    TEXT_ADD_CALL(&record, goraku_state_write, session->state);
    text_add(&name, path);
    /* Through a symbolic link, it is the file that is replaced and not the link. */
    char *target = realpath(path, NULL);
    int problem = record.error || name.error
                      ? ENOMEM
                      : write_by_draft(target ? target : path, &record, may_replace);
    free(target);
    text_free(&record);
    text_free(problem ? &name : &session->file);
    if (!problem) {
        session->file = name;
    }
    return problem;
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

int save_game(struct session *session, const char *path) {
    if (!path && session->file.length == 0) {
        return save_under_new_name(session, NULL);
    }
    return save_as(session, path ? path : text_string(&session->file), true);
}

void report_save(const struct session *session, const char *path, int problem) {
    if (!path) {
        path = session->file.length > 0 ? text_string(&session->file) : ".";
    }
    struct text name = {0};
    text_add_printable(&name, path, strlen(path));
    if (problem) {
        printf(SAY(session, "Cannot save to %s: %s\n", "%s に保存できません: %s\n"),
               text_string(&name), strerror(problem));
    } else {
        printf(SAY(session, "Saved to %s\n", "%s に保存しました。\n"), text_string(&name));
    }
    text_free(&name);
}

bool save_somewhere(struct session *session) {
    int problem = save_game(session, NULL);
    report_save(session, NULL, problem);
    const char *const folders[] = {".", getenv("HOME")};
    for (size_t i = 0; problem && i < COUNT_OF(folders); i++) {
        if (folders[i] && *folders[i] && save_under_new_name(session, folders[i]) == 0) {
            problem = 0;
            report_save(session, NULL, 0);
        }
    }
    if (problem) {
        struct text record = {0};
        TEXT_ADD_CALL(&record, goraku_state_write, session->state);
        printf(SAY(session, "Copy this record into a file to keep the game:\n\n%s",
                   "続きを遊ぶには、この記録をファイルに写してください。\n\n%s"),
               text_string(&record));
        text_free(&record);
    }
    return !problem;
}
