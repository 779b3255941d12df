tab-code = Kode
learn-widen = Lebarkan panel
learn-narrow = Sempitkan panel
topic-tree = Pohon
topic-counting = Jumlah
topic-tip = Loop pucuk
topic-gray = Loop Gray

## Stepping through a program

code-into = Masuk
code-over = Lompati
code-out = Tuntaskan
code-back = Mundur
code-running = Dijalankan berikutnya: { $code }
code-calls-above = { $calls } panggilan di atas
code-calls-folded = … { $calls } panggilan lagi
code-style = Gaya
code-language = Bahasa
code-order = Urutan parameter
code-base = Kasus dasar
code-step-slip = Telusuri kekeliruan
code-slip-list = Program dengan kekeliruan ini mencetak langkah berikut:
code-faulty = Kekeliruan: { $code }
code-missing = satu baris hilang di sini
code-past-slip = Program yang keliru ini salah pada langkah { $number }, dan berhenti di situ.
code-no-goal = Program ini butuh aturan klasik, dengan sasaran berupa menara.
code-not-a-tower = Loop ini butuh aturan klasik, dengan awal dan sasaran berupa menara.
code-start-tower = Mulai menara utuh
code-left = Langkah { $number } permainan ini berbeda dari langkah program.
code-go-back = Mundur ke sebelum itu
copy = Salin
listing-copied = Program disalin
next-set-up = Berikutnya: taruh semua cakram di tiang pertama.
next-call = Berikutnya: panggil { $call }.
next-nothing = n = 0, jadi tidak ada yang dipindahkan.
next-one-move = n = 1, jadi cukup satu langkah.
next-base-case = n = { $disks }, yaitu kasus dasar.
next-split = n = { $disks }, jadi tugasnya harus dipecah.
next-look = Berikutnya: lihat letak cakram { $disk }.
next-in-place = Cakram { $disk } sudah di { $peg }.
next-out-of-place = Cakram { $disk } belum di { $peg }.
next-spare = Berikutnya: tiang ketiga jadi tiang bantu.
next-smaller = Cakram yang lebih kecil harus kembali ke atasnya.
next-no-smaller = Tak ada cakram lebih kecil untuk dibawa kembali.
next-wrong = Di sinilah salahnya.
next-return = Berikutnya: kembali ke { $call }.
next-last-return = Berikutnya: panggilan pertama berakhir.
next-move = Berikutnya: pindahkan cakram { $disk } dari { $from } ke { $to }.
next-find = Berikutnya: cari cakram terkecil di tiang lain.
next-test = Berikutnya: berhenti jika cakram itu tidak ada.
next-count = Berikutnya: lanjut menghitung, sudah k langkah.
next-flip = Berikutnya: cari bit yang dibalik.
next-disk = Berikutnya: letak bit itu menentukan cakramnya.
next-end = Program berakhir setelah { $moves } langkah.
role-label-source = asal
role-label-spare = bantu
role-label-target = tujuan
role-of-peg = { $peg } adalah tiang { $role }
call-carry = { NUMBER($disks) ->
    [1] Tugasnya: pindahkan cakram 1 dari { $from } ke { $to }.
   *[other] Tugasnya: pindahkan cakram 1–{ $disks } dari { $from } ke { $to }.
}
call-gather = { NUMBER($disks) ->
    [1] Tugasnya: pastikan cakram 1 ada di { $to }.
   *[other] Tugasnya: kumpulkan cakram 1–{ $disks } di { $to }.
}
call-nothing = Tugasnya: tidak ada, karena tanpa cakram.
call-carried = Cakram 1–{ $disks } pindah dari { $from } ke { $to }
call-gathered = Cakram 1–{ $disks } terkumpul di { $to }
call-took = { $call } melakukannya dalam { $moves } langkah.
call-wrong = Baris ini memindahkan cakram { $disk } dari { $from } ke { $to }
call-right = Program yang benar kini memindahkan cakram { $disk } dari { $from } ke { $to }.
tree-finished = selesai
tree-running = berjalan
tree-waiting = menunggu
tree-future = nanti

## Why 2ⁿ − 1

count-reveal = Buka baris
count-question = Berapa langkah untuk { $disks } cakram?
count-hide = Tutup baris
count-all = Sampai 64
count-none = Tutup semua
count-moves = Langkah
count-row = Cakram: { $disks }. Langkah: { $moves }
count-formula = Selalu 2 pangkat sekian, dikurangi satu.
    Untuk n = { $disks }: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = Kali dua, tambah satu
count-aside = sisanya menepi
count-largest = yang terbesar
count-on-top = sisanya di atas
count-frequencies = Berapa kali tiap cakram pindah
count-times = Cakram { $disk }: { $times } langkah

## Pictures

page-picture = Gambar untuk Slide
picture-what = Isi gambar
picture-board = Papan
picture-detail = Seperti saat ini, { $size } piksel, dengan tema yang aktif.
picture-no-tree = Pohon panggilan butuh aturan klasik, sasaran berupa menara, dan belum ada langkah sia-sia.
picture-copied = Gambar disalin
