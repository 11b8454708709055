/* The plain stack fill on msweep's buffer. `todo` has room for every cell. */
enum { MINE = 0x80, OPEN = 0x40, QUESTION = 0x02 };

void fill(unsigned char *cells, int *todo, int start)
{
    static const int steps[8] = {-33, -32, -31, -1, 1, 31, 32, 33};
    int count = 0;
    cells[start] = OPEN;
    todo[count++] = start;
    while (count) {
        int index = todo[--count];
        const unsigned char *at = cells + index;
        if ((at[-33] | at[-32] | at[-31] | at[-1] | at[1] | at[31] | at[32] | at[33]) & MINE)
            continue;
        for (int k = 0; k < 8; k++) {
            int near = index + steps[k];
            if (!(cells[near] & ~QUESTION)) {
                cells[near] = OPEN;
                todo[count++] = near;
            }
        }
    }
}
