/* Prints the bench signature and nothing else, on any platform that has the library. */
#include "signature.h"

#include <goraku/goraku.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    uint64_t signature = 0;
    int32_t code = bench_signature(&signature);
    if (code != GORAKU_OK) {
        fprintf(stderr, "%s\n", goraku_error_text(code, NULL));
        return 1;
    }
    printf("%016" PRIx64 "\n", signature);
    return 0;
}
