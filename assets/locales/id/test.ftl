## The test command

cli-test = Jalankan program pada beberapa ukuran, lalu nilai output-nya
cli-test-no-sandbox = Tidak ada shell maupun sandbox: program bisa membaca atau menghapus file-mu. Uji program orang lain di dalam kontainer.
cli-test-command = Program dan argumennya. {"{"}n{"}"} adalah jumlah cakram, yang juga dikirim sebagai satu baris input standar
cli-test-each = Uji tiap file ini, sebagai {"{"}file{"}"} dalam perintah
cli-test-goal = Tiang sasaran menara dari A (bawaan: yang terakhir)
cli-test-sizes = Jumlah cakram, misalnya 5, 1-10, atau 1,3,8-10
cli-test-timeout = Batas waktu tiap eksekusi
cli-test-csv = Cetak tabel dengan satu baris per program
test-bad-goal = Tulis satu huruf tiang. Menara mulai di A, jadi A tidak bisa menjadi sasaran.
test-bad-sizes = “{ $sizes }” bukan daftar ukuran dari 1 sampai 64. Contoh: 5, 1-10, atau 1,3,8-10.
test-too-large = { $disks } cakram butuh lebih dari batas { $limit } langkah.
test-bad-timeout = “{ $seconds }” bukan jumlah detik di atas 0. Contoh: 10 atau 0.5.
test-file-without-each = Perintah memuat {"{"}file{"}"}, jadi tentukan file-nya dengan --each.
test-each-without-file = Dengan --each, perintah harus memuat {"{"}file{"}"}, misalnya: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = “{ $command }” tidak dapat dijalankan: { $cause }. Tidak ada shell, jadi tulis tiap argumen sebagai kata terpisah, dan program di folder ini sebagai ./NAMA.
test-fourth-peg = Program memakai tiang keempat. Jika disengaja, pakai --rules four-pegs.
test-progress = Menguji… { $ended } dari { $count } eksekusi
test-interrupted = Pengujian disela, dan program-programnya telah dihentikan.

## Results

run-line = { $result ->
    [pass] lulus
    [fail] GAGAL
   *[unknown] {"?    "}
}  n = { $disks }  { $outcome }
run-no-moves = Tidak ada langkah
run-miscounted = { $verdict }, tetapi salah hitung
run-unreadable = Tidak dapat dinilai
run-failed = Crash, dengan status keluar { $status }
run-signalled = Crash, dengan sinyal { $signal }
run-timeout = Dihentikan, masih berjalan setelah { $seconds } dtk
run-endless = Dihentikan, setelah mencetak lebih dari { $size }
run-not-started = Tidak dapat dijalankan
test-passes = lulus pada semua ukuran.
test-fails = gagal dengan { $disks } cakram ({ $passed } dari { $count } ukuran lulus).
test-unjudged = tidak dapat dinilai pada { $unread } dari { $count } ukuran.
test-tally = { $count } program: { $passed } lulus, { $failed } gagal, { $unreadable } tidak dapat dinilai.

## Feedback for the student

test-perfect = Programmu benar, dengan langkah paling sedikit, pada semua ukuran yang diuji: { $sizes }.
test-smallest-failing = Ini tentang n = { $disks }, ukuran terkecil yang gagal.
test-smallest-longer = Ini tentang n = { $disks }, ukuran terkecil dengan langkah ekstra.
test-unread-size = Ini tentang n = { $disks }.
test-sizes-passed = Programmu lulus untuk n = { $sizes }.
test-sizes-failed = Programmu gagal untuk n = { $sizes }.
test-how-run = Program dijalankan sebagai “{ $command }”, dengan { $disks } sebagai satu-satunya baris input.
test-several-lists = Programmu mencetak { $count } daftar langkah, dan masing-masing harus menyelesaikan teka-teki. Ini tentang daftar mulai baris { $line }.
test-solved-first = Langkah yang dicetak sebelum itu memang menyelesaikan teka-teki.
test-opening = Awal output-nya:
test-standard-error = Bagian akhir stderr-nya:
test-prints-nothing = Programmu tidak mencetak apa pun ke output standar.
test-prints-nothing-advice = Pastikan fungsimu dipanggil, dan tiap langkah dicetak, bukan dikembalikan dengan return.
test-ignores-input-advice = Ambil jumlah cakram dari argumen atau baris input itu. Jangan tulis angkanya langsung di program.
test-not-started = Programmu tidak dapat dijalankan: { $cause }.
test-not-started-advice = Pastikan file itu bisa langsung dijalankan.
test-timeout = Programmu tidak selesai dalam batas waktu.
test-timeout-advice = Cari loop yang tak pernah berakhir, dan hapus semua jeda. Hanya ada satu baris input, dan tidak ada jendela atau tombol untuk ditunggu.
test-endless = Programmu mencetak jauh lebih banyak daripada yang dibutuhkan solusi terpendek, jadi dihentikan.
test-endless-advice = Cari loop atau rekursi yang tak pernah berakhir. Hanya ada satu baris input.
test-wants-input = Programmu menunggu input lagi, padahal hanya diberi jumlah cakram.
test-wants-input-advice = Baca jumlah cakram sekali saja, dan jangan minta apa pun lagi. Hapus semua menu, juga “tekan Enter” di akhir.
test-overflow = Rekursimu terlalu dalam sehingga terjadi stack overflow.
test-segmentation-fault = Programmu crash karena segmentation fault: pointer atau indeks yang salah, atau rekursi yang tak pernah berhenti.
test-segmentation-fault-advice = Periksa tiap pointer dan indeks, misalnya & pada scanf, dan pastikan kasus dasar tercapai dan melakukan return.
test-overflow-advice = Pastikan tiap panggilan rekursif memakai n yang lebih kecil, dan kasus dasar tercapai serta melakukan return.
test-crashed-with = Programmu berhenti dengan error: “{ $error }”
test-crashed = Programmu tidak berakhir dengan normal.
test-crashed-advice = Jalankan sendiri dengan cara yang sama. Program harus berakhir dengan status keluar 0: dalam C, main sebaiknya berupa fungsi int yang mengembalikan 0.
