"""The heads and trunks of walkers."""

from generator.games.battletech.model.silhouette_spec import SilhouetteSpec

# Each goes round the head's pips, and rises at most BROW above them.
BROW = 21
HEADS = {
    "visor": """
        steel pair r,t-9 r+7,t-7 r+7,t+5 r,t+8
        plate mirror r-7,t-17 r+3,t-9 r+3,b-8 r-8,b+3
        glass mirror r-3,t-10 r-6,t-3""",
    "skull": """
        plate mirror 0,t-20 ~r+4,t-20 r+4,t-2 r+3,b-8 r-7,b-4 r-9,b+3
        glass pair 2,t-6 r-3,t-12 r-3,t-6 r-8,t-3""",
    "crest": """
        shade pair r-2,t-4 r+8,t-20 r+7,t+2 r,t+8
        plate mirror 0,t-18 r-4,t-13 r+3,t-5 r+3,b-8 5,b+3
        glass mirror 0,t-8 r-2,t-11 r-4,t-5 0,t-2""",
    "dome": """
        shade mirror r+6,t-1 r+6,t+9 r,t+13
        plate mirror 0,t-20 ~r+3,t-20 r+3,t r+3,b-8 ~r,b+3 0,b+3
        glass mirror 0,t-17 ~r-2,t-17 r-1,t-3
        shine pair 4,t-16 6,t-3""",
    "fin": """
        plate mirror r-5,t-14 r+3,t-11 r+3,b-7 r-4,b+3
        glass pair 3,t-9 r-1,t-8 r-2,t-3 3,t-3
        shade mirror 1.5,t-21 3.5,t-13 2,t-2""",
    "cowl": """
        shade mirror 6,t-20 r+2,t-14 r+8,t+2 r+6,b
        plate mirror 5,t-15 r-2,t-10 r+3,t r+3,b-8 r-8,b+3
        glass mirror 5,t-11 9,t-8 r-2,t-6 r-3,t-3 3,t-3 0,t-1""",
}
COCKPIT_HEADS = {
    "cage": """
        plate mirror r,t-19 r+3,t-3 r+3,b+3
        glass mirror r-2,t-16 r,t-3
        shine pair 6,t-16 6,t-3 r,t-9""",
    "slit": """
        plate mirror r-6,t-12 r+3,t-6 r+3,b-8 r-8,b+3
        glass mirror r-6,t-7 r-5,t-4""",
    "double": """
        plate mirror r-8,t-21 r-4,t-12 r+3,t-9 r+3,b-8 r-8,b+3
        glass mirror r-10,t-18 r-8,t-13
        glass mirror r-3,t-9 r-5,t-3""",
    "sensor": """
        plate mirror 8,t-15 r+3,t-4 r+3,b-8 r-8,b+3
        glass discs 4 0,t-8""",
}
# Each goes round the head's pips and the torso's together. Its canopy rises at most CANOPY above them.
CANOPY = 25
PODS = (
    """plate mirror 0,t-25 ~r+7,t-25 r+7,t+20 r+4,b-2 ~r+2,b+11 0,b+11
       glass mirror 0,t-21 ~r-6,t-21 r-2,t-4
       shine pair 5,t-20 8,t-4""",
    """shade mirror r,t-6 r+14,t+10 r+14,t+30 r,t+48
       plate mirror 9,t-24 r+2,t-8 r+7,t+22 r+3,b r-12,b+10
       glass mirror 7,t-20 r-4,t-7 r-5,t-4
       shine pair 4,t-20 7,t-4""",
    """shade mirror r+6,t-13 r+11,t-8 r+11,t+14 r+4,t+22
       plate mirror r-4,t-21 r+5,t-10 r+5,50% r+3,b r-10,b+8
       glass mirror r-6,t-16 r,t-9 r-2,t-4
       shine pair 7,t-16 7,t-4""",
    """shade mirror 0,t-20 ~r+18,t-20 r+18,t+12 r+4,t+34
       plate mirror 0,t-23 ~r+6,t-23 r+6,t+6 r+3,b 0,b+12
       glass mirror 0,t-18 ~r-2,t-18 r+1,t-7 r-2,t-4
       shine one 0,t-18 0,t-4""",
    """shade pair r-2,t-6 r+10,t-22 r+12,t+6 r+4,t+24
       plate mirror 0,t-25 r+5,t-9 r+5,t+18 r+8,t+26 r+3,b+1 5,b+10
       glass pair 1.5,t-19 r-1,t-8 r-3,t-4 1.5,t-4""",
)
FACE_BAND = "tint mirror r+1.5,t-1 r+1.5,b+2"
CHIN = "tint mirror r+2,t-2 r+2,b-8 r-8,b+1"
# Each fills the rectangle from the shoulders to the waist.
CHESTS = (
    """shade mirror 20,t-5 r-6,t-3 r,t+4 r,55% r-12,b-2 18,b+3
       seam pair r,55% r-14,62%""",
    """shade mirror 18,t-3 r,t-8 r+2,30% r-6,62% 22,b+3""",
    """shade mirror 0,t-6 r-16,t-5 ~r+1,t-4 r+1,35% ~r,b 20,b+3""",
    """shade mirror r-3,t-4 r,t-1 r,70% r-7,76% r-7,b r-11,b+3
       seam pair r-7,76% 20,76%""",
    """shade mirror 22,t-12 r-8,t-2 r+1,t+12 r-2,60% r-14,70% 22,b+3""",
)
# Each goes round the torso's label and pips.
BREASTPLATES = (
    "plate mirror r-2,t-4 r+4,t+2 r+4,b-1 r-1,b+4",
    "plate mirror r+6,t-4 r+3,t+18 r+3,b+1 0,b+7",
    "plate mirror 0,t-4 r-6,t-4 ~r+4,t-4 r+4,t+8 r+4,b ~r+4,b+4 r,b+4",
)
# It fills the rectangle between the hips.
PELVIS = """
    steel mirror r-6,t-12 r-6,t
    shade mirror r,t-2 r+2,t+5 8,b-2 5,b+3"""
REAR_PLATE = "plate mirror r,t-3 r+3,t r+3,b r,b+3"
# These stand on the origin, behind a shoulder.
JET = """
    steel mirror 3,-15 5,-12 5,8
    glass mirror 5,-9 5,-6.5
    shade mirror 4.5,-20 3,-15"""
AERIAL = """
    wire one 0,4 4,-24
    dot discs 1.3 4,-24"""
WING = """
    shade one l,t+6 l+12,t-24 l+19,t-27 l+18,t+4
    shade one l,t r-4,b-30 r,b r-10,b-10 l,70%
    seam one l,55% r-6,b-18"""


def choose_head(spec: SilhouetteSpec) -> str:
    """Choose the head that suits a design's cockpit, or else one by its family."""
    return COCKPIT_HEADS.get(spec.cockpit) or spec.pick(tuple(HEADS.values()), "head")
