"""The papers and the sizes of card that we ship. The theme has their measurements, and may add more."""

USUAL_PAPER = "letter"
# Each card on a page of its own size.
CARD_SIZE = "card"
PAPERS = {USUAL_PAPER: "Letter", "a4": "A4", CARD_SIZE: "Card size"}
FULL_SIZE = "full"
SIZES = {FULL_SIZE: "Full, 7 × 5 in", "compact": "Compact, 5 × 3.5 in"}
