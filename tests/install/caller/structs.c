/* A program of release 1.0 that passes every public struct. Each has a heap block of exactly its
 * own size, so that a sanitizer sees any byte touched past it, and starts as rubbish. */
#include <goraku/batch.h>
#include <goraku/goita.h>
#include <goraku/yose.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *sized(size_t size, int32_t count) {
    uint32_t *block = malloc(size * (size_t)count);
    if (!block) {
        abort();
    }
    memset(block, 0xA5, size * (size_t)count);
    *block = (uint32_t)size;
    return block;
}

static int32_t must(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "%s\n", goraku_error_name(result));
        abort();
    }
    return result;
}

static void *allocate(void *context, size_t bytes) {
    ++*(int *)context;
    return malloc(bytes);
}

static void release(void *context, void *memory, size_t bytes) {
    (void)bytes;
    --*(int *)context;
    free(memory);
}

static void print_a_refusal(void) {
    goraku_error *error = sized(sizeof *error, 1);
    goraku_rules *rules = NULL;
    int32_t code = goraku_rules_new("goita", "\ntarget = many", NULL, &rules, error);
    printf("refusal %d %d %d %d %s\n", code, error->code, error->line, error->column,
           error->message);
    free(error);
}

static void print_cards_and_draws(const goraku_rules *rules, const goraku_view *view) {
    goraku_yose_card *card = sized(sizeof *card, 1);
    must(goraku_yose_card_facts(rules, 2, card));
    printf("card %d %d %d\n", card->copies, card->cost, card->parting_coins);
    free(card);

    int32_t count = must(goraku_yose_possible_draws(view, NULL, 0));
    goraku_yose_odds *odds = sized(sizeof *odds, count);
    must(goraku_yose_possible_draws(view, odds, (size_t)count));
    printf("draws %d %d %d\n", count, odds[count - 1].ways, odds[count - 1].of);
    free(odds);
}

static void print_totals_and_events(goraku_state *state) {
    goraku_rng rng;
    must(goraku_rng_seed(&rng, 1));
    goraku_totals *totals = sized(sizeof *totals, 1);
    must(goraku_state_playouts(state, GORAKU_SPAN_GAME, 5, &rng, totals));
    printf("totals %d %d\n", (int)totals->moves, (int)totals->points[1]);
    free(totals);

    const goraku_view *view = goraku_state_open_view(state);
    must(goraku_state_roll(state, &rng));
    int32_t count = must(goraku_view_events(view, 0, NULL, 0));
    goraku_event *events = sized(sizeof *events, count);
    must(goraku_view_events(view, 0, events, (size_t)count));
    for (int32_t i = 0; i < count; i++) {
        char text[256];
        must(goraku_view_event_text(view, &events[i], "en", text, sizeof text));
        printf("event %d %d %s\n", events[i].type, events[i].to_move, text);
    }
    free(events);
}

static void print_a_batch(const goraku_rules *rules, const goraku_allocator *allocator) {
    goraku_field *field = sized(sizeof *field, 1);
    must(goraku_layout_field(rules, "yose-seat-1", 1, field));
    printf("field %d %d\n", field->offset, field->high);
    free(field);

    goraku_batch_setup *setup = sized(sizeof *setup, 1);
    setup->games = 1;
    setup->span = GORAKU_SPAN_GAME;
    setup->skip_passes = 0;
    setup->layout = "yose-seat-1";
    memset(setup->bots, 0, sizeof setup->bots);
    memset(setup->iterations, 0, sizeof setup->iterations);
    goraku_batch *batch = NULL;
    must(goraku_batch_new(rules, setup, allocator, &batch));
    free(setup);

    int32_t mover = 0;
    int32_t status = -1;
    goraku_batch_arrays *arrays = sized(sizeof *arrays, 1);
    arrays->to_move = &mover;
    arrays->statuses = &status;
    arrays->observations = arrays->masks = arrays->dones = arrays->last_observations = NULL;
    arrays->rewards = NULL;
    must(goraku_batch_reset(batch, &(uint64_t){7}, 1, arrays));
    must(goraku_batch_step(batch, &(int32_t){GORAKU_YOSE_RAISE}, 1, arrays));
    printf("batch %d %d\n", mover, status);
    free(arrays);
    goraku_batch_free(batch);
}

int main(void) {
    int blocks = 0;
    goraku_allocator *allocator = sized(sizeof *allocator, 1);
    allocator->allocate = allocate;
    allocator->release = release;
    allocator->context = &blocks;
    goraku_rules *rules = NULL;
    goraku_state *state = NULL;
    must(goraku_rules_new("yose", NULL, allocator, &rules, NULL));
    must(goraku_state_new(rules, allocator, &state));

    print_a_refusal();
    print_cards_and_draws(rules, goraku_state_open_view(state));
    print_totals_and_events(state);
    print_a_batch(rules, allocator);

    printf("hooks %s\n", blocks > 0 ? "used" : "unused");
    goraku_state_free(state);
    goraku_rules_free(rules);
    free(allocator);
    return blocks;
}
