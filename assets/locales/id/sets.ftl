## A set

set-pattern = Temukan polanya
set-pattern-about = Cari langkah paling sedikit untuk menara berisi 1 sampai 5 cakram, lalu tebak yang berikutnya.
set-planning = Tes perencanaan
set-planning-about = Lima cakram, dalam teka-teki yang makin panjang. Ini bukan alat ukur tervalidasi.
set-untitled = Paket teka-teki
set-count = { $count } teka-teki
set-term-no-help = tanpa bantuan
set-term-no-undo = tanpa Urungkan
set-term-seconds = { $seconds } detik per percobaan
set-term-moves = maksimal { $moves } langkah
set-row = #{ $number }  { $puzzle }
set-error-not-a-set = Kode paket diawali dengan “set:”.
set-error-too-long = Kode paket maksimal { $limit } karakter.
set-error-too-many = Paket berisi maksimal { $limit } teka-teki.
set-error-title = Judul paket maksimal { $limit } karakter.
set-error-puzzle = Teka-teki { $number } dalam paket ini rusak. { $cause }
set-error-solved = Awal teka-teki { $number } dalam paket sama dengan sasarannya.
set-error-option = Opsi paket “{ $option }” tidak dikenal, berulang, atau rusak.
set-bad = Paket itu tidak dapat dibuka

## Working through it

set-place = Teka-teki { $number } dari { $count }
set-time-left = Sisa waktu
set-leave = Keluar dari paket
set-your-fewest = Terbaikmu sejauh ini: { $moves } langkah.
set-your-fewest-alone = Terbaikmu tanpa bantuan: { $moves } langkah.
set-time-up = Waktu habis
set-moves-up = Jatah langkah habis
set-limit-detail = Coba lagi, atau lanjutkan.
set-no-help = Paket ini dimainkan tanpa bantuan
set-no-undo = Di paket ini, langkah tidak bisa diurungkan
set-fixed = Teka-teki dalam paket tidak bisa diubah
set-attempt-over = Percobaan ini berakhir
page-set-results = Tabelmu
results-helped = { $moves } langkah, dibantu
results-unsolved = Belum selesai
results-name = Nama atau kodemu
results-save = Simpan hasil
results-afresh = Mulai baru
results-afresh-warning = Ini mengosongkan tabel dan nama untuk siswa berikutnya. Hasil yang belum disimpan akan hilang.
results-afresh-sure = Kosongkan tabel

## Find the pattern

pattern-offer = Tebak berikutnya
pattern-question = Paling sedikit berapa langkah untuk { $disks } cakram?
pattern-question-detail = Lihat tabelmu. Setelah kamu menjawab, percobaan berikutnya dianggap dibantu.
pattern-predict = Lihat jawaban
pattern-right = Ya: { $disks } cakram butuh { $moves } langkah. Jawabanmu { $prediction }.
pattern-wrong = Jawabanmu { $prediction }, tetapi { $disks } cakram butuh { $moves } langkah.
pattern-doubling = Tiap tambahan cakram membuat langkahnya dikali dua, ditambah satu: menara yang lebih kecil pindah dua kali, dan cakram baru sekali.
pattern-legend = Menurut legenda, para pendeta memindahkan 64 cakram. Itu butuh { $moves } langkah: dengan satu langkah per detik, lebih dari { $years } tahun.

## Making and sharing a set

page-sets = Paket teka-teki
sets-about = Paket adalah daftar teka-teki untuk satu kelas. Bagikan sebagai tautan, lalu tiap siswa menyimpan file hasilnya.
sets-start = Mulai
sets-go-on = Lanjut
sets-share = Bagikan
sets-make = Buat paket
builder-title = Judul
builder-remove = Hapus teka-teki { $number }
builder-add-tower = Tambah menara
builder-add-muddle = Tambah posisi acak
builder-draw = Buat sendiri
builder-add = Tambah ke paket
builder-help = Izinkan bantuan, tampilkan Minimum
builder-undo = Izinkan Urungkan
builder-seconds = Detik per percobaan, jika dibatasi
builder-moves = Langkah per percobaan, jika dibatasi
builder-empty = Tambahkan minimal satu teka-teki.
builder-bad-limit = Batas harus bilangan bulat mulai dari 1. Kosongkan jika tanpa batas.
builder-impossible = Teka-teki { $number } tidak bisa selesai dengan langkah sesedikit itu.
share-address = Alamat halaman
share-address-detail = Untuk tautan dan kode QR, isi alamat tempat siswamu membuka Hanoi.
share-code-only = Tanpa alamat https://, paket ini berupa sebaris teks untuk ditempel ke Hanoi.
share-too-long = Tautan ini terlalu panjang untuk kode QR.
share-qr = Kode QR untuk { $link }
share-copy-link = Salin tautan
share-copy-code = Salin kode
share-copied = Paket disalin
share-try = Coba

## Marking results

result-name = { $pupil }, teka-teki { $number }
result-not-tried = Tidak dicoba.
result-first-move = langkah pertama setelah { $seconds } dtk
result-refused = { $count } ditolak
result-attempts = { $count } percobaan
result-helped = dibantu
result-helped-elsewhere = dibantu di percobaan lain
tally-several-puzzles = Tiap teka-teki dalam hasil siswa dihitung.
result-caution = Langkahnya sudah dimainkan ulang. Waktu, nama, dan bantuan mengikuti isi file, dan bisa dipalsukan.
