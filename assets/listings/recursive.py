def hanoi(n, src, dst, spare):
    if n == 1:@enter
        move(1, src, dst)@base-move
        return@base-return
    hanoi(n - 1, src, spare, dst)@first-call
    move(n, src, dst)@move
    hanoi(n - 1, spare, dst, src)@second-call
    return@return

def move(disk, src, dst):
    print("Move disk", disk,
          "from", src, "to", dst)

hanoi($disks, "$from", "$to", "$spare")@start
