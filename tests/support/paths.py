"""Where the checkout, the samples and the reference data are."""

from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
SHARED = ROOT.parent / "shared"
MEGAMEK = SHARED / "data" / "megamek"
DESIGNS = ROOT / "designs"
