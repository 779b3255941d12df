/* The yardstick for `hanoi check`: a loop of fgets and sscanf that knows the wording. */
#include <stdio.h>

int main(int count, char **arguments) {
    FILE *list = count > 1 ? fopen(arguments[1], "r") : NULL;
    char line[256], from, to;
    int disk;
    long moves = 0;
    if (!list) return 2;
    while (fgets(line, sizeof line, list))
        moves += sscanf(line, "Move disk %d from peg %c to peg %c", &disk, &from, &to) == 3;
    printf("%ld\n", moves);
    return 0;
}
