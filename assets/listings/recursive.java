class Hanoi {
  static void hanoi(int n, char src,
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
  static void move(int disk,
      char src, char dst) {
    System.out.println("Move disk " + disk
      + " from " + src + " to " + dst);
  }

  public static void main(String[] a) {
    $call;@start
  }
}
