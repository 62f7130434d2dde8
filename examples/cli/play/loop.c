#include "play/loop.h"

#include "formats/events.h"
#include "play/interruptions.h"
#include "play/save.h"
#include "play/screen.h"
#include "play/turn.h"
#include "report.h"

static int32_t read_entropy(void *file, uint8_t *bytes, size_t count) {
    return fread(bytes, 1, count, file) != count;
}

/* Each step has its own seed, so that a seeded game goes on alike after an undo or a resume. */
static uint64_t seed_of_step(const struct session *session) {
    int32_t steps = goraku_view_steps(session->truth);
    return steps == 0 ? session->seed : derive_seed(session->seed, (uint64_t)steps);
}

static void roll(struct session *session) {
    goraku_rng rng;
    must(session->entropy ? goraku_rng_use_source(&rng, read_entropy, session->entropy)
                          : goraku_rng_seed(&rng, seed_of_step(session)));
    must(goraku_state_roll(session->state, &rng));
}

static void move_for_bot(struct session *session, int32_t seat) {
    const goraku_view *view = view_for(session, seat);
    struct valued_move ranked[GORAKU_MAX_MOVES];
    rank_moves(session->seats[seat].bot, seed_of_step(session), view, interrupted, ranked);
    if (!interrupted()) {
        must(goraku_state_apply(session->state, seat, ranked[0].move));
    }
}

/* What all who look at the screen may know: everything, if nobody is playing. */
static const goraku_view *audience_view(struct session *session) {
    int32_t viewer = GORAKU_SPECTATOR;
    for (int32_t seat = 1; session->people == 1 && seat <= session->seat_count; seat++) {
        viewer = session->seats[seat].is_person ? seat : viewer;
    }
    return session->people > 0 ? view_for(session, viewer) : session->truth;
}

/* People get the table at each turn. Those who watch get it whenever a deal or a round begins. */
static bool table_is_due(const struct session *session, const goraku_view *view) {
    const struct game_traits *traits = traits_of_view(view);
    int32_t status = goraku_view_status(view);
    if (status != GORAKU_STATUS_PLAYING) {
        return status == GORAKU_STATUS_OVER || (traits->has_deals && goraku_view_steps(view) > 0);
    }
    struct events events;
    must(events_read(view, session->steps_told, &events));
    bool began = session->steps_told == 0 || events_count(&events, traits->stage_event) > 0;
    events_free(&events);
    return began && session->people == 0;
}

static void tell_news(struct session *session) {
    const goraku_view *view = audience_view(session);
    tell_events(session, view, session->steps_told);
    if (table_is_due(session, view)) {
        print_table(session, view);
    }
    session->steps_told = goraku_view_steps(view);
    fflush(stdout);
}

/* A resumed game is retold from a little before where it stopped. */
static void start_telling(struct session *session) {
    int32_t steps = goraku_view_steps(session->truth);
    session->steps_told = steps > session->seat_count ? steps - session->seat_count : 0;
    for (int32_t seat = 1; seat <= session->seat_count; seat++) {
        session->seats[seat].steps_seen = session->steps_told;
    }
    print_notes();
    if (session->people > 0 && goraku_state_status(session->state) != GORAKU_STATUS_OVER) {
        tell(session, PLAIN, "%s\n\n",
             SAY(session, "Type `rules` to learn the game, `hint` for advice, or `help` for more.",
                 "rules でルール、hint でおすすめの手、help で操作の説明が見られます。"));
    }
}

/* Says nothing unless the save failed, or went to another file. */
static void save_quietly(struct session *session) {
    struct text news = {0};
    int problem = save_game(session, &news);
    if (problem || news.length > 0) {
        add_save_report(session, &news, NULL, problem);
    }
    print_text(&news);
}

void run_game(struct session *session, bool save_each_turn) {
    start_telling(session);
    tell_news(session);
    bool going_on = true;
    while (going_on && !interrupted() &&
           goraku_state_status(session->state) != GORAKU_STATUS_OVER) {
        int32_t seat = goraku_state_to_move(session->state);
        if (seat == 0) {
            roll(session);
        } else if (session->seats[seat].is_person) {
            if (save_each_turn) {
                save_quietly(session);
            }
            going_on = take_turn(session);
        } else {
            move_for_bot(session, seat);
        }
        tell_news(session);
    }
}
