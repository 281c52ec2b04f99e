### Turkish, machine-translated from English.
### Pit, store, stone, seed, ball, tuzdyk, capture: kuyu, hazine, taş, tohum, bilye, tuzdık, kapmak.

verbatim = { $text }
title = Mankala

## Players

name-you = Sen
name-south = Oyuncu 1
name-north = Oyuncu 2
name-twin = { $name } { $seat }
level-1 = Civciv
level-2 = Tavşan
level-3 = Maymun
level-4 = Tilki
level-5 = Fil
level-6 = Baykuş
manner-1 = Civciv taş dağıtmaya bayılır, pek bakmaz.
manner-2 = Tavşan üst üste oynamayı sever ama yanıtını görmez.
manner-3 = Maymun, tuzak bile olsa her taşı kapar.
manner-4 = Tilki birkaç hamle ileriyi görür, tuzak kurar.
manner-5 = Fil çok ileriyi planlar, hiç unutmaz.
manner-6 = Baykuş en derin düşünür ama bu oyunda yanılabilir.
manner-perfect = Baykuş bu oyunu kusursuz oynar, tek taş bile bağışlamaz.
level = Rakip
level-numbered = { $level } · { $name }
level-perfect = { $level } · { $name } (hatasız)

## Title and menus

play = Oyna
continue = Devam et
two-players = İki kişi
new-game = Yeni oyun
learn = Öğren
puzzles = Bulmaca
past-games = Geçmiş
settings = Ayarlar
offer-lessons = Yeni misin? Öğren
menu = Menü
main-menu = Ana sayfa
paused = Mola
resume = Devam
show-result = Sonuç
rules = Kurallar
export = Dışa aktar
open-file = Dosya aç
copy-link = Oyunun bağlantısını kopyala
copy-game = Bu oyunu kopyala
paste-game = Oyun yapıştır
game-copied = Oyun kopyalandı.
clipboard-no-text = Panoda metin yok.
clipboard-unreachable = Panoya erişilemiyor.
no-file-chosen = Dosya seçilmedi. Bir oyunu yapıştırabilirsin de.
back = Geri
next = İleri
done = Tamam
dismiss = Kapat
quit = Çıkış
page-previous = Önceki sayfa
page-next = Sonraki sayfa
choose-value = { $setting }: { $value } olarak değiştir

## New game

opponent-computer = Bilgisayar
opponent-watch = İzle
start = Başla
more = Diğer
results = Galibiyet { $wins }{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } yardımlı)
} · Berabere { $draws } · Yenilgi { $losses }
seat-south = Yakın taraf
seat-north = Uzak taraf
key-accents = Başka harfler
key-space = Boşluk
key-delete = Sil
stones = Kuyu başına taş
starter = Kim başlar
coin-toss = Yazı tura
capture = Kapma
capture-standard = Normal
capture-empty = Karşısı boş olsa da
capture-none = Kapma yok
touch-move = Dokunan oynar, yardım yok
replace-game = Oyunun bırakılsın mı?
replace-kept = Oyunun ({ $standing }) seni “Geçmiş” bölümünde bekler.
replace-no = Hayır, devam et
replace-yes = Evet, bırak

## Settings

theme-wood = Ahşap
theme-carton = Karton
theme-sand = Kum
theme-contrast = Kontrast
speed = Hız
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-instant = Anında
language = Dil (makine çevirisi)
fullscreen = Tam ekran
effects = Sesler
music = Müzik
mute = Sessiz
quieter = { $setting }: kıs
louder = { $setting }: yükselt
counts = Kuyularda sayılar
previews = Taşların yolunu göster
warnings = Tehlikede uyar
face-to-face = Yüz yüze
large-text = Büyük yazı
reduced-motion = Az hareket
confirm-moves = İki kez dokun
choose-game = Bir oyun seç
game-with-stones = { $game }, { $count } taş
unknown-game = { $game }: ilk kez mi?
unknown-learn = Bana öğret
unknown-play = Hemen oyna
read-aloud = Sesli oku
manner-2-hasty = Tavşan gördüğünü alır ama yanıtını göremez.
characters = Karakterler konuşsun
adapting = Bana uy
manner-adapting = Kazanırsan zorlaşır, kaybedersen kolaylaşır. Sıradaki: { $name }.
opening = Başlangıç ve avans
start-kind = İlk diziliş
start-usual = Normal
start-fair = Adil
start-shuffled = Karışık
tag-start-fair = Adil başlangıç
tag-start-shuffled = Karışık
handicap = Avans
handicap-none = Yok
handicap-for = { $player } +{ $count }
verdict-draw = İki taraf da hatasız oynarsa berabere biter.
verdict-win = İki taraf da hatasız oynarsa { $count } farkla { $who ->
    [you] sen kazanırsın
   *[other] { $name } kazanır
}.
verdict-toss = İki taraf da hatasız oynarsa başlayan { $count } farkla kazanır.
game-against = { $game }, rakip: { $name }
lessons = Dersler
lessons-are = Kurallar ve kazanma yolları
puzzles-are = En iyi hamleyi bul
heading-look = Görünüm ve dil
heading-sound = Ses
heading-play = Oyun sırasında
heading-accessibility = Erişilebilirlik
heading-match = Maç ve yardım
scroll-on = Kaydır
name-length = { $count } / { $most } harf
game = Oyun
choose-opponent = Bir rakip seç
strength-1 = İlk adımlar
strength-2 = Kolay
strength-3 = Orta
strength-4 = Kurnaz
strength-5 = Zor
strength-6 = Usta
adapting-is = Seninle güçlenir
medal-bronze = Kazan
medal-silver = Yardımsız kazan
medal-gold = Yardımsız üç galibiyet
spoken-medals = Madalyalar: { $count } / 3
options = Seçenekler
options-local = Saat ve seçenekler
tap-to-turn-off = Kapatmak için dokun
tag-starts = İlk hamle: { $name }
two-players-are = Bu ekranda
play-by-link = Bağlantıyla oyna
arrow-easier = Daha kolay
arrow-harder = Daha zor
