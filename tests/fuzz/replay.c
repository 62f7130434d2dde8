/* Stands in for a fuzzing engine: runs a target on the files that match, as a TAP test each. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is the standard's */
#include "prose.h"
#include "target.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    glob_t files;
    if (argc != 2 || glob(argv[1], 0, NULL, &files) != 0) {
        fprintf(stderr, "usage: %s PATTERN, which must match a file\n", argv[0]);
        return 2;
    }
    printf("1..%zu\n", files.gl_pathc);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct prose file = read_file(files.gl_pathv[i]);
        /* With no byte to spare, so that a sanitizer sees any read past the end. */
        uint8_t *data = malloc(file.length + !file.length);
        REQUIRE(data);
        LLVMFuzzerTestOneInput(memcpy(data, file.bytes, file.length), file.length);
        const char *slash = strrchr(files.gl_pathv[i], '/');
        printf("ok %zu - %s\n", i + 1, slash ? slash + 1 : files.gl_pathv[i]);
        fflush(stdout);
        free(data);
        free(file.bytes);
    }
    globfree(&files);
    return 0;
}
