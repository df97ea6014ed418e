// A sheet for each pupil, then the teacher's key.
#import "common.typ": *
#show: printed.with("Dice puzzles", note: data.note)

#let colours = (red: "#ffd9dd", blue: "#d6e5ff", green: "#d2f2df", yellow: "#fff0b8")

// Whatever room is left under a card is ruled, for working.
#let to-solve(card) = layout(room => {
  let height = tallest(card.first(), room.width, room.height - 6mm)
  with-dice(card, height: height)
  for n in range(int((room.height - height - 8mm) / 8mm)) {
    place(top, dy: height + 13mm + 8mm * n, line(length: 100%, stroke: 0.4pt + rule))
  }
})

#let sheet(name, number) = {
  let key = data.keys.at(number - 1)
  for (leaf, pictures) in key.pictures.chunks(6).enumerate() {
    let across = if pictures.len() <= 4 and leaf == 0 { 2 } else { 3 }
    pagebreak(weak: true)
    grid(
      rows: (auto, auto, 1fr),
      banner("Dice puzzles", if name == "" { text(size: 13pt, blank("Name", 90mm)) } else { name }, aside: [Sheet #number]),
      pad(top: 4mm, bottom: 5mm, panel[
        Make every calculation and every clue true. In each *square*, write a number from 1 to 6 and a different colour,
        like *5 R* for a red five. In each *circle*, write a sign. Read rows from the left, and columns from the top.
      ]),
      grid(columns: (1fr,) * across, rows: (1fr, 1fr), gutter: 4mm, ..pictures.map(to-solve)),
    )
  }
}

#let worked(card, number) = block(below: 1.5em, {
  block(sticky: true, breakable: false, below: 0.7em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.6em,
    badge(number, size: 2em),
    par(leading: 0.85em, {
      for (square, colour, shown) in card.dice {
        box(fill: tone(colours.at(colour), white), stroke: if mono { 0.5pt }, radius: 2pt, inset: (x: 0.3em), outset: (y: 0.3em))[#square *#colour #shown*]
        [ ]
      }
      linebreak()
      card.lines.map(line => box(strong(line))).join(h(1.1em, weak: true) + sym.zws)
    }),
  ))
  enum(spacing: 0.6em, numbering: n => text(fill: soft)[#n.], ..card.steps)
})

#for one in data.sheets { sheet(one.name, one.number) }

#pagebreak()
#banner("Not for pupils", "Teacher's key", aside: [Squares are named as in a spreadsheet: \ A1 is top left, B1 is to its right, A2 is below.])
#set text(size: 8.5pt)
#columns(2, gutter: 7mm, for (n, key) in data.keys.enumerate() {
  block(sticky: true, above: 1.8em, panel(grid(
    columns: (1fr, auto),
    heading(level: 2, text(size: 10.5pt, weight: "bold", key.name)),
    [Sheet #(n + 1) · level #key.level],
  )))
  for (n, card) in key.cards.enumerate() { worked(card, n + 1) }
})
