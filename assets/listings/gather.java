  // Largest disk first.
  static String start = "$position";

  static char third(char one, char other) {
    return (char) (3 * 'B' - one - other);
  }

  static void gather(int n, char dst) {
    if (n == 0)@gather-enter
      return;@gather-base-return
    char src = start.charAt($disks - n);@look
    if (src == dst) {@compare
      gather(n - 1, dst);@gather-on-top
      return;@gather-early-return
    }
    char spare = third(src, dst);@choose-spare
    gather(n - 1, spare);@gather-aside
    move(n, src, dst);@gather-move
    if (n > 1)@any-smaller
      hanoi(n - 1, $second-call);@carry-back
  }@gather-return

