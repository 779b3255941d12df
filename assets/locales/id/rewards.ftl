## The Play page

page-play = Main
card-back = Kembali
source-journey = Petualangan
source-tower = Menara
source-custom = Teka-teki buatanmu
source-shuffle = Teka-teki acak
source-daily = Teka-teki harian
card-journey = Berikutnya { $level }, di bab { $chapter }.
card-all-levels = Semua level
card-lesson-new = Pelajari satu aturan untuk semua langkah, dalam { $count } bagian singkat.
card-lesson-at = { $done } dari { $count } bagian selesai.
card-second-lesson = Pelajaran kedua
card-tower = Permainan klasik.{ $disks ->
    [0] {""}
   *[other] {" "}Menara tertinggimu: { $disks }.
}
card-other-rules = Aturan lain
card-daily-open = Belum diselesaikan hari ini.
card-daily-solved = Sudah diselesaikan hari ini.
card-daily-helped = Selesai dengan bantuan.
card-earlier-days = Hari sebelumnya
card-random = { $name }, { $least }–{ $most } langkah. { NUMBER($solved) ->
    [0] Belum ada yang selesai.
   *[other] Posisi acak selesai: { $solved }.
}
card-options = Opsi
card-own = Pilih sendiri awal, sasaran, dan aturan.
card-speed-new = Berpacu dengan waktu.
card-speed-best = Rekormu untuk { $name }: { $time }.

## The journey

twist-new-rules = Aturan baru: { $rules }
twist-muddles = Baru: cakram mulai dari posisi acak
twist-picture = Baru: sasarannya bukan menara
level-name = Level { $number } dari { $count }
chapter-towers = Menara
chapter-muddles = Posisi acak
stars-total = Bintangmu: { $stars }
journey-detail = Bintangmu: { $stars }. Langkah paling sedikit dapat tiga bintang, selisih beberapa langkah dapat dua, dan menyelesaikannya sendiri pasti dapat satu.
journey-level = Level { $number }: { $moves } langkah, { $stars } dari 3 bintang
journey-complete = Petualangan tamat!
journey-won = Kamu sudah menyelesaikan semua level, dengan keempat aturan.
journey-ending = Seluruh { $levels } level selesai. Bintangmu: { $stars }.
journey-see = Lihat petualanganmu
stakes-alone = Mandiri
stakes-helped = Dibantu
stakes-spoken = Jika mandiri, kamu bisa meraih tiga bintang. Jika dibantu, maksimal satu.

## The daily puzzle

badge-daily = Harian { $day }
daily-detail = Semua orang mendapat teka-teki yang sama. Selesaikan pada harinya, tanpa bantuan, agar runtunanmu tidak putus. Hari-hari sebelumnya tetap memberi bintang.
daily-today = Hari ini
daily-later = Hari berikutnya
daily-day = { $day }: { $moves } langkah, { $stars } dari 3 bintang
daily-copy = Salin hasil
daily-copied = Hasil disalin
daily-copied-detail = Tidak ada langkah yang dibocorkan.
daily-result = Hanoi harian { $day } { $stars } { NUMBER($extra) ->
    [0] Sempurna!
   *[other] { $extra } langkah ekstra.
}

## The finish

won-perfect = Sempurna!
won-extra = Selesai, dengan { $extra } langkah ekstra
won-with-help = Selesai, dengan bantuan
won-fewest = { $moves } langkah, tak bisa lebih sedikit.
won-more = Bisa selesai dalam { $best } langkah.
won-stars = Meraih { $stars } dari 3 bintang.
won-fewer-moves = Rekor baru, turun dari { $old } langkah!
won-faster = Waktu terbaik baru: { $time }, turun dari { $old }!
streak = { NUMBER($days) ->
    [0] Belum ada runtunan
   *[other] Runtunan: { $days } hari
}
won-one-star = Kamu dapat satu bintang. Tanpa bantuan, bisa dapat tiga.
won-no-stars = Bintang hanya untuk permainan yang kamu mainkan sendiri sampai akhir.
won-paused = Jika jam dijeda atau tersendat, waktunya tidak jadi rekor.
won-elsewhere = Permainan dari file atau versi lama tidak mencetak rekor.
won-try-for = Kejar { $best }
came-home = Cakram { $disk } sudah sampai!
came-home-detail = Cakram ini tak perlu pindah lagi.
replaying = Tayangan ulang
replaying-detail = Permainanmu, sesuai tempomu sendiri.
replaying-record = Permainan yang mencetak waktu terbaikmu.
replaying-list = Langkah dari daftar yang diperiksa.
replay-paused = Tayangan ulang dijeda
replay-ended = Tayangan ulang selesai
replay-resume = Lanjutkan
replay-again = Tonton lagi
off-in-replay = Tidak bisa selama tayangan ulang
off-in-retry = Tidak bisa selama Coba ulang
off-in-trip-detail = Kembali dulu, dengan tombol di sini.
hidden-in-replay = Ini nonaktif sampai kamu keluar dari tayangan ulang.
hidden-in-retry = Ini disembunyikan sampai kamu keluar dari Coba ulang.
review-pace = { $count ->
    [0] Tempo stabil, tanpa jeda panjang.
   *[other] Kamu ragu sebelum:
}
review-pause = Langkah { $number } ({ $seconds } dtk)
review-pause-named = Ragu { $seconds } detik sebelum langkah { $number }

## Speed play and the blindfold

speed-play = Mode cepat
how-to-speed-play = Tiap tombol keyboard di bawah memainkan satu langkah penuh. Waktu dihitung sejak langkah pertama.
speed-leave = Akhiri mode cepat
speed-average = Rata-rata lima ronde
speed-per-second = Langkah per detik
speed-splits = Waktu saat tiap cakram sampai
speed-split = { $disk ->
    [1] Finis
   *[other] Cakram { $disk }
}
speed-to-beat = target
speed-ghost = Bayangan rekorku
speed-recent = { $count ->
    [0] Rondemu akan tercatat di sini.
   *[other] Ronde terbaru
}
speed-no-help = Mode cepat tak punya pintasan Petunjuk dan Solusi
how-to-speed-play-four = Ketik nomor tiang asal dan tujuan untuk melangkah. Waktu dihitung sejak langkah pertama.
blind-learn = Mode tutup mata juga menyembunyikan ini sampai kamu selesai.
run-over = Ronde ini sudah selesai
run-over-detail = Tekan { $key } untuk mulai lagi.
run-guarded = Tombol itu nonaktif selama ronde
run-guarded-detail = Selesaikan atau mulai ulang dulu, atau pakai mouse.
blindfold = Tutup mata
how-to-blindfold = Tutup mata: ingat letak cakramnya. Cakram tampak lagi saat kamu selesai.
peg-hidden = Tiang { $peg }: tersembunyi
blind-refused = Langkah itu tidak diizinkan
blind-holding = Memegang cakram dari { $peg }
blind-moved = Satu cakram pindah dari { $from } ke { $to }
blind-hint = Pindahkan cakram dari { $from } ke { $to }
conditions-wait = Perubahan berlaku mulai permainan berikutnya
conditions-wait-detail = Mulai ulang agar berlaku sekarang.
