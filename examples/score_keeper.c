/* Keeps score at a real Goita table, with no state. It reads a line for each deal, in digits:
 *     1 8           side 1 received, and went out on a king
 *     2 44          side 2 led a silver face down, and went out on a silver
 *     1 11111147    side 1 was dealt this hand
 */
#include <goraku/goita.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int32_t points_for(const goraku_rules *rules, const char *digits) {
    int32_t pieces[GORAKU_GOITA_HAND];
    size_t count = strlen(digits);
    for (size_t i = 0; i < count && i < GORAKU_GOITA_HAND; i++) {
        pieces[i] = digits[i] == '9' ? GORAKU_GOITA_KING : digits[i] - '0';
    }
    switch (count) {
    case 1:
        return goraku_goita_finish_points(0, pieces[0]);
    case 2:
        return goraku_goita_finish_points(pieces[0], pieces[1]);
    case GORAKU_GOITA_HAND:
        return goraku_goita_hand_points(rules, pieces);
    default:
        return GORAKU_ERROR_SYNTAX;
    }
}

int main(int argc, char **argv) {
    goraku_rules *rules = NULL;
    goraku_error error = {.size = sizeof error};
    if (goraku_rules_new("goita", argc > 1 ? argv[1] : NULL, NULL, &rules, &error)) {
        fprintf(stderr, "%s\nusage: score_keeper [OPTION=VALUE]\n", error.message);
        return 2;
    }
    long target = strtol(goraku_rules_option(rules, "target"), NULL, 10);
    char *second = NULL;
    long scores[2] = {strtol(goraku_rules_option(rules, "start"), &second, 10)};
    scores[1] = strtol(second, NULL, 10);

    char line[80];
    while (scores[0] < target && scores[1] < target && fgets(line, sizeof line, stdin)) {
        char side[2];
        char digits[16];
        int32_t points = sscanf(line, " %1[12] %15s", side, digits) == 2 ? points_for(rules, digits)
                                                                         : GORAKU_ERROR_SYNTAX;
        if (points < 0) {
            printf("Not scored: %s\n", goraku_error_text(points, "en"));
            continue;
        }
        scores[side[0] - '1'] += points;
        printf("Side %s scores %d: %ld to %ld\n", side, (int)points, scores[0], scores[1]);
    }
    if (scores[0] >= target || scores[1] >= target) {
        printf("Side %d wins\n", scores[0] >= target ? 1 : 2);
    }
    goraku_rules_free(rules);
    return 0;
}
