/* The yardstick for `hanoi check`: a loop of fgets and sscanf that knows the wording. */
#include <stdio.h>
#include <string.h>

int main(int count, char **arguments) {
    FILE *list = count > 2 ? fopen(arguments[2], "r") : NULL;
    char line[256], from, to;
    int disk;
    long step, moves = 0;
    if (!list) return 2;
    if (strcmp(arguments[1], "sentences") == 0)
        while (fgets(line, sizeof line, list))
            moves += sscanf(line, "Move disk %d from peg %c to peg %c", &disk, &from, &to) == 3;
    else if (strcmp(arguments[1], "steps") == 0)
        while (fgets(line, sizeof line, list))
            moves += sscanf(line, "Step %ld: Move disk %d from peg %c to peg %c", &step, &disk, &from, &to) == 4;
    else
        while (fgets(line, sizeof line, list))
            moves += sscanf(line, "%ld,%d,%c,%c", &step, &disk, &from, &to) == 4;
    printf("%ld\n", moves);
    return 0;
}
