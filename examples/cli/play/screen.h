/* What every game's screen is made of. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "play/session.h"

enum style { PLAIN, BOLD, FAINT, SIDE_1, SIDE_2, HIGHLIGHT, WARNING };

/* The sequence that changes to a style, or "" without colour. */
const char *style(enum style wanted);
enum style seat_style(const struct session *session, int32_t seat);
void add_styled(struct text *out, enum style wanted, const char *string);
/* How far a line may reach. */
int screen_width(void);
/* One sentence or paragraph, wrapped. */
PRINTF_LIKE(2) void tell(enum style wanted, const char *format, ...);

void add_seat_name(const struct session *session, struct text *out, int32_t seat);
/* The same in colour, with a mark if the seat is to move, and who plays it. */
void add_seat_label(const struct session *session, struct text *out, int32_t seat);

/* A line for each event after step `since`, as the view knows it. */
void tell_events(const struct session *session, const goraku_view *view, int32_t since);
/* Wipes the screen and what has scrolled off it. */
void wipe_screen(void);
/* The same if a shared screen shows a hand. */
void hide_hand(struct session *session);
/* Prompts, and reads as read_line does. */
bool ask(const char *question, struct text *answer);

/* What each game shows in its own way. Views are the mover's where there is a menu. */
struct game_screen {
    void (*add_table)(const struct session *session, const goraku_view *view, struct text *out);
    /* Numbers `moves` from 1. */
    void (*add_menu)(const goraku_view *view, const int32_t *moves, int32_t count,
                     struct text *out);
    /* Every piece or card, and what it does. */
    void (*add_cards)(const goraku_view *view, struct text *out);
    /* Appends to `notation` what the library would call a move typed in words. */
    void (*spell_move)(const goraku_view *view, const char *typed, struct text *notation);
    struct phrase typing_help;
    /* Optional. How a type of event stands out: BOLD for a heading, or PLAIN if it does not. */
    enum style (*event_style)(int32_t type);
};

extern const struct game_screen goita_screen, yose_screen;
const struct game_screen *screen_of(const struct session *session);
void print_table(const struct session *session, const goraku_view *view);

/* Appends a menu of one move a line, in the library's words. */
void add_plain_menu(const goraku_view *view, const int32_t *moves, int32_t count, struct text *out);
void add_menu_number(struct text *out, int32_t index);

#endif
