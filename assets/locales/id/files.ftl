## Files that cannot be loaded

load-unreadable = Tidak dapat dibaca: { $cause }.
load-too-large = Ukurannya melebihi batas { $mebibytes } MiB.
load-other-format = Ini file Hanoi jenis lain.
load-newer = Ini berasal dari Hanoi yang lebih baru (format versi { $version }). Perbarui Hanoi untuk membukanya.
load-cut-off = Isinya terpotong sebelum akhir.
load-damaged = Isinya rusak: { $damage }
damage-misplaced = ada sesuatu yang tak terduga di baris { $line }, kolom { $column }.
damage-missing = “{ $key }” tidak ada.
damage-not-a-move = langkah { $number } bukan sepasang huruf tiang.
damage-illegal-move = langkah { $number } tidak sah. { $reason }.
damage-wrong-run = solusi otomatis yang dimulai pada langkah { $number } tidak berakhir di tempat yang tercatat.
damage-field = “{ $field }” tidak cocok dengan isi lainnya.

## Opening and saving

choose-open = Buka permainan atau daftar langkah
choose-save = Simpan permainan
path-name = Lokasi
path-detail = Ketik atau tempel lokasi file.
path-exists = File ini sudah ada.
path-changed-title = File ini telah berubah
path-changed = Isinya telah diubah dari tempat lain. Jika ditimpa, perubahan itu hilang. Untuk menyimpan keduanya, ketik nama lain.
path-replace = Timpa
busy-opening = Membaca: { $percent }%
command-open-folder = Periksa Folder
cannot-open = “{ $name }” tidak dapat dibuka
cannot-paste = Teks yang ditempel tidak dapat dipakai
cannot-write = “{ $path }” tidak dapat ditulis
written = Tersimpan
trouble-unusable = File tersimpan tidak dapat dipakai
trouble-set-aside = { $cause } File itu disimpan sebagai { $path }
trouble-left-alone = { $cause } Kamu bisa terus bermain. File ini tidak diubah: { $path }
alert-one-of = { $title } (dan { $more } lainnya)
trouble-cannot-write = Progresmu tidak dapat disimpan untuk nanti
trouble-cannot-write-detail = Gagal menulis { $path }: { $cause }. Kamu bisa terus bermain.

## Export

page-export = Ekspor Langkah
export-what = Langkah
export-played = Yang dimainkan
export-timed = Beserta waktunya
export-timed-detail = Tabel CSV berisi tiap langkah dan percobaan yang ditolak: waktunya, jeda sebelumnya, dan sisa langkah.
export-best = Lanjutan terbaik
export-format = Format
export-format-name = { $format ->
    [arrow] Panah
    [json] JSON
    [csv] CSV
   *[sentence] Kalimat
}
export-sample = Contoh: { $sample }
export-size = { $moves } langkah, sekitar { $size }
export-nothing = Tidak ada langkah untuk diekspor.
export-too-large = { $moves } langkah butuh sekitar { $size }, sedangkan batasnya { $limit }.
export-assists = Mengekspor lanjutan terbaik dihitung sebagai bantuan.
export-one-at-a-time = Ekspor lain masih berjalan
export-cancelled = Ekspor dibatalkan
export-cancelled-detail = Tidak ada file yang ditulis.
busy-exporting = Mengekspor: { $percent }%

## A checked move list

report-title = Diperiksa: { $name }
report-pasted = teks tempelan
report-list = Daftar { $index } dari { $count } ({ $optimal } optimal)
report-previous = Daftar sebelumnya
report-next = Daftar berikutnya
report-override = Baca dengan cara lain
report-start = Tiang awal
report-goal = Tiang sasaran
report-infer = Simpulkan ulang semuanya
report-fewer-disks = Periksa dengan lebih sedikit cakram
report-more-disks = Periksa dengan lebih banyak cakram
report-text = Teks
report-mistakes = Kesalahan
no-list = Tidak ada daftar untuk ditampilkan di papan
no-list-detail = Permainanmu tetap seperti semula.
adopt-game = Jadikan permainanku
back-to-the-list = Kembali ke daftar
source-scroll = Gulir teks
source-line = Baris { $line }: { $words }
source-current = Baris { $line }, langkah saat ini: { $words }
source-faulty = Baris { $line }, yang salah: { $words }
assignment-any = Bebas
assignment-any-disks = Jumlah cakram bebas
assignment-require = Wajib { $disks }
assignment-names = Nama tiang dalam program, secara berurutan (--pegs)
assignment-position = Posisi awal bebas, misalnya ABCA (--position)
assignment-pattern = Pola langkah, misalnya {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Pola { $number }, jika ada lagi
assignment-encoding = Pengodean file, misalnya gbk (--encoding)
report-reading = Cara pembacaan
report-from-start = Periksa dari { $start }
assignment-in-force = File ini dan yang berikutnya diperiksa menurut tugas di bawah.

## A class

page-class = Hasil Kelas
class-file = File
class-verdict = Hasil
class-moves = Langkah
class-diagnosis = Diagnosis
class-sort = Urutkan menurut { $column }
class-scroll = Gulir daftar file
class-list = { $file }, daftar { $index }
class-verdict-name = { $verdict ->
    [optimal] Optimal
    [solved] Langkah ekstra
    [unfinished] Belum selesai
    [illegal] Tidak sah
   *[unreadable] Tak terbaca
}
class-details = Awal, aturan, dan nama tiang
class-save = Simpan tabel
class-next = File berikutnya
class-previous = File sebelumnya
class-place = { $place } dari { $count }
class-all = Semua file

## Progress as a file

progress-save = Simpan progres
progress-restore = Pulihkan progres
progress-restored = Progres dipulihkan
progress-restored-detail = Digabung dengan progresmu; tiap rekor diambil yang lebih baik.
progress-may-be-deleted = Safari menghapus permainan dan rekormu jika halaman ini tidak dibuka selama tujuh hari. Tambahkan halaman ini ke layar utama, atau simpan progresmu sebagai file.
