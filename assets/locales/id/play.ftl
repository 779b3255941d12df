## Puzzles

rules-name = { $rules ->
    [adjacent] Bersebelahan
    [cyclic] Melingkar
    [four-pegs] Empat tiang
   *[classic] Klasik
}
rules-summary = { $rules ->
    [adjacent] Cakram hanya boleh ke tiang sebelah: antara A dan B, atau B dan C.
    [cyclic] Cakram berputar satu arah: A ke B, B ke C, C ke A.
    [four-pegs] Cakram boleh pindah ke mana saja di antara keempat tiang.
   *[classic] Cakram boleh pindah ke tiang mana pun.
}
disk-count = { $disks } cakram
move-count = { $moves } langkah
puzzle-tower = { $disks } cakram, { $from } ke { $to }
puzzle-gather = { $start } ke { $to }
puzzle-positions = { $start } ke { $goal }
peg-name = Tiang { $peg }: { NUMBER($count) ->
    [0] kosong
   *[other] cakram { $disks }
}

error-disk-count = Teka-teki berisi 1 sampai 64 cakram.
error-not-a-peg = “{ $letter }” bukan tiang. Pakai huruf A, B, dan C, serta D jika ada empat tiang.
error-unknown-rules = Tidak ada aturan bernama “{ $name }”. Pilih classic, adjacent, cyclic, atau four-pegs.
error-not-a-code = Kode teka-teki punya tiga bagian, seperti classic:ABCA:CCCC.
error-sizes-differ = Jumlah cakram pada awal dan sasaran harus sama, bukan { $start } dan { $goal }.
error-too-many-disks = Dengan empat tiang dan lebih dari { $limit } cakram, awal dan sasaran harus berupa menara utuh. Petunjuk pasti untuk posisi lain butuh terlalu banyak memori.
error-missing-peg = Aturan “{ $rules }” tidak punya tiang { $peg }.

## Moves that are not allowed

refusal-empty = Tiang { $peg } kosong
refusal-same-peg = Cakram itu sudah di { $peg }
refusal-no-such-peg = Teka-teki ini tidak punya tiang { $peg }
refusal-larger = Cakram { $disk } lebih besar dari cakram { $onto }
refusal-rules = Aturan { $rules } melarang langkah dari { $from } ke { $to }
refusal-not-the-tip = Di mode pucuk, kamu hanya memindahkan cakram 1

## Hints

hint-move = Pindahkan cakram { $disk } dari { $from } ke { $to }
reason-goes-home = Jalan cakram { $disk } sudah terbuka, dan tempatnya di { $to }.
reason-so = Cakram { $disk } harus ke { $to }, maka { $smaller }.
reason-for-that = { $aim } Untuk itu, { $smaller }.
reason-gather = { $smaller ->
    [1] cakram 1 pindah dulu ke { $spare }
   *[other] cakram 1–{ $smaller } berkumpul dulu di { $spare }
}
reason-spread = cakram yang lebih kecil menepi dulu: { $places }
reason-makes-way = { $plan } Ini membuka jalan bagi cakram { $next }.
reason-twice = Cakram { $disk } harus ke { $to }. Di sini lebih cepat jika dipindahkan dua kali, lewat { $via }.
reason-not-straight = Cakram { $disk } harus ke { $to }, dan menurut aturan harus lewat { $via }.
reason-stops-over = Cakram { $disk } harus ke { $to }, dan salah satu jalur terpendek membawanya ke { $via } dulu.
disks-on = cakram { $disks } di { $peg }
places-and = { $list }; { $more }
already-solved = Posisi ini sudah selesai.
off-route = Petunjuk pasti dari sini tidak diketahui
off-route-detail = Menara ini hanya punya petunjuk di rute Frame–Stewart, dan langkah { $number } keluar dari rute itu.
back-to-route = Kembali ke rute
ring-route = A → { $second } → { $third } → A
