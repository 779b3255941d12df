class Hanoi {
  static void hanoi(int n, char src,
      char dst, char spare) {
    if (n == 1) {@enter
      move(1, src, dst);@base-move
      return;@base-return
    }
    hanoi(n - 1, src, spare, dst);@first-call
    move(n, src, dst);@move
    hanoi(n - 1, spare, dst, src);@second-call
  }@return

  static void move(int disk,
      char src, char dst) {
    System.out.println("Move disk " + disk
      + " from " + src + " to " + dst);
  }

  public static void main(String[] a) {
    hanoi($disks, '$from', '$to', '$spare');@start
  }
}
