/* Files that are at every moment either the old text or the new one. The calls that write return
 * 0 or an errno. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "formats/text.h"

bool file_exists(const char *path);
bool same_file(const char *a, const char *b);
/* Whether it is a regular file with just this text. */
bool file_holds(const char *path, const struct text *text);

/* Fails with EEXIST if the name is taken. */
int create_file(const char *path, const struct text *text);
/* Through a symbolic link, it is the file that is replaced and not the link. */
int replace_file(const char *path, const struct text *text);
/* The same, but fails with EEXIST if another program has put anything but `expected` there. */
int update_file(const char *path, const struct text *expected, const struct text *text);

#endif
