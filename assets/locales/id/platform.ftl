platform-no-opengl = Hanoi butuh OpenGL 2.0 atau yang lebih baru, tetapi tidak menemukannya. Biasanya ini teratasi dengan memperbarui driver grafis.
platform-no-library = Pustaka sistem { $library } tidak dapat dimuat. Instal, lalu coba lagi.
platform-cannot-open = Jendela tidak dapat dibuka: { $cause }
platform-display-lost = Sambungan ke layar terputus.
platform-crashed = Hanoi mengalami kesalahan internal dan harus ditutup.
platform-log = Detailnya ada di { $path }

## In a browser

loader-loading = Memuat Hanoi…
loader-notices = Lisensi
loader-no-webgl = Hanoi butuh WebGL, tetapi browser ini tidak dapat menjalankannya. Aktifkan akselerasi grafis, atau coba browser lain.
loader-too-old = Browser ini sudah usang, atau WebAssembly-nya nonaktif. Pakai Safari 16.4, Chrome atau Edge 103, Firefox 119, atau yang lebih baru.
loader-unreachable = Hanoi tidak dapat diunduh. Periksa koneksi, lalu muat ulang halaman.
loader-from-file = Halaman ini harus dibuka dari server web, bukan dari file.
loader-crashed = Hanoi berhenti. Muat ulang halaman untuk melanjutkan permainanmu.
loader-context-lost = Browser berhenti menampilkan Hanoi. Muat ulang halaman untuk melanjutkan permainanmu.
loader-reload = Muat ulang
loader-copy-refused = Browser tidak mengizinkan Hanoi menyalin ini. Salin sendiri dari kotak.
loader-picture-refused = Browser tidak mengizinkan Hanoi menyalin gambar. Simpan saja gambarnya.
loader-paste-refused = Browser tidak mengizinkan Hanoi membaca papan klip. Tempel tautan, kode teka-teki, atau daftar langkah ke dalam kotak.
loader-use-text = Buka
loader-close = Tutup
load-too-many-at-once = File tidak dibaca. Di browser, buka maksimal 256 file dan 4 MiB sekaligus.
command-copy-link = Salin tautan teka-teki
link-copied = Tautan disalin
link-bad = Tautan ini tidak berisi teka-teki yang bisa dimainkan
menu-all = Menu
holding-detail-touch = Ketuk tiang lain untuk menaruhnya, atau tiang yang sama untuk mengembalikannya.
