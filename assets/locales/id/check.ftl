## The check command

cli-check = Periksa daftar langkah dan permainan tersimpan
cli-check-files = File atau folder yang diperiksa; - berarti input standar
cli-check-pegs = Nama yang dipakai program untuk A, B, C, dan D, secara berurutan
cli-check-pattern = Pola penulisan langkah, dengan {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"}, dan {"{"}{"}"} untuk teks apa saja; boleh diulang
cli-check-encoding = Pengodean file, misalnya gbk (bawaan: UTF-8, atau menurut byte-order mark)
cli-reading-heading = Pembacaan
cli-check-explain = Tampilkan cara tiap file dibaca
cli-check-explained = Cara pembacaan:
cli-check-csv = Cetak tabel dengan satu baris per daftar
cli-check-progress = Memeriksa… { $percent }%
cli-check-inferred = Hal yang tidak diatur dengan opsi disimpulkan dari tiap daftar.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, daftar { $index } (mulai baris { $line })

## Files that cannot be checked

check-not-text = Ini bukan file teks. Simpan langkahnya sebagai teks biasa, CSV, atau JSON.
check-no-moves = Tidak ada langkah yang ditemukan. Contoh langkah: “A -> C” atau “Move disk 1 from A to C”. Tentukan pola lain dengan --pattern.
check-no-match = Tidak ada baris yang cocok dengan pola dari --pattern.
check-source-code = Ini kode sumber program, mulai baris { $line }. Jalankan programnya, lalu periksa output-nya.
check-out-of-memory = Memori tidak cukup untuk memeriksanya.
check-too-many-moves = Isinya melebihi batas { $limit } langkah.
check-too-many-lists = Isinya melebihi batas { $limit } daftar.
check-too-deep = Di baris { $line }, kurung bersarang melebihi batas { $limit } tingkat.
check-cancelled = Pemeriksaan dibatalkan.
check-lost-letters = Baris { $line } memakai pengodean lain dan huruf-hurufnya hilang. Tentukan pengodeannya, misalnya --encoding gbk.
check-crashed = { $crash } Tidak ada langkah yang ditemukan.
check-crash-line = Tidak ada langkah yang ditemukan, dan baris { $line } melaporkan crash.
check-planner = Baris { $line } adalah output planner, yang memindahkan cakram ke atas cakram lain. Hanya langkah antartiang yang dibaca.
check-one-peg = Teks mulai baris { $line } menyebut langkah, tetapi tiangnya tidak dapat dikenali. Langkah harus memuat kedua tiang, atau cakram dan tujuannya. Jika sudah ada, tentukan polanya dengan --pattern.
check-bad-encoding = “{ $label }” bukan nama pengodean. Contoh: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = Pola harus memuat {"{"}to{"}"}, serta {"{"}from{"}"} atau {"{"}disk{"}"}, misalnya “Pindahkan {"{"}disk{"}"} dari {"{"}from{"}"} ke {"{"}to{"}"}”.
pattern-repeated = { $slot } hanya boleh muncul sekali. Pakai {"{"}{"}"} untuk yang lain.
pattern-unknown-slot = { $slot } bukan salah satu dari {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"}, dan {"{"}{"}"}.
pattern-too-long = Panjang pola maksimal { $limit } karakter.
check-unknown-start = Gambar di baris { $line } bukan posisi awal teka-teki. Tentukan posisi awal dengan --position.
check-bad-peg-names = Tulis { $count } nama berbeda, dipisahkan koma, misalnya elang,kucing,rusa.
check-doubt = Tidak dapat dinilai. { $doubt } { $remedy }
remedy-pegs = Tentukan namanya dengan --pegs, dalam urutan A, B, C, dan D jika ada.
remedy-disks = Tentukan jumlah yang dimaksud dengan --disks.
remedy-goal = Tentukan sasaran yang dimaksud dengan --goal.
remedy-start = Tentukan posisi awal yang dimaksud dengan --position.
remedy-position = Pakai --position { $start } untuk posisi awal itu, atau --disks untuk menara.
remedy-rules = Pakai --rules four-pegs atau --rules classic.
remedy-cut-short = Pakai --disks agar terlihat apakah ada langkah yang hilang.
remedy-ignore = Langkah-langkahnya sendiri sudah merupakan solusi utuh. Untuk menilai langkahnya saja, tentukan polanya dengan --pattern.
remedy-encoding = File ini memakai pengodean lain, jadi tentukan itu dulu, misalnya --encoding gbk. Jika tidak: { $remedy }
remedy-source-code = Jalankan programnya, lalu periksa output-nya. Jika file ini juga memuat output itu, tentukan pola langkahnya dengan --pattern.
remedy-damaged = Output mungkin terpotong. Jika baris itu langkah yang utuh, pakai satu --pattern untuk tiap pola.
remedy-pattern = Tentukan pola langkah dengan --pattern.
remedy-patterns = Pakai satu --pattern untuk tiap pola langkah.
remedy-which-pattern = Tentukan pola yang dimaksud dengan --pattern.
remedy-anchored-pattern = Tentukan pola langkah dengan --pattern. Jika pola diawali ^, langkah harus ada di awal baris.
rival-wording = Mulai baris { $line }, ada dua cara membacanya. Sebagai “{ $chosen }” hasilnya { $verdict }, tetapi sebagai “{ $other }” hasilnya { $rival }.
rival-title = Baris { $line } bisa berupa langkah atau judul: “{ $other }”. Dengan baris itu daftar ini { $verdict }, dan tanpanya { $rival }.
rival-disks = Dengan jumlah cakram yang disebut di baris { $line }, daftar ini { $verdict }, tetapi dengan { $other } cakram hasilnya { $rival }.
rival-start = Daftar di baris { $line } tidak menyebut posisi awal cakramnya. Dari menara hasilnya { $verdict }, tetapi dari { $other } hasilnya { $rival }.
rival-goal = Dengan sasaran berupa menara, daftar ini { $verdict }, tetapi dengan { $other }, sesuai gambar di baris { $line }, hasilnya { $rival }.
rival-four-pegs = Baris { $line } memakai tiang keempat. Dengan tiga tiang daftar ini { $verdict }, tetapi dengan empat tiang hasilnya { $rival }.

## Verdicts and faults

verdict-optimal = Optimal: selesai dalam { $moves } langkah
verdict-solved = Selesai dalam { $moves } langkah, dengan { $extra } langkah ekstra
verdict-unfinished = Belum selesai setelah { $moves } langkah
verdict-to-go = { $verdict }, kurang { $remaining } lagi
verdict-illegal = Tidak sah pada langkah { $number }
verdict-word = { $verdict ->
    [optimal] optimal
    [solved] selesai dengan langkah ekstra
    [unfinished] belum selesai
   *[illegal] tidak sah
}

check-move = Langkah { $number }
check-move-on-line = Langkah { $number }, di baris { $line },
check-illegal = { $place } tidak sah. { $reason }.
check-wasted = { $place } adalah langkah sia-sia pertama: cakram { $disk } dari { $from } ke { $to } menambah { $cost } langkah ekstra.
check-better = { $waste } Yang terbaik adalah cakram { $disk } dari { $from } ke { $to }.
check-past-goal = { $waste } Saat itu teka-teki sudah selesai.
check-needs-optimal = Tugas ini meminta langkah paling sedikit, jadi langkah ekstra berarti gagal.
fault-wrong-disk = Yang disebut cakram { $named }, padahal cakram teratas di { $peg } adalah cakram { $top }
fault-no-such-disk = Cakram yang disebut tidak ada di teka-teki ini; cakram teratas di { $peg } adalah cakram { $top }
fault-unknown-peg = Tiang yang disebut tidak ada di teka-teki ini

## What was assumed

assumed-disks-declared = Dianggap ada { $disks } cakram, sesuai baris { $line }.
assumed-disks-named = Dianggap ada { $disks } cakram, menurut cakram terbesar yang disebut dalam daftar.
assumed-disks-taken = Dianggap ada { $disks } cakram, sebanyak yang diambil dari tiang awal.
assumed-start = Menara dianggap mulai di { $peg }.
assumed-start-pictured = Posisi awal dianggap seperti gambar di baris { $line }.
assumed-disks-of-bug = Dianggap ada { $disks } cakram, karena dengan jumlah ini kekeliruan itu mencetak persis daftar ini.
assumed-disks-by-width = Nomor cakram dibaca sebagai lebarnya. Laporan ini menomorinya mulai dari 1.
assumed-goal = Sasaran dianggap { $peg }, karena dengan itu langkah yang terbuang paling sedikit.
assumed-goal-by-largest = Sasaran dianggap { $peg }: tujuan cakram terbesar atau, jika tidak ada, tiang terakhir.
assumed-roles = Nama tiang menunjukkan awal dan sasarannya.
assumed-peg-names = Nama tiang dibaca begini: { $names }.
assumed-peg-name = “{ $name }” adalah { $peg }
assumed-disks-from-zero = Nomor cakram dibaca mulai dari 0. Laporan ini menomorinya mulai dari 1.
assumed-disks-from-largest = Nomor cakram dibaca mulai dari yang terbesar. Laporan ini menomorinya dari yang terkecil.
assumed-pictures = Langkah dibaca dari gambar tumpukan.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] Baris { $lines } dilewati karena tidak memuat langkah.
   *[other] { $count } baris dilewati karena tidak memuat langkah: { $lines }
}
warning-unread = Baris { $line } memuat teks mirip langkah yang tidak dibaca sebagai langkah: “{ $quote }”
warning-missing-move = Baris { $line } tidak dibaca sebagai langkah: “{ $quote }”. Jika baris seperti itu adalah langkah, daftar ini mungkin sempurna.
warning-unfamiliar = Hanya bentuknya yang menunjukkan bahwa baris { $line } adalah langkah: “{ $quote }”
warning-source-code = Ada kode sumber program, seperti di baris { $line }: “{ $quote }”
warning-null = Baris { $line } hanya berisi “{ $quote }”. Biasanya ini akibat mencetak hasil fungsi yang tidak mengembalikan nilai.
warning-legal-from = Semua langkah akan sah dari posisi awal { $start }. Jika itu yang dimaksud, tentukan dengan --position.
warning-other-puzzle = Permainan tersimpan ini berasal dari teka-teki lain ({ $puzzle }), jadi tidak ada langkahnya yang dihitung.
warning-move-or-title = Baris { $line } bisa berupa langkah atau judul: “{ $quote }”
warning-crash = Baris { $line } melaporkan crash atau error: “{ $quote }”
warning-own-names = Nama tiang tidak menunjukkan mana A, B, atau C, seperti di baris { $line }: “{ $quote }”
warning-total = Baris { $line } menyebut total { $stated }, tetapi daftar ini berisi { $listed } langkah.
warning-size = Baris { $line } menyebut ada { $stated } cakram, tetapi daftar ini diperiksa dengan { $disks } cakram.
warning-step = Nomor urut di baris { $line } tidak melanjutkan nomor sebelumnya.
warning-equal-goal = Daftar ini sama cocoknya dengan sasaran { $peg }.
warning-other-goal = Baris { $line } menyebut menara pindah ke { $stated }, tetapi daftar ini diperiksa dengan sasaran lain.
warning-other-start = Baris { $line } menyebut menara mulai di { $stated }, tetapi daftar ini diperiksa dengan posisi awal lain.
warning-fourth-peg = Daftar ini memakai tiang keempat. Jika disengaja, periksa dengan aturan four-pegs.

## Diagnoses

slip-title = { $slip ->
    [first-call] Panggilan rekursif pertama
    [second-call] Panggilan rekursif kedua
    [third-call] Panggilan rekursif ketiga
    [classic-solution] Solusi klasik
    [split] Jumlah cakram yang diparkir
    [parked-peg] Tiang parkir dijadikan tiang bantu
    [ignores-input] Mengabaikan input
    [printed-pegs] Tiang yang dicetak
    [base-case] Kasus dasar
    [missing-call] Panggilan hilang
    [order] Urutan baris
    [wrong-peg] Salah tiang
    [wrong-size] Jumlah cakram salah
    [counter] Penghitung langkah
   *[disk-numbers] Nomor cakram
}
slip-either = Lebih dari satu kekeliruan mencetak persis langkah-langkah ini, jadi periksa semuanya.
slip-call = Panggilan rekursifmu yang { $call ->
    [first-call] pertama
    [second-call] kedua
   *[third-call] ketiga
} membawa cakram-cakram yang lebih kecil dari { $from } ke { $to }. Seharusnya dari { $source } ke { $target }.
slip-missing = Panggilan rekursifmu yang { $call ->
    [first-call] pertama
    [second-call] kedua
   *[third-call] ketiga
} tidak ada. Panggilan itu seharusnya membawa cakram-cakram yang lebih kecil dari { $source } ke { $target }.
slip-four-peg-call = Panggilanmu yang { $call ->
    [first-call] pertama
    [second-call] kedua
   *[third-call] ketiga
} membawa cakramnya dari { $from } ke { $to }. Seharusnya dari { $source } ke { $target }.
slip-printed = { $place ->
    [base] Kasus dasarmu
    [rest] Baris di antara panggilan rekursifmu
   *[all] Programmu
} { $fault ->
    [backwards] mencetak langkahnya terbalik
   *[spare] mencetak tiang bantu
}: seharusnya tiang asal, lalu tiang tujuan.
slip-silent-base = Kasus dasarmu melakukan return pada satu cakram tanpa mencetak langkahnya, jadi cakram terkecil tidak pernah pindah.
slip-base-twice = Kasus dasarmu mencetak langkahnya tetapi tidak melakukan return, jadi tiap langkah cakram terkecil dicetak dua kali.
slip-too-deep = Rekursimu satu tingkat terlalu dalam: langkah tetap dicetak saat cakram sudah habis.
slip-no-return = Kasus dasarmu mencetak langkahnya tetapi tidak melakukan return, jadi rekursi berlanjut sampai terjadi stack overflow.
slip-prints-before = Langkahmu dicetak sebelum kedua panggilan rekursif: seharusnya di antara keduanya.
slip-prints-after = Langkahmu dicetak setelah kedua panggilan rekursif: seharusnya di antara keduanya.
slip-wrong-peg = Solusimu sempurna, tetapi dari { $from } ke { $to }, bukan dari { $source } ke { $target }. Periksa urutan tiang saat fungsi pertama kali dipanggil.
slip-wrong-size = Solusimu sempurna, tetapi cakramnya { $difference } { $way ->
    [fewer] lebih sedikit
   *[more] lebih banyak
} daripada yang diminta. Periksa angka yang kamu berikan ke fungsi, dan di mana rekursi berhenti.
slip-disk-numbers = Tiangmu benar, tetapi nomor cakramnya salah: tiap langkah seharusnya mencetak n.
slip-classic-solution = Programmu mencetak solusi klasik, tetapi dalam aturan Bersebelahan cakram tidak boleh pindah langsung antara A dan C.
slip-no-offset = Tiangmu benar, tetapi pada tahap tiga tiang, cakram dinomori mulai dari 1. Sebanyak k cakram terkecil sedang diparkir, jadi nomor itu harus ditambah k.
slip-split = Jumlah cakram yang kamu parkir salah. Dari menara { $disks } cakram, kamu memarkir k = { $parked }, yang butuh setidaknya { $moves } langkah. Yang terbaik k = { $best }, yang butuh { $fewest } langkah.
slip-or = { $one } atau { $other }
slip-fourth-peg-unused = Langkahmu hanya memakai tiga dari empat tiang, sehingga lebih panjang.
slip-parks-on-three-pegs = Langkahmu membawa menara yang diparkir hanya dengan tiga tiang. Untuk memarkir dan membawanya kembali, keempat tiang boleh dipakai.
slip-parked-peg = Panggilanmu untuk tiga tiang memakai tiang parkir sebagai tiang bantu, padahal cakram-cakram yang lebih kecil menunggu di sana. Seharusnya pakai tiang bantu satunya.
slip-counter = Langkahmu benar, tetapi jumlah yang kamu cetak salah. Pakai satu penghitung untuk semua panggilan, dan tambahkan 1 pada tiap langkah, termasuk di kasus dasar.
slip-ignores-input = Programmu mengabaikan input: langkah yang dicetak selalu sama, berapa pun jumlah cakramnya.
slip-role-source = tiang asal
slip-role-target = tiang tujuan
slip-role-spare = tiang bantu
slip-role-middle = tiang tengah
slip-role-parking = tiang parkir
slip-role-free = tiang bantu satunya
slip-calls = Jika fungsimu hanoi(n, source, target, spare), { $call ->
    [first-call] panggilan pertama
    [second-call] panggilan kedua
   *[only] panggilannya
} adalah “{ $one }”. Jika hanoi(n, source, spare, target), panggilannya adalah “{ $other }”.
slip-right-line = Baris itu seharusnya seperti “{ $right }”.
slip-steps-classic = Panggilan untuk n cakram punya tiga tahap: n − 1 cakram dari tiang asal ke tiang bantu, cakram n ke tiang tujuan, lalu n − 1 cakram tadi dari tiang bantu ke tiang tujuan.
slip-steps-adjacent = Panggilan untuk n cakram punya lima tahap: n − 1 cakram dari tiang asal ke tiang tujuan, cakram n ke tiang tengah, n − 1 cakram tadi kembali ke tiang asal, cakram n ke tiang tujuan, lalu n − 1 cakram tadi ke tiang tujuan lagi.
slip-steps-four-pegs = Panggilan untuk n cakram punya tiga tahap. Parkir k cakram terkecil di salah satu tiang bantu, yaitu tiang parkir, dengan keempat tiang. Bawa sisanya ke tiang tujuan dengan metode tiga tiang, lewat tiang bantu satunya. Lalu bawa k cakram tadi dari tiang parkir ke tiang tujuan, dengan keempat tiang.
slip-first-difference = Output mulai salah di baris { $line }, yang seharusnya memindahkan cakram { $disk } dari { $from } ke { $to }.

## A class

tally = { $files } file: { $optimal } optimal, { $solved } selesai dengan langkah ekstra, { $unfinished } belum selesai, { $illegal } tidak sah, { $unreadable } tak terbaca.
tally-counters = { $tally } Ada { $lists } daftar yang selesai tetapi gagal karena salah menghitung langkahnya.
tally-several = { $tally } Jika satu file berisi beberapa daftar, masing-masing dihitung.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = Penilaian memakai teka-teki yang berbeda-beda: { $puzzles }. Untuk menyamakannya, tentukan jumlah cakram dan sasaran.
tally-flags = Opsi untuk itu adalah --disks dan --goal.

## How a file was read

explain-table = Ini tabel. Nama kolomnya diambil dari judul di baris { $line }.
explain-json = Ini JSON, yang dibaca entri demi entri.
explain-pictures = Tiap langkah adalah perubahan dari satu gambar tumpukan ke gambar berikutnya.
explain-template = “{ $pattern }” menghasilkan { $moves } langkah, mulai baris { $line }.
explain-pattern = Pola “{ $pattern }” menghasilkan { $moves } langkah.
explain-role = { $role ->
    [step] nomor urut
    [disk] cakram
    [from] tiang asal
   *[to] tiang tujuan
}
explain-slot-label = { $slot }, dengan nilai pertama “{ $example }”, adalah { $role }: ada kata atau panah yang menunjukkannya.
explain-slot-order = { $slot }, dengan nilai pertama “{ $example }”, dianggap { $role }, karena tiang asal biasanya ditulis lebih dulu.
explain-slot-behaviour = { $slot }, dengan nilai pertama “{ $example }”, dianggap { $role } berdasarkan letak dan nilainya.
explain-slot-other = { $slot }, dengan nilai pertama “{ $example }”, diabaikan.
explain-loose = { $moves } langkah ditulis dengan kata-kata tersendiri.
explain-own-names = Nama-nama ini tidak punya urutan, jadi langkah pertama dianggap berasal dari A.
explain-skipped = { NUMBER($count) ->
    [1] Dilewati di baris { $lines }: { $reason }.
   *[other] Dilewati di { $count } baris ({ $lines }): { $reason }.
}
explain-nothing-skipped = Tidak ada yang dilewati.
skip-damaged = langkah yang terpotong atau rusak
skip-similar = teks yang sangat mirip langkah
skip-move-or-title = prompt atau judul, yang mungkin memuat langkah
skip-lookalike = teks yang menyebut tiang atau kata untuk langkah, tanpa langkah yang utuh
skip-crash = crash atau error
skip-null = nilai yang kosong
skip-commentary = teks penyerta yang tidak menambah langkah
skip-statement = ukuran, total, atau sasaran
skip-picture = gambar tumpukan
skip-code = kode sumber, atau jejak crash
skip-text = teks lain
explain-runner-up = Kandidat kedua adalah “{ $pattern }”, yang tertinggal jauh.
explain-runner-up-tried = Kandidat kedua adalah “{ $pattern }”, yang hasilnya { $verdict }.
explain-no-runner-up = Tidak ada kandidat kedua.

## Feedback for the student

report-copy = Salin laporan
report-copied = Laporan disalin
reports-save = Simpan semua laporan
feedback-title = Umpan balik untuk { $name }
feedback-evidence = Yang terjadi
feedback-advice = Yang bisa dicoba
feedback-optimal = Solusimu benar, dan tidak ada yang lebih pendek ({ $puzzle }).
feedback-solved = Kamu menyelesaikan teka-teki ini, tetapi dalam { $moves } langkah, padahal { $best } sudah cukup.
feedback-unfinished = Langkahmu sah, tetapi berakhir dengan teka-teki belum selesai.
feedback-stray-tower = Langkahmu sah, tetapi membawa menara ke { $peg }, padahal sasarannya { $goal }.
feedback-illegal = Langkahmu yang ke-{ $number } melanggar aturan. { $reason }.
feedback-past-goal = Teka-teki sudah selesai setelah langkahmu yang ke-{ $number }, tetapi masih ada langkah lagi.
feedback-no-moves = Tidak ada langkah, jadi teka-teki belum selesai.
feedback-which-list = File-mu berisi { $count } daftar langkah, dan { $passing } di antaranya lulus. Yang dibahas di sini adalah daftar mulai baris { $line }.
feedback-verdict = Teka-teki: { $puzzle }. { $verdict }.
feedback-before = Tepat sebelum langkah tidak sah itu, dari bawah ke atas:
feedback-at-end = Di akhir, dari bawah ke atas:
feedback-trace = Telusuri langkahmu dengan koin berbeda ukuran, dan cari langkah pertama yang salah.
feedback-trace-on = Cari tahu langkah yang seharusnya menyusul, dan mengapa langkah itu tidak ada.
feedback-trace-to-line = Telusuri langkahmu dengan koin berbeda ukuran sampai baris { $line }, dan cari dari mana baris itu berasal.
feedback-solution = Salah satu solusi terpendek: { $moves }.
feedback-unjudged = Output-mu tidak dapat dinilai, jadi tidak dianggap benar ataupun salah.
feedback-unread = Tidak ada daftar langkah yang terbaca di dalamnya.
feedback-print-plainly = Cetak langkahnya saja ke output standar, satu per baris, seperti “Move disk 1 from A to C”.
feedback-name-pegs = Namai tiangnya A, B, dan C, serta D jika ada tiang keempat. Menara mulai di A.
feedback-print-one = Cetak satu solusi saja, untuk jumlah cakram yang diminta.
feedback-mend-crash = Jalankan programmu dengan cara yang sama, dan perbaiki dulu error itu.
