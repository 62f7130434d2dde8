/* The program's two languages. */
#ifndef CLI_LANGUAGE_H
#define CLI_LANGUAGE_H

/* The language of messages and reports: "en" unless --lang chose "ja". It never follows the locale,
 * since scripts read them. Choose it before any thread starts. */
void choose_language(const char *language);
const char *chosen_language(void);

#define IN_LANGUAGE(language, english, japanese) ((language)[0] == 'j' ? (japanese) : (english))
/* In the chosen language. */
#define WORDS(english, japanese) IN_LANGUAGE(chosen_language(), english, japanese)

/* The same for a table. */
struct phrase {
    const char *english, *japanese;
};

const char *words_of(struct phrase phrase);

#endif
