#include <stdio.h>

void move(int disk, char src, char dst) {
  printf("Move disk %d from %c to %c\n",
         disk, src, dst);
}

void hanoi(int n, char src,
           char $second-peg, char $third-peg) {
  if (n == $base-size) {@enter
    move($base-disk, $base-pegs);@base-move
    move($base-disk, $base-pegs);@base-move-again
    return;@base-return
  }
  hanoi(n - 1, $first-call);@first-call
  move(n, $move-pegs);@move
  hanoi(n - 1, $second-call);@second-call
}@return

$gather
int main(void) {
  $call;@start
}
