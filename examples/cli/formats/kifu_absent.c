/* Takes the place of the kifu reader and writer in a build without libyaml. */
#include "formats/kifu.h"

static int32_t refuse_kifu(goraku_error *error) {
    return fault(
        error, GORAKU_ERROR_SYNTAX, NOWHERE,
        WORDS("a kifu needs libyaml, and this program was built without it; install libyaml and "
              "build with -Dkifu=enabled",
              "棋譜を扱うには libyaml が必要ですが、このプログラムには入っていません。"
              "libyaml を入れて、-Dkifu=enabled でビルドしてください"));
}

int32_t kifu_read(const char *text, size_t length, const char *options, goraku_state **state,
                  struct text *notes, goraku_error *error) {
    (void)text, (void)length, (void)options, (void)state, (void)notes;
    return refuse_kifu(error);
}

int32_t kifu_write(const goraku_state *state, struct text *kifu, goraku_error *error) {
    (void)state, (void)kifu;
    return refuse_kifu(error);
}
