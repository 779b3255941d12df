class Hanoi {
  // Pegs A, B, C are 0, 1, 2. The tip
  // goes "turn" pegs on, round a ring.
  static int n = $disks, turn = $turn;
  static int[] peg = new int[n + 1];

  static void move(int disk, int dst) {
    System.out.println("Move disk " + disk
      + " from " + "ABC".charAt(peg[disk])
      + " to " + "ABC".charAt(dst));
    peg[disk] = dst;
  }

  static int smallestElsewhere() {
    int d = 2;
    while (d <= n && peg[d] == peg[1]) d++;
    return d;
  }

  public static void main(String[] a) {
    java.util.Arrays.fill(peg, $start);@start
    for (;;) {
      move(1, (peg[1] + turn) % 3);@tip
      int disk = smallestElsewhere();@find
      if (disk > n) break;@test
      // to the third peg
      move(disk, 3 - peg[1] - peg[disk]);@forced
    }
  }
}
