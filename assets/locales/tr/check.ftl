## The check command

cli-check = Hamle listelerini ve kayıtlı oyunları kontrol et
cli-check-files = Kontrol edilecek dosya veya klasörler; standart girdi için -
cli-check-pegs = Programın sırasıyla A, B, C ve D için kullandığı adlar
cli-check-pattern = Hamlenin yazılışı: {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"} ve herhangi bir şey için {"{"}{"}"} ile; birden çok kez verilebilir
cli-check-encoding = Dosyaların kodlaması, örneğin gbk (varsayılan: UTF-8 veya bayt sırası işaretinin belirttiği)
cli-reading-heading = Okuma
cli-check-explain = Her dosyanın nasıl okunduğunu göster
cli-check-explained = Nasıl okundu:
cli-check-csv = Her liste için bir satır içeren çizelge yazdır
cli-check-progress = Kontrol ediliyor… %{ $percent }
cli-check-inferred = Seçeneklerle belirtilmeyenler her listenin kendisinden çıkarılır.
cli-check-heading = { $file }: { $verdict } ({ $puzzle })
cli-check-list = { $file }, { $index }. liste ({ $line }. satırdan itibaren)

## Files that cannot be checked

check-not-text = Bu bir metin dosyası değil. Hamleleri düz metin, CSV veya JSON olarak kaydet.
check-no-moves = Hamle bulunamadı. Hamle “A -> C” veya “Move disk 1 from A to C” gibi yazılır. Başka bir yazılışı --pattern ile belirt.
check-no-match = Hiçbir satır --pattern ile verilen yazılışa uymuyor.
check-source-code = Bu, { $line }. satırdan itibaren bir programın kaynak kodu. Programı çalıştır ve çıktısını kontrol et.
check-out-of-memory = Kontrol için yeterli bellek yok.
check-too-many-moves = { $limit } hamle sınırını aşıyor.
check-too-many-lists = { $limit } liste sınırını aşıyor.
check-too-deep = { $line }. satırda iç içe parantezler { $limit } düzey sınırını aşıyor.
check-cancelled = Kontrol iptal edildi.
check-lost-letters = { $line }. satır başka bir kodlamada ve harfleri kaybolmuş. Kodlamayı belirt, örneğin --encoding gbk.
check-crashed = { $crash } Hamle bulunamadı.
check-crash-line = Hamle bulunamadı; { $line }. satır bir çökme bildiriyor.
check-planner = { $line }. satır, diskleri başka disklerin üstüne taşıyan bir planlayıcının çıktısı. Yalnızca çubuklar arasındaki hamleler okunur.
check-one-peg = { $line }. satırdan itibaren hamlelerden söz ediliyor ama çubukları anlaşılmıyor. Bir hamlede her iki çubuk ya da disk ile gideceği yer bulunmalı. Bunlar varsa yazılışı --pattern ile belirt.
check-bad-encoding = “{ $label }” bir kodlama değil. Örnekler: utf-8, gbk, shift_jis, windows-1252.
pattern-incomplete = Kalıpta {"{"}to{"}"}, ayrıca {"{"}from{"}"} veya {"{"}disk{"}"} bulunmalı. Örnek: “Move {"{"}disk{"}"} from {"{"}from{"}"} to {"{"}to{"}"}”.
pattern-repeated = { $slot } yalnızca bir kez geçebilir. Diğerleri için {"{"}{"}"} kullan.
pattern-unknown-slot = { $slot } şunlardan biri değil: {"{"}from{"}"}, {"{"}to{"}"}, {"{"}disk{"}"}, {"{"}step{"}"}, {"{"}{"}"}.
pattern-too-long = Kalıp en fazla { $limit } karakter olabilir.
check-unknown-start = { $line }. satırdaki çizim bulmacanın başlangıcı değil. Başlangıcı --position ile belirt.
check-bad-peg-names = Virgülle ayrılmış { $count } farklı ad ver, örneğin baykuş,kedi,tilki.
check-doubt = Değerlendirilemiyor. { $doubt } { $remedy }
remedy-pegs = Adlarını --pegs ile A, B, C ve varsa D sırasıyla belirt.
remedy-disks = Kastedilen sayıyı --disks ile belirt.
remedy-goal = Kastedilen hedefi --goal ile belirt.
remedy-start = Kastedilen başlangıcı --position ile belirt.
remedy-position = Bu başlangıç için --position { $start }, kule için --disks kullan.
remedy-rules = --rules four-pegs veya --rules classic kullan.
remedy-cut-short = Eksik hamle olup olmadığını görmek için --disks kullan.
remedy-ignore = Hamlelerin kendisi tam bir çözüm. Yalnızca onları değerlendirmek için yazılışlarını --pattern ile belirt.
remedy-encoding = Dosya başka bir kodlamada; önce onu belirt, örneğin --encoding gbk. Olmazsa: { $remedy }
remedy-source-code = Programı çalıştır ve çıktısını kontrol et. Dosyada çıktı da varsa hamlelerin yazılışını --pattern ile belirt.
remedy-damaged = Çıktı yarıda kesilmiş olabilir. Satır tam bir hamleyse her yazılış için ayrı bir --pattern ver.
remedy-pattern = Hamlenin yazılışını --pattern ile belirt.
remedy-patterns = Hamlenin her yazılışı için ayrı bir --pattern ver.
remedy-which-pattern = Hangisinin kastedildiğini --pattern ile belirt.
remedy-anchored-pattern = Hamlenin yazılışını --pattern ile belirt. Önüne ^ koyarsan hamle satır başında olmak zorundadır.
rival-wording = { $line }. satırdan itibaren iki türlü okunabiliyor. “{ $chosen }” olarak okununca { $verdict }, “{ $other }” olarak okununca ise { $rival }.
rival-title = { $line }. satır hamle de olabilir, başlık da: “{ $other }”. Liste bu satırla { $verdict }, bu satır olmadan ise { $rival }.
rival-disks = Liste { $line }. satırda geçen disk sayısıyla { $verdict }, { $other } diskle ise { $rival }.
rival-start = { $line }. satırdaki liste disklerin nerede başladığını belirtmiyor. Kuleden başlanırsa { $verdict }, { $other } dizilişinden başlanırsa { $rival }.
rival-goal = Hedef bir kuleyse liste { $verdict }, { $line }. satırda çizildiği gibi { $other } ise { $rival }.
rival-four-pegs = { $line }. satır dördüncü bir çubuk kullanıyor. Liste üç çubukla { $verdict }, dört çubukla ise { $rival }.

## Verdicts and faults

verdict-optimal = En kısa: { $moves } hamlede çözüldü
verdict-solved = { $moves } hamlede çözüldü, { $extra } hamle fazla
verdict-unfinished = { $moves } hamleden sonra yarım kaldı
verdict-to-go = { $verdict }, { $remaining } hamle daha gerekiyor
verdict-illegal = { $number }. hamle kural dışı
verdict-word = { $verdict ->
    [optimal] en kısa çözüm
    [solved] fazla hamleli bir çözüm
    [unfinished] yarım kalmış
   *[illegal] kural dışı
}

check-move = { $number }. hamle
check-move-on-line = { $number }. hamle ({ $line }. satır)
check-illegal = { $place } kural dışı. { $reason }.
check-wasted = { $place } boşa giden ilk hamle: { $disk }. diski { $from } çubuğundan { $to } çubuğuna taşımak { $cost } hamle kaybettiriyor.
check-better = { $waste } En iyisi { $disk }. diski { $from } çubuğundan { $to } çubuğuna taşımaktı.
check-past-goal = { $waste } Bulmaca zaten çözülmüştü.
check-needs-optimal = Bu ödev en az hamleyi istiyor; fazla hamleli çözüm geçemez.
fault-wrong-disk = Hamlede { $named }. disk yazıyor ama { $peg } çubuğunun en üstünde { $top }. disk var
fault-no-such-disk = Hamlede bu bulmacada olmayan bir disk yazıyor; { $peg } çubuğunun en üstünde { $top }. disk var
fault-unknown-peg = Hamlede bu bulmacada olmayan bir çubuk yazıyor

## What was assumed

assumed-disks-declared = { $line }. satırda yazdığı gibi { $disks } disk varsayıldı.
assumed-disks-named = Listede geçen en büyük diske göre { $disks } disk varsayıldı.
assumed-disks-taken = Hamlelerin başlangıç çubuğundan aldığı kadar, yani { $disks } disk varsayıldı.
assumed-start = Kulenin { $peg } çubuğunda başladığı varsayıldı.
assumed-start-pictured = { $line }. satırda çizilen başlangıç varsayıldı.
assumed-disks-of-bug = { $disks } disk varsayıldı; o hata bu sayıyla tam da bu listeyi yazdırır.
assumed-disks-by-width = Disk numaraları genişlik olarak okundu. Bu raporda numaralar 1’den başlar.
assumed-goal = Hedefin { $peg } olduğu varsayıldı; listede en az hamle bu hedefle boşa gidiyor.
assumed-goal-by-largest = Hedefin { $peg } olduğu varsayıldı: en büyük diskin gittiği çubuk, yoksa son çubuk.
assumed-roles = Başlangıç ve hedef, çubuk adlarından anlaşılıyor.
assumed-peg-names = Çubuk adları şöyle okundu: { $names }.
assumed-peg-name = “{ $name }” = { $peg }
assumed-disks-from-zero = Disk numaraları 0’dan başlayarak okundu. Bu raporda 1’den başlar.
assumed-disks-from-largest = Disk numaraları en büyükten başlayarak okundu. Bu raporda en küçükten başlar.
assumed-pictures = Hamleler disk yığınlarının çizimlerinden okundu.
series = { $list }, { $item }

## Warnings

warning-skipped = { NUMBER($count) ->
    [1] Hamle içermeyen { $lines }. satır atlandı.
   *[other] Hamle içermeyen { $count } satır atlandı: { $lines }
}
warning-unread = { $line }. satırda hamleye benzeyen ama hamle olarak okunmayan bir şey var: “{ $quote }”
warning-missing-move = { $line }. satır hamle olarak okunmadı: “{ $quote }”. Bu tür satırlar hamleyse liste kusursuz olabilir.
warning-unfamiliar = { $line }. satırın hamle olduğunu yalnızca biçimi gösteriyor: “{ $quote }”
warning-source-code = İçinde bir programın kaynak kodu var, örneğin { $line }. satırda: “{ $quote }”
warning-null = { $line }. satırda yalnızca “{ $quote }” var. Bu genellikle değer döndürmeyen bir fonksiyonun sonucunu yazdırınca olur.
warning-legal-from = Başlangıç { $start } olsaydı her hamle kurallara uyardı. Kastedilen buysa --position ile belirt.
warning-other-puzzle = Bu kayıtlı oyun başka bir bulmacaya ait ({ $puzzle }); hiçbir hamlesi sayılmaz.
warning-move-or-title = { $line }. satır hamle de olabilir, başlık da: “{ $quote }”
warning-crash = { $line }. satır bir çökme veya hata bildiriyor: “{ $quote }”
warning-own-names = Çubuk adlarından hangisinin A, B veya C olduğu anlaşılmıyor, örneğin { $line }. satırda: “{ $quote }”
warning-total = { $line }. satıra göre toplam { $stated }, ama listede { $listed } hamle var.
warning-size = { $line }. satıra göre disk sayısı { $stated }, ama liste { $disks } diskle kontrol edildi.
warning-step = { $line }. satırdaki adım numarası bir öncekini izlemiyor.
warning-equal-goal = Liste { $peg } hedefine de aynı ölçüde uyuyor.
warning-other-goal = { $line }. satıra göre kule { $stated } çubuğuna gidiyor ama liste başka bir hedefle kontrol edildi.
warning-other-start = { $line }. satıra göre kule { $stated } çubuğunda başlıyor ama liste başka bir başlangıçla kontrol edildi.
warning-fourth-peg = Liste dördüncü bir çubuk kullanıyor. Kastedilen buysa dört çubuk kurallarıyla kontrol et.

## Diagnoses

slip-title = { $slip ->
    [first-call] İlk özyinelemeli çağrı
    [second-call] İkinci özyinelemeli çağrı
    [third-call] Üçüncü özyinelemeli çağrı
    [classic-solution] Klasik çözüm
    [split] Park edilen disk sayısı
    [parked-peg] Park çubuğu yardımcı yapılmış
    [ignores-input] Girdiyi yok sayıyor
    [printed-pegs] Yazdırılan çubuklar
    [base-case] Temel durum
    [missing-call] Eksik çağrı
    [order] Satırların sırası
    [wrong-peg] Yanlış çubuk
    [wrong-size] Yanlış disk sayısı
    [counter] Hamle sayacı
   *[disk-numbers] Disk numaraları
}
slip-either = Tam olarak bu hamleleri yazdıran birden çok hata var; her birini ara.
slip-call = { $call ->
    [first-call] İlk
    [second-call] İkinci
   *[third-call] Üçüncü
} özyinelemeli çağrın küçük diskleri { $from } çubuktan { $to } çubuğa taşıyor. Oysa { $source } çubuktan { $target } çubuğa taşımalı.
slip-missing = { $call ->
    [first-call] İlk
    [second-call] İkinci
   *[third-call] Üçüncü
} özyinelemeli çağrın eksik. Bu çağrı küçük diskleri { $source } çubuktan { $target } çubuğa taşımalı.
slip-four-peg-call = { $call ->
    [first-call] İlk
    [second-call] İkinci
   *[third-call] Üçüncü
} çağrın diskleri { $from } çubuktan { $to } çubuğa taşıyor. Oysa { $source } çubuktan { $target } çubuğa taşımalı.
slip-printed = { $place ->
    [base] Kodundaki temel durum
    [rest] Özyinelemeli çağrılarının arasındaki satır
   *[all] Programın
} { $fault ->
    [backwards] hamleyi ters yazdırıyor
   *[spare] yardımcı çubuğu yazdırıyor
}: önce kaynağı, sonra hedefi yazdırmalı.
slip-silent-base = Kodundaki temel durum, tek disk kalınca hamleyi yazdırmadan dönüyor; bu yüzden en küçük disk hiç taşınmıyor.
slip-base-twice = Kodundaki temel durum hamleyi yazdırıyor ama return ile çıkmıyor; bu yüzden en küçük diskin her hamlesi iki kez yazdırılıyor.
slip-too-deep = Özyinelemen bir düzey fazla derine iniyor: hiç disk kalmamışken hamle yazdırıyor.
slip-no-return = Kodundaki temel durum hamleyi yazdırıyor ama return ile çıkmıyor; bu yüzden özyineleme yığın taşana kadar sürüyor.
slip-prints-before = Hamlen iki özyinelemeli çağrıdan da önce yazdırılıyor: yeri ikisinin arası.
slip-prints-after = Hamlen iki özyinelemeli çağrıdan da sonra yazdırılıyor: yeri ikisinin arası.
slip-wrong-peg = Çözümün kusursuz ama { $source } çubuğundan { $target } çubuğuna değil, { $from } çubuğundan { $to } çubuğuna gidiyor. Fonksiyonu ilk çağırdığın yerde çubukların sırasını kontrol et.
slip-wrong-size = Çözümün kusursuz ama disk sayısı istenenden { $difference } { $way ->
    [fewer] eksik
   *[more] fazla
}. Fonksiyona verdiğin sayıyı ve özyinelemenin nerede durduğunu kontrol et.
slip-disk-numbers = Çubukların doğru ama disk numaraları yanlış: her hamle n değerini yazdırmalı.
slip-classic-solution = Programın klasik çözümü yazdırıyor ama “Komşu” kurallarında disk A ile C arasında doğrudan gidemez.
slip-no-offset = Çubukların doğru ama üç çubuklu hamlelerinde disk numaraları 1’den başlıyor. En küçük k disk park edildiği için bu numaralara k eklenmeli.
slip-split = Hamlelerin yanlış sayıda disk park ediyor. { $disks } disklik kulede k = { $parked } disk park ediliyor; bu en az { $moves } hamle sürer. En iyisi k = { $best }; o da { $fewest } hamle sürer.
slip-or = { $one } veya { $other }
slip-fourth-peg-unused = Hamlelerin dört çubuğun yalnızca üçünü kullanıyor; bu daha uzun sürer.
slip-parks-on-three-pegs = Hamlelerin, park edilen kuleyi yalnızca üç çubukla taşıyor. Park ederken de geri getirirken de dördü birden kullanılabilir.
slip-parked-peg = Üç çubuklu çağrın yardımcı olarak park çubuğunu alıyor ama küçük diskler orada bekliyor. Diğer yardımcıyı almalı.
slip-counter = Hamlelerin doğru ama yazdırdığın sayı yanlış. Tüm çağrılar için tek bir sayaç tut ve temel durumdaki dahil her hamlede 1 artır.
slip-ignores-input = Programın girdiyi yok sayıyor: her disk sayısı için aynı hamleleri yazdırıyor.
slip-role-source = kaynak
slip-role-target = hedef
slip-role-spare = yardımcı
slip-role-middle = ortadaki
slip-role-parking = park için ayrılan
slip-role-free = diğer yardımcı
slip-calls = Fonksiyonun hanoi(n, source, target, spare) ise { $call ->
    [first-call] ilk çağrı
    [second-call] ikinci çağrı
   *[only] çağrı
} “{ $one }” olmalı. hanoi(n, source, spare, target) ise çağrı “{ $other }” olmalı.
slip-right-line = Satır “{ $right }” gibi olmalı.
slip-steps-classic = n disklik çağrının üç adımı vardır: n − 1 disk kaynaktan yardımcıya, n. disk hedefe, sonra o n − 1 disk yardımcıdan hedefe.
slip-steps-adjacent = n disklik çağrının beş adımı vardır: n − 1 disk kaynaktan hedefe, n. disk ortadaki çubuğa, o n − 1 disk geri kaynağa, n. disk hedefe, sonra o n − 1 disk yine hedefe.
slip-steps-four-pegs = n disklik çağrının üç adımı vardır. En küçük k diski, dört çubuğu da kullanarak yardımcılardan birine, yani park çubuğuna park et. Kalanları üç çubuk yöntemiyle, diğer yardımcı üzerinden hedefe taşı. Sonra o k diski, dördünü de kullanarak park çubuğundan hedefe getir.
slip-first-difference = Çıktıdaki ilk yanlış { $line }. satırda; bu satır { $disk }. diski { $from } çubuğundan { $to } çubuğuna taşımalı.

## A class

tally = { $files } dosya. En kısa: { $optimal }, fazla hamleli: { $solved }, yarım: { $unfinished }, kural dışı: { $illegal }, okunamayan: { $unreadable }.
tally-counters = { $tally } Çözülmüş { $lists } liste, hamlelerini yanlış saydığı için geçemedi.
tally-several = { $tally } Bir dosyada birden çok liste varsa her biri sayılır.
tally-puzzle = { $count } × ({ $puzzle })
tally-different = Farklı bulmacalara göre değerlendirildiler: { $puzzles }. Hepsini aynı bulmacaya göre değerlendirmek için disk sayısını ve hedefi belirt.
tally-flags = Bunun için --disks ve --goal kullanılır.

## How a file was read

explain-table = Bu bir tablo. { $line }. satırdaki başlıklar sütunları adlandırıyor.
explain-json = Bu bir JSON; kayıtlar tek tek okundu.
explain-pictures = Her hamle, disk yığınlarının bir çizimiyle sonraki arasındaki farktır.
explain-template = “{ $pattern }”, { $line }. satırdan itibaren { $moves } hamle veriyor.
explain-pattern = “{ $pattern }” kalıbı { $moves } hamle veriyor.
explain-role = { $role ->
    [step] adım numarası
    [disk] disk
    [from] kaynak
   *[to] hedef
}
explain-slot-label = { $slot } (ilk değeri “{ $example }”) { $role } demek: bunu bir sözcük veya ok gösteriyor.
explain-slot-order = { $slot } (ilk değeri “{ $example }”) { $role } sayıldı, çünkü kaynak genellikle önce gelir.
explain-slot-behaviour = { $slot } (ilk değeri “{ $example }”) yerine ve değerlerine bakılarak { $role } sayıldı.
explain-slot-other = { $slot } (ilk değeri “{ $example }”) dikkate alınmadı.
explain-loose = { $moves } hamle kendine özgü sözcüklerle yazılmış.
explain-own-names = Bu adların bir sırası yok; bu yüzden ilk hamlenin A’dan çıktığı varsayıldı.
explain-skipped = { NUMBER($count) ->
    [1] { $lines }. satırda atlanan: { $reason }.
   *[other] { $count } satırda ({ $lines }) atlanan: { $reason }.
}
explain-nothing-skipped = Hiçbir şey atlanmadı.
skip-damaged = yarıda kesilmiş veya bozuk bir hamle
skip-similar = hamleye çok benzeyen metin
skip-move-or-title = hamle içerebilecek bir istem veya başlık
skip-lookalike = çubuk veya hamle sözcüğü geçen ama tam hamle içermeyen metin
skip-crash = çökme veya hata
skip-null = eksik değer
skip-commentary = hamlelere eşlik eden ama hamle eklemeyen metin
skip-statement = boyut, toplam veya hedef
skip-picture = disk yığınlarının çizimi
skip-code = kaynak kodu veya çökme dökümü
skip-text = diğer metin
explain-runner-up = İkinci aday, epey geride kalan “{ $pattern }” oldu.
explain-runner-up-tried = İkinci aday “{ $pattern }” oldu; ona göre liste { $verdict }.
explain-no-runner-up = İkinci bir aday yoktu.

## Feedback for the student

report-copy = Raporu kopyala
report-copied = Rapor kopyalandı
reports-save = Tüm raporları kaydet
feedback-title = { $name } için geri bildirim
feedback-evidence = Ne oldu?
feedback-advice = Ne deneyebilirsin?
feedback-optimal = Çözümün doğru ve daha kısası yok ({ $puzzle }).
feedback-solved = Hamlelerin bulmacayı çözüyor ama { $best } hamle yeterken { $moves } hamle sürüyor.
feedback-unfinished = Hamlelerin kurallara uygun ama bulmaca çözülmeden bitiyor.
feedback-stray-tower = Hamlelerin kurallara uygun ama kuleyi { $peg } çubuğuna taşıyor; oysa hedef { $goal }.
feedback-illegal = { $number }. hamlen kurallara aykırı. { $reason }.
feedback-past-goal = Bulmaca { $number }. hamlenle çözülüyor ama ardından başka hamleler geliyor.
feedback-no-moves = Hiç hamle yok; bu yüzden bulmaca çözülmedi.
feedback-which-list = Dosyanda { $count } hamle listesi var, { $passing } tanesi geçiyor. Bu geri bildirim { $line }. satırda başlayanla ilgili.
feedback-verdict = Bulmaca: { $puzzle }. { $verdict }.
feedback-before = O kural dışı hamleden hemen önce, alttan üste:
feedback-at-end = En sonda, alttan üste:
feedback-trace = Hamlelerini farklı boyda madeni paralarla oyna ve ilk yanlış hamleyi bul.
feedback-trace-on = Sıradaki hamlenin ne olması gerektiğini ve neden eksik olduğunu bul.
feedback-trace-to-line = Hamlelerini { $line }. satıra kadar farklı boyda madeni paralarla oyna ve o satırın nereden geldiğini bul.
feedback-solution = En kısa çözümlerden biri: { $moves }.
feedback-unjudged = Çıktın değerlendirilemedi; bu yüzden ne doğru ne de yanlış sayıldı.
feedback-unread = İçinde bir hamle listesi okunamadı.
feedback-print-plainly = Standart çıktıya yalnızca hamleleri yazdır; her satıra bir tane, “Move disk 1 from A to C” gibi.
feedback-name-pegs = Çubuklara A, B ve C, dördüncüsüne de D adını ver. Kule A’da başlar.
feedback-print-one = İstenen disk sayısı için tek bir çözüm yazdır.
feedback-mend-crash = Programını aynı şekilde çalıştır ve önce o hatayı düzelt.
