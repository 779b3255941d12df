tab-why = Neden
tab-map = Harita
tab-moves = Hamle
tab-review = Analiz
learn-no-table = Bu sekme, dört çubukta { $disks } diskten fazlası varken kullanılamaz. Kulenin nasıl bölüneceğini Neden sekmesi gösterir.
learn-covered = Burada cevap görünür. Bakıp oynamaya devam edersen yalnızca bir yıldız kazanabilirsin.
learn-reveal = Cevabı göster
learn-seen = Öğren paneli cevabı gösterdi; devam edersen en çok bir yıldız alırsın. Üç yıldız için paneli kapatıp “Baştan başla”ya bas.

## Why: the plan

why-plan = Plan
plan-now = Sıradaki hamle: { $disk }. disk, { $from } → { $to }
plan-stages = Planın tamamı
chain-link = { $disk }. diskin hedefi { $to }
chain-link-via = { $disk }. diskin hedefi { $via } üzerinden { $to }
chain-link-chosen = { $disk }. disk { $to } çubuğuna gider
chain-so = { $chain }, yani { $link }
hint-chain = { $reason } Öyleyse { $chain }.

## Why: tip rotation

why-tip = Miniğin turu
tip-detail = En küçük diske “minik” diyoruz. Çubukları bir halka gibi düşün: minik, her iki hamlede bir, bu halkada bir adım ilerler.
turn-left = saat yönünün tersine
turn-right = saat yönünde
tip-ring = Minik { $peg } çubuğunda
tip-turn = Şimdi: sıra minikte
tip-turn-detail = { $from } çubuğundan { $to } çubuğuna gider.
forced-turn = Şimdi: minik dinleniyor
forced-turn-detail = Miniğe dokunmayan yalnızca bir hamle var, yani bu hamle zorunlu: { $disk }. disk, { $from } → { $to }.
tip-turns = Minik { $direction } gider: { $route }.
tip-because-alone = Neden? Plan, miniğin kendisini { $from } çubuğundan { $to } çubuğuna, yani { $side } götürüyor.
tip-because-odd = Neden? Plan, { $disks }. diski { $from } çubuğundan { $to } çubuğuna, yani { $side } götürüyor. { $disks } tek sayı; tek numaralı diskler minikle aynı yönde gider.
tip-because-even = Neden? Plan, { $disks }. diski { $from } çubuğundan { $to } çubuğuna, yani { $side } götürüyor. { $disks } çift sayı; çift numaralı diskler miniğin tersi yönde gider.
tip-plan = { NUMBER($changes) ->
    [0] Minik artık hep aynı yönde gider
    [1] Minik bir kez yön değiştirmeli
    [2] Minik iki kez yön değiştirmeli
   *[other] Minik { $changes } kez yön değiştirmeli
}
tip-plan-detail = Plana en büyük diskten başlarız ama önce plandaki en küçük disk taşınır. Her birinin hamlesinden sonra daha küçük diskler onun üstüne dizilir.
tip-stretch = { $first }. hamleden itibaren { $direction } ({ $legs } için)
tip-leg = { $disk }. disk { $from }→{ $to }
tip-more-changes = Ardından { $more } kez daha yön değişir.
tip-done = Kule yerine vardı, minik artık dinlenebilir.

## Why: Gray code

why-gray = Gray kodu
gray-disk = disk
gray-now = şimdi
gray-next = sonra
gray-counts = Sayı şu an { $now }, sırada { $next } var.
gray-tip = Şimdi 1. diskin biti değişir, yani minik oynar. Bu, iki hamlede bir olur.
gray-forced = Şimdi en sağdaki 1’i bul ve solundaki biti değiştir: { $disk }. disk, yani zorunlu hamle.
gray-detail = Her diskin bir biti var: 0 veya 1. Gray kodu her seferinde tek bir biti değiştirerek sayar (parantezdeki sayı). Biti değişen disk taşınır.
gray-done = Sayma bitti; değişecek bit kalmadı.

## Why: recursion

why-recursion = Özyineleme
role-from = kaynak
role-to = hedef
role-spare = yardımcı
recursion-carry = { $disks } disk taşı
recursion-gather = { $disks } disk topla
recursion-call = { $title }: kaynak { $from }, hedef { $to }, yardımcı { $spare }
recursion-more = { $calls } çağrı daha göster
recursion-fewer = Daha az çağrı göster
recursion-now = Her satır böyle bir iştir, buna çağrı denir; her biri altındakini bekler. Sonuncusu { $disk }. diski { $from } çubuğundan { $to } çubuğuna taşır.
recursion-carry-detail = Özyineleme, bir işi onun daha küçük kopyalarını yaparak bitirir. Kuleyi taşımak için: küçük disklerini yardımcı çubuğa taşı, en büyük diskini oynat, sonra küçükleri yine üstüne taşı.
recursion-gather-detail = Toplamak, aynı işin dağınık diskler için olanıdır; tek bir “kaynak” çubuk yoktur.
recursion-done = Bütün işler bitti.

## Why: other puzzles

plan-rule-other = Yerinde olmayan en büyük diski bul. { $rules ->
    [adjacent] Bu disk yalnızca komşu çubuğa gidebilir; bu yüzden A ile C arasında iki kez taşınır. Her hamlesinde küçük disklerin hepsi üçüncü çubukta beklemeli.
    [cyclic] Bu disk yalnızca tek yönde dönebilir; bu yüzden bir çubuk geri gitmek için iki kez taşınır. Her hamlesinde küçük disklerin hepsi üçüncü çubukta beklemeli.
    [four-pegs] O taşınırken küçük diskler diğer iki çubuğu paylaşabilir. En iyi paylaşım, bütün dizilişler taranarak bulunur.
   *[classic] O taşınırken küçük disklerin hepsi üçüncü çubukta beklemeli. Bazen onu iki kez taşımak daha kısa sürer.
}
plan-first = Şu anda: { $chain }.
stage-tower = { NUMBER($disks) ->
    [1] 1. diski { $peg } çubuğuna getir
   *[other] 1–{ $disks }. diskleri { $peg } çubuğuna getir
}
stage-spread = Yerleştir: { $places }
stage-home = 1–{ $disks }. diskleri yerlerine getir
split-title = Frame–Stewart bölmesi
split-detail = En küçük diskleri dört çubuğu da kullanarak park et, kalanları üç çubukla taşı, sonra park ettiklerini geri getir. Frame ve Stewart bunu 1941’de buldu. Bousch 2014’te en iyi bölmenin geçilemeyeceğini kanıtladı.
split-park = { NUMBER($disks) ->
    [1] 1. diski { $peg } çubuğuna park et
   *[other] 1–{ $disks }. diskleri { $peg } çubuğuna park et
}
split-carry = { NUMBER($count) ->
    [1] { $last }. diski { $peg } çubuğuna taşı
   *[other] { $first }–{ $last }. diskleri üç çubukla { $peg } çubuğuna taşı
}
split-choice = Park edilen disk sayısına göre toplam hamle:
split-bar = { $parked } disk park edilirse: { $moves } hamle
split-left = Bu oyun o bölmeden ayrıldı. Plan buradan devam ediyor.
split-lost = Bu oyun o bölmeden ayrıldı; buradan sonrası için kesin bir yol bilinmiyor.
choices-title = Neden bu hamle?
choices-detail = Kurallara uyan her hamleyi dene ve geriye kaç hamle kaldığını say. En az hangisinde kalıyorsa en iyisi odur.
choices-methods = Miniğin turu, Gray kodu ve özyineleme için kurallar klasik, hedef de kule olmalı.
choices-best = en iyi: { $left } kalır
choices-shortest = en iyi
choices-more = { $more } fazla kalır
choices-leaves = { $left } kalır

## Map

map-name = Tüm dizilişlerin haritası
map-detail = Her nokta bir diziliş, her çizgi bir hamle. Bir noktanın çubuklarını görmek için yakınlaştır; en büyük disk başta gelir.
map-four-pegs = Harita yalnızca üç çubuk içindir.
map-find-me = Beni bul
map-whole = Tüm harita
map-zoom = Harita ölçeği
map-play = { $disk }. diski { $from } çubuğundan { $to } çubuğuna taşı
map-corner = Hepsi: { $peg }
map-you = Sen
map-trail = İz
map-way = En kısa yol
map-here = Buradasın: { $left } hamle kaldı
map-there = Oradan: { $left } hamle kalır
map-click = Bu hamleyi oynamak için tıkla.
map-point = Gezinmek için sürükle. Yakınlaştırmak için kaydır veya iki parmağını kullan. Gitmek için halkalı bir nokta seç.

## Moves

moves-detail = Önce oynanan hamleler, sonra en iyi bitiriş. Birini seç, oraya atla.
moves-scroll = Hamleleri kaydır
moves-start = Başlangıç
moves-wasted = { $cost } kayıp
moves-undone = geri alındı
moves-best-finish = en iyi bitiriş
move-described = { $disk }. disk, { $from } çubuğundan { $to } çubuğuna
move-numbered = { $number }. hamle: { $what }

## Review

review-nothing-yet = Henüz incelenecek bir şey yok
review-nothing-yet-detail = Birkaç hamle oyna. Boşa giden olursa daha iyisiyle birlikte burada görünür.
review-summary = { NUMBER($mistakes) ->
    [0] Boşa giden hamle yok
   *[other] { $mistakes } hata { $wasted } hamleye mal oldu
}
review-plot-detail = Çizgi kaç hamle kaldığını gösterir. Her iyi hamlede bu sayı bir azalır.
review-scroll = Hataları kaydır
plot-described = Kalan hamle: başta { $first }, sonda { $last }
plot-to-go = kalan { $moves }
plot-move = { $number }. hamle
plot-point = { $number }. hamleden sonra: kalan { $left }
mistake-title = { $number }. hamlede { $cost } hamle kayıp
detour-title = { $first }–{ $last }. hamlelerde { $cost } hamle kayıp
cause-wrong-start = { NUMBER($last) ->
    [1] 1. hamle
   *[other] 1–{ $last }. hamleler
} { $peg } çubuğu için kusursuz bir başlangıçtı ama hedef orası değil.
cause-wrong-tower = Bu hamleler { NUMBER($disks) ->
    [1] 1. diski
   *[other] 1–{ $disks }. diskleri
} { $peg } çubuğuna getiriyordu; bu bir işe yaramadı.
cause-took-back = Yalnızca { $earlier }. hamleyi geri aldı.
stray-missed = { $disk }. disk doğrudan { $to } çubuğuna gidebilirdi.
stray-blocks = { $disk }. disk, { $from } çubuğundan { $to } çubuğuna gitmesi gereken { $larger }. diskin yolunu kapattı.
stray-in-place = { $disk }. disk zaten o an için doğru yerde, { $peg } çubuğundaydı.
stray-too-soon = { $disk }. disk { $to } çubuğuna gitmeli; bunun için önce küçük diskler yolu açmalı.
mistake-played = Oynanan: { $disk }. disk, { $from } → { $to }
mistake-better = Daha iyisi: { $disk }. disk, { $from } → { $to }
mistake-hidden = Daha iyi hamle gizli.
retry-title = { $number }. hamleyi yeniden dene
retry-detail = Buradaki en iyi hamleyi bul. Oyunun kaybolmaz.
retry-detail-any-disk = Buradaki en iyi hamleyi bul. İstediğin diski oynatabilirsin.
retry-right = Doğru!
retry-right-detail = Bu hamle en kısa yolun üzerinde.
retry-wrong = En iyi hamle değil
retry-wrong-detail = { $cost } hamle kaybettiriyor.
retry-again = Yine dene
retry-back = Oyuna dön

## Tip-only play

tip-only-start = Miniği sola ({ $left }) veya sağa ({ $right }) gönder
tip-only-start-tap = Miniği sola veya sağa gönder
tip-only-start-detail = Minik, 1. disktir. Onun her hamlesinden sonra, kalan tek hamle kendiliğinden oynanır.
tip-route = Miniğin yolu: { $route }
tip-only-under-way = Sağ: A → B → C → A. Sol ise bunun tersi. Kule sonunda nereye varacak?
tip-only-elsewhere = { $moves } hamleden sonra kule { $peg } çubuğunda ama hedef orası değil.
tip-only-shortest = En kısa yol hep aynı yönde gitmek: { $disks } disklik kule { $moves }. hamlede yerine vardı. Bir disk daha eklenirse aynı yön işe yarar mı?
tip-only-longer = Kule { $moves } hamlede yerine vardı; { $extra } hamle fazla.
tip-only-changed = Ya minik hiç yön değiştirmeseydi?
tip-only-other-way = Ya minik ters yönde dönseydi?

## The guided lessons

lesson-title = Bölüm { $number }/{ $count }: { $title }
lesson-next = İleri
lesson-skip = Atla
lesson-previous = Önceki bölüm
lesson-rules = Nasıl oynanır?
lesson-rules-task = İki diski de C çubuğuna getir. Diskleri en üstten, birer birer sürükle. Bir diski asla daha küçüğünün üstüne koyma.
lesson-rules-done = Oyun işte bu kadar. Sırada her hamleyi bulduran tek bir kural var.
lesson-asked = Yolu ne kapatıyor?
ask-largest = Henüz { $to } çubuğunda olmayan en büyük disk hangisi? Ona dokun.
ask-yes = Evet.
ask-must-go = { $disk }. disk { $to } çubuğuna gitmeli.
ask-new-goal = Öyleyse { $disk }. diskin hedefi artık { $to }.
ask-in-the-way = Yolu hangi disk kapatıyor? Ona dokun.
ask-largest-in-the-way = Yolu kapatan en büyük disk hangisi? Ona dokun.
ask-wait = { $disk }. disk, { $larger }. diskin yolunu kapatmadan nerede bekleyebilir? O çubuğa dokun.
ask-piece = 1, 2 ve 3. diskleri tek parça gibi düşün. Bu parça 4. diskin yolunu kapatıyor. Nerede bekleyebilir? O çubuğa dokun.
lesson-free = { $disk }. diskin yolu açık. Onu { $to } çubuğuna sürükle.
lesson-asked-done = Hedefte olmayan en büyük diskten başla. Onun yolunu kapatan disk öbür çubukta beklemeli.
lesson-reminded = Yine sor
lesson-reminded-task = { $disk }. disk { $goal } çubuğuna gitmeli. Yolunu kapatan disk var mı? Düşün, sonra oyna.
lesson-reminded-done = Bir diskin beklemesi gereken çubuk, onun yeni hedefidir. O disk için de aynı soruyu sor. Yolu açık bir disk bulana kadar devam et.
lesson-unprompted = İçinden sor
lesson-unprompted-task = Bu kez hedef { $goal }. Soruları içinden sor, sonra oyna.
lesson-unprompted-done = Aynı sorular her hedef için işe yarar.
lesson-piece = Üç disk, tek parça
lesson-piece-task = Şimdi parçanın hedefi { $peg } çubuğu. 4. diski unut ve diskleri tek tek taşıyarak parçayı { $peg } çubuğunda kur.
lesson-piece-aside = Parça yoldan çekildi. Şimdi 4. diski taşı.
lesson-piece-on-top = 4. disk tamam. Şimdi parçayı onun üstüne, { $peg } çubuğuna kur.
lesson-piece-done = Parça kenara çekilir, en büyük disk taşınır, parça da üstüne gelir. Her kule böyle taşınır.
lesson-first-move = Yalnızca ilk hamle
lesson-first-move-task = Hedef { $goal }. En büyük diski düşün, sonra yalnızca ilk hamleyi yap.
lesson-first-move-done = Doğru! En iyi ilk hamle bu.
lesson-alone = Kendi başına
lesson-scramble-task = Bütün diskleri { $best } hamlede { $goal } çubuğuna getir.
lesson-scramble-done = Kusursuz, hem de kendi başına! Bu kural her karışık dizilişte işe yarar.
lesson-tip = Minik
lesson-tip-task = En küçük disk olan 1. diske “minik” diyoruz. Minik, resimdeki halkada döner: { $route }. Onu oynat.
lesson-tip-rest = Minik az önce oynadı, şimdi dinleniyor. Okun gösterdiği hamleyi yap.
lesson-tip-done = Oyna, dinlen, oyna, dinlen. Tam bir kulede minik hep aynı yönde döner.
lesson-forced = Kalan tek hamle
lesson-forced-tip = Bu kez hedef { $goal }, miniğin yolu da { $route }. Miniği oynat.
lesson-forced-task = Miniğe dokunma. Öbür iki çubuk arasında yalnızca bir hamle yapılabilir. Onu bul.
lesson-forced-done = Minik dinlenirken yalnızca bir hamle vardır. Yani sen sadece miniğin yönünü seçersin.
lesson-direction = Hangi yöne?
lesson-direction-task = Diskleri say. Sayı tekse minik önce hedefe gider. Çiftse öbür boş çubuğa gider. Yalnızca o hamleyi yap.
lesson-direction-done = Doğru! Minik bundan sonra halkada hep o yönde döner.
lesson-tower-task = Kuleyi { $best } hamlede { $goal } çubuğuna getir. Önce diskleri say. Sonra sıra bir minikte, bir öbür disklerde.
lesson-tower-done = Kusursuz, hem de kendi başına! Bu, her tam kulede işe yarar. Diskler karışıksa yolu neyin kapattığını sor.
lesson-nearly = Çözdün! Yardımsız { $best } hamlede denemek için “Baştan başla”ya bas.
lesson-not-by-hand = Şimdi “Baştan başla”ya bas ve hamleleri kendin yap.
lesson-parts-left = { NUMBER($left) ->
    [0] Ders burada bitiyor.
   *[other] Yapılacak { $left } bölüm kaldı.
}
lesson-undo = { $cause } “Geri al”a bas ve yine dene.
lesson-wrong-answer = O değil
answer-empty = { $peg } çubuğunda disk yok.
answer-on-the-goal = { $disk }. disk zaten hedefte.
answer-not-largest = { $disk }. diskten büyük bir disk de taşınmalı.
answer-out-of-the-way = { $disk }. diskin { $peg } çubuğuyla işi yok.
answer-nothing-smaller = { $disk }. diski ancak daha küçük bir disk engelleyebilir; { $peg } çubuğunda öyle bir disk yok.
answer-smaller-blocker = { $disk }. disk yolu kapatıyor ama daha büyük bir disk de kapatıyor.
answer-on-top = { $peg } çubuğunda beklerse { $disk }. diskin üstünde olur.
answer-underneath = { $disk }. disk { $peg } çubuğuna gidecek ve daha küçük bir diskin üstüne konamaz.
lesson-slip = Daha kısa bir yol var, o hamle geri alındı
lesson-slip-follow-arrow = Miniği öbür yöne, okun gösterdiği yere gönder.
lesson-slip-tips-turn = Sıra minikte. 1. diski oynat.
lesson-slip-tip-just-moved = Minik az önce oynadı. Ona dokunmayan tek hamleyi yap.
lesson-slip-odd = { $disks } disk var; bu tek sayı. Öyleyse minik önce hedefe gider.
lesson-slip-even = { $disks } disk var; bu çift sayı. Öyleyse minik önce hedef olmayan çubuğa gider.
lesson-slip-habits = Sırayla oyna: önce miniği hep aynı yönde ilerlet, sonra kalan tek hamleyi yap.
lesson-over = Bu bölüm bitti
lesson-over-detail = Ok düğmesiyle devam et ya da yeniden oynamak için “Baştan başla”ya bas.
show-me-how = Bana göster
learn-the-rule = Bu kuralı öğren
page-rule = Kural
rule-largest = Hedefte olmayan en büyük diski bul.
rule-in-the-way = Onun yolunu kapatan en büyük diski bul. O disk öbür çubukta beklemeli; artık hedefi orası.
rule-free = O disk için de aynı soruyu sor. Yolu açık bir disk bulana kadar devam et. Onu taşı ve ilk adıma dön.
rule-tip-ring = Minik, 1. disktir. Her iki hamlede bir, halkada bir adım ilerler.
rule-tip-forced = Aralarda, miniğe dokunmayan tek hamleyi yap.
rule-tip-direction = Disk sayısı tekse minik önce hedefe gider. Çiftse öbür çubuğa gider.
