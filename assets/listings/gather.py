start = "$position"  # largest disk first

def third(one, other):
    return "ABC".replace(one, "") \
                .replace(other, "")

def gather(n, dst):
    if n == 0:@gather-enter
        return@gather-base-return
    src = start[-n]@look
    if src == dst:@compare
        gather(n - 1, dst)@gather-on-top
        return@gather-early-return
    spare = third(src, dst)@choose-spare
    gather(n - 1, spare)@gather-aside
    move(n, src, dst)@gather-move
    if n > 1:@any-smaller
        hanoi(n - 1, $second-call)@carry-back
    return@gather-return

