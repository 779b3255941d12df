## Files that cannot be loaded

load-unreadable = Okunamıyor: { $cause }.
load-too-large = { $mebibytes } MiB sınırından büyük.
load-other-format = Bu, başka türde bir Hanoi dosyası.
load-newer = Daha yeni bir Hanoi ile kaydedilmiş (biçim sürümü { $version }). Açmak için Hanoi’yi güncelle.
load-cut-off = Sonu gelmeden kesilmiş.
load-damaged = Dosya bozuk: { $damage }
damage-misplaced = { $line }. satırın { $column }. sütununda beklenmeyen bir şey var.
damage-missing = “{ $key }” alanı eksik.
damage-not-a-move = { $number }. hamle iki çubuk harfinden oluşmuyor.
damage-illegal-move = { $number }. hamle kural dışı. { $reason }.
damage-wrong-run = çözücünün { $number }. hamlede başlayan dizisi, belirtilen yerde bitmiyor.
damage-field = “{ $field }” alanı geri kalanıyla uyuşmuyor.

## Opening and saving

choose-open = Oyun veya hamle listeleri aç
choose-save = Oyunu kaydet
path-name = Yol
path-detail = Dosyanın yolunu yaz veya yapıştır.
path-exists = Bu dosya zaten var.
path-changed-title = Bu dosya değişmiş
path-changed = Dosyaya başka bir yerden yazılmış. Üzerine yazarsan o değişiklikler kaybolur. İkisini de saklamak için başka bir ad yaz.
path-replace = Üzerine yaz
busy-opening = Okunuyor: %{ $percent }
command-open-folder = Klasörü kontrol et
cannot-open = “{ $name }” açılamadı
cannot-paste = Yapıştırılan metin kullanılamadı
cannot-write = “{ $path }” yazılamadı
written = Kaydedildi
trouble-unusable = Kayıtlı bir dosya kullanılamadı
trouble-set-aside = { $cause } Şu adla saklandı: { $path }
trouble-left-alone = { $cause } Oynamaya devam edebilirsin. Bu dosyaya dokunulmadı: { $path }
alert-one-of = { $title } (ve { $more } tane daha)
trouble-cannot-write = İlerlemen kaydedilemiyor
trouble-cannot-write-detail = { $path } yazılamadı: { $cause }. Oynamaya devam edebilirsin.

## Export

page-export = Hamleleri dışa aktar
export-what = Hamleler
export-played = Oynanan hamleler
export-timed = Süreleriyle
export-timed-detail = Her hamlenin ve reddedilen denemenin CSV çizelgesi: zamanı, öncesindeki bekleme ve kalan hamleler.
export-best = En iyi bitiriş
export-format = Biçim
export-format-name = { $format ->
    [arrow] Oklar
    [json] JSON
    [csv] CSV
   *[sentence] Cümleler
}
export-sample = Örnek: { $sample }
export-size = { $moves } hamle, yaklaşık { $size }
export-nothing = Dışa aktarılacak hamle yok.
export-too-large = { $moves } hamle yaklaşık { $size } tutar; sınır ise { $limit }.
export-assists = En iyi bitirişi dışa aktarmak yardım sayılır.
export-one-at-a-time = Başka bir dışa aktarma sürüyor
export-cancelled = Dışa aktarma iptal edildi
export-cancelled-detail = Hiçbir dosya yazılmadı.
busy-exporting = Aktarılıyor: %{ $percent }

## A checked move list

report-title = Kontrol edildi: { $name }
report-pasted = yapıştırılan metin
report-list = Liste { $index }/{ $count } ({ $optimal } tanesi en kısa)
report-previous = Önceki liste
report-next = Sonraki liste
report-override = Başka türlü oku
report-start = Başlangıç
report-goal = Hedef
report-infer = Hepsini yeniden algıla
report-fewer-disks = Daha az diskle kontrol et
report-more-disks = Daha çok diskle kontrol et
report-text = Metin
report-mistakes = Hatalar
no-list = Tahtaya konacak liste yok
no-list-detail = Kendi oyunun olduğu gibi duruyor.
adopt-game = Oyunum olsun
back-to-the-list = Listeye dön
source-scroll = Metni kaydır
source-line = { $line }. satır: { $words }
source-current = { $line }. satır, şu anki hamle: { $words }
source-faulty = { $line }. satır, hata: { $words }
assignment-any = Serbest
assignment-any-disks = Disk sayısı serbest
assignment-require = { $disks } disk olsun
assignment-names = Programın çubuklara verdiği adlar, sırayla (--pegs)
assignment-position = Herhangi bir başlangıç, örneğin ABCA (--position)
assignment-pattern = Hamlenin yazılışı, örneğin {"{"}from{"}"} -> {"{"}to{"}"} (--pattern)
assignment-further-pattern = Varsa { $number }. yazılış
assignment-encoding = Dosyaların kodlaması, örneğin gbk (--encoding)
report-reading = Nasıl okundu?
report-from-start = { $start } başlangıcıyla kontrol et
assignment-in-force = Bu dosya ve sonrakiler aşağıdaki ödeve göre kontrol edilir.

## A class

page-class = Sınıf sonuçları
class-file = Dosya
class-verdict = Sonuç
class-moves = Hamle
class-diagnosis = Tanı
class-sort = { $column } sütununa göre sırala
class-scroll = Dosyaları kaydır
class-list = { $file }, { $index }. liste
class-verdict-name = { $verdict ->
    [optimal] En kısa
    [solved] Fazla hamle
    [unfinished] Yarım
    [illegal] Kural dışı
   *[unreadable] Okunamadı
}
class-details = Başlangıç, kurallar ve çubuk adları
class-save = Çizelgeyi kaydet
class-next = Sonraki dosya
class-previous = Önceki dosya
class-place = { $place }/{ $count }
class-all = Tüm dosyalar

## Progress as a file

progress-save = İlerlemeyi kaydet
progress-restore = İlerlemeyi geri yükle
progress-restored = İlerleme geri yüklendi
progress-restored-detail = Seninkine eklendi; her rekorun daha iyi olanı korundu.
progress-may-be-deleted = Yedi gün uğramazsan Safari oyunlarını ve rekorlarını siler. Bu sayfayı ana ekranına ekle veya ilerlemeni dosya olarak kaydet.
