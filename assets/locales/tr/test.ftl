## The test command

cli-test = Bir programı birkaç boyutta çalıştır ve çıktısını değerlendir
cli-test-no-sandbox = Kabuk da korumalı alan da yok: program dosyalarını okuyabilir veya silebilir. Başkalarının programlarını konteyner içinde test et.
cli-test-command = Program ve argümanları. {"{"}n{"}"} disk sayısıdır; bu sayı standart girdiye de bir satır olarak verilir
cli-test-each = Bu dosyaların her birini komuttaki {"{"}file{"}"} yerine koyarak test et
cli-test-goal = Kulenin A’dan gideceği çubuk (varsayılan: sonuncusu)
cli-test-sizes = Disk sayıları, örneğin 5, 1-10 veya 1,3,8-10
cli-test-timeout = Her çalıştırma için süre sınırı
cli-test-csv = Her program için bir satır içeren çizelge yazdır
test-bad-goal = Tek bir çubuğun harfini ver. Kule A’da başladığı için hedef A olamaz.
test-bad-sizes = “{ $sizes }”, 1 ile 64 arasındaki boyutların listesi değil. Örnekler: 5, 1-10 veya 1,3,8-10.
test-too-large = { $disks } disk, { $limit } hamle sınırından fazlasını gerektirir.
test-bad-timeout = “{ $seconds }”, 0’dan büyük bir saniye sayısı değil. Örnekler: 10 veya 0.5.
test-file-without-each = Komutta {"{"}file{"}"} var; dosyaları --each ile belirt.
test-each-without-file = --each kullanılırsa komutta {"{"}file{"}"} bulunmalı. Örnek: -- python3 {"{"}file{"}"} {"{"}n{"}"}
test-cannot-start = “{ $command }” başlatılamıyor: { $cause }. Kabuk olmadığı için her argümanı ayrı bir sözcük olarak, bu klasördeki bir programı da ./AD biçiminde ver.
test-fourth-peg = Dördüncü bir çubuk kullanıyor. Kastedilen buysa --rules four-pegs ekle.
test-progress = Test ediliyor… { $ended }/{ $count } çalıştırma
test-interrupted = Test yarıda kesildi ve programları durduruldu.

## Results

run-line = { $result ->
    [pass] geçti
    [fail] KALDI
   *[unknown] {"?    "}
}  n = { $disks }  { $outcome }
run-no-moves = Hamle yok
run-miscounted = { $verdict }, ama hamle sayımı yanlış
run-unreadable = Değerlendirilemedi
run-failed = Çöktü, çıkış kodu { $status }
run-signalled = Çöktü, sinyal { $signal }
run-timeout = Durduruldu, { $seconds } sn sonra hâlâ çalışıyordu
run-endless = Durduruldu, çıktısı { $size } sınırını aştı
run-not-started = Başlatılamadı
test-passes = her boyutta geçti.
test-fails = { $disks } diskle başarısız oldu ({ $count } boyuttan { $passed } tanesinde geçti).
test-unjudged = { $count } boyuttan { $unread } tanesinde değerlendirilemedi.
test-tally = { $count } program: { $passed } tanesi geçti, { $failed } tanesi kaldı, { $unreadable } tanesi değerlendirilemedi.

## Feedback for the student

test-perfect = Programın, test edilen her boyutu doğru ve en az hamleyle çözüyor: { $sizes }.
test-smallest-failing = Bu geri bildirim, başarısız olan en küçük boyutla ilgili: n = { $disks }.
test-smallest-longer = Bu geri bildirim, fazla hamle yapılan en küçük boyutla ilgili: n = { $disks }.
test-unread-size = Bu geri bildirim n = { $disks } ile ilgili.
test-sizes-passed = Programın n = { $sizes } için başarılı.
test-sizes-failed = Programın n = { $sizes } için başarısız.
test-how-run = “{ $command }” komutuyla çalıştırıldı; tek girdi satırı olarak { $disks } verildi.
test-several-lists = Programın { $count } hamle listesi yazdırıyor ve her biri bulmacayı çözmeli. Bu geri bildirim { $line }. satırda başlayanla ilgili.
test-solved-first = Bundan önce yazdırdığı hamleler ise bulmacayı çözüyor.
test-opening = Çıktısı şöyle başlıyor:
test-standard-error = Standart hata çıktısının sonu:
test-prints-nothing = Programın standart çıktıya hiçbir şey yazdırmıyor.
test-prints-nothing-advice = Fonksiyonunun çağrıldığından ve her hamleyi döndürmek yerine yazdırdığından emin ol.
test-ignores-input-advice = Disk sayısını argümanlardan veya o girdi satırından al. Programın içine sabit yazma.
test-not-started = Programın başlatılamadı: { $cause }.
test-not-started-advice = Dosyanın bu hâliyle çalıştırılabildiğinden emin ol.
test-timeout = Programın verilen sürede bitmedi.
test-timeout-advice = Hiç bitmeyen bir döngü ara ve beklemeleri kaldır. Yalnızca bir satır girdi var; beklenecek bir pencere veya tuş yok.
test-endless = Programın, en kısa çözümün gerektirdiğinden çok daha fazlasını yazdırdığı için durduruldu.
test-endless-advice = Hiç bitmeyen bir döngü veya özyineleme ara. Yalnızca bir satır girdi var.
test-wants-input = Programın başka girdi bekliyor ama ona yalnızca disk sayısı veriliyor.
test-wants-input-advice = Disk sayısını bir kez oku ve başka bir şey isteme. Menü ya da sonda “Enter’a bas” gibi bir şey varsa kaldır.
test-overflow = Özyinelemen o kadar derine iniyor ki yığın taşıyor.
test-segmentation-fault = Programın bellek erişim hatasıyla (segmentation fault) çöküyor: hatalı bir işaretçi veya indis ya da hiç durmayan bir özyineleme.
test-segmentation-fault-advice = Her işaretçiyi ve indisi (örneğin scanf içindeki & işaretini) kontrol et; temel duruma ulaşıldığından ve oradan dönüldüğünden emin ol.
test-overflow-advice = Her özyinelemeli çağrıya daha küçük bir n verildiğinden, temel duruma ulaşıldığından ve oradan dönüldüğünden emin ol.
test-crashed-with = Programın bir hatayla duruyor: “{ $error }”
test-crashed = Programın normal şekilde sonlanmıyor.
test-crashed-advice = Onu aynı şekilde kendin çalıştır. Çıkış kodu 0 olmalı: C’de main, 0 döndüren bir int fonksiyonu olmalı.
