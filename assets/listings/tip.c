#include <stdio.h>

// Pegs A, B, C are 0, 1, 2. The tip
// goes "turn" pegs on, round a ring.
int n = $disks, turn = $turn, peg[$disks + 1];

void move(int disk, int dst) {
  printf("Move disk %d from %c to %c\n",
         disk, 'A' + peg[disk], 'A' + dst);
  peg[disk] = dst;
}

int smallest_elsewhere(void) {
  int d = 2;
  while (d <= n && peg[d] == peg[1]) d++;
  return d;
}

int main(void) {
  for (int d = 1; d <= n; d++) peg[d] = $start;@start
  for (;;) {
    move(1, (peg[1] + turn) % 3);@tip
    int disk = smallest_elsewhere();@find
    if (disk > n) break;@test
    // to the third peg
    move(disk, 3 - peg[1] - peg[disk]);@forced
  }
}
