/* Keeps score at a real Goita table. It reads a line for each deal: the seat that won it, and how.
 *     3 40             seat 3 won 40 points
 *     1 last 8         seat 1 received, and went out on a king (pieces are digits)
 *     2 last 44        seat 2 led a silver face down, and went out on a silver
 *     4 hand 11111147  seat 4 was dealt this hand
 *     1 ten-shi        seats 1 and 3 had five pawns each
 *     undo
 * At the end it prints the record, which any goraku program opens.
 */
#include <goraku/goita.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The points that some pieces score, or an error. */
static int32_t points_of_pieces(const goraku_rules *rules, const char *how, const char *digits) {
    int32_t pieces[GORAKU_GOITA_HAND];
    size_t count = strlen(digits);
    for (size_t i = 0; i < count && i < GORAKU_GOITA_HAND; i++) {
        pieces[i] = digits[i] == '9' ? GORAKU_GOITA_KING : digits[i] - '0';
    }
    if (strcmp(how, "last") == 0 && (count == 1 || count == 2)) {
        return goraku_goita_finish_points(count == 2 ? pieces[0] : 0, pieces[count - 1]);
    }
    if (strcmp(how, "hand") == 0 && count == GORAKU_GOITA_HAND) {
        return goraku_goita_hand_points(rules, pieces);
    }
    return GORAKU_ERROR_SYNTAX;
}

static int32_t points_of_word(const char *word) {
    if (strcmp(word, "ten-shi") == 0) {
        return GORAKU_GOITA_TEN_PAWNS;
    }
    size_t digits = strspn(word, "0123456789");
    return word[digits] || digits > 3 ? GORAKU_ERROR_SYNTAX : (int32_t)strtol(word, NULL, 10);
}

static int32_t take_line(goraku_state *match, const goraku_rules *rules, const char *line) {
    char words[3][16];
    int count = sscanf(line, "%15s %15s %15s", words[0], words[1], words[2]);
    if (count == 1 && strcmp(words[0], "undo") == 0) {
        return goraku_state_undo(match);
    }
    if (count < 2 || strlen(words[0]) != 1) {
        return GORAKU_ERROR_SYNTAX;
    }
    int32_t points =
        count == 2 ? points_of_word(words[1]) : points_of_pieces(rules, words[1], words[2]);
    return points < 0 ? points : goraku_goita_won(match, words[0][0] - '0', points);
}

static void print_standing(const goraku_view *view) {
    printf("%d to %d. ", (int)goraku_view_score(view, 1), (int)goraku_view_score(view, 2));
    if (goraku_view_status(view) == GORAKU_STATUS_OVER) {
        printf("Side %d wins.\n", (int)goraku_view_winner(view));
    } else if (goraku_goita_dealer(view) > 0) {
        printf("Seat %d deals.\n", (int)goraku_goita_dealer(view));
    } else {
        puts("Any seat deals.");
    }
}

static int print_record(const goraku_state *match) {
    size_t size = (size_t)goraku_state_write(match, NULL, 0) + 1;
    char *record = malloc(size);
    int failed =
        !record || goraku_state_write(match, record, size) < 0 || printf("\n%s", record) < 0;
    free(record);
    return failed;
}

int main(int argc, char **argv) {
    goraku_rules *rules = NULL;
    goraku_state *match = NULL;
    goraku_error error = {.size = sizeof error};
    if (goraku_rules_new("goita", argc > 1 ? argv[1] : NULL, NULL, &rules, &error)) {
        fprintf(stderr, "%s\nusage: score_keeper [OPTION=VALUE]\n", error.message);
        return 2;
    }
    if (goraku_state_new(rules, NULL, &match)) {
        goraku_rules_free(rules);
        return 1;
    }
    /* It reads on after the match is over, since the last line may be a slip to undo. */
    char line[80];
    while (fgets(line, sizeof line, stdin)) {
        int32_t code = take_line(match, rules, line);
        if (code < 0) {
            printf("Not scored: %s\n", goraku_error_text(code, "en"));
        } else {
            print_standing(goraku_state_open_view(match));
        }
    }
    int status = print_record(match);
    goraku_state_free(match);
    goraku_rules_free(rules);
    return status;
}
