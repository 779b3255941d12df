# Pegs A, B, C are 0, 1, 2. The tip
# goes "turn" pegs on, round a ring.
n, turn = $disks, $turn@start
peg = [$start] * (n + 1)

def move(disk, dst):
    print("Move disk", disk,
          "from", "ABC"[peg[disk]],
          "to", "ABC"[dst])
    peg[disk] = dst

def smallest_elsewhere():
    d = 2
    while d <= n and peg[d] == peg[1]:
        d += 1
    return d

while True:
    move(1, (peg[1] + turn) % 3)@tip
    disk = smallest_elsewhere()@find
    if disk > n: break@test
    # to the third peg
    move(disk, 3 - peg[1] - peg[disk])@forced
