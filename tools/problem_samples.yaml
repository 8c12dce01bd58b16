# The values with which problem_codes.py fills the messages of docs/problems.md. A new code needs no entry.

# By the name of the hole. `offer` is the word that "Did you mean" proposes.
holes:
  answer: Le Rhône
  bleed: 3
  card: A3
  choice: La Loire
  cell: C4
  column: F
  count: 2
  element: image
  example: "3"
  file: build/animaux.pdf
  game: place
  height: 120
  holder: Bob
  id: D012
  image: loup.png
  key: answer
  language: fr
  left: 2
  level: 2
  line: 12
  lines: 4
  moves: draw, undo
  name: force
  offer: force
  other: animaux.yaml:12
  pages: 2, 5
  piece: cartes
  pip: pip
  player: Ana
  players: Ana, Bob
  question: 7
  round: Compet'
  stage: 3
  text: Grande foire
  theme: Animaux
  turn: 4
  where: ""
  width: 70

# By code, where those above are missing or would read badly.
codes:
  missing-translation: {field: nom, language: en}
  changed-placeholder: {found: "{zahl}", known: "{n}"}
  unknown-icon: {found: "[frase]", meant: "[fraise]"}
  edition-not-read: {language: de}
  unused-translation: {name: L2, offer: L1}
  alias-limit: {limit: 200000}
  already-scanned: {name: Ana, key: compet}
  ambiguous-cell: {text: x, tick: ✓}
  ambiguous-move:
    reason: "That could be any of: Bob, Zoé."
    question: Ana to play, in stage 1 (Transports).
    moves: draw, steal
  ambiguous-number: {found: "150.000", spaced: 150 000}
  anchor-in-text: {name: Co}
  answer-among-wrong: {text: Le Rhône}
  answer-column-assumed: {column: B}
  answer-count: {found: 7, wanted: 8}
  answer-on-card: {text: "Dans quelle mer se jette le Rhône ?"}
  answer-will-date: {words: cette année}
  answers-counted-both-ways: {first: 1}
  answers-counted-from-one: {answers: "Le Rhône, Zola"}
  asset-not-found: {text: bois/lou.png, offer: bois/loup.png}
  back-size: {back: 70 × 120, front: 63 × 88}
  backslash-in-text: {escape: \t}
  bad-brand-text: {text: 🍺}
  bad-card-size: {text: grand, names: "poker, tarot"}
  bad-cell: {text: trio, column: Mode, values: "duo, carre, cash"}
  bad-colour: {text: bleu nuit}
  bad-expression: {cause: "unexpected '}'"}
  bad-font: {text: Lora, families: "sans, round, poster"}
  bad-pad-field: {name: moutons}
  bad-pad-name: {name: 2e manche, reserved: "everyone, unread, name, player, range"}
  bad-picture-name: {name: "400"}
  bad-ranking: {name: foires}
  bought-on-credit: {cost: 200000, budget: 150000}
  card-size-ignored: {template: place/defi.xml, found: 80 × 120}
  card-size-too-small: {piece: defi, width: 63, height: 88, count: 90, total: 90, remedy: They fit at 70 x 120.}
  no-bold-font: {text: Lora-Regular.ttf}
  cannot-add: {key: champion, value: Zoé}
  cannot-burn: {lost: firebreak}
  card-dealt-again: {card: D012, wanted: 6, found: 5}
  card-renumbered: {card: D012, new: D091}
  card-twice: {other: Zoé, card: D012, round: Défi}
  cash-only-row: {rows: 6}
  cash-slip: {"true": 150000, written: 160000, before: 100000, income: 80000, spent: 30000, resold: 0, fines: 0}
  cells-disagree: {own: "2", other: "3"}
  champion-plays: {player: Zoé}
  check-failed: {message: Il n'y a qu'un berger.}
  comment-cuts-text: {text: Mambo, whole: '"Mambo #5"'}
  control-character: {code: U+0007}
  credit-changes: {before: OpenQuizzDB, after: "OpenQuizzDB, Open Trivia DB"}
  damaged-code: {form: place/compet-sheet}
  defined-twice: {what: cartes, other: content/bois/cartes.yaml}
  different-cards: {card: C007}
  doubtful-answer: {written: Victor, expected: Victor Hugo, reason: a first name alone}
  duplicate-choice: {text: La Loire}
  duplicate-column: {name: nom, first: B}
  duplicate-lesson: {id: D07}
  duplicate-picture: {value: 400}
  duplicate-stages: {first: content/journee/stages.yaml}
  empty-text: {name: answer}
  error-cell: {text: "#REF!"}
  few-themes: {found: 2, wanted: 4}
  field-dropped: {key: note, limit: 1000}
  file-skipped: {files: photos/anim.gif}
  file-too-large: {limit: 20}
  fine-unpaid: {fine: 20000, cash: 0, owed: 2, sold: 1}
  formula-without-value: {text: =A4*2}
  garbled-text: {found: Ã©, meant: é}
  hidden-rows-read: {rows: 3}
  ignored-key: {name: quantiy}
  illegal-move:
    reason: A turn begins by drawing a card or taking the top discard.
    question: Ana to play, in stage 1 (Transports).
  income-slip:
    "true": 40000
    written: 50000
    rule: Each parcel held at the end of the turn before pays 10,000 F, and there were 4.
  invalid-attribute: {name: size, text: grand, example: 80%}
  invalid-schema: {limit: 2, card: "cartes.csv:4"}
  invalid-value: {name: piece, found: Mes cartes, example: cartes}
  kept-in-spare: {count: 1, cause: it is too long for its card}
  language-not-found: {language: de, found: "fr, en"}
  linked-picture: {target: fond.png}
  log-damaged: {reason: "The line is cut short, or is not a move.", copy: tonight.log.damaged}
  log-heading: {key: level, example: "level: 1"}
  log-too-long: {limit: 50000}
  low-contrast: {colour: "#999999", ground: "#ffffff", ratio: 2.8, least: 3}
  low-resolution: {dpi: 150, width: 744, height: 1040}
  missing-attribute: {name: src}
  missing-brackets: {meant: "[La Loire, La Seine, Le Rhin]"}
  missing-cell: {column: Player}
  missing-champion: {count: 3, players: "Ana, Bob, Zoé"}
  missing-file: {game: le18, kind: track}
  missing-font-feature: {text: bois/Lora-Regular.ttf, name: smcp, features: "frac, liga"}
  missing-font-style: {text: bois/Lora-Regular.ttf, wanted: bold, found: regular}
  missing-glyph: {text: 🐺, code: U+1F43A}
  missing-mode: {round: Défi, question: 2}
  missing-picture-font: {picture: bois/logo.svg, text: Lora, instead: Source Sans Pro}
  missing-theme: {card: C007}
  mixed-games: {found: le18}
  names-alike: {one: Zoé, other: Zoe}
  needed-over-share: {share: 7}
  needs-choices: {words: Lequel de ces}
  newer-format: {found: 2}
  no-hyphenation: {text: xx}
  no-referee: {game: moutons}
  no-tick-seen: {about: "Ana, question 2"}
  not-challenger: {players: Bob}
  not-pdf-x: {level: 1a}
  other-languages: {others: "de, en"}
  other-round: {found: qualifs, wanted: defi}
  out-of-range: {found: 0, bound: 1}
  outside-project: {name: ../../cartes.csv}
  outside-safe-margin: {distance: 1.5, margin: 3}
  over-share: {held: 8 firebreaks, share: 7}
  paper-too-small: {card: plateau, width: 300, height: 400, paper: A4}
  parcels-slip: {"true": 5, written: 6, before: 4, bought: 2, sold: 0, lost: 1}
  picture-count: {count: 8}
  picture-held-twice: {picture: voiture, stage: 1, value: 300}
  picture-too-large: {limit: 80000000}
  piece-not-held: {sold: 3, held: 2}
  player-count: {count: 7, most: 6}
  question-count: {card: C007, found: 13, wanted: 14}
  room-damaged: {copy: tonight.room.damaged}
  same-fact: {text: "Qui a peint la Joconde ?"}
  same-ids: {ids: "D001, D002"}
  same-output: {other: animaux.yml}
  same-result: {other: monday.yaml}
  same-sheet: {other: photos/1.jpg}
  scan-too-large: {limit: 120}
  several-games: {text: 12/03, other: 05/03}
  sheet-assumed: {sheets: "Cartes, Brouillon", name: Cartes}
  sheet-differs-from-log: {log: tonight.log}
  sheet-ignored: {sheet: Brouillon, cause: it is hidden, remedy: "To import it, show it."}
  similar-question: {text: "Quel fleuve arrose Arles ?"}
  similar-theme: {other: Animal}
  size-not-in-shop: {shop: drivethrucards, sizes: poker}
  skipped-ambiguous-answer: {key: "2", one: "2", other: "4"}
  skipped-bad-cell:
    cause: "cell C4 shows the error #REF!"
    remedy: Mend its formula, or type its value.
  skipped-broken-text: {text: "Le Rh\uFFFDne"}
  skipped-changed: {text: La Garonne}
  skipped-invalid: {cause: the font cannot print “🐺”, remedy: Replace that character.}
  skipped-malformed: {defect: its choices are not lettered in order}
  skipped-not-multiple-choice: {kind: matching}
  skipped-too-long: {limit: 1000}
  stamp-font: {name: bois/cadre.xml, font: round}
  stopped-early: {count: 4}
  super-cash-twice: {question: 11, other: Bob}
  syntax-mended: {defect: a comma is missing or left over}
  table-too-large: {limit: 250000, what: rows}
  template-error: {cause: division by zero}
  template-syntax: {cause: No filter named 'markdown'.}
  territory-letter: {letter: X}
  territory-mismatch: {drawn: 5 parcels, held: 6 parcels}
  territory-overfull: {used: 50, squares: 49}
  territory-shape: {side: 7, found: 6}
  text-too-long: {limit: 20000}
  themes-mixed: {card: D091, theme: Pêle-mêle}
  third-joker: {holders: "Ana, Bob"}
  tie: {first: Ana}
  too-deep: {limit: 50}
  too-few-defence-cards: {found: 4, needed: 6}
  too-few-items: {name: wrong, found: 2, bound: 3}
  too-large-for-png: {card: plateau, width: 23622, height: 23622}
  too-many-copies: {count: 25000, limit: 20000}
  too-many-forms: {forms: 4, players: 3}
  too-many-items: {name: wrong, found: 4, bound: 3}
  too-many-pips: {cost: 9, budget: 7}
  too-many-problems: {limit: 2000}
  too-many-questions: {limit: 50000}
  too-many-rows: {limit: 10000}
  too-many-values: {limit: 450000}
  too-much-ink: {image: loup.tif, ink: 340, limit: 300}
  total-as-card: {count: 54}
  tower-without-parcel: {towers: 2, parcels: 1}
  turn-number: {wanted: 4, text: "5"}
  type-too-small: {size: 5, least: 6}
  undrawable-picture: {part: vector-effect}
  unknown-alias: {name: NSYNC}
  unknown-attribute: {name: scr, offer: src}
  unknown-card: {card: C07O, offer: C070}
  unknown-column: {text: Couleur}
  unknown-element: {name: colum, offer: column}
  unknown-field: {name: forse}
  unknown-figure: {name: bonnus, offer: bonus}
  unknown-game: {game: plase, offer: place}
  unknown-key: {key: anwser, offer: answer}
  unknown-layout: {form: place/compet-sheet, version: 3f2a9c41}
  unknown-pad-name: {name: mouton, offer: moutons}
  unknown-picture: {stage: 1, picture: voitur, offer: voiture}
  unknown-player: {name: Anna, offer: Ana}
  unknown-round: {found: Finale}
  unknown-sheet: {name: Carte, offer: Cartes}
  unknown-stage: {stage: 400}
  unknown-value: {name: round, found: “qualif”, offer: qualifs}
  unprintable-question: {cause: it is too long for its card}
  unread: {why: the name on sheet 2}
  unread-answer: {why: handwritten}
  unread-row: {text: "Champion: Zoé", column: Champion}
  unread-tab: {tab: Brouillon}
  unreadable-file: {cause: it is a device or a pipe}
  unreadable-move:
    reason: “drow” is not a move. Did you mean “draw”?
    question: Ana to play, in stage 1 (Transports).
  unreadable-qr: {least: 15}
  unreadable-reply: {reply: beaucoup, question: Jokers, reason: ""}
  unscannable-form: {text: Moutons, name: moutons, room: 1.4}
  unusable-picture:
    name: photos/chevre.jpg
    cause: the picture is damaged or cut short
    remedy: Export it or copy it again.
  unused-column: {names: "Indice, Durée"}
  unused-option: {card: C007}
  unwritable-file: {cause: the disk is full}
  value-failed: {name: moyenne, cause: division by zero, pad: "scoring.yaml:12"}
  wrong-choice-right: {choice: Hugo, answer: Victor Hugo}
  wrong-game: {found: le18}
  wrong-kind: {found: deck, wanted: sheet}
  wrong-mode: {question: 2, mode: Duo}
  wrong-round: {card: D012, its: Défi}
  wrong-start: {start: −2}
  wrong-type: {wanted: a whole number, found: “beaucoup”}
  xml-entity: {name: logo}
  xml-syntax: {cause: this tag does not close the one that is open}
  yaml-tag: {tag: "!!python/object"}
