two-games = İki oyunluk maç

## The result

result-win = { $who ->
    [you] Kazandın!
   *[other] { $name } kazandı!
}
result-loss = { $name } kazandı. İyi oynadın!
result-draw = Berabere!
match-half = İlk oyun bitti. Şimdi öbür oyuncu başlayacak, taşlar toplanacak.
match-total = Toplam: 1. oyun { $first-left }–{ $first-right }, 2. oyun { $left }–{ $right }.
used-hints = İpucu kullanıldı.
used-undo = Hamle geri alındı.
used-both = İpucu ve geri alma kullanıldı.
counts-not = Sonuçlarına eklenmez.
counts-against = { $name } ile oynanmış sayılır.
match-so-far = Toplam { $count }
rematch = Rövanş
second-game = 2. oyun
see-board = Tahta
longer-match = Maç
match-length = Maçın uzunluğu
match-by-stones = 2 oyun, taşlar toplanır
match-by-games = { $count } oyun, galibiyetler sayılır
match-standing = { $count } oyunluk maçta durum { $left }–{ $right }. Şimdi öbür oyuncu başlayacak.
match-games-won = Bunlar maçta kazanılan oyunlar. Sonuncusu { $left }–{ $right } bitti.
match-wins = Galibiyet: { $count }
later-game = { $count }. oyun
best-move = { $who ->
    [you] En iyi hamlen
   *[other] En iyi hamle, { $name }
}: bir anda { $count } taş!
best-chain = { $who ->
    [you] En iyi serin
   *[other] En iyi seri, { $name }
}: { $moves } hamlede { $count } taş!
tag-practice = alıştırma
note-practice = Alıştırma hiçbir sonucu değiştirmez.
play-level = Rakip: { $name }
medal-won-1 = Bronz madalya!
medal-won-2 = Gümüş madalya!
medal-won-3 = Altın madalya!
next-medal = Sonraki madalya: { $aim }.
