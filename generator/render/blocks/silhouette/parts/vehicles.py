"""Vehicles, seen from above. A hull goes round all its locations, with a nose NOSE long before them."""

NOSE = 20
TANK_HULLS = (
    """plate mirror r-16,t-20 r,t+2 r,b r-5,b+5
       seam pair r-16,t-20 r-22,t-5 0,t-5""",
    """plate mirror r-5,t-14 r,t-9 r,b+1 r-9,b+5
       steel pair r-22,t-11 r-10,t-11 r-10,t-6 r-22,t-6""",
    """plate mirror 0,t-20 r-6,t-7 r,t+6 r,b-2 r-12,b+5
       seam mirror 0,t-13 r-10,t-3""",
)
HULLS = {
    "wheeled": (
        """plate mirror r-20,t-20 ~r-2,t-19 r,t+14 r,b r-5,b+5
           glass pair 2,t-14 r-24,t-14 r-17,t-5 2,t-5""",
        """plate mirror r-24,t-20 r-9,t-10 r,16% r,b+1 r-4,b+5
           glass mirror r-28,t-13 r-22,t-6
           shine pair 10,t-13 11,t-6""",
    ),
    "hover": (
        """plate mirror 0,t-20 ~r,t-20 r,26% r,b-4 ~r,b+5 r-14,b+5
           glass mirror 0,t-15 ~14,t-15 19,t-5""",
        """plate mirror 14,t-20 r-10,t-4 r,24% r,b-5 r-12,b+5
           glass mirror 10,t-15 19,t-6""",
    ),
    "wige": (
        """plate mirror 0,t-20 ~r-14,t-17 r-5,20% r,34% r-2,b-8 r-10,b+4
           glass mirror 0,t-15 ~13,t-14 16,t-4""",
    ),
    "naval": (
        """shade mirror 0,t-20 ~r+5,t-9 r+5,38% r+4,b-4 ~r+2,b+5 r-16,b+5
           plate mirror 0,t-17 ~r,t-7 r,38% r,b-4 ~r-2,b+3 r-18,b+3
           steel discs 2 0,t-9""",
    ),
    "submarine": (
        """plate mirror 0,t-20 ~r,t-20 r,30% r,72% ~r,b+6 0,b+8
           seam mirror 0,t-8 ~r-32,t-8 r-22,t-4""",
    ),
    "rail": (
        """steel mirror 0,t-20 r-6,t-12 r-6,t
           plate mirror r-14,t-13 r,t-5 r,b+4
           glass pair 3,t-10 r-18,t-10 r-12,t-4 3,t-4""",
    ),
}
HULLS["hydrofoil"] = HULLS["naval"]
# What shows beside a hull. Each fills the strip along its right side.
RUNNING_GEAR = {
    "tracked": "steel mirror r-3,t r,t+3 r,b-3 r-3,b",
    "wige": """
        shade one l-8,20% r,52% r,78% l-8,80%
        steel one r-3,44% r,48% r,84% r-3,82%
        shade one l-16,86% r-4,b-2 r-4,b+6 l-16,b""",
    "hydrofoil": """
        steel one l-14,20% r,27% r,32% l-14,30%
        steel one l-8,76% r,83% r,88% l-8,86%""",
    "submarine": """
        shade one l-10,24% r,28% r,35% l-10,36%
        shade one l-22,82% r-2,b-4 r-2,b+4 l-34,b""",
    "rail": "steel mirror 2,t-4 2,b+4",
}
TREAD_PITCH = 3
WHEEL = """
    steel mirror 5,-15 8,-12 8,12 5,15
    seam pair 0,-6 8,-9
    seam pair 0,0 8,-3
    seam pair 0,6 8,3
    seam pair 0,12 8,9"""
SKIRT = """
    steel mirror 0,t ~r,t r,24% r,b-22 ~r,b r-22,b
    seam pair r,35% l,35%
    seam pair r,50% l,50%
    seam pair r,65% l,65%
    seam pair r,80% l,80%"""
FAN = """
    steel discs 10 0,0
    plate discs 8 0,0
    shade pair 0,0 2,-7.5 6.5,-4.3
    shade pair 0,0 2,7.5 6.5,4.3
    dot discs 2 0,0"""
GRILLE = """
    shade mirror 16,-8 18,-6 18,6 16,8
    wire pair 2,-4 14,-4
    wire pair 2,0 14,0
    wire pair 2,4 14,4"""
# Each goes round a location's label and pips.
SIDE_PLATE = "facet one l-2,t-2 r+2,t-14 r+2,b+14 l-2,b+2\nseam one r+2,t-14 l-2,t-2 l-2,b+2 r+2,b+14"
TURRETS = (
    """shade mirror r-7,t-11 r+5,t-1 r+5,b+1 r-3,b+8
       plate mirror r-3,t-4 r+2,t r+2,b r-2,b+3""",
    """shade mirror 0,t-12 ~r+6,t-12 r+6,t+10 r+6,b-10 ~r+6,b+10 0,b+10
       plate mirror 0,t-5 ~r+3,t-5 r+3,t+3 r+3,b-3 ~r+3,b+4 0,b+4""",
    """shade mirror r-10,t-12 r+2,t-5 r+6,60% r+4,b+4 r-6,b+4 r-6,b+10
       plate mirror r-1,t-3 r+2,t+1 r+2,b+2""",
)
# A hull with no turret has one of these amidships.
CASEMATE = "shade mirror r-5,t r,t+6 r,b-3 r-3,b"
HATCHES = """
    shade pair 1,t r,t r,b 1,b
    seam pair 1,33% r,33%
    seam pair 1,67% r,67%"""
CUPOLA = """
    shade discs 10 0,0
    plate discs 6.5 0,0
    glass mirror 4,-9.5 3,-7"""


def make_tread(count: int) -> str:
    """Make about so many links of a track that is 10 wide, centred on its origin."""
    # Even counts are enough, and halve the treads that a PDF stores.
    half = count // 2
    return "\n".join(f"seam mirror 5,{(index + 0.5) * TREAD_PITCH}" for index in range(-half, half))
