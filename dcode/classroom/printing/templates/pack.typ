// Part of a pack: pupils' sheets, their answers, or the worked steps.
#import "common.typ": *
#show: printed.with(data.title, note: data.note)

#let colours = (red: "#ffd9dd", blue: "#d6e5ff", green: "#d2f2df", yellow: "#fff0b8")

// Whatever room is left under a card is ruled, for working.
#let to-solve(card) = layout(room => {
  let height = tallest(card.first(), room.width, room.height - 6mm)
  with-dice(card, height: height)
  for n in range(int((room.height - height - 8mm) / 8mm)) {
    place(top, dy: height + 13mm + 8mm * n, line(length: 100%, stroke: 0.4pt + rule))
  }
})

#let for-pupil((name, words, cards)) = {
  show: in-language.with(words.language, words.title, words.note)
  let title = if name == "" { text(size: 13pt, blank(words.name, 90mm)) } else { name }
  for (leaf, pictures) in cards.chunks(6).enumerate() {
    let across = if pictures.len() <= 4 and leaf == 0 { 2 } else { 3 }
    pagebreak(weak: true)
    grid(
      rows: (auto, auto, 1fr),
      whole-name(name, (20pt, 18pt, 16pt, 14pt), banner(words.title, title, aside: words.sheet)),
      pad(top: 4mm, bottom: 5mm, panel(marked(words.rules))),
      grid(columns: (1fr,) * across, rows: (1fr, 1fr), gutter: 4mm, ..pictures.map(to-solve)),
    )
  }
}

#let dice(card) = card.dice.map(((square, colour, shown)) => box(
  fill: tone(colours.at(colour), white),
  stroke: if mono { 0.5pt },
  radius: 2pt,
  inset: (x: 0.3em),
  outset: (y: 0.27em),
)[#square *#colour #shown*])

// Every step's dice are the same size.
#let cases(svg, alt) = block(above: 0.4em, context picture(svg, alt: alt, width: measure(picture(svg)).width * 0.52))

#let worked(card, number) = block(below: 1.5em, {
  block(sticky: true, breakable: false, below: 0.7em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.6em,
    badge(number, size: 2em),
    par(leading: 0.85em, dice(card).join[ ] + linebreak() + card.lines.map(line => box(strong(line))).join[, ]),
  ))
  // A last sign or number is never left on a line by itself.
  show regex("\\S+ ([+−×÷]|" + range(1, data.sides + 1).map(str).join("|") + ")\\."): box
  enum(spacing: 0.6em, ..card.steps.map(((words, svg, alt)) => block(breakable: false)[#words #if svg != "" { cases(svg, alt) }]))
})

#let whose(sheet) = block(sticky: true, above: 1.6em, below: 0.8em, panel(grid(
  columns: (1fr, auto),
  column-gutter: 3mm,
  whole-name(sheet.name, (10.5pt, 9pt), heading(level: 2, sheet.name)),
  [Sheet #sheet.number · level #sheet.level],
)))

#let answers(sheet) = block(breakable: false, {
  whose(sheet)
  grid(columns: (1fr,) * 6, gutter: 0.8em, ..sheet.cards.enumerate(start: 1).map(((n, card)) => grid(
    columns: (auto, 1fr),
    column-gutter: 0.5em,
    text(fill: soft)[#n.],
    par(leading: 0.7em, (dice(card) + card.lines).join(linebreak())),
  )))
})

#if data.section == "sheets" {
  data.sheets.map(for-pupil).join()
} else if data.section == "answers" {
  set text(size: 8.5pt)
  banner("Teacher's key", "Answers at a glance", aside: [The worked steps follow.])
  data.sheets.map(answers).join()
} else {
  set text(size: 8.5pt)
  set page(columns: 2)
  place(top, float: true, scope: "parent", banner("Teacher's key", "Worked steps"))
  for sheet in data.sheets {
    whose(sheet)
    for (n, card) in sheet.cards.enumerate(start: 1) { worked(card, n) }
  }
}
