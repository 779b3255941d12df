tab-why = Alasan
tab-map = Peta
tab-moves = Langkah
tab-review = Ulasan
learn-no-table = Tab ini tidak tersedia untuk empat tiang dengan lebih dari { $disks } cakram. Tab Alasan menunjukkan cara membagi menara.
learn-covered = Ini menampilkan jawabannya. Jika kamu melihatnya lalu lanjut bermain, kamu hanya bisa meraih satu bintang.
learn-reveal = Lihat jawaban
learn-seen = Panel Belajar sudah menampilkan jawaban, jadi kini maksimal satu bintang. Untuk tiga, tutup Belajar dan tekan Mulai ulang.

## Why: the plan

why-plan = Rencana
plan-now = Langkah berikutnya: cakram { $disk } dari { $from } ke { $to }
plan-stages = Rencana lengkap
chain-link = { $disk } harus ke { $to }
chain-link-via = { $disk } harus ke { $to } lewat { $via }
chain-link-chosen = { $disk } pindah ke { $to }
chain-so = { $chain }, maka { $link }
hint-chain = { $reason } Jadi, { $chain }.

## Why: tip rotation

why-tip = Putaran pucuk
tip-detail = Cakram terkecil disebut pucuk. Bayangkan tiang-tiang membentuk lingkaran: tiap dua langkah, pucuk maju satu tiang di lingkaran itu.
turn-left = berlawanan arah jarum jam
turn-right = searah jarum jam
tip-ring = Pucuk ada di { $peg }
tip-turn = Sekarang: giliran pucuk
tip-turn-detail = Pucuk pindah dari { $from } ke { $to }.
forced-turn = Sekarang: pucuk istirahat
forced-turn-detail = Hanya satu langkah yang tidak memindahkan pucuk, jadi langkah itu wajib: cakram { $disk } dari { $from } ke { $to }.
tip-turns = Pucuk bergerak { $direction }: { $route }.
tip-because-alone = Mengapa? Menurut rencana, pucuk itu sendiri pindah dari { $from } ke { $to }, berarti { $side }.
tip-because-odd = Mengapa? Menurut rencana, cakram { $disks } pindah dari { $from } ke { $to }, berarti { $side }. { $disks } itu ganjil, dan cakram ganjil bergerak searah dengan pucuk.
tip-because-even = Mengapa? Menurut rencana, cakram { $disks } pindah dari { $from } ke { $to }, berarti { $side }. { $disks } itu genap, dan cakram genap bergerak berlawanan arah dengan pucuk.
tip-plan = { NUMBER($changes) ->
    [0] Mulai dari sini, arah pucuk tetap
    [1] Pucuk harus berganti arah sekali
    [2] Pucuk harus berganti arah dua kali
   *[other] Pucuk harus berganti arah { $changes } kali
}
tip-plan-detail = Rencana disusun dari cakram terbesar, tetapi yang terkecil dalam rencana pindah lebih dulu. Setelah masing-masing pindah, cakram yang lebih kecil ditumpuk di atasnya.
tip-stretch = Mulai langkah { $first }, { $direction }, untuk { $legs }
tip-leg = cakram { $disk } { $from }→{ $to }
tip-more-changes = Lalu berganti arah { $more } kali lagi.
tip-done = Menara sudah sampai, dan pucuk boleh istirahat.

## Why: Gray code

why-gray = Kode Gray
gray-disk = cakram
gray-now = kini
gray-next = nanti
gray-counts = Hitungan sekarang { $now }, dan berikutnya { $next }.
gray-tip = Kini bit cakram 1 dibalik, seperti yang terjadi tiap dua langkah: pucuk pindah.
gray-forced = Kini cari angka 1 paling kanan, lalu balik bit di sebelah kirinya: cakram { $disk }, itulah langkah wajibnya.
gray-detail = Tiap cakram punya satu bit: 0 atau 1. Kode Gray menghitung (angka dalam kurung) dengan membalik satu bit setiap kali. Cakram yang bitnya dibalik akan pindah.
gray-done = Hitungan selesai, jadi tidak ada lagi bit untuk dibalik.

## Why: recursion

why-recursion = Rekursi
role-from = dari
role-to = ke
role-spare = bantu
recursion-carry = Bawa { $disks } cakram
recursion-gather = Kumpulkan { $disks } cakram
recursion-call = { $title }: dari { $from }, ke { $to }, tiang bantu { $spare }
recursion-more = Lihat { $calls } panggilan lagi
recursion-fewer = Lihat lebih sedikit
recursion-now = Tiap baris adalah satu tugas seperti itu, disebut panggilan, dan menunggu baris di bawahnya. Yang terakhir memindahkan cakram { $disk } dari { $from } ke { $to }.
recursion-carry-detail = Rekursi menyelesaikan tugas dengan mengerjakan versi-versi kecilnya. Untuk membawa menara: bawa cakram-cakram yang lebih kecil ke tiang bantu, pindahkan yang terbesar, lalu bawa cakram tadi kembali ke atasnya.
recursion-gather-detail = Mengumpulkan adalah tugas yang sama untuk cakram yang tersebar, jadi tidak ada satu tiang “dari”.
recursion-done = Semua tugas selesai.

## Why: other puzzles

plan-rule-other = Cari cakram terbesar yang belum ada di tempatnya. { $rules ->
    [adjacent] Cakram itu hanya boleh ke tiang sebelah, jadi antara A dan C harus pindah dua kali. Pada tiap langkahnya, semua cakram yang lebih kecil harus menunggu di tiang ketiga.
    [cyclic] Cakram itu hanya boleh berputar satu arah, jadi untuk mundur satu tiang harus pindah dua kali. Pada tiap langkahnya, semua cakram yang lebih kecil harus menunggu di tiang ketiga.
    [four-pegs] Saat cakram itu pindah, cakram yang lebih kecil boleh dibagi di dua tiang lainnya. Pembagian terbaik dicari dengan menelusuri semua posisi.
   *[classic] Saat cakram itu pindah, semua cakram yang lebih kecil harus menunggu di tiang ketiga. Kadang lebih cepat jika cakram itu dipindahkan dua kali.
}
plan-first = Saat ini: cakram { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] Bawa cakram 1 ke { $peg }
   *[other] Bawa cakram 1–{ $disks } ke { $peg }
}
stage-spread = Taruh { $places }
stage-home = Bawa cakram 1–{ $disks } ke tempatnya
split-title = Pembagian Frame–Stewart
split-detail = Parkir cakram-cakram terkecil memakai keempat tiang, bawa sisanya memakai tiga tiang, lalu bawa kembali yang diparkir. Frame dan Stewart menemukan cara ini pada 1941. Pada 2014, Bousch membuktikan bahwa pembagian terbaik tidak bisa dikalahkan.
split-park = { NUMBER($disks) ->
    [1] Parkir cakram 1 di { $peg }
   *[other] Parkir cakram 1–{ $disks } di { $peg }
}
split-carry = { NUMBER($count) ->
    [1] Bawa cakram { $last } ke { $peg }
   *[other] Bawa cakram { $first }–{ $last } ke { $peg }, dengan tiga tiang
}
split-choice = Total langkah, menurut jumlah cakram yang diparkir:
split-bar = Parkir { $parked }: { $moves } langkah
split-left = Permainan ini menyimpang dari pembagian itu. Rencana berlanjut dari sini.
split-lost = Permainan ini menyimpang dari pembagian itu, dan lanjutan pastinya tidak diketahui.
choices-title = Mengapa langkah ini?
choices-detail = Coba setiap langkah yang sah, lalu hitung sisa langkahnya. Yang terbaik menyisakan paling sedikit.
choices-methods = Putaran pucuk, kode Gray, dan rekursi butuh aturan klasik, dengan sasaran berupa menara.
choices-best = terbaik: sisa { $left }
choices-shortest = terbaik
choices-more = sisa { $more } lebih banyak
choices-leaves = sisa { $left }

## Map

map-name = Peta semua posisi
map-detail = Tiap titik adalah posisi, dan tiap garis adalah langkah. Perbesar untuk melihat tiang-tiang suatu titik, mulai dari cakram terbesar.
map-four-pegs = Peta hanya untuk tiga tiang.
map-find-me = Posisiku
map-whole = Seluruh peta
map-zoom = Zoom peta
map-play = Pindahkan cakram { $disk } dari { $from } ke { $to }
map-corner = Semua di { $peg }
map-you = Kamu
map-trail = Jejak
map-way = Jalur terpendek
map-here = Kamu di sini: sisa { $left }
map-there = Dari sana: sisa { $left }
map-click = Klik untuk memainkan langkah ini.
map-point = Seret untuk menjelajah. Gulir atau cubit untuk zoom. Pilih titik yang dilingkari untuk pindah ke sana.

## Moves

moves-detail = Langkah yang dimainkan, lalu lanjutan terbaik. Pilih satu untuk melompat ke sana.
moves-scroll = Gulir daftar langkah
moves-start = Awal
moves-wasted = terbuang { $cost }
moves-undone = diurungkan
moves-best-finish = lanjutan terbaik
move-described = cakram { $disk } dari { $from } ke { $to }
move-numbered = Langkah { $number }: { $what }

## Review

review-nothing-yet = Belum ada yang diulas
review-nothing-yet-detail = Mainkan beberapa langkah. Yang sia-sia akan tampil di sini, beserta yang lebih baik.
review-summary = { NUMBER($mistakes) ->
    [0] Tidak ada langkah sia-sia
   *[other] { $mistakes } kesalahan menambah { $wasted } langkah
}
review-plot-detail = Garis ini menunjukkan sisa langkah. Tiap kali langkahmu tepat, garis turun satu.
review-scroll = Gulir daftar kesalahan
plot-described = Sisa langkah, dari { $first } di awal sampai { $last } di akhir
plot-to-go = sisa { $moves }
plot-move = langkah { $number }
plot-point = Setelah langkah { $number }: sisa { $left }
mistake-title = Langkah { $number } membuang { $cost } langkah
detour-title = Langkah { $first }–{ $last } membuang { $cost } langkah
cause-wrong-start = { NUMBER($last) ->
    [1] Langkah 1
   *[other] Langkah 1–{ $last }
} adalah awal yang sempurna menuju tiang { $peg }, tetapi bukan itu sasarannya.
cause-wrong-tower = Langkah-langkah ini mengarahkan { NUMBER($disks) ->
    [1] cakram 1
   *[other] cakram 1–{ $disks }
} ke { $peg }, dan itu tidak membantu.
cause-took-back = Langkah itu hanya membatalkan langkah { $earlier }.
stray-missed = Cakram { $disk } tadinya bisa langsung ke { $to }.
stray-blocks = Cakram { $disk } jadi menghalangi cakram { $larger }, yang harus pindah dari { $from } ke { $to }.
stray-in-place = Saat itu cakram { $disk } sudah di tempat yang tepat, yaitu { $peg }.
stray-too-soon = Cakram { $disk } perlu ke { $to }, jadi cakram yang lebih kecil harus menepi dulu.
mistake-played = Dimainkan: cakram { $disk }, { $from } → { $to }
mistake-better = Lebih baik: cakram { $disk }, { $from } → { $to }
mistake-hidden = Jawabannya disembunyikan.
retry-title = Coba ulang langkah { $number }
retry-detail = Cari langkah terbaik di sini. Permainanmu tetap tersimpan.
retry-detail-any-disk = Cari langkah terbaik di sini. Cakram mana pun boleh dipindahkan.
retry-right = Benar!
retry-right-detail = Langkah itu ada di jalur terpendek.
retry-wrong = Bukan langkah terbaik
retry-wrong-detail = Itu membuang { $cost } langkah.
retry-again = Coba lagi
retry-back = Kembali bermain

## Tip-only play

tip-only-start = Arahkan pucuk ke kiri ({ $left }) atau kanan ({ $right })
tip-only-start-tap = Arahkan pucuk ke kiri atau kanan
tip-only-start-detail = Pucuk adalah cakram 1. Tiap kali pucuk pindah, satu-satunya langkah lain berjalan sendiri.
tip-route = Rute pucuk: { $route }
tip-only-under-way = Kanan berarti A → B → C → A. Kiri sebaliknya. Di mana menara akan berakhir?
tip-only-elsewhere = Setelah { $moves } langkah, menara ada di { $peg }, bukan di sasaran.
tip-only-shortest = Arah yang tetap memberi jalur terpendek: menara { $disks } cakram sudah tiba pada langkah { $moves }. Apakah arah yang sama berhasil jika cakram ditambah satu?
tip-only-longer = Menara tiba setelah { $moves } langkah, dengan { $extra } langkah ekstra.
tip-only-changed = Bagaimana jika pucuk tak pernah berganti arah?
tip-only-other-way = Bagaimana jika pucuk berputar ke arah sebaliknya?

## The guided lessons

lesson-title = Bagian { $number } dari { $count }: { $title }
lesson-next = Lanjut
lesson-skip = Lewati
lesson-previous = Bagian sebelumnya
lesson-rules = Cara bermain
lesson-rules-task = Bawa kedua cakram ke tiang C. Seret cakram teratas satu per satu, dan jangan taruh cakram di atas yang lebih kecil.
lesson-rules-done = Cuma itu cara mainnya. Berikutnya: satu aturan untuk menemukan semua langkah.
lesson-asked = Apa yang menghalangi?
ask-largest = Mana cakram terbesar yang belum ada di { $to }? Ketuk cakram itu.
ask-yes = Ya.
ask-must-go = Cakram { $disk } harus ke { $to }.
ask-new-goal = Jadi, sekarang sasaran cakram { $disk } adalah { $to }.
ask-in-the-way = Cakram mana yang menghalangi? Ketuk cakram itu.
ask-largest-in-the-way = Mana cakram terbesar yang menghalangi? Ketuk cakram itu.
ask-wait = Di mana cakram { $disk } bisa menunggu tanpa menghalangi cakram { $larger }? Ketuk tiangnya.
ask-piece = Anggap cakram 1, 2, dan 3 sebagai satu blok. Blok ini menghalangi cakram 4. Di mana blok bisa menunggu? Ketuk tiangnya.
lesson-free = Tidak ada yang menghalangi cakram { $disk }. Seret ke { $to }.
lesson-asked-done = Mulailah dari cakram terbesar yang belum ada di sasaran. Cakram yang menghalanginya harus menunggu di tiang satunya.
lesson-reminded = Tanya lagi
lesson-reminded-task = Cakram { $disk } harus ke { $goal }. Ada cakram yang menghalangi? Pikirkan dulu, baru pindahkan.
lesson-reminded-done = Tiang tempat cakram harus menunggu adalah sasaran barunya. Ulangi pertanyaannya untuk cakram itu, sampai ada yang bebas pindah.
lesson-unprompted = Tanya dalam hati
lesson-unprompted-task = Kali ini sasarannya { $goal }. Ulangi pertanyaan tadi dalam hati, lalu pindahkan cakram.
lesson-unprompted-done = Pertanyaan yang sama berlaku untuk sasaran mana pun.
lesson-piece = Tiga cakram, satu blok
lesson-piece-task = Sekarang sasaran blok adalah { $peg }. Lupakan cakram 4, dan susun blok di { $peg }, cakram demi cakram.
lesson-piece-aside = Blok sudah menepi. Sekarang pindahkan cakram 4.
lesson-piece-on-top = Cakram 4 beres. Sekarang susun blok di atasnya, di { $peg }.
lesson-piece-done = Blok menepi, cakram terbesar pindah, lalu blok naik ke atasnya. Caranya sama untuk semua menara.
lesson-first-move = Langkah pertama saja
lesson-first-move-task = Sasarannya { $goal }. Pikirkan dulu cakram terbesar, lalu mainkan langkah pertama saja.
lesson-first-move-done = Benar! Itu langkah pertama yang terbaik.
lesson-alone = Coba sendiri
lesson-scramble-task = Bawa semua cakram ke { $goal } dalam { $best } langkah.
lesson-scramble-done = Sempurna, tanpa dibantu pula! Aturan ini berlaku untuk semua posisi acak.
lesson-tip = Pucuk
lesson-tip-task = Cakram 1, yang terkecil, disebut pucuk. Pucuk mengitari lingkaran pada gambar: { $route }. Pindahkan pucuk.
lesson-tip-rest = Pucuk baru saja pindah, jadi sekarang istirahat. Ikuti panah.
lesson-tip-done = Pindah, istirahat, pindah, istirahat. Untuk menara utuh, pucuk selalu berputar ke arah yang sama.
lesson-forced = Satu-satunya langkah lain
lesson-forced-tip = Kali ini sasarannya { $goal }, dan pucuk berputar { $route }. Pindahkan pucuk.
lesson-forced-task = Biarkan pucuk diam. Hanya ada satu langkah yang boleh di antara dua tiang lainnya. Carilah.
lesson-forced-done = Saat pucuk istirahat, hanya ada satu langkah. Jadi, kamu cukup memilih arah putaran pucuk.
lesson-direction = Berputar ke mana?
lesson-direction-task = Hitung cakramnya. Ganjil: pucuk ke sasaran dulu. Genap: pucuk ke tiang kosong satunya. Mainkan langkah itu saja.
lesson-direction-done = Benar! Mulai dari sini, pucuk terus berputar ke arah itu.
lesson-tower-task = Bawa menara ke { $goal } dalam { $best } langkah. Hitung dulu cakramnya, lalu pindahkan bergiliran.
lesson-tower-done = Sempurna, tanpa dibantu pula! Cara ini berlaku untuk semua menara utuh. Pada posisi acak, tanyakan apa yang menghalangi.
lesson-nearly = Selesai! Tekan Mulai ulang, lalu coba selesaikan dalam { $best } langkah tanpa bantuan.
lesson-not-by-hand = Sekarang tekan Mulai ulang, lalu mainkan sendiri langkahnya.
lesson-parts-left = { NUMBER($left) ->
    [0] Pelajaran selesai.
   *[other] Masih ada { $left } bagian lagi.
}
lesson-undo = { $cause } Tekan Urungkan dan coba lagi.
lesson-wrong-answer = Bukan yang itu
answer-empty = Tidak ada cakram di { $peg }.
answer-on-the-goal = Cakram { $disk } sudah ada di sasaran.
answer-not-largest = Ada cakram lebih besar dari { $disk } yang juga harus pindah.
answer-out-of-the-way = Cakram { $disk } tidak butuh tiang { $peg }.
answer-nothing-smaller = Hanya cakram yang lebih kecil yang bisa menghalangi cakram { $disk }, dan di { $peg } tidak ada.
answer-smaller-blocker = Cakram { $disk } menghalangi, tetapi ada penghalang yang lebih besar.
answer-on-top = Di { $peg }, cakram itu akan menindih cakram { $disk }.
answer-underneath = Cakram { $disk } akan ke { $peg }, dan tidak boleh menindih cakram yang lebih kecil.
lesson-slip = Ada cara lebih cepat, jadi langkah itu dibatalkan
lesson-slip-follow-arrow = Pindahkan pucuk ke arah sebaliknya, ikuti panah.
lesson-slip-tips-turn = Sekarang giliran pucuk. Pindahkan cakram 1.
lesson-slip-tip-just-moved = Pucuk baru saja pindah. Mainkan satu-satunya langkah yang tidak memindahkannya.
lesson-slip-odd = Ada { $disks } cakram, jumlahnya ganjil. Jadi, pucuk ke sasaran dulu.
lesson-slip-even = Ada { $disks } cakram, jumlahnya genap. Jadi, pucuk lebih dulu ke tiang yang bukan sasaran.
lesson-slip-habits = Bergiliran: pindahkan pucuk, selalu ke arah yang sama, lalu mainkan satu-satunya langkah lain.
lesson-over = Bagian ini sudah selesai
lesson-over-detail = Lanjutkan dengan tombol panah, atau tekan Mulai ulang untuk main lagi.
show-me-how = Ajari aku
learn-the-rule = Pelajari aturan ini
page-rule = Aturannya
rule-largest = Cari cakram terbesar yang belum ada di sasaran.
rule-in-the-way = Cari cakram terbesar yang menghalanginya. Cakram itu harus menunggu di tiang satunya, yang kini jadi sasarannya.
rule-free = Ulangi untuk cakram itu, sampai ada yang bebas. Pindahkan yang bebas, lalu mulai lagi dari awal.
rule-tip-ring = Pucuk adalah cakram 1. Tiap dua langkah, pucuk maju satu tiang mengitari lingkaran.
rule-tip-forced = Di sela-selanya, mainkan satu-satunya langkah yang tidak memindahkan pucuk.
rule-tip-direction = Jika jumlah cakram ganjil, pucuk ke sasaran dulu. Jika genap, ke tiang satunya.
