/* The rules in words for a player. */
#ifndef GRK_YOSE_TEXT_GUIDE_H
#define GRK_YOSE_TEXT_GUIDE_H

extern const char grk_yose_guide_in_english[], grk_yose_guide_in_japanese[];

#endif
