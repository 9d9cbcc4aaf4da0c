"""Vehicles, seen from above. A hull goes round all its locations, with a nose NOSE long before them."""

NOSE, TAIL = 20, 7
TANK_HULLS = (
    """hull mirror r-16,t-20 r,t-2 r,b r-5,b+7
       steel pair r-34,t-16 r-22,t-16 r-22,t-10 r-34,t-10
       steel pair 14,b+3 28,b+3 28,b+7 14,b+7""",
    """hull mirror r-5,t-17 r,t-12 r,b+1 r-9,b+6
       glass mirror 11,t-13 13,t-8
       tint pair r-20,t-14 r-10,t-14 r-10,t-9 r-20,t-9""",
    """hull mirror 0,t-20 r,t-5 r,b-2 r-12,b+7
       glass pair 2,t-14 15,t-11 15,t-7 2,t-9""",
)
HULLS = {
    "wheeled": (
        """hull mirror r-22,t-20 ~r-2,t-19 r,t+14 r,b r-5,b+6
           glass pair 2,t-15 r-26,t-15 r-18,t-7 2,t-7""",
        """hull mirror r-30,t-20 r-12,t-10 r,18% r,b-12 r-12,b+6
           glass mirror r-34,t-15 r-27,t-8
           shine pair 10,t-15 11,t-8""",
    ),
    "hover": (
        """hull mirror 0,t-20 ~r,t-20 r,26% r,b-4 ~r,b+5 r-14,b+5
           glass mirror 0,t-14 ~16,t-14 22,t-5
           shine pair 6,t-14 8,t-5
           shade pair r-16,b-9 r-11,b-13 r-9,b+7 r-14,b+7""",
        """hull mirror 16,t-20 r-10,t-4 r,24% r,b-5 r-12,b+5
           glass mirror 11,t-13 21,t-5
           shine one 0,t-13 0,t-5
           shade pair r-16,b-9 r-11,b-13 r-9,b+7 r-14,b+7""",
    ),
    "wige": (
        """hull mirror 0,t-20 ~r-8,t-17 r,22% r,b-14 r-14,b+5
           glass mirror 0,t-14 ~13,t-13 17,t-4
           shine one 0,t-14 0,t-4""",
    ),
    "naval": (
        """shade mirror 0,t-20 ~r+5,t-8 r+5,40% r+3,b-4 ~r+1,b+6 r-16,b+6
           hull mirror 0,t-17.5 ~r,t-6 r,40% r-1,b-4 ~r-3,b+4 r-18,b+4
           wire one 0,t-17.5 0,t-11
           steel mirror 4,t-11 6,t-7""",
    ),
    "submarine": (
        """hull mirror 0,t-20 ~r,t-20 r,34% r,68% ~r,b+5 0,b+7
           tint mirror 0,t-17 ~20,t-17 28,t-10""",
    ),
    "rail": (
        """steel mirror 0,t-20 r-6,t-12 r-6,t
           hull mirror r-14,t-13 r,t-5 r,b+5
           glass pair 3,t-11 r-18,t-11 r-12,t-6 3,t-6""",
    ),
}
HULLS["hydrofoil"] = HULLS["naval"]
# What shows beside a hull. Each fills the strip along its right side.
RUNNING_GEAR = {
    "tracked": "shade mirror r-3,t r,t+3 r,b-3 r-3,b",
    "wige": """
        shade one l-8,12% r,40% r,80% l-8,84%
        glass one r-4,30% r,34% r,86% r-4,84%
        shade one l-16,88% r-10,b-2 r-10,b+4 l-16,b""",
    "hydrofoil": """
        steel one l-14,20% r,27% r,32% l-14,30%
        steel one l-8,76% r,83% r,88% l-8,86%""",
    "submarine": """
        shade one l-10,24% r,28% r,35% l-10,36%
        shade one l-22,82% r-2,b-4 r-2,b+4 l-34,b""",
    "rail": "steel mirror 2,t-4 2,b+4",
}
TREAD_PITCH = 2.5
WHEEL = """
    steel mirror 5,-15 8,-12 8,12 5,15
    seam pair 0,-6 8,-9
    seam pair 0,0 8,-3
    seam pair 0,6 8,3
    seam pair 0,12 8,9"""
SKIRT = """
    shade mirror 0,t ~r,t r,24% r,b-22 ~r,b r-22,b
    seam mirror r,30%
    seam mirror r,44%
    seam mirror r,58%
    seam mirror r,72%
    seam mirror r,86%"""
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
GLACIS = "inlay mirror r+2,t-3 r+9,b-2 r+5,b+2.5"
BOW_PLATE = "inlay mirror r+1,t-3 r+5,t+3 r+7,b+2.5"
STERN_PLATE = "inlay mirror r+3,t-2.5 r+7,t+2 r+3,b+3"
SIDE_PLATE = "plate one l-2.5,t r-4,t-10 r+3,t-6 r+3,b+6 r-4,b+10 l-2.5,b"
TURRETS = (
    """steel mirror r-7,t-12 r+6,t-1 r+6,b+1 r-3,b+9
       plate mirror r-3,t-4 r+2.5,t r+2.5,b r-2,b+3""",
    """steel mirror 0,t-13 ~r+7,t-13 r+7,t+12 r+7,b-12 ~r+7,b+9 0,b+9
       plate mirror r-10,t-5 ~r+3,t-5 r+3,t+4 r+3,b-3 ~r+3,b+4 r-8,b+4""",
    """steel mirror r-10,t-12 r+3,t-6 r+7,60% r+5,b+4 r-6,b+4 r-6,b+9
       plate mirror r-1,t-3 r+2.5,t+1 r+2.5,b+2""",
)
# A hull with no turret has one of these amidships.
CASEMATE = "plate mirror r-5,t r,t+6 r,b-3 r-3,b"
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
