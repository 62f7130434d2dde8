/* A card's rules as wholes: their `once`, and which triggers fire in what order. */
#include "require.h"
#include "yose_parts.h"

static const struct rule *rule_of(const struct yose *game, int card, int index) {
    return &game->deck->cards[card].rules[index];
}

static int time_for(const struct yose *game, const struct rule *rule) {
    return rule->once == ONCE_A_TURN ? game->turn : rule->once == ONCE_A_ROUND ? game->round : 1;
}

bool is_allowed(const struct yose *game, const struct deed *deed, int index) {
    const struct rule *rule = rule_of(game, deed->self.card, index);
    int done_at = game->players[deed->owner].done_at[deed->self.card][index];
    return rule->gives && !(rule->once && done_at == time_for(game, rule)) &&
           may_perform(game, deed, rule);
}

void carry_out(struct yose *game, struct deed *deed, int index) {
    const struct rule *rule = rule_of(game, deed->self.card, index);
    game->players[deed->owner].done_at[deed->self.card][index] = time_for(game, rule);
    perform(game, deed, rule);
}

int leader(const struct yose *game) {
    int lead = game->players[1].points - game->players[2].points;
    return lead >= 3 ? 1 : lead <= -3 ? 2 : 0;
}

/* ---- Triggers. Each of these returns whether one cancelled what it is about. ---- */

static bool fire_one(struct yose *game, const struct occasion *occasion, int owner,
                     struct spot self, int index, bool it_is_self) {
    const struct rule *rule = rule_of(game, self.card, index);
    struct deed deed = {.owner = owner,
                        .self = self,
                        .it = occasion->it,
                        .it_is_self = it_is_self,
                        .keeps_it = occasion->it.card,
                        .that_many = occasion->that_many};
    bool is_past = occasion->moment == WOULD_WIN && leader(game) != occasion->player;
    if (!is_past && is_allowed(game, &deed, index) &&
        (!rule->is_optional || agrees(game, player_of(&deed, rule->asks)))) {
        carry_out(game, &deed, index);
    }
    return deed.has_cancelled;
}

/* The card that it is about comes before its other copies. */
static bool fire_copies(struct yose *game, const struct occasion *occasion, int owner, int card,
                        int index) {
    const struct rule *rule = rule_of(game, card, index);
    struct spot it = occasion->it;
    if ((rule->whose != ANYONE && (rule->whose == YOU) != (owner == occasion->player)) ||
        (it.card && !fits(game, &(struct deed){.owner = owner}, &rule->about, it.card))) {
        return false;
    }
    int others = copies_in(&game->piles[owner], card) - (it.card == card && it.place == owner);
    if (it.card == card && occasion->player == owner &&
        (rule->about.name == THIS || rule->about.includes_this) &&
        fire_one(game, occasion, owner, it, index, true)) {
        return true;
    }
    for (; others > 0 && rule->about.name != THIS && copies_in(&game->piles[owner], card);
         others--) {
        if (fire_one(game, occasion, owner, find(game, owner, card), index, false)) {
            return true;
        }
    }
    return false;
}

bool fire(struct yose *game, struct occasion occasion) {
    if (!game->deck->has_trigger_for[occasion.moment]) {
        return false;
    }
    bool is_cancelled = false;
    game->in_trigger = true;
    for (int turn = 0; turn < 2; turn++) {
        int owner = turn == 0 ? game->mover : opponent(game->mover);
        for (int card = 1; card <= game->deck->kinds; card++) {
            for (int index = FIRST_TRIGGER; index < RULES && !is_cancelled; index++) {
                is_cancelled = rule_of(game, card, index)->when == occasion.moment &&
                               fire_copies(game, &occasion, owner, card, index);
            }
        }
    }
    game->in_trigger = false;
    return is_cancelled;
}

/* ---- What waits for the end of a move ---- */

/* The mover's first; the show or use itself, then hires, discards and scores; by the deck file. */
static int rank(const struct yose *game, const struct occasion *occasion) {
    int moment =
        occasion->moment == ON_SHOW || occasion->moment == ON_USE ? 0 : (int)occasion->moment;
    return 10000 * (occasion->player != game->mover) + 100 * moment + occasion->it.card;
}

static bool is_once_too_often(const struct yose *game, const struct occasion *occasion) {
    int alike = 0;
    for (int i = 0; i < game->waiting_count; i++) {
        alike += rank(game, &game->waiting[i]) == rank(game, occasion);
    }
    return occasion->it.card && alike == game->deck->cards[occasion->it.card].copies;
}

void note(struct yose *game, struct occasion occasion) {
    if (game->in_trigger || is_once_too_often(game, &occasion)) {
        return;
    }
    REQUIRE(game->waiting_count < LENGTH(game->waiting));
    int at = game->waiting_count++;
    for (; at > 0 && rank(game, &occasion) < rank(game, &game->waiting[at - 1]); at--) {
        game->waiting[at] = game->waiting[at - 1];
    }
    game->waiting[at] = occasion;
}

void fire_waiting(struct yose *game) {
    for (int i = 0; i < game->waiting_count; i++) {
        fire(game, game->waiting[i]);
    }
    game->waiting_count = 0;
}
