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

  static long gray(long k) {
    return k ^ (k >>> 1);
  }

  static int bitLength(long k) {
    return 64 - Long.numberOfLeadingZeros(k);
  }

  public static void main(String[] a) {
    java.util.Arrays.fill(peg, $start);@start
    long last = -1L >>> (64 - n);
    for (long k = 0; k != last; k++) {@count
      long flip = gray(k) ^ gray(k + 1);@flip
      int disk = bitLength(flip);@disk
      if (disk == 1)
        move(1, (peg[1] + turn) % 3);@tip
      else
        // to the third peg
        move(disk, 3 - peg[1] - peg[disk]);@forced
    }
  }
}
