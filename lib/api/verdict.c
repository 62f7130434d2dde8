#include "api/verdict.h"

#include "api/ai_table.h"
#include "core/handles.h"

#include <string.h>

/* ---- Proofs ---- */

void grk_prove_moves(const struct grk_history *history, struct grk_proofs *proofs) {
    grk_move_prover *prove = grk_ai_of(history->game)->prove_moves;
    proofs->count = grk_history_list(history, proofs->moves);
    memset(proofs->of, 0, sizeof proofs->of);
    if (prove && proofs->count > 0) {
        prove(history, proofs->moves, proofs->count, proofs->of);
    }
}

struct grk_proof grk_proof_of(const struct grk_proofs *proofs, int move) {
    for (int i = 0; i < proofs->count; i++) {
        if (proofs->moves[i] == move) {
            return proofs->of[i];
        }
    }
    return (struct grk_proof){0};
}

int grk_surest_move(const struct grk_proofs *proofs) {
    int surest = 0;
    for (int i = 1; i < proofs->count; i++) {
        surest = proofs->of[i].points > proofs->of[surest].points ? i : surest;
    }
    return proofs->count > 0 ? proofs->moves[surest] : -1;
}

static bool wins_the_match(struct grk_proof proof) {
    return proof.chance == GRK_FULL_VALUE;
}

/* Whether `proof` is of as much as `surest` in kind: the match, the deal or nothing. */
static bool keeps_the_win(struct grk_proof proof, struct grk_proof surest) {
    return wins_the_match(surest) ? wins_the_match(proof) : proof.points > 0 || surest.points == 0;
}

/* ---- Grades ---- */

/* Out of GRK_FULL_VALUE. A gap below the first is within the noise of a bot's sampling. */
enum { LOSS_OF_A_MISTAKE = 300, LOSS_OF_A_BLUNDER = 1500 };

static int grade_by_loss(const goraku_verdict *verdict, struct grk_proof surest) {
    bool is_certain = verdict->exact || wins_the_match(surest);
    if (verdict->loss < (is_certain ? 1 : LOSS_OF_A_MISTAKE)) {
        return GORAKU_GRADE_GOOD;
    }
    bool is_blunder = verdict->exact ? verdict->value < 0 && verdict->best_value >= 0
                                     : verdict->loss >= LOSS_OF_A_BLUNDER;
    return is_blunder ? GORAKU_GRADE_BLUNDER : GORAKU_GRADE_MISTAKE;
}

void grk_give_verdict(goraku_verdict found, const struct grk_proofs *proofs,
                      goraku_verdict *verdict) {
    struct grk_proof proof = grk_proof_of(proofs, found.move);
    struct grk_proof surest = grk_proof_of(proofs, grk_surest_move(proofs));
    found.size = sizeof found;
    found.loss = found.best_value - found.value;
    found.best_move = found.loss > 0 ? found.best_move : found.move;
    found.grade = wins_the_match(proof) ? GORAKU_GRADE_GOOD : grade_by_loss(&found, surest);
    found.grade = proofs->count > 1 ? found.grade : GORAKU_GRADE_FORCED;
    found.sure_points = proof.points;
    found.most_sure_points = surest.points;
    grk_give_struct(verdict, &found);
}

/* ---- In words ---- */

static void write_proof(struct grk_proof proof, const char *language, struct grk_writer *writer) {
    if (proof.points > 0) {
        grk_start_sentence(writer, language);
        grk_writef(writer,
                   wins_the_match(proof)
                       ? grk_say(language, "It is sure of %d points, which win the match.",
                                 "%d点の確定上がりで、勝ちが決まります。")
                       : grk_say(language, "It is sure of %d points.", "%d点の確定上がりです。"),
                   proof.points);
    }
}

int32_t goraku_view_hint_text(const goraku_view *view, int32_t move, const char *language,
                              char *buffer, size_t capacity) {
    int code = check_own_view(view);
    code = code < 0 ? code : grk_history_check_move(&view->history, view->history.viewer, move);
    if (code < 0) {
        return code;
    }
    const struct grk_ai *ai = grk_ai_of(view->rules->game);
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    struct grk_proof proof = {0};
    if (ai->prove_moves) {
        ai->prove_moves(&view->history, &move, 1, &proof);
    }
    write_proof(proof, language, &writer);
    if (ai->write_facts) {
        ai->write_facts(&view->history, move, language, &writer);
    }
    return grk_writer_finish(&writer);
}

/* Rounds to the nearest, but never from doubt to certainty. */
static int tenths_of_a_percent(int value) {
    int tenths = (value + 5) / 10;
    return tenths + (tenths == 0 && value > 0) - (tenths == 1000 && value < GRK_FULL_VALUE);
}

static void write_verdict_value(const struct grk_game *game, bool is_exact, int32_t value,
                                const char *language, struct grk_writer *writer) {
    static const struct grk_phrase results[] = {
        {"a loss", "負け"}, {"a draw", "引き分け"}, {"a win", "勝ち"}};
    if (!is_exact) {
        int tenths = tenths_of_a_percent(value);
        grk_writef(writer, grk_say(language, "%d.%d%c to win", "勝率%d.%d%c"), tenths / 10,
                   tenths % 10, '%');
    } else if (grk_ai_of(game)->solves_for_points) {
        grk_writef(writer, grk_say(language, "%s%d points", "%s%d点"), value > 0 ? "+" : "", value);
    } else {
        grk_write(writer, grk_phrase_in(&results[1 + (value > 0) - (value < 0)], language));
    }
}

static int write_better_move(const struct grk_history *history, const goraku_verdict *verdict,
                             const char *language, struct grk_writer *writer) {
    grk_write(writer, grk_say(language, " Better: ", "より良い手："));
    int code = history->game->describe_move(history, verdict->best_move, language, writer);
    grk_write(writer, grk_say(language, " (", "（"));
    write_verdict_value(history->game, verdict->exact, verdict->best_value, language, writer);
    grk_write(writer, grk_say(language, ").", "）。"));
    return code;
}

/* Says whether the move is a sure win or lets one go. A solver's verdict is hindsight, and has a
 * proof in it only as the reason for not blaming a loss of points. */
static void write_sure_win(const struct grk_history *history, const goraku_verdict *verdict,
                           const char *language, struct grk_writer *writer) {
    struct grk_proofs proofs;
    grk_prove_moves(history, &proofs);
    int surest_move = grk_surest_move(&proofs);
    struct grk_proof surest = grk_proof_of(&proofs, surest_move);
    struct grk_proof proof = grk_proof_of(&proofs, verdict->move);
    if (verdict->exact && !wins_the_match(proof)) {
        return;
    }
    if (keeps_the_win(proof, surest)) {
        write_proof(proof, language, writer);
        return;
    }
    grk_write(writer, wins_the_match(surest)
                          ? grk_say(language, " It lets a sure win of the match go",
                                    "勝ちが決まる確定上がりを逃しました")
                          : grk_say(language, " It lets a sure win go", "確定上がりを逃しました"));
    bool better_move_shows_it = verdict->grade >= GORAKU_GRADE_MISTAKE &&
                                keeps_the_win(grk_proof_of(&proofs, verdict->best_move), surest);
    if (!better_move_shows_it) {
        grk_write(writer, grk_say(language, ": ", "："));
        history->game->describe_move(history, surest_move, language, writer);
        grk_writef(writer, grk_say(language, " (%d points)", "（%d点）"), surest.points);
    }
    grk_write(writer, grk_say(language, ".", "。"));
}

static bool is_verdict_value(bool is_exact, int32_t value) {
    return value >= (is_exact ? -GRK_FULL_VALUE : 0) && value <= GRK_FULL_VALUE;
}

static bool is_sound_verdict(const goraku_verdict *verdict) {
    return is_usable_verdict(verdict) && verdict->grade >= GORAKU_GRADE_FORCED &&
           verdict->grade <= GORAKU_GRADE_BLUNDER &&
           is_verdict_value(verdict->exact, verdict->value) &&
           is_verdict_value(verdict->exact, verdict->best_value);
}

int32_t goraku_view_verdict_text(const goraku_view *view, const goraku_verdict *verdict,
                                 const char *language, char *buffer, size_t capacity) {
    static const struct grk_phrase grades[] = {
        [GORAKU_GRADE_FORCED] = {"The only move", "この一手です"},
        [GORAKU_GRADE_GOOD] = {"A good move", "良い手です"},
        [GORAKU_GRADE_MISTAKE] = {"A mistake", "疑問手です"},
        [GORAKU_GRADE_BLUNDER] = {"A blunder", "悪手です"}};
    if (!view || !is_sound_verdict(verdict)) {
        return GORAKU_ERROR_ARGUMENT;
    }
    const struct grk_game *game = view->rules->game;
    struct grk_writer writer = {.buffer = buffer, .capacity = capacity};
    grk_writef(&writer, grk_say(language, "%s, which leaves ", "%s（"),
               grk_phrase_in(&grades[verdict->grade], language));
    write_verdict_value(game, verdict->exact, verdict->value, language, &writer);
    grk_write(&writer, grk_say(language, ".", "）。"));
    write_sure_win(&view->history, verdict, language, &writer);
    int code = verdict->grade >= GORAKU_GRADE_MISTAKE
                   ? write_better_move(&view->history, verdict, language, &writer)
                   : 0;
    return code < 0 ? code : grk_writer_finish(&writer);
}
