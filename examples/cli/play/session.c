#include "play/session.h"

#include "input.h"
#include "report.h"

#include <stdlib.h>

const goraku_view *view_for(struct session *session, int32_t viewer) {
    if (session->views[viewer]) {
        must(goraku_view_update(session->views[viewer], session->state));
    } else {
        session->views[viewer] = view_of(session->state, viewer);
    }
    return session->views[viewer];
}

void session_free(struct session *session) {
    for (int32_t viewer = 0; viewer <= session->seat_count; viewer++) {
        goraku_view_free(session->views[viewer]);
    }
    if (session->entropy) {
        fclose(session->entropy);
    }
    free(session->views);
    free(session->seats);
    text_free(&session->file);
    text_free(&session->saved);
    goraku_state_free(session->state);
}
