#include <stdio.h>

void move(int disk, char src, char dst) {
  printf("Move disk %d from %c to %c\n",
         disk, src, dst);
}

void hanoi(int n, char src,
           char dst, char spare) {
  if (n == 1) {@enter
    move(1, src, dst);@base-move
    return;@base-return
  }
  hanoi(n - 1, src, spare, dst);@first-call
  move(n, src, dst);@move
  hanoi(n - 1, spare, dst, src);@second-call
}@return

int main(void) {
  hanoi($disks, '$from', '$to', '$spare');@start
}
