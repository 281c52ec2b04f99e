## The journey’s story: the stages’ names, what the hosts say, and their presents

stage-name-basics = İlk tohumlar
stage-name-two-stones = Her yuvada iki
stage-name-go-again = Yine gagala
stage-name-three-turns = Ambar turu
stage-name-capture = Yumurta avı
stage-name-first-capture = İlk kapma
stage-name-chick = Civciv’in büyük günü

stage-name-three-stones = Üç elma
stage-name-rabbit-ending = Son kirazlar
stage-name-learn-avalanche = Yuvarlanan elmalar
stage-name-rabbit-avalanche = Elma çığı
stage-name-defend = Havuçları koru
stage-name-three-captures = Üç sepet
stage-name-rabbit = Altı adım önde

stage-name-learn-bestemshe = Beş yemiş
stage-name-monkey-bestemshe = Çifter çifter muz
stage-name-no-counts = Orman sisi
stage-name-learn-oware = İkiler ve üçler
stage-name-oware-puzzles = Sarmaşık düğümü
stage-name-monkey-oware = Bir dal önde
stage-name-monkey = Maymun’a yetiş

stage-name-learn-mangala = Birini bırak
stage-name-mangala-puzzles = Koru bulmacaları
stage-name-fox-mangala = Altı palamut önde
stage-name-fox-ending = Son yapraklar
stage-name-fox-avalanche = Yaprak fırtınası
stage-name-fox-no-counts = Ateş böcekleri
stage-name-fox = Önce Tilki

stage-name-learn-toguz = Dokuz gölet
stage-name-toguz-puzzles = Tozdaki izler
stage-name-elephant-toguz = Yolun sonu
stage-name-elephant-bestemshe = Sürünün önünde
stage-name-elephant-behind = İki adım geride
stage-name-elephant-oware = Baobabın altında
stage-name-elephant = Altı dev adım

stage-name-learn-endings = Akşam dersi
stage-name-endings = Gece bulmacaları
stage-name-owl-ending = Şafaktan önce
stage-name-owl-two-stones = İkiz yıldızlar
stage-name-owl-head-start = Bir kanat önde
stage-name-owl-three-stones = Üç ay
stage-name-owl = Tepenin zirvesi

chapter-done-1 = Cik! Başardın! Bu benekli yumurtaları al, onlarla oyna.
chapter-done-2 = Ne yarıştı! Bu meyveler oynamak için, yemek için değil.
chapter-done-3 = U-u, bana yetiştin! En parlak orman mücevherlerim senin.
chapter-done-4 = Kendi korumda beni yendin! Lütfen bu kehribarları kabul et.
chapter-done-5 = Irmak bu çakılları yıllarca parlattı. Al onları, beni hatırla.
chapter-done-6 = Hu! Yolculuğun tamamlandı. Bu ay taşları bütün oyunlarını aydınlatsın.

chapter-hello-2 = Ben Tavşan, burası da bahçem. Elma ağaçlarına kadar yarışalım!
chapter-hello-3 = U-u, ben Maymun! Ormanım yeni oyunlarla dolu.
chapter-hello-4 = Ben Tilki, hoş geldin. Korumda her ağacın ardında bir numara saklı.
chapter-hello-5 = Ben Fil. Savanım geniştir dostum, gel ağır ağır geçelim.
chapter-hello-6 = Hu, ben Baykuş. Benim tepemden her oyunun sonu görünür.

stones-eggs = Benekli yumurta
stones-berries = Meyveler
stones-jewels = Mücevherler
stones-amber = Kehribar
stones-pebbles = Çakıllar
stones-moon = Ay taşları
