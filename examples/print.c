/* Draws a new puzzle for one ink, with tinted cages and a caption: ./print > puzzle.svg */

#include <killer.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    const char *caption = "No. 1, medium";
    killer_puzzle *puzzle = killer_new();
    uint8_t solution[81];
    static char svg[65536];
    size_t length;

    killer_status status = killer_generate(puzzle, NULL, 1, 0, solution, sizeof solution);
    if (status == KILLER_OK)
        status = killer_render_svg(puzzle, KILLER_LOOK_BLACK | KILLER_LOOK_TINTED, caption,
                                   strlen(caption), NULL, 0, svg, sizeof svg, &length);
    if (status == KILLER_OK) fputs(svg, stdout);
    else fprintf(stderr, "%s\n", killer_error_message(puzzle));

    killer_free(puzzle);
    return status != KILLER_OK;
}
