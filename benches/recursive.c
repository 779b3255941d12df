/* The yardstick for `hanoi solve`: the textbook program, with one printf per move. */
#include <stdio.h>
#include <stdlib.h>

static void carry(int disks, char from, char to, char spare) {
    if (disks == 0) return;
    carry(disks - 1, from, spare, to);
    printf("Move disk %d from peg %c to peg %c\n", disks, from, to);
    carry(disks - 1, spare, to, from);
}

int main(int count, char **arguments) {
    carry(count > 1 ? atoi(arguments[1]) : 3, 'A', 'C', 'B');
    return 0;
}
