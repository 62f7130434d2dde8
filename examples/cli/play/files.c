#include "input.h"
#include "play/session.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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

static bool stream_holds(FILE *stream, const struct text *text) {
    struct text held = {0};
    rewind(stream);
    bool same = read_stream(stream, &held) == 0 && held.length == text->length &&
                memcmp(text_string(&held), text_string(text), text->length) == 0;
    text_free(&held);
    return same;
}

static bool is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_holds(const char *path, const struct text *text) {
    FILE *file = is_regular(path) ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    bool same = stream_holds(file, text);
    fclose(file);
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

static int fill(int descriptor, const struct text *text) {
    for (size_t done = 0; done < text->length;) {
        ssize_t written = write(descriptor, text->bytes + done, text->length - done);
        if (written < 0) {
            return errno;
        }
        done += (size_t)written;
    }
    return fsync(descriptor) == 0 ? 0 : errno;
}

/* Makes a new file from the pattern in `draft`, which then holds its name. */
static int write_draft(char *draft, mode_t mode, const struct text *text) {
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        return errno;
    }
    fchmod(descriptor, mode);
    int problem = fill(descriptor, text);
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

static int write_by_draft(const char *path, const struct text *text, bool may_replace) {
    mode_t mode = 0;
    int problem = choose_mode(path, &mode);
    if (problem) {
        return problem;
    }
    struct text draft = {0};
    text_format(&draft, "%s.XXXXXX", path);
    problem = draft.error ? ENOMEM : write_draft(draft.bytes, mode, text);
    if (!problem) {
        problem = put_in_place(draft.bytes, path, may_replace);
        unlink(draft.bytes);
    }
    text_free(&draft);
    return problem;
}

int create_file(const char *path, const struct text *text) {
    return write_by_draft(path, text, false);
}

int replace_file(const char *path, const struct text *text) {
    char *target = realpath(path, NULL);
    int problem = write_by_draft(target ? target : path, text, true);
    free(target);
    return problem;
}

/* False if another program is saving there, or has replaced the file since we opened it. The lock
 * lasts until the stream is closed. Not every file system has locks. */
static bool lock_for_saving(FILE *stream, const char *path) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(fileno(stream), F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES)) {
        return false;
    }
    struct stat opened;
    struct stat named;
    return fstat(fileno(stream), &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

int update_file(const char *path, const struct text *expected, const struct text *text) {
    if (!is_regular(path)) {
        return create_file(path, text);
    }
    FILE *file = fopen(path, "r+b");
    if (!file) {
        return errno;
    }
    bool loses_nothing =
        lock_for_saving(file, path) && (stream_holds(file, expected) || stream_holds(file, text));
    int problem = loses_nothing ? replace_file(path, text) : EEXIST;
    fclose(file);
    return problem;
}
