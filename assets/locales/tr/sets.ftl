## A set

set-pattern = Örüntüyü bul
set-pattern-about = 1–5 disklik kuleler için en az hamle sayısını bul, sonra sıradakini tahmin et.
set-planning = Planlama testi
set-planning-about = Beş diskle, giderek uzayan bulmacalar. Geçerliği sınanmış bir ölçme aracı değildir.
set-untitled = Bulmaca seti
set-count = { $count } bulmaca
set-term-no-help = yardım yok
set-term-no-undo = geri alma yok
set-term-seconds = her deneme için { $seconds } sn
set-term-moves = en fazla { $moves } hamle
set-row = #{ $number }  { $puzzle }
set-error-not-a-set = Set kodu “set:” ile başlar.
set-error-too-long = Set kodu en fazla { $limit } karakter olabilir.
set-error-too-many = Bir sette en fazla { $limit } bulmaca olabilir.
set-error-title = Set başlığı en fazla { $limit } karakter olabilir.
set-error-puzzle = Setin { $number }. bulmacası bozuk. { $cause }
set-error-solved = Setin { $number }. bulmacası zaten hedefinde başlıyor.
set-error-option = Setin “{ $option }” seçeneği bilinmiyor, yinelenmiş veya bozuk.
set-bad = Bu set açılamıyor

## Working through it

set-place = Bulmaca { $number }/{ $count }
set-time-left = Kalan süre
set-leave = Setten çık
set-your-fewest = Şimdiye dek en az hamlen: { $moves }.
set-your-fewest-alone = Yardımsız en az hamlen: { $moves }.
set-time-up = Süre doldu
set-moves-up = Hamle hakkı kalmadı
set-limit-detail = Yine dene veya devam et.
set-no-help = Bu set yardımsız oynanır
set-no-undo = Bu sette hamleler geri alınamaz
set-fixed = Setin bulmacaları değiştirilemez
set-attempt-over = Bu deneme bitti
page-set-results = Tablon
results-helped = { $moves } hamle, yardımla
results-unsolved = Henüz çözülmedi
results-name = Adın veya kodun
results-save = Sonuçları kaydet
results-afresh = Sıfırla
results-afresh-warning = Tablo ve ad, sıradaki öğrenci için silinir. Kaydedilmemiş sonuçlar kaybolur.
results-afresh-sure = Tabloyu temizle

## Find the pattern

pattern-offer = Sıradakini tahmin et
pattern-question = { $disks } disk için en az kaç hamle gerekir?
pattern-question-detail = Tablona bak. Cevap verdikten sonraki her deneme yardımlı sayılır.
pattern-predict = Cevabı göster
pattern-right = Evet: { $disks } disk için { $moves } hamle gerekir. Sen { $prediction } demiştin.
pattern-wrong = Sen { $prediction } demiştin ama { $disks } disk için { $moves } hamle gerekir.
pattern-doubling = Her disk hamle sayısını ikiye katlar ve bir ekler: küçük kule iki kez, yeni disk bir kez taşınır.
pattern-legend = Efsanede rahipler 64 disk taşır. Bunun için { $moves } hamle gerekir: saniyede bir hamleyle { $years } yıldan fazla.

## Making and sharing a set

page-sets = Bulmaca setleri
sets-about = Set, bir sınıf için hazırlanan bulmaca listesidir. Bağlantı olarak paylaşırsın, her öğrenci bir sonuç dosyası kaydeder.
sets-start = Başla
sets-go-on = Devam
sets-share = Paylaş
sets-make = Set oluştur
builder-title = Başlık
builder-remove = { $number }. bulmacayı kaldır
builder-add-tower = Kule ekle
builder-add-muddle = Karışık ekle
builder-draw = Kendin diz
builder-add = Sete ekle
builder-help = Yardıma izin ver, en az hamleyi göster
builder-undo = Geri almaya izin ver
builder-seconds = Deneme başına saniye (sınır varsa)
builder-moves = Deneme başına hamle (sınır varsa)
builder-empty = En az bir bulmaca ekle.
builder-bad-limit = Sınır, en az 1 olan bir tam sayıdır. Sınır yoksa boş bırak.
builder-impossible = { $number }. bulmaca bu kadar az hamlede çözülemez.
share-address = Sayfanın adresi
share-address-detail = Bağlantı ve QR kodu için öğrencilerinin Hanoi’yi açtığı adresi yaz.
share-code-only = https:// adresi olmazsa set, Hanoi’ye yapıştırılacak bir satırlık metin olur.
share-too-long = Bu bağlantı QR kodu için fazla uzun.
share-qr = { $link } için QR kodu
share-copy-link = Bağlantıyı kopyala
share-copy-code = Kodu kopyala
share-copied = Set kopyalandı
share-try = Dene

## Marking results

result-name = { $pupil }, { $number }. bulmaca
result-not-tried = Denenmedi.
result-first-move = ilk hamle { $seconds } sn sonra
result-refused = { $count } hamle reddedildi
result-attempts = { $count } deneme
result-helped = yardımla
result-helped-elsewhere = başka bir denemede yardım alındı
tally-several-puzzles = Öğrencinin sonuçlarındaki her bulmaca ayrı sayılır.
result-caution = Hamleler yeniden oynatıldı. Süre, ad ve yardım bilgileri dosyalarda yazdığı gibidir ve sahte olabilir.
