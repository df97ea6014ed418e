// All that the treasure game needs: how to play, the code map, and the cards.
#import "common.typ": *
#show: printed.with("The treasure game", margin: (x: 14mm, top: 12mm, bottom: 14mm), note: data.note)

#grid(
  rows: (auto, auto, 1fr),
  row-gutter: 5mm,
  banner("The treasure game", "Rules and code map", aside: [2 to 5 players. The rules are those of \ _Codes: The Lost Island_. The cards are ours.]),
  text(size: 11.5pt, enum(spacing: 0.9em)[
    *Set up.* Shuffle the picture cards and hide one face down under each chest. Stack the chests in 10 piles,
    codes up. Shuffle the digits and keys, and deal 3 each. Choose a dealer.
  ][
    *Break a code.* Two digits open a top chest if they multiply to make its code: 3 and 8 open 24.
    Use two from your hand, or one with a card that the dealer turns over. The first to call “Codes” takes that card.
  ][
    *Right?* Keep what is in the chest and do what it says. Discard the two digits, draw back up to 3, and become the dealer.
  ][
    *Wrong?* Discard both digits. Draw nothing until you next break a code, unless your hand is empty.
  ][
    *A key* opens any chest. Discard it and draw one card. If it is turned over, it is the dealer's.
  ][
    *The first to have 8 magic stones wins.* If the chests run out, most stones wins.
  ]),
  picture(data.code_map, width: 100%, height: 100%, fit: "contain"),
)

#pagebreak()
#align(center, grid(columns: (45mm,) * 4, rows: 62mm, inset: 1mm, stroke: cut, ..data.cards.map(picture.with(height: 100%))))
