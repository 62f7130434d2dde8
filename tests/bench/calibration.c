/* Compares Goita's beliefs, and both games' odds, with what happened, in recorded matches. */
#include "intervals.h"

#include <goraku/goita.h>
#include <goraku/search.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: calibration beliefs|odds STEPS < RECORDS\n"
    "Asks a viewer picked at random about one in STEPS of the steps of each record.\n"
    "Beliefs are for Goita alone.\n";

enum { TENTHS = 10, FAIR_SAMPLES = 200, SEATS = GORAKU_GOITA_SEATS, KINDS = GORAKU_GOITA_KING };
/* For each seat and piece: whether it is held, and whether each of the seat's plays began so. */
enum {
    ASKED_OF_A_PIECE = 1 + (GORAKU_GOITA_HAND / 2),
    QUESTIONS = SEATS * KINDS * ASKED_OF_A_PIECE
};

/* Of the chances in one tenth of the scale. Those of one match go together, so the interval comes
 * from the spread of each match's summed error. */
struct tenth {
    double count, said, happened;
    double match_error;
    struct sample match_errors;
};

struct tally {
    struct tenth tenths[TENTHS];
    double loss, fair_loss, compared;
};

struct study {
    struct tally holds, face_down, odds;
    goraku_rng rng;
    goraku_state *sample;
    long matches, views;
};

static int32_t checked(int32_t code) {
    if (code < 0) {
        fprintf(stderr, "calibration: %s\n", goraku_error_text(code, "en"));
        exit(1);
    }
    return code;
}

static void note(struct tally *tally, int32_t chance, double happened) {
    struct tenth *tenth = &tally->tenths[chance < 10000 ? chance / 1000 : TENTHS - 1];
    tenth->count++;
    tenth->said += chance / 1e4;
    tenth->happened += happened;
    tenth->match_error += happened - (chance / 1e4);
}

static void end_match(struct tally *tally) {
    for (struct tenth *tenth = tally->tenths; tenth < tally->tenths + TENTHS; tenth++) {
        sample_add(&tenth->match_errors, tenth->match_error);
        tenth->match_error = 0;
    }
}

static int question_of(int32_t seat, int32_t piece, int32_t which) {
    return ((((seat - 1) * KINDS) + piece - 1) * ASKED_OF_A_PIECE) + which;
}

/* Adds 1 for each question to which the answer is yes. */
static void add_answers(const goraku_state *state, int answers[QUESTIONS]) {
    const goraku_view *open = goraku_state_open_view(state);
    for (int32_t seat = 1; seat <= SEATS; seat++) {
        int32_t pieces[GORAKU_GOITA_HAND];
        int32_t count = checked(goraku_goita_hand(open, seat, pieces, GORAKU_GOITA_HAND));
        for (int32_t i = 0; i < count; i++) {
            answers[question_of(seat, pieces[i], 0)] += i == 0 || pieces[i] != pieces[i - 1];
        }
        count = checked(goraku_goita_played(open, seat, pieces, GORAKU_GOITA_HAND));
        for (int32_t i = 0; i < count; i += 2) {
            answers[question_of(seat, pieces[i], 1 + (i / 2))]++;
        }
    }
}

/* Below 0 for a play that has not been made. */
static int32_t ask(const goraku_goita_belief *belief, int question) {
    int32_t which = question % ASKED_OF_A_PIECE;
    int32_t piece = 1 + (question / ASKED_OF_A_PIECE % KINDS);
    int32_t seat = 1 + (question / ASKED_OF_A_PIECE / KINDS);
    return which == 0 ? goraku_goita_belief_holds(belief, seat, piece, 1)
                      : goraku_goita_belief_played(belief, seat, 2 * (which - 1), piece);
}

static double loss_of(double chance, int happened) {
    return -log(happened ? chance : 1 - chance);
}

static void study_beliefs(struct study *study, const goraku_state *state, const goraku_view *view) {
    int truth[QUESTIONS] = {0};
    int fair[QUESTIONS] = {0};
    add_answers(state, truth);
    /* Sampling takes long, so only some of the views are compared with the fair shuffle. */
    int samples = study->views % 8 == 0 ? FAIR_SAMPLES : 0;
    for (int i = 0; i < samples; i++) {
        checked(goraku_view_sample(view, &study->rng, study->sample));
        add_answers(study->sample, fair);
    }
    goraku_goita_belief *belief = NULL;
    checked(goraku_goita_belief_new(view, NULL, &belief));
    for (int question = 0; question < QUESTIONS; question++) {
        int32_t chance = ask(belief, question);
        if (chance <= 0 || chance == 10000) {
            continue;
        }
        struct tally *tally = question % ASKED_OF_A_PIECE == 0 ? &study->holds : &study->face_down;
        note(tally, chance, truth[question]);
        if (samples > 0) {
            tally->loss += loss_of(chance / 1e4, truth[question]);
            tally->fair_loss += loss_of((fair[question] + 0.5) / (samples + 1), truth[question]);
            tally->compared++;
        }
    }
    goraku_goita_belief_free(belief);
}

static void study_odds(struct study *study, const goraku_view *view, int32_t winner) {
    int32_t chance = checked(goraku_view_win_chance(view, 1, 0));
    double won = winner == 0 ? 0.5 : winner == 1;
    note(&study->odds, chance, won);
    note(&study->odds, 10000 - chance, 1 - won);
}

static void study_match(struct study *study, goraku_state *state, int of_odds, int32_t steps) {
    const goraku_view *open = goraku_state_open_view(state);
    int32_t winner = goraku_view_winner(open);
    while (goraku_state_undo(state) == GORAKU_OK) {
        if (goraku_rng_below(&study->rng, steps) != 0 ||
            (!of_odds && goraku_state_to_move(state) == 0)) {
            continue;
        }
        goraku_view *view = NULL;
        int32_t viewer =
            goraku_rng_below(&study->rng, goraku_rules_seats(goraku_view_rules(open)) + 1);
        checked(goraku_view_new(goraku_view_rules(open), viewer, NULL, &view));
        checked(goraku_view_update(view, state));
        if (of_odds) {
            study_odds(study, view, winner);
        } else {
            study_beliefs(study, state, view);
        }
        study->views++;
        goraku_view_free(view);
    }
    study->matches++;
    end_match(&study->holds);
    end_match(&study->face_down);
    end_match(&study->odds);
}

static void report(const char *title, const struct tally *tally) {
    printf("\n%s\n   count   said  happened\n", title);
    for (const struct tenth *tenth = tally->tenths; tenth < tally->tenths + TENTHS; tenth++) {
        if (tenth->count > 0) {
            struct estimate error =
                sample_mean(&tenth->match_errors, tenth->count / tenth->match_errors.count);
            printf("%8.0f %5.1f%%  %5.1f%% +-%.1f\n", tenth->count,
                   100 * tenth->said / tenth->count, 100 * tenth->happened / tenth->count,
                   100 * (error.high - error.value));
        }
    }
    if (tally->compared > 0) {
        printf("log loss %.3f, and the fair shuffle's %.3f, over %.0f answers\n",
               tally->loss / tally->compared, tally->fair_loss / tally->compared, tally->compared);
    }
}

/* Reads up to the first line of the next record. Returns 0 at the end. */
static size_t read_record(char *record, size_t capacity) {
    size_t length = 0;
    while (fgets(record + length, (int)(capacity - length), stdin) && record[length] != '\0') {
        length += strlen(record + length);
        if (ungetc(getchar(), stdin) == 'g') {
            break;
        }
    }
    return length;
}

int main(int argc, char **argv) {
    int32_t steps = argc == 3 ? (int32_t)strtol(argv[2], NULL, 10) : 0;
    int of_odds = steps > 0 && strcmp(argv[1], "odds") == 0;
    if (steps <= 0 || (!of_odds && strcmp(argv[1], "beliefs") != 0)) {
        fputs(usage, stderr);
        return 2;
    }
    static struct study study;
    static char record[1 << 16];
    goraku_rules *rules = NULL;
    checked(goraku_rng_seed(&study.rng, 1));
    checked(goraku_rules_new("goita", NULL, NULL, &rules, NULL));
    checked(goraku_state_new(rules, NULL, &study.sample));
    for (size_t length; (length = read_record(record, sizeof record)) > 0;) {
        goraku_state *state = NULL;
        checked(goraku_state_read(record, length, NULL, NULL, &state, NULL));
        study_match(&study, state, of_odds, steps);
        goraku_state_free(state);
    }
    printf("%ld views of %ld records\n", study.views, study.matches);
    if (of_odds) {
        report("A side wins the match", &study.odds);
    } else {
        report("A seat holds a piece", &study.holds);
        report("A face-down piece is of a kind", &study.face_down);
    }
    goraku_state_free(study.sample);
    goraku_rules_free(rules);
    return 0;
}
