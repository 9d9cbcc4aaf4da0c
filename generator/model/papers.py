"""The papers that can be printed on. The theme has their measurements."""

USUAL_PAPER = "letter"
# Each card on a page of its own size.
CARD_SIZE = "card"
# The titles of real papers are also their names in CSS.
PAPERS = {USUAL_PAPER: "Letter", "a4": "A4", CARD_SIZE: "Card size"}
