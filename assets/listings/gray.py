# Pegs A, B, C are 0, 1, 2. The tip
# goes "turn" pegs on, round a ring.
n, turn = $disks, $turn@start
peg = [$start] * (n + 1)

def move(disk, dst):
    print("Move disk", disk,
          "from", "ABC"[peg[disk]],
          "to", "ABC"[dst])
    peg[disk] = dst

def gray(k):
    return k ^ (k >> 1)

for k in range(2 ** n - 1):@count
    flip = gray(k) ^ gray(k + 1)@flip
    disk = flip.bit_length()@disk
    if disk == 1:
        move(1, (peg[1] + turn) % 3)@tip
    else:
        # to the third peg
        move(disk, 3 - peg[1] - peg[disk])@forced
