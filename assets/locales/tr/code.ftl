tab-code = Kod
learn-widen = Paneli genişlet
learn-narrow = Paneli daralt
topic-tree = Ağaç
topic-counting = Sayım
topic-tip = Minik
topic-gray = Gray

## Stepping through a program

code-into = İçine gir
code-over = Üstten geç
code-out = Çağrıyı bitir
code-back = Geri adım
code-running = Sıradaki satır: { $code }
code-calls-above = Yukarıda { $calls } çağrı
code-calls-folded = … { $calls } çağrı daha
code-style = Stil
code-language = Dil
code-order = Parametre sırası
code-base = Temel durum
code-step-slip = Hatayı adım adım izle
code-slip-list = Bu hatayı içeren program şu hamleleri yazdırır:
code-faulty = Hata: { $code }
code-missing = burada bir satır eksik
code-past-slip = Hatalı program { $number }. hamlede yanlış yapar ve orada durur.
code-no-goal = Bu program için kurallar klasik, hedef de kule olmalı.
code-not-a-tower = Döngüler için kurallar klasik, başlangıç ve hedef de kule olmalı.
code-start-tower = Tam kuleyle başla
code-left = Bu oyunun { $number }. hamlesi programın hamlesi değil.
code-go-back = Hemen öncesine dön
copy = Kopyala
listing-copied = Program kopyalandı
next-set-up = Sırada: tüm diskleri ilk çubuğa koy.
next-call = Sırada: { $call } çağrısı.
next-nothing = n = 0, yani taşınacak bir şey yok.
next-one-move = n = 1, yani tek hamle yeter.
next-base-case = n = { $disks }; bu, temel durum.
next-split = n = { $disks }, yani işi bölmek gerek.
next-look = Sırada: { $disk }. diskin yerine bak.
next-in-place = { $disk }. disk zaten { $peg } çubuğunda.
next-out-of-place = { $disk }. disk henüz { $peg } çubuğunda değil.
next-spare = Sırada: üçüncü çubuğu yardımcı yap.
next-smaller = Küçük diskler yeniden üste gelmeli.
next-no-smaller = Geri getirilecek daha küçük disk yok.
next-wrong = Yanlış işte burada oluyor.
next-return = Sırada: { $call } çağrısına dön.
next-last-return = Sırada: ilk çağrı dönüyor.
next-move = Sırada: { $disk }. diski taşı, { $from } → { $to }.
next-find = Sırada: başka çubuktaki en küçük diski bul.
next-test = Sırada: böyle bir disk yoksa dur.
next-count = Sırada: saymayı sürdür; k hamle yapıldı.
next-flip = Sırada: değişen biti bul.
next-disk = Sırada: o bitin yeri diski belirler.
next-end = Program { $moves } hamleden sonra bitti.
role-label-source = kaynak
role-label-spare = yardımcı
role-label-target = hedef
role-of-peg = { $peg }, { $role } çubuk
call-carry = { NUMBER($disks) ->
    [1] Görevi: 1. diski taşımak, { $from } → { $to }.
   *[other] Görevi: 1–{ $disks }. diskleri taşımak, { $from } → { $to }.
}
call-gather = { NUMBER($disks) ->
    [1] Görevi: 1. diskin { $to } çubuğunda olması.
   *[other] Görevi: 1–{ $disks }. diskleri { $to } çubuğunda toplamak.
}
call-nothing = Görevi yok, çünkü hiç diski yok.
call-carried = 1–{ $disks }. diskler taşındı: { $from } → { $to }
call-gathered = 1–{ $disks }. diskler { $to } çubuğunda toplandı
call-took = { $call } bunu { $moves } hamlede yaptı.
call-wrong = Bu satır { $disk }. diski taşıyor: { $from } → { $to }
call-right = Doğru program şimdi { $disk }. diski { $from } çubuğundan { $to } çubuğuna taşır.
tree-finished = bitti
tree-running = çalışıyor
tree-waiting = bekliyor
tree-future = gelecek

## Why 2ⁿ − 1

count-reveal = Satır aç
count-question = { $disks } disk için kaç hamle gerekir?
count-hide = Satır gizle
count-all = 64’e git
count-none = Tümünü gizle
count-moves = Hamle
count-row = Disk: { $disks }. Hamle: { $moves }
count-formula = Her zaman 2’nin bir kuvvetinden 1 eksik.
    n = { $disks } için: 2ⁿ − 1 = { $power } − 1 = { $moves }.
count-doubling = İki katı artı bir
count-aside = kalanlar kenara
count-largest = en büyüğü
count-on-top = kalanlar üste
count-frequencies = Her disk kaç kez taşınır?
count-times = { $disk }. disk: { $times } hamle

## Pictures

page-picture = Slayt için resim
picture-what = Resmin konusu
picture-board = Tahta
picture-detail = Şu anki hâliyle, { $size } piksel, geçerli temada.
picture-no-tree = Çağrı ağacı için kurallar klasik, hedef kule olmalı ve şu ana dek hiçbir hamle boşa gitmemiş olmalı.
picture-copied = Resim kopyalandı
