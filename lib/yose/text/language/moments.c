/* When a trigger fires. */
#include "yose/text/language/grammar.h"

/* A player's verb has its plain form, and the form for "your opponent". Any cards follow it in
 * English and come before it in Japanese. */
static const struct {
    const char *spelling;
    const char *you, *they, *tail, *ja;
} moment_words[YOSE_MOMENTS] = {
    [YOSE_ON_HIRE] = {"hire*", "hire", "hires", "", "を雇用した"},
    [YOSE_ON_RAISE] = {"raise* on|raise*", "raise money on", "raises money on", "", "で金策した"},
    [YOSE_ON_SHOW] = {"show*", "complete the show of", "completes the show of", "",
                      "の興行を終えた"},
    [YOSE_ON_USE] = {"use*", "use", "uses", "", "の演目を使った"},
    [YOSE_ON_DISCARD] = {"discard*", "lose", "loses", " to the discards", "を一座から捨てた"},
    [YOSE_ON_PARTING] = {"part* with", "part with", "parts with", " for its fan",
                         "を去扇で見送った"},
    [YOSE_BEFORE_SHOW] = {"would show", "declare the show of", "declares the show of", "",
                          "の興行を宣言した"},
    [YOSE_BEFORE_DISCARD] = {"would discard", "would discard", "would discard", " for its show",
                             "を興行のために捨てようとする"},
    [YOSE_BEFORE_PARTING] = {"would part with", "would part with", "would part with",
                             " for its fan", "を去扇で見送ろうとする"},
    [YOSE_BEFORE_WIN] = {"would win", "would win", "would win", " by a lead", "点差で勝とうとする"},
    [YOSE_ON_SCORE] = {"score*", "score", "scores", " by a show or an ability",
                       "興行か演目で得点した"},
    [YOSE_ON_ACTION] = {"act*", "finish", "finishes", " an action in Business",
                        "営業中に行動を終えた"},
    [YOSE_ON_TURN] = {"begin* a turn", "begin", "begins", " a turn in Business",
                      "営業中に手番を始めた"},
    [YOSE_ON_REFILL] = {"refill", "", "", "the row is refilled", "場が補充された"},
    [YOSE_ON_ROUND] = {"round begins", "", "", "a round begins", "ラウンドが始まった"},
    [YOSE_ON_MAIN_SHOW] = {"main-show begins|main show begins", "", "", "a Main Show begins",
                           "本席が始まった"},
    [YOSE_ON_MAIN_SHOW_END] = {"main-show ends|main show ends", "", "",
                               "both players are done with a Main Show",
                               "2人とも本席の出番を終えた"},
    [YOSE_ON_GAME_END] = {"game ends", "", "",
                          "the game is about to be decided after the third round",
                          "3回目の本席のあと勝敗を決める"}};

static const struct {
    const char *spelling;
    struct grk_phrase words;
} player_words[] = {[YOSE_OWNER] = {"you", {"you ", "自分が"}},
                    [YOSE_OPPONENT] = {"they|opponent", {"your opponent ", "相手が"}},
                    [YOSE_EITHER_SIDE] = {"anyone", {"either player ", "どちらかが"}}};

static void read_subject(struct yose_parser *parser, struct yose_trigger *trigger) {
    struct yose_cards *cards = &trigger->cards;
    if (!grk_yose_is_at_own_word(parser) && grk_yose_accept(parser, "this card|this")) {
        cards->which = YOSE_THIS;
    } else if (!grk_yose_is_at_item_end(parser)) {
        grk_yose_accept_article(parser);
        grk_yose_read_description(parser, cards);
        cards->includes_this = grk_yose_accept(parser, "including this");
    }
    if (trigger->side == YOSE_OPPONENT && (cards->which == YOSE_THIS || cards->includes_this)) {
        grk_yose_refuse_last(parser, GORAKU_ERROR_DECK,
                             GRK_BOTH("whoever does that with this card is 'you'",
                                      "この札でそれを行う人は you です"));
    }
}

static uint8_t accept_moment(struct yose_parser *parser, bool has_player) {
    for (int moment = YOSE_ON_HIRE; moment < YOSE_MOMENTS; moment++) {
        if (moment_has_player(moment) == has_player &&
            grk_yose_accept(parser, moment_words[moment].spelling)) {
            return (uint8_t)moment;
        }
    }
    return YOSE_NO_MOMENT;
}

void grk_yose_read_moment(struct yose_parser *parser, struct yose_trigger *trigger) {
    int side = 0;
    while (side < GRK_COUNT(player_words) &&
           !grk_yose_accept(parser, player_words[side].spelling)) {
        side++;
    }
    bool has_player = side < GRK_COUNT(player_words);
    trigger->side = has_player ? (uint8_t)side : YOSE_EITHER_SIDE;
    trigger->moment = accept_moment(parser, has_player);
    grk_yose_describe_all_cards(parser, &trigger->cards);
    if (trigger->moment == YOSE_NO_MOMENT) {
        grk_yose_refuse_next(parser, has_player
                                         ? GRK_BOTH("a deed such as 'hire', 'show' or 'would win'",
                                                    "hire、show、would win のような行い")
                                         : GRK_BOTH("a moment such as 'you hire' or 'refill'",
                                                    "you hire や refill のようなきっかけ"));
    } else if (moment_has_card(trigger->moment)) {
        read_subject(parser, trigger);
    }
    if (parser->code == 0) {
        grk_yose_skip_commas(&parser->rest);
        if (!grk_at_end(&parser->rest)) {
            grk_yose_refuse_next(parser, GRK_BOTH("the end of the line", "行の終わり"));
        }
    }
}

static bool is_any_card(const struct yose_cards *cards) {
    return cards->which == YOSE_MATCHING && cards->word_count == 0 && !cards->with &&
           !cards->without && cards->least_cost == 0 && cards->most_cost == YOSE_MAX_NUMBER;
}

void grk_yose_tell_moment(struct yose_wording *to, const struct yose_trigger *trigger) {
    int side = trigger->cards.which == YOSE_THIS ? YOSE_OWNER : trigger->side;
    const char *verb =
        side == YOSE_OWNER ? moment_words[trigger->moment].you : moment_words[trigger->moment].they;
    grk_yose_say(to, "when ", "");
    if (moment_has_player(trigger->moment)) {
        grk_yose_say(to, player_words[side].words.en, player_words[side].words.ja);
        grk_yose_say(to, verb, "");
    }
    if (trigger->moment == YOSE_ON_RAISE && to->is_japanese && is_any_card(&trigger->cards)) {
        grk_write(to->writer, "金策したとき");
        return;
    }
    if (moment_has_card(trigger->moment)) {
        grk_yose_say(to, " ", "");
        if (trigger->cards.which == YOSE_THIS) {
            grk_yose_tell_one_card(to, YOSE_THIS);
        } else {
            grk_yose_tell_any_card(to, &trigger->cards,
                                   side != YOSE_OPPONENT && trigger->moment != YOSE_ON_RAISE);
        }
    }
    grk_yose_say(to, moment_words[trigger->moment].tail, moment_words[trigger->moment].ja);
    grk_yose_say(to, "", "とき");
}
