def hanoi(n, src, $second-peg, $third-peg):
    if n == $base-size:@enter
        move($base-disk, $base-pegs)@base-move
        move($base-disk, $base-pegs)@base-move-again
        return@base-return
    hanoi(n - 1, $first-call)@first-call
    move(n, $move-pegs)@move
    hanoi(n - 1, $second-call)@second-call
    return@return

$gather
def move(disk, src, dst):
    print("Move disk", disk,
          "from", src, "to", dst)

$call@start
