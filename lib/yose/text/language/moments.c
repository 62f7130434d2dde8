/* When a trigger fires. */
#include "yose/text/language/grammar.h"

/* `of_any_card` is for where it does not matter which card it is. */
static const struct {
    const char *spelling;
    struct grk_phrase words, of_any_card;
} moment_words[YOSE_MOMENTS] = {
    [YOSE_ON_HIRE] = {"hire*", {"when $w hire$v $a", "$wが$aを雇用したとき"}, {0}},
    [YOSE_ON_RAISE] = {"raise* on|raise*",
                       {"when $w raise$v money on $a", "$wが$aで金策したとき"},
                       {"when $w raise$v money", "$wが金策したとき"}},
    [YOSE_ON_SHOW] = {"show*",
                      {"after $w put$v on the show of $a", "$wが$aを興行したあと"},
                      {"after $w put$v on a show", "$wが興行したあと"}},
    [YOSE_ON_USE] = {"use*",
                     {"after $w use$v $a", "$wが$aの演目を使ったあと"},
                     {"after $w use$v an ability", "$wが演目を使ったあと"}},
    [YOSE_ON_DISCARD] = {"discard*",
                         {"when $w lose$v $a to the discards", "$wが$aを一座から捨てたとき"},
                         {0}},
    [YOSE_ON_PARTING] = {"part* with",
                         {"when $w part$v with $a for its fan", "$wが$aを去扇で手放したとき"},
                         {0}},
    [YOSE_BEFORE_SHOW] = {"would show",
                          {"when $w declare$v the show of $a", "$wが$aの興行を宣言したとき"},
                          {"when $w declare$v a show", "$wが興行を宣言したとき"}},
    [YOSE_BEFORE_DISCARD] = {"would discard",
                             {"when $w would discard $a for its show",
                              "$wが$aを興行で捨てようとするとき"},
                             {0}},
    [YOSE_BEFORE_PARTING] = {"would part with",
                             {"when $w would part with $a for its fan",
                              "$wが$aを去扇で手放そうとするとき"},
                             {0}},
    [YOSE_BEFORE_WIN] = {"would win",
                         {"when $w would win by a lead", "$wが点差で勝ちそうになったとき"},
                         {0}},
    [YOSE_ON_SCORE] = {"score*",
                       {"when $w score$v by a show or an ability", "$wが興行か演目で得点したとき"},
                       {0}},
    [YOSE_ON_ACTION] = {"act*",
                        {"after $w take$v an action in Business", "$wが営業中に行動したあと"},
                        {0}},
    [YOSE_ON_TURN] = {"begin* a turn",
                      {"when $w begin$v a turn in Business", "営業中、$wの手番の開始時"},
                      {0}},
    [YOSE_ON_REFILL] = {"refill", {"after each Refill", "場が補充されたあと"}, {0}},
    [YOSE_ON_ROUND] = {"round begins", {"at the start of each round", "ラウンドの開始時"}, {0}},
    [YOSE_ON_MAIN_SHOW] = {"main-show begins|main show begins",
                           {"at the start of each Main Show", "本席の開始時"},
                           {0}},
    [YOSE_ON_MAIN_SHOW_END] = {"main-show ends|main show ends",
                               {"at the end of each Main Show", "本席の終了時"},
                               {0}},
    [YOSE_ON_GAME_END] = {"game ends", {"at the end of the game", "ゲームの終了時"}, {0}}};

static const char *const player_words[] = {
    [YOSE_OWNER] = "you", [YOSE_OPPONENT] = "they|opponent", [YOSE_EITHER_SIDE] = "anyone"};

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
    while (side < GRK_COUNT(player_words) && !grk_yose_accept(parser, player_words[side])) {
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

static bool is_any_card(const struct yose_wording *to, const struct yose_cards *cards) {
    return cards->word_count == 0 && !cards->with && !cards->without && cards->least_cost == 0 &&
           cards->most_cost == YOSE_MAX_NUMBER && !(cards->matching & to->card->copies);
}

/* "Another card" is only worth saying of what could befall the card itself. */
static bool could_be_its_own(const struct yose_card *card, const struct yose_trigger *trigger) {
    switch (trigger->side == YOSE_OPPONENT ? YOSE_NO_MOMENT : trigger->moment) {
    case YOSE_ON_HIRE:
    case YOSE_ON_DISCARD:
        return true;
    case YOSE_ON_SHOW:
    case YOSE_BEFORE_SHOW:
    case YOSE_BEFORE_DISCARD:
        return card->show.first != 0;
    case YOSE_ON_USE:
        return card->use.first != 0;
    case YOSE_ON_PARTING:
    case YOSE_BEFORE_PARTING:
        return card->has_fan;
    default:
        return false;
    }
}

void grk_yose_tell_moment(struct yose_wording *to, const struct yose_trigger *trigger) {
    bool is_this = trigger->cards.which == YOSE_THIS;
    struct yose_node subject = {.cards = trigger->cards,
                                .side = is_this ? YOSE_OWNER : trigger->side};
    if (!could_be_its_own(to->card, trigger) && !subject.cards.includes_this) {
        subject.cards.matching &= ~to->card->copies;
    }
    struct grk_phrase short_form = moment_words[trigger->moment].of_any_card;
    bool is_short = short_form.en && !is_this && is_any_card(to, &subject.cards);
    to->is_third_person = subject.side != to->reader;
    grk_yose_tell(to, is_short ? short_form : moment_words[trigger->moment].words, &subject);
}
