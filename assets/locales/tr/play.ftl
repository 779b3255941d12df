## Puzzles

rules-name = { $rules ->
    [adjacent] Komşu
    [cyclic] Döngüsel
    [four-pegs] Dört çubuk
   *[classic] Klasik
}
rules-summary = { $rules ->
    [adjacent] Disk yalnızca komşu çubuğa gidebilir: A ile B ya da B ile C arasında.
    [cyclic] Diskler tek yönde döner: A’dan B’ye, B’den C’ye, C’den A’ya.
    [four-pegs] Disk dört çubuktan herhangi birine gidebilir.
   *[classic] Disk herhangi bir çubuğa gidebilir.
}
disk-count = { $disks } disk
move-count = { $moves } hamle
puzzle-tower = { $disks } disk, { $from } → { $to }
puzzle-gather = { $start } → { $to }
puzzle-positions = { $start } → { $goal }
peg-name = { $peg } çubuğu: { NUMBER($count) ->
    [0] boş
    [1] { $disks }. disk
   *[other] { $disks } numaralı diskler
}

error-disk-count = Bir bulmacada 1 ile 64 arasında disk olur.
error-not-a-peg = “{ $letter }” bir çubuk değil. A, B ve C harflerini, dört çubukta ayrıca D’yi kullan.
error-unknown-rules = “{ $name }” adında bir kural yok. Şunlardan birini seç: classic, adjacent, cyclic, four-pegs.
error-not-a-code = Bulmaca kodu üç bölümden oluşur, örneğin classic:ABCA:CCCC.
error-sizes-differ = Başlangıçta ve hedefte disk sayısı aynı olmalı; şu an { $start } ve { $goal }.
error-too-many-disks = Dört çubukta { $limit } diskten fazlası varsa başlangıç ve hedef tam kule olmalı. Başka dizilişlerde kesin ipuçları çok fazla bellek gerektirir.
error-missing-peg = “{ $rules }” kurallarında { $peg } çubuğu yok.

## Moves that are not allowed

refusal-empty = { $peg } çubuğu boş
refusal-same-peg = Disk zaten { $peg } çubuğunda
refusal-no-such-peg = Bu bulmacada { $peg } çubuğu yok
refusal-larger = { $disk }. disk, { $onto }. diskten büyük
refusal-rules = “{ $rules }” kurallarında { $from } → { $to } hamlesi yapılamaz
refusal-not-the-tip = “Yalnızca minik” modunda sadece 1. diski oynatırsın

## Hints

hint-move = { $disk }. diski { $from } çubuğundan { $to } çubuğuna taşı
reason-goes-home = { $disk }. diskin yeri { $to } çubuğu, yolu da açık.
reason-so = { $disk }. disk { $to } çubuğuna gitmeli; bu yüzden { $smaller }.
reason-for-that = { $aim } Bunun için { $smaller }.
reason-gather = { $smaller ->
    [1] önce 1. disk { $spare } çubuğuna gider
   *[other] önce 1–{ $smaller }. diskler { $spare } çubuğunda toplanır
}
reason-spread = önce küçükler yer açar: { $places }
reason-makes-way = { $plan } Bu hamle { $next }. diskin yolunu açar.
reason-twice = { $disk }. disk { $to } çubuğuna gitmeli. Burada onu { $via } üzerinden iki hamlede taşımak daha kısa sürer.
reason-not-straight = { $disk }. disk { $to } çubuğuna gitmeli; kurallar gereği { $via } üzerinden gider.
reason-stops-over = { $disk }. disk { $to } çubuğuna gitmeli; en kısa yollardan biri onu önce { $via } çubuğuna götürür.
disks-on = { NUMBER($count) ->
    [1] { $disks }. disk
   *[other] { $disks } numaralı diskler
} { $peg } çubuğuna
places-and = { $list }; { $more }
already-solved = Bu diziliş zaten çözülmüş.
off-route = Bu diziliş için kesin ipucu bilinmiyor
off-route-detail = Bu kulede yalnızca Frame–Stewart yolunda ipucu var; { $number }. hamle o yoldan çıktı.
back-to-route = Yola dön
ring-route = A → { $second } → { $third } → A
