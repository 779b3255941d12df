#include <stdio.h>

typedef unsigned long long bits;
// Pegs A, B, C are 0, 1, 2. The tip
// goes "turn" pegs on, round a ring.
int n = $disks, turn = $turn, peg[$disks + 1];

void move(int disk, int dst) {
  printf("Move disk %d from %c to %c\n",
         disk, 'A' + peg[disk], 'A' + dst);
  peg[disk] = dst;
}

bits gray(bits k) { return k ^ (k >> 1); }

int bit_length(bits k) {
  return k ? 1 + bit_length(k >> 1) : 0;
}

int main(void) {
  for (int d = 1; d <= n; d++) peg[d] = $start;@start
  bits last = ~0ULL >> (64 - n);
  for (bits k = 0; k != last; k++) {@count
    bits flip = gray(k) ^ gray(k + 1);@flip
    int disk = bit_length(flip);@disk
    if (disk == 1)
      move(1, (peg[1] + turn) % 3);@tip
    else
      // to the third peg
      move(disk, 3 - peg[1] - peg[disk]);@forced
  }
}
