/* Lists small changes that make a draft unique, and takes the first. */

#include <killer.h>
#include <stdio.h>
#include <string.h>

static const char DRAFT[] = "aabb\n"
                            "cddb\n"
                            "cdee\n"
                            "ff..\n"
                            "a=3 b=9 c=7 d=7 e=5 f=5\n";

int main(void) {
    killer_puzzle *draft = killer_new(), *mended;
    killer_report *report = NULL;
    char text[1024];
    size_t length;

    killer_status status = killer_parse(draft, DRAFT, strlen(DRAFT));
    if (status == KILLER_OK) status = killer_repair(draft, 0, &report);
    if (status != KILLER_OK) fprintf(stderr, "%s\n", killer_error_message(draft));

    /* The first entry says what is wrong, and the suggestions follow. */
    for (size_t entry = 0; entry < killer_report_count(report); entry++)
        printf("%s%s\n", entry ? "- " : "", killer_report_text(report, entry));

    mended = killer_report_puzzle(report, 1);
    if (killer_write(mended, KILLER_FORMAT_TEXT, text, sizeof text, &length) == KILLER_OK) puts(text);

    killer_free(mended);
    killer_report_free(report);
    killer_free(draft);
    return status != KILLER_OK;
}
