platform-no-opengl = Hanoi için OpenGL 2.0 veya üstü gerekiyor ama bulunamadı. Ekran kartı sürücüsünü güncellemek genellikle sorunu çözer.
platform-no-library = { $library } sistem kitaplığı yüklenemedi. Onu kurup yeniden dene.
platform-cannot-open = Pencere açılamadı: { $cause }
platform-display-lost = Ekranla bağlantı kesildi.
platform-crashed = Hanoi kendi içindeki bir hata yüzünden kapanmak zorunda kaldı.
platform-log = Ayrıntılar şurada: { $path }

## In a browser

loader-loading = Hanoi yükleniyor…
loader-notices = Lisanslar
loader-no-webgl = Hanoi için WebGL gerekiyor ama bu tarayıcı onu başlatamadı. Grafik hızlandırmayı aç veya başka bir tarayıcı dene.
loader-too-old = Bu tarayıcı çok eski veya WebAssembly kapalı. Safari 16.4, Chrome veya Edge 103, Firefox 119 ya da daha yenisini kullan.
loader-unreachable = Hanoi indirilemedi. Bağlantını kontrol edip sayfayı yenile.
loader-from-file = Bu sayfa bir dosyadan değil, web sunucusundan açılmalı.
loader-crashed = Hanoi durdu. Oyununa devam etmek için sayfayı yenile.
loader-context-lost = Tarayıcı Hanoi’yi çizmeyi bıraktı. Oyununa devam etmek için sayfayı yenile.
loader-reload = Yenile
loader-copy-refused = Tarayıcı Hanoi’nin bunu kopyalamasına izin vermedi. Kutudan kopyala.
loader-picture-refused = Tarayıcı Hanoi’nin resmi kopyalamasına izin vermedi. Onun yerine resmi kaydet.
loader-paste-refused = Tarayıcı Hanoi’nin panoyu okumasına izin vermedi. Kutuya bir bağlantı, bulmaca kodu veya hamle listesi yapıştır.
loader-use-text = Aç
loader-close = Kapat
load-too-many-at-once = Okunmadı. Tarayıcıda bir seferde en fazla 256 dosya ve 4 MiB aç.
command-copy-link = Bulmaca bağlantısını kopyala
link-copied = Bağlantı kopyalandı
link-bad = Bu bağlantıda oynanabilecek bir bulmaca yok
menu-all = Menü
holding-detail-touch = Bırakmak için başka bir çubuğa, geri koymak için aynısına dokun.
