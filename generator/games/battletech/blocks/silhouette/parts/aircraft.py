"""Aircraft from above, and a spheroid from the side."""

from typing import NamedTuple

# A fuselage goes round the nose's, the frame's and the tail's pips. Its nose is NOSE long.
NOSE = 50
FUSELAGES = (
    """plate mirror 0,t-50 ~r,t-34 r+3,t r+3,b+1 r-1,b+4
       glass mirror 0,t-34 ~9,t-27 9,t-10 ~9,t-5 0,t-5
       shine mirror 8,t-16""",
    """plate mirror 0,t-50 9,t-36 r+3,t-3 r+3,b+4
       glass mirror 0,t-35 5,t-28 9,t-10 5,t-5
       shine one 0,t-28 0,t-5""",
    """plate mirror 0,t-44 ~r+3,t-44 r+3,t-8 r+4,40% r+3,b r-2,b+4
       glass mirror 0,t-34 ~13,t-34 13,t-16 10,t-7
       shine pair 4,t-33 5,t-7""",
    """shade pair 7,t-22 13,t-50 r+4,t-14 r+4,t+6
       plate mirror 7,t-33 r+3,t-4 r+3,b+4
       glass mirror 5,t-27 10,t-12 7,t-6""",
)
# A large craft has a bridge in place of a canopy.
LARGE_FUSELAGES = (
    """plate mirror 0,t-50 ~r+4,t-48 r+4,t r+4,b+1 r-1,b+4
       glass mirror 0,t-34 ~12,t-34 17,t-24 14,t-21 ~9,t-27 0,t-27
       seam mirror r-2,t-8""",
    """plate mirror 12,t-50 r-6,t-24 r+4,t-4 r+4,b+4
       glass mirror 10,t-38 14,t-30
       shine pair 4,t-38 5,t-30
       seam mirror r-2,t-8""",
)


class Wing(NamedTuple):
    """A wing round its pips, with `l` at the fuselage and its tip 10 beyond `r`."""

    part: str
    # How far back it sits, from 0 to 1; and how far before its pips its guns leave the leading edge.
    place: float
    guns: float
    has_tailplane: bool = True


DELTA = """
    hull one l,t-58 r+1,t-3 r+10,b+2 r+10,b+14 l,b+14
    shade one l,b+6 r+10,b+8 r+10,b+14 l,b+14"""
SWEPT = """
    hull one l,t-34 r+1,t-3 r+10,t+22 r+10,b+18 r,b+5 l,b+2
    glass one r+7.5,t+15 r+10,t+22 r+10,b+18 r+7.5,b+14.7"""
FORWARD_SWEPT = """
    hull one l,t-2 25%,t-5 r+10,t-44 r+10,t-18 r+2,b+3 l,b+18
    glass one r+7,t-37 r+10,t-44 r+10,t-18 r+7,t-12"""
CRANKED = """
    hull one l,t-60 20%,t-18 r+8,t-1 r+8,b-6 r+2,b+4 l,b+12
    steel one r+7,t-12 r+8.5,t-24 r+10,t-12 r+10,b+6 r+7,b+2"""
CRESCENT = """
    hull one l,t-44 ~r+10,t-26 r+10,t+24 r+10,b+18 ~r+4,b+3 r-10,b+3 l,b+3
    seam one l,t-36 ~r+7,t-20 r+7.5,b+9"""
DIAMOND = """
    hull one l,t-42 r+2,t-3 r+10,m r+2,b+3 l,b+18
    glass one r+7,m-6 r+10,m r+7,m+6"""
WINGS = (
    Wing(DELTA, 0.95, 12, has_tailplane=False),
    Wing(SWEPT, 0.45, 8),
    Wing(FORWARD_SWEPT, 0.75, 14),
    Wing(CRANKED, 0.85, 6, has_tailplane=False),
    Wing(CRESCENT, 0.6, 17),
    Wing(DIAMOND, 0.6, 10),
)
AIRFOILS = (
    Wing("hull one l,t-12 r+5,t-4 ~r+10,t-3 r+10,m ~r+10,b+3 r+4,b+3 l,b+7\nseam one l,b+4 r+4,b+1", 0.3, 5),
    Wing("hull one l,t-22 r+10,t-1 r+10,b+7 l,b+3\nseam one r+5,t-2 r+5,b+6", 0.4, 6),
)
# These fill the rectangle beside the fuselage.
TAILPLANE = "shade one l,t r,70% r,b l,80%"
CANARD = "shade one l,t r,80% r,b l,b"
INTAKE = "steel one l,t r,t+5 r,b l,b"
# It hangs from its origin.
NOZZLE = """
    steel mirror 7,-4 7,5 5.5,11
    glass mirror 5.5,11 4,14
    seam pair 2.5,0 2,11"""
NOZZLE_LENGTH = 14
BULKHEAD = "seam mirror r+3,t"

CABINS = (
    """plate mirror 0,t-30 ~r+4,t-30 r+4,t+4 r+5,b-8 ~r+4,b+12 5,b+16
       glass mirror 0,t-26 ~r-3,t-26 r-1,t-5
       shine one 0,t-26 0,t-5""",
    """plate mirror 5,t-30 r-4,t-16 r+3,t-1 r+5,b 6,b+16
       glass mirror 4,t-25 9,t-17 9,t-15
       glass mirror 10,t-13 12,t-5""",
)
CABIN_NOSE = 30
STUB_WING = "hull one l-12,t-9 r+3,t-3 r+3,b+3 l-12,b+7"
BOOM = "shade mirror r,t r-4,b"
TAIL = """
    shade pair r,t+2 r+16,t+8 r+16,b-4 r,b-2
    steel pair r+14,t r+17,t+2 r+17,b r+14,b
    plate mirror r-2,t-4 r+3,t r+3,b r-2,b+4"""
HUB = "shade mirror r-2,t-4 r+3,t r+3,b r-2,b+4"
ROTOR_DISC = "sweep discs 100 0,0"
BLADES = (
    """steel pair 0,-3 68,-73 73,-68 3,0
       steel pair 0,3 68,73 73,68 3,0""",
    """steel pair -2,-2 47,-88 54,-84 2,2
       steel pair 0,-3 100,-4 100,4 0,3
       steel pair -2,2 47,88 54,84 2,-2""",
    """steel pair -2,-2 76,-65 82,-56 2,2
       steel pair -2,2 56,83 64,77 2,-2""",
)

# A spheroid fills its rectangle.
_MERIDIANS = """
    seam pair 54%,t+1 ~78%,12% 78%,50% ~78%,84% 66%,b
    seam pair 57%,t+2 ~92%,14% 92%,54% ~92%,86% 74%,b"""
SPHEROIDS = (
    "hull mirror 0,t ~r,t r,50% ~r,b 74%,b" + _MERIDIANS,
    "hull mirror 0,t ~90%,t 98%,34% ~r,42% r,62% ~r,b 76%,b" + _MERIDIANS,
    "hull mirror 60%,t ~r,3% r,42% r,76% 82%,b" + _MERIDIANS,
)
ARMOR_PLATE = "plate mirror r-1,t-3 r+3,t+1 r+3,b r,b+3"
BRIDGE = """
    shade mirror 9,-3 15,8
    glass mirror 8,1 10,5
    wire mirror 0,-3 0,-9"""
BELT = "tint mirror r,t r,b\nseam pair 60%,t 60%,b\nseam pair 80%,t 80%,b\nseam pair 93%,t 93%,b"
LANDING_LEG = """
    steel one -4,-30 4,-34 16,-3 11,-3
    shade one 5,0 8,-4 19,-4 22,0"""
