language-name = Türkçe
number-sample = 1.234.567,8
app-title = Hanoi

## Menus and commands

menu-game = Oyun
menu-edit = Düzen
menu-view = Görünüm
menu-help = Yardım
menu-tick = ✓
command-peg = Al veya bırak
command-peg-named = { $peg } çubuğu
command-replay = Tekrar izle
command-mute = Sesi kapat
command-escape = Diski geri koy
command-tip-left = Minik sola
command-tip-right = Minik sağa
command-hint = İpucu
command-solve = Çöz
command-pause = Duraklat
command-step = Adım
command-forward = Bir hamle ileri
command-back = Bir hamle geri
command-home = Başa git
command-end = Son hamleye git
command-undo = Geri al
command-redo = Yinele
command-restart = Baştan başla
command-shuffle = Karıştır
command-next-puzzle = Sonraki bulmaca
command-tip-only = Yalnızca minik
command-lesson = Rehberli ders
command-tip-lesson = Miniğin turu dersi
command-leave-lesson = Dersten çık
command-retry = Yeniden dene
command-learn = Öğren
command-presentation = Sunum modu
command-zoom-in = Yakınlaştır
command-zoom-out = Uzaklaştır
command-zoom-reset = Gerçek boyut
command-open = Aç
command-save = Kaydet
command-save-as = Farklı kaydet
command-export = Dışa aktar
command-copy-code = Bulmaca kodunu kopyala
command-paste = Kod veya hamle listesi yapıştır
command-dismiss = Kapat
command-quit = Çıkış
leave-presentation = Çık
cancel = İptal
close = Kapat
play = Oyna
play-named = Oyna: { $name }
key-space = Boşluk
key-ctrl = Ctrl
key-shift = Shift
key-escape = Esc
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown

## Around the board

disks = Disk
fewer-disks = Daha az disk
more-disks = Daha çok disk
goal = Hedef
goal-peg = Hedef { $peg }
goal-pictured = Hedef şöyle: { $pegs }
stat-moves = Hamle
stat-to-go = Kalan
stat-best = En az
stat-time = Süre
named = { $title }: { $value }
percent = %{ $number }
seconds = { $seconds } sn
byte-size = { $size } { $unit ->
    [1] kB
    [2] MB
    [3] GB
    [4] TB
    [5] PB
   *[6] EB
}
badge-assisted = Yardımlı
badge-rules = Kural: { $rules }
badge-table = İpuçları hesaplanıyor: %{ $percent }
timeline = Zaman çizgisi
timeline-show = Zaman çizgisini göster
timeline-hide = Zaman çizgisini gizle
timeline-at = Hamle { $at }/{ $total }
move-number = Hamle numarası
speed = Hız
speed-rate = { $moves } hamle/sn

## The message line

aim-tower = Bütün diskleri { $peg } çubuğuna getir
aim-picture = Diskleri hedef resmindeki gibi diz
sentences = { $first } { $second }
full-stop = { $words }.
spoken-power = {" "}üzeri { $exponent },
how-to-play = Üstteki diski başka bir çubuğa sürükle ama asla daha küçük bir diskin üstüne koyma.
holding = { $peg } çubuğundan { $disk }. diski aldın
holding-detail = Başka bir çubuğa bırak ya da geri koymak için Esc tuşuna bas.
moved = { $disk }. disk { $from } çubuğundan { $to } çubuğuna gitti
refusal-larger-detail = Disk yalnızca daha büyük bir diskin üstüne veya boş çubuğa konur.
refusal-empty-detail = Üzerinde disk olan bir çubuktan al.
refusal-not-the-tip-detail = Miniği sola veya sağa gönder. Diğer diskler kendiliğinden taşınır.
stray-tower = Kule { $peg } çubuğunda ama hedef { $goal }
stray-tower-detail = Kazanmak için onu { $goal } çubuğuna taşı.
solving = En kısa yoldan çözülüyor
solving-by-tip = Miniğin turuyla çözülüyor
solving-detail = Devralmak için tahtaya dokun.
waiting-for-table = Kesin ipuçları hesaplanıyor…
export-timed-too-tall = Bu çizelge için kesin ipuçları gerekir; dört çubuklu bu kadar büyük bir kulede kendi yolunun dışında ipucu yoktur.
shuffling = Karıştırılıyor…
won-in = { $moves } hamlede çözüldü
won-best = En kısa çözüm: { $best } hamle.
bad-move-number = Böyle bir hamle yok
bad-move-number-detail = 0 ile { $last } arasında bir tam sayı yaz.
code-copied = Bulmaca kodu kopyalandı

## Rules and controls

page-help = Kurallar ve kontroller
help-rules = Bütün diskleri hedefe getir. Diskleri en üstten, birer birer taşı. Bir diski asla daha küçüğünün üstüne koyma.
help-moving = Hamle yapmak için bir diski sürükle, önce bir çubuğa sonra ötekine tıkla ya da iki çubuğun numarasını tuşla.
help-moving-touch = Hamle yapmak için bir diski sürükle ya da önce bir çubuğa, sonra ötekine dokun.
help-hint = İpucu; yine basınca oynar
help-solve = Çöz veya duraklat
help-version = Hanoi { $version }, MIT lisanslıdır. Yazı tipleri Inter, Noto Sans ve JetBrains Mono, SIL Open Font License kapsamındadır.

class-show-table = Tabloyu göster

## Settings

page-settings = Ayarlar
settings-theme = Tema
theme-system = Sistem teması
theme-light = Açık
theme-dark = Koyu
settings-language = Dil
settings-language-detail = Çevirileri bir yapay zekâ modeli yazdı. Düzeltme göndermek için kılavuzdaki “Languages” bölümüne bak.
language-unreachable = Bu dil indirilemedi
language-unreachable-detail = Bağlantını kontrol edip dili yeniden seç.
language-system = Sistem dili
settings-zoom = Arayüz boyutu
settings-zoom-detail = Yalnızca pencereye sığdığı kadar büyür.
settings-sound = Ses
settings-volume = Ses düzeyi
sound-on = Ses açık
sound-off = Ses kapalı
page-keys = Tuşlar
keys-detail = Bir eylem seç, sonra yeni tuşuna bas. Esc iptal eder.
keys-everywhere = Diğer tuşlar
keys-reset = Tüm tuşları sıfırla
keys-press = Bir tuşa bas…
keys-none = Tuş yok
keys-clash = { $key } tuşu “{ $other }” için kullanılıyor. Onun yerine burada kullanmak için bir daha bas.
keys-reserved = Bu tuş ayrılmış. Başka bir tuş dene.
settings-reduced-motion = Hareketi azalt

## Choosing a puzzle

rules = Kurallar
editor-detail = Diskleri sürükle ya da en büyükten başlayarak her diskin çubuğunu yaz.
editor-start = Başlangıç dizilişi
editor-goal = Hedef dizilişi
editor-disks = { $disks } disk (en fazla { $most })
editor-same = Başlangıç ile hedef aynı.
editor-best = En kısa çözüm { $moves } hamle sürer.
editor-best-later = En kısa çözüm sen oynarken hesaplanır.
shuffle-detail = Daha önce çözmediğin bir bulmaca.
shuffle-goal = Hedefi de karıştır
difficulty = Zorluk (hamle sayısı)
difficulty-name = { $level ->
    [0] Kolay
    [1] Orta
    [2] Zor
   *[3] Uzman
}
difficulty-range = { $name }, { $least }–{ $most }

## Records

page-records = Rekorlar
records-detail = Yalnızca burada yardımsız oynanan oyunlar rekor sayılır. Süre ancak saat hiç duraklamadıysa geçerlidir.
records-none = Henüz rekor yok.
records-delete = Sil
records-delete-named = { $name } rekorunu sil
records-delete-question = Yıldızlarıyla birlikte temelli silinsin mi?
records-moves = En az hamle
records-time = En iyi süre
records-no-time = –
records-replay = { $name } için en iyi süreyi tekrar izle
records-row = { $name }, { $rules }: { $moves } hamle, { $time }
