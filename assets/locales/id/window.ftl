language-name = Indonesia
number-sample = 1.234.567,8
app-title = Hanoi

## Menus and commands

menu-game = Permainan
menu-edit = Edit
menu-view = Tampilan
menu-help = Bantuan
menu-tick = ✓
command-peg = Ambil atau taruh
command-peg-named = Tiang { $peg }
command-replay = Putar ulang
command-mute = Bisukan
command-escape = Kembalikan cakram
command-tip-left = Pucuk ke kiri
command-tip-right = Pucuk ke kanan
command-hint = Petunjuk
command-solve = Solusi
command-pause = Jeda
command-step = Maju
command-forward = Satu langkah ke depan
command-back = Satu langkah ke belakang
command-home = Ke awal
command-end = Ke langkah terakhir
command-undo = Urungkan
command-redo = Ulangi
command-restart = Mulai ulang
command-shuffle = Acak
command-next-puzzle = Berikutnya
command-tip-only = Mode pucuk
command-lesson = Pelajaran terpandu
command-tip-lesson = Pelajaran putaran pucuk
command-leave-lesson = Keluar dari pelajaran
command-retry = Coba ulang
command-learn = Belajar
command-presentation = Mode presentasi
command-zoom-in = Perbesar
command-zoom-out = Perkecil
command-zoom-reset = Ukuran asli
command-open = Buka
command-save = Simpan
command-save-as = Simpan Sebagai
command-export = Ekspor
command-copy-code = Salin kode teka-teki
command-paste = Tempel kode atau daftar langkah
command-dismiss = Tutup
command-quit = Keluar
leave-presentation = Keluar
cancel = Batal
close = Tutup
play = Main
play-named = Mainkan { $name }
key-space = Spasi
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

disks = Cakram
fewer-disks = Kurangi cakram
more-disks = Tambah cakram
goal = Sasaran
goal-peg = Sasaran { $peg }
goal-pictured = Sasarannya { $pegs }
stat-moves = Langkah
stat-to-go = Sisa
stat-best = Minimum
stat-time = Waktu
named = { $title }: { $value }
percent = { $number }%
seconds = { $seconds } dtk
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = Dibantu
badge-rules = Aturan: { $rules }
badge-table = Menghitung petunjuk: { $percent }%
timeline = Linimasa
timeline-show = Tampilkan linimasa
timeline-hide = Sembunyikan linimasa
timeline-at = Langkah { $at } dari { $total }
move-number = Nomor langkah
speed = Kecepatan
speed-rate = { $moves } langkah/dtk

## The message line

aim-tower = Bawa semua cakram ke tiang { $peg }
aim-picture = Susun cakram seperti pada gambar sasaran
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}pangkat { $exponent },
how-to-play = Seret cakram teratas ke tiang lain, tetapi jangan ke atas cakram yang lebih kecil.
holding = Memegang cakram { $disk } dari { $peg }
holding-detail = Taruh di tiang lain, atau tekan Esc untuk mengembalikannya.
moved = Cakram { $disk } pindah dari { $from } ke { $to }
refusal-larger-detail = Cakram hanya boleh ditaruh di atas yang lebih besar atau di tiang kosong.
refusal-empty-detail = Ambil dari tiang yang ada cakramnya.
refusal-not-the-tip-detail = Arahkan pucuk ke kiri atau kanan. Cakram lain pindah sendiri.
stray-tower = Menara ada di { $peg }, tetapi sasarannya { $goal }
stray-tower-detail = Bawa terus ke { $goal } untuk menang.
solving = Menyelesaikan lewat jalur terpendek
solving-by-tip = Menyelesaikan dengan putaran pucuk
solving-detail = Sentuh papan untuk mengambil alih.
waiting-for-table = Menghitung petunjuk pasti…
export-timed-too-tall = Tabel ini butuh petunjuk pasti, dan menara empat tiang sebesar ini tidak memilikinya di luar rutenya.
shuffling = Mengacak…
won-in = Selesai dalam { $moves } langkah
won-best = Paling sedikit: { $best }.
bad-move-number = Langkah itu tidak ada
bad-move-number-detail = Ketik bilangan bulat dari 0 sampai { $last }.
code-copied = Kode teka-teki disalin

## Rules and controls

page-help = Aturan dan kontrol
help-rules = Bawa semua cakram ke sasaran. Pindahkan cakram teratas satu per satu, dan jangan taruh cakram di atas yang lebih kecil.
help-moving = Untuk melangkah, seret cakram, atau klik satu tiang lalu tiang lain, atau ketik nomor tiang asal dan tujuan.
help-moving-touch = Untuk melangkah, seret cakram, atau ketuk satu tiang lalu tiang lain.
help-hint = Petunjuk; sekali lagi untuk memainkannya
help-solve = Jalankan solusi atau jeda
help-version = Hanoi { $version }, berlisensi MIT. Font-nya, yaitu Inter, Noto Sans, dan JetBrains Mono, berlisensi SIL Open Font License.

class-show-table = Lihat tabel

## Settings

page-settings = Pengaturan
settings-theme = Tema
theme-system = Tema sistem
theme-light = Terang
theme-dark = Gelap
settings-language = Bahasa
settings-language-detail = Terjemahan ditulis oleh model AI. Untuk mengirim koreksi, lihat “Languages” di panduan.
language-unreachable = Bahasa itu tidak dapat diunduh
language-unreachable-detail = Periksa koneksi, lalu pilih lagi.
language-system = Bahasa sistem
settings-zoom = Ukuran antarmuka
settings-zoom-detail = Hanya membesar selama masih muat di jendela.
settings-sound = Suara
settings-volume = Volume
sound-on = Suara aktif
sound-off = Suara mati
page-keys = Pintasan
keys-detail = Pilih tindakan, lalu tekan tombol barunya. Esc untuk batal.
keys-everywhere = Pintasan lain
keys-reset = Reset semua pintasan
keys-press = Tekan tombol…
keys-none = Tidak ada
keys-clash = { $key } sudah dipakai untuk “{ $other }”. Tekan lagi untuk memindahkannya ke sini.
keys-reserved = Tombol itu punya fungsi khusus. Coba yang lain.
settings-reduced-motion = Kurangi gerakan

## Choosing a puzzle

rules = Aturan
editor-detail = Seret cakram, atau ketik tiang tiap cakram, mulai dari yang terbesar.
editor-start = Posisi awal
editor-goal = Posisi sasaran
editor-disks = { $disks } cakram (maksimal { $most })
editor-same = Awal dan sasarannya sama.
editor-best = Solusi terpendek butuh { $moves } langkah.
editor-best-later = Solusi terpendek dihitung saat kamu bermain.
shuffle-detail = Teka-teki yang belum pernah kamu selesaikan.
shuffle-goal = Acak sasaran juga
difficulty = Kesulitan, dalam langkah
difficulty-name = { $level ->
    [0] Mudah
    [1] Sedang
    [2] Sulit
   *[3] Ahli
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Rekor
records-detail = Hanya permainan yang dimainkan di sini tanpa bantuan yang mencetak rekor. Waktu hanya dihitung jika jam tak pernah dijeda.
records-none = Belum ada rekor.
records-delete = Hapus
records-delete-named = Hapus rekor untuk { $name }
records-delete-question = Hapus rekor dan bintangnya selamanya?
records-moves = Rekor langkah
records-time = Waktu terbaik
records-no-time = –
records-replay = Putar ulang waktu terbaik untuk { $name }
records-row = { $name }, { $rules }: { $moves } langkah, { $time }
