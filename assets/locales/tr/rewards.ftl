## The Play page

page-play = Oyna
card-back = Geri
source-journey = Yolculuk
source-tower = Kule
source-custom = Kendi bulmacan
source-shuffle = Rastgele bulmaca
source-daily = Günün bulmacası
card-journey = Sıradaki: { $level }, { $chapter }.
card-all-levels = Tüm seviyeler
card-lesson-new = Her hamleyi bulduran tek kuralı { $count } kısa bölümde öğren.
card-lesson-at = { $count } bölümden { $done } tanesi bitti.
card-second-lesson = İkinci ders
card-tower = Klasik oyun.{ $disks ->
    [0] {""}
   *[other] {" "}En yüksek kulen: { $disks }.
}
card-other-rules = Diğer kurallar
card-daily-open = Bugün henüz çözülmedi.
card-daily-solved = Bugün çözüldü.
card-daily-helped = Yardımla çözüldü.
card-earlier-days = Önceki günler
card-random = { $name }, { $least }–{ $most } hamle. { NUMBER($solved) ->
    [0] Henüz çözülen yok.
   *[other] Çözülen karışık diziliş: { $solved }.
}
card-options = Seçenekler
card-own = İstediğin başlangıç, hedef ve kurallar.
card-speed-new = Zamana karşı oyna.
card-speed-best = { $name } için rekorun: { $time }.

## The journey

twist-new-rules = Yeni kural: { $rules }
twist-muddles = Yeni: diskler karışık başlıyor
twist-picture = Yeni: hedef bir kule değil
level-name = Seviye { $number }/{ $count }
chapter-towers = Kuleler
chapter-muddles = Karışık dizilişler
stars-total = Yıldızların: { $stars }
journey-detail = Yıldızların: { $stars }. En az hamleyle bitirirsen üç, birkaç fazlasıyla iki yıldız alırsın. Kendin bitirdiğin her oyun en az bir yıldız getirir.
journey-level = Seviye { $number }: { $moves } hamle, 3 üzerinden { $stars } yıldız
journey-complete = Yolculuk tamamlandı!
journey-won = Dört kuralın hepsinde bütün seviyeleri bitirdin.
journey-ending = { $levels } seviyenin hepsi bitti. Yıldızların: { $stars }.
journey-see = Yolculuğunu gör
stakes-alone = Yardımsız
stakes-helped = Yardımla
stakes-spoken = Yardımsız üç yıldız kazanabilirsin. Yardımla en fazla bir.

## The daily puzzle

badge-daily = Günlük { $day }
daily-detail = Herkese aynı bulmaca gelir. Serini korumak için onu gününde, yardımsız çöz. Önceki günler de yıldız kazandırır.
daily-today = Bugün
daily-later = Sonraki günler
daily-day = { $day }: { $moves } hamle, 3 üzerinden { $stars } yıldız
daily-copy = Sonucu kopyala
daily-copied = Sonuç kopyalandı
daily-copied-detail = Hiçbir hamleyi ele vermez.
daily-result = Günlük Hanoi { $day } { $stars } { NUMBER($extra) ->
    [0] Kusursuz!
   *[other] { $extra } hamle fazla.
}

## The finish

won-perfect = Kusursuz!
won-extra = Fazladan { $extra } hamleyle çözüldü
won-with-help = Yardımla çözüldü
won-fewest = { $moves } hamle; daha azı mümkün değil.
won-more = { $best } hamlede de çözülebilir.
won-stars = 3 üzerinden { $stars } yıldız kazandın.
won-fewer-moves = Yeni rekor! Önceki { $old } hamleydi.
won-faster = Yeni süre rekoru: { $time }! Önceki: { $old }.
streak = { NUMBER($days) ->
    [0] Henüz seri yok
   *[other] Seri: { $days } gün
}
won-one-star = Bu, bir yıldız kazandırır. Yardımsız üç yıldız kazanabilirsin.
won-no-stars = Yıldızlar, sonuna kadar kendin oynadığın oyunlara verilir.
won-paused = Saat duraklatıldıysa veya takıldıysa süre rekoru sayılmaz.
won-elsewhere = Dosyadan veya eski bir sürümden gelen oyun rekor sayılmaz.
won-try-for = { $best } hamlede dene
came-home = { $disk }. disk yerine vardı!
came-home-detail = Bir daha taşınması gerekmeyecek.
replaying = Tekrar
replaying-detail = Oyunun, oynadığın hızda.
replaying-record = Süre rekorunu kırdığın oyun.
replaying-list = Kontrol edilen listenin hamleleri.
replay-paused = Tekrar duraklatıldı
replay-ended = Tekrarın sonu
replay-resume = Sürdür
replay-again = Yine izle
off-in-replay = Bu, tekrar izlerken kapalı
off-in-retry = Bu, “Yeniden dene” sırasında kapalı
off-in-trip-detail = Önce buradaki düğmeyle geri dön.
hidden-in-replay = Tekrardan çıkana kadar burası kapalı.
hidden-in-retry = “Yeniden dene”den çıkana kadar burası gizli.
review-pace = { $count ->
    [0] Düzenli bir tempo, uzun duraksama yok.
   *[other] Şunlardan önce duraksadın:
}
review-pause = { $number }. hamle ({ $seconds } sn)
review-pause-named = { $number }. hamleden önce { $seconds } saniye duraksadın

## Speed play and the blindfold

speed-play = Hız oyunu
how-to-speed-play = Aşağıdaki her tuş tam bir hamle yapar. Süre ilk hamleyle başlar.
speed-leave = Hız oyunundan çık
speed-average = Beşli ortalama
speed-per-second = Saniyede hamle
speed-splits = Ara süreler (disklerin varışı)
speed-split = { $disk ->
    [1] Bitiş
   *[other] { $disk }. disk
}
speed-to-beat = geçilecek
speed-ghost = Rekorumun hayaleti
speed-recent = { $count ->
    [0] Yarışların burada listelenecek.
   *[other] Son yarışlar
}
speed-no-help = Hız oyununda İpucu ve Çöz için tuş yok
how-to-speed-play-four = Hamle yapmak için iki çubuğun numarasını tuşla. Süre ilk hamleyle başlar.
blind-learn = Körleme oyunda, sen bitirene kadar burası da gizlenir.
run-over = Bu yarış bitti
run-over-detail = Yenisine başlamak için { $key } tuşuna bas.
run-guarded = Bu tuş yarış sırasında kapalı
run-guarded-detail = Önce yarışı bitir veya baştan başla; ya da fareyi kullan.
blindfold = Körleme
how-to-blindfold = Körleme: disklerin yerini aklında tut. Bitirdiğinde yeniden görünürler.
peg-hidden = { $peg } çubuğu: gizli
blind-refused = Bu hamle yapılamaz
blind-holding = { $peg } çubuğundan bir disk aldın
blind-moved = Bir disk { $from } çubuğundan { $to } çubuğuna gitti
blind-hint = { $from } çubuğundan { $to } çubuğuna bir disk taşı
conditions-wait = Değişiklik sonraki oyununda başlar
conditions-wait-detail = Hemen değişmesi için baştan başla.
