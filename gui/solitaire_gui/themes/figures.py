"""The portraits on the court cards, as pictures 88 wide about x = 0 and 103 high."""

from solitaire_core import Suit

_CLUBS, _DIAMONDS, _HEARTS, _SPADES = Suit

_FACE = """
    skin: M0 24 L12.5 26 C14 36 13.5 44 10.5 49.5 Q6 56.5 0 56.5 Y;
    blush: O7.8 44.5 2.9 X;
    white: M2.8 38.3 Q6 34.8 9.8 38 Q6.4 40.4 2.8 38.3 X;
    line: O5.6 37.8 1.6 -6.8 37.8 1.6;
    line .8: M2.8 38.1 Q6 34.8 10 37.9 X;
    shade .9: M-1 38.5 L-2.3 45.2 Q-.4 46.8 1.8 45.6;
"""

_KING = f"""
    hair: M0 22 L14 24 C19 32 17 40 20 46 C25 54 20 61 13 60 L0 60 Y;
    robe: M0 56 L16 57 C34 60 44 70 44 84 L44 100 Q44 103 41 103 L0 103 Y;
    dark: M25 80 L43.4 78 44 84 44 100 Q44 103 41 103 L31 103 X;
    gold 1: M29 84 L34 103 M35 83 L39.6 102.6 X;
    trim: M0 60 L14 60 12 103 0 103 Y;
    gold: M11 66 L19 66 16.5 103 10 103 X;
    dark: O14 88 1.3 13.6 93.5 1.3 13.3 99 1.3 X;
    white: M12 55 C25 56 38 62 43 76 C35 84 20 84 11 80 Z X;
    line: M22 61 Q25 67 22 67.5 Q19 67 22 61 M32 67 Q35 73 32 73.5 Q29 73 32 67
        M23 73 Q26 79 23 79.5 Q20 79 23 73 X;
    gold 1.6: M-11 77 Q0 90 11 77;
    {_FACE}
    strand 1.5: M3 33.8 Q7 31.6 10.8 33.8 X;
    strand .7: M15.5 33 C15 42 21 49 19.5 54 Q18 57.5 15.8 55.5 X;
"""
_LONG_BEARD = """
    beard: M0 49 Q10 52 13.2 40 C18 55 11 70 0 79 Y;
    strand .7: M11.5 54 Q11 63 6 69 M6.5 58 Q6 66 2.6 72 X M0 59 L0 68;
"""
_FORKED_BEARD = """
    beard: M0 49 Q10 52 13.2 40 C18 54 14 68 7 77 Q2 74 0 68 Y;
    strand .7: M11.8 54 Q12 63 8.5 70 M6.5 58 Q7.5 64 6 70 X M0 58 L0 67;
"""
_ROUND_BEARD = """
    beard: M0 49 Q10 52 13.2 40 C17 48 16.5 55 14 58 Q15 65 9 66.5 Q7 72.5 0 72 Y;
    strand .7: M12 55 Q12 62 8 62.5 M6 58 Q7 66 3 67.5 X M0 58 L0 64;
"""
_MOUSTACHE = """
    lips: M0 50.5 L3.4 51.5 Q2 54 0 54 Y;
    strand: M0 47.4 C4 45.4 7 51.4 13 47.6 C11 54 3 53.4 0 50.2 Y;
"""
_POINTED_CROWN = """
    robe: M0 10 Q14 10 15 24 L0 24 Y;
    gold: M0 6 L5 18 10.5 9 13 19 20 11.5 15 29 0 28 Y;
    gold: O10.6 8.4 1.9 20.2 11 1.9 X O0 5.4 2.2;
"""
_ARCHED_CROWN = """
    robe: M0 11 C10 5 24 10 14.5 24 L0 24 Y;
    gold 2.6: M0 12 C10 5 25 10 14.5 24 X M0 10 L0 24;
    gold: M0 17 L4 21 8.5 16 11 21 17 18.5 15 29 0 28 Y;
    gold 1.8: M0 3 L0 9 M-2.8 5.4 L2.8 5.4;
"""
_CROWN_BAND = """
    bronze: M0 22.5 Q9 22.5 16 24.6 L15 30.4 Q8 28.4 0 28.4 Y;
    white: O5.8 25.8 1.1 X;
    dark: O11.4 26.8 1.6 X O0 25.4 2;
"""

_QUEEN = f"""
    white: M0 72 L18 70 Q27 68 27 62 Q34 57 30.5 51 Q35 44 28 40 Q28 32 19 34 L0 40 Y;
    gold .7: M14 66 L27 62 M14 61 L30.5 51 M14 54 L28 40 X;
    hair: M0 18 C14 18 19 28 18.5 39 C18 48 24 53 22 62 Q21 70 14 72 L0 72 Y;
    robe: M0 67 L17 66 C31 67 39 76 39 88 L37 103 0 103 Y;
    dark: M20 82 Q29 94 39 88 L41 103 18 103 X;
    gold 1: M24 70 Q31 78 28 90 M20.5 84 Q29 94 38.6 88.4 X;
    trim: M0 76 L15 74 8 103 0 103 Y;
    gold 1.5: M15 76 L8.4 102.6 X;
    skin: M0 52 L5 52 Q4.5 64 17 66.5 Q14 79 0 80 Y;
    shade: M0 52 L5 52 5.3 57 Q3 59.6 0 59.6 Y;
    gold 2.2: M0 80.5 Q14.5 79.5 17.5 67 X;
    white: O7.4 64 1.2 5.8 66.4 1.2 3.3 68.3 1.2 X;
    gold: O0 71 3; robe: O0 71 2;
    {_FACE}
    line .6: M3.2 33.8 Q7 31.6 10.4 33.8 M9.8 37.8 L11.2 36.6 X;
    lips: M0 49.6 Q1.5 48.4 4 50.2 Q2.2 52.9 0 52.9 Y;
    hair: M0 20 L14 23 Q17 36 13 45 C13 34 6 32 0 26 Y;
    strand .7: M4 26 C11 30 15.5 32 15.5 42 C15.5 51 21 55 18.5 63 M12.5 53 Q16 58 14 63 X;
    gold: O13 47.5 1.6 X;
"""
_PEARL_TIARA = """
    gold: M0 8 Q2 17 5 17.5 Q7.5 17 9 12 Q10 19 12 19.5 Q15 19 17.5 16.5 L14 26.5 Q8 23 0 23 Y;
    white: O9 11.4 1.7 17.8 16 1.6 X O0 7.4 2.1;
    robe: O8.4 21.2 1.2 X O0 19.4 1.9;
"""
_PETAL_TIARA = """
    bronze: M0 12 Q13 12 17 21 L14 26 0 23 Y;
    gold: M0 5 Q6 11 4 18 Q5 11 12 9.5 Q14 16 10.5 20 Q14 16 19.5 17.5 Q18 23 14 26.5
        Q8 23 0 23 Y;
    robe: O0 17 2.3;
    white: O8.4 17 1.3 14.4 21.4 1.1 X;
"""

_JACK = f"""
    hair: M0 22 L14 24 C18 32 16.5 40 19 46 C21 53 15 56 10 53 L0 53 Y;
    robe: M0 62 L12 62 C28 65 39 71 40 86 L41 103 0 103 Y;
    trim: M0 62 L12 62 23 66 20 103 0 103 Z;
    dark: M23 66 C34 69 41 76 41 88 Q32 93 22 88 Z X;
    gold 1.5: M27 69.5 Q31 78 28 89 M33 73 Q37 80 35 89 M22.6 66.6 L20.4 102.6 X;
    gold 1.2: M0 70 L0 103;
    shade: M0 52 L5.8 52 6.2 63 0 66 Y;
    white: M0 65 L7 58.5 18 63.5 11.5 75 Z X;
    gold: O0 70.5 1.7 0 76.5 1.7;
    {_FACE}
    strand 1.1: M3 33.8 Q7 32 10.4 33.6 X;
    lips 1.1: M-3.4 50.4 Q.4 52 3.8 49.8;
    hair: M0 22 L14 24 13.4 41 Q11.6 35 11.4 30 L0 30 Y;
    strand .7: M15 33 C14.5 41 18.5 47 16.5 50.5 Q15 52 13.6 50.4 X;
"""
_BERET = """
    white: M-7 22 C-10 8 -24 2 -37 11 Q-32 10.5 -30 12 Q-36 15 -37 23 Q-32 18.5 -28 18.5
        Q-30 22 -29 26 Q-21 18 -7 22;
    bronze .7: M-10 20 Q-20 8 -31 15;
    robe: M-14 28 C-25 20 -10 10 5 11 C21 12 29 24 15 29;
    dark: M-15 25 Q0 20.5 15.5 26.5 L14.8 31.4 Q0 26 -14.6 30;
    gold 1: M-14.6 27.4 Q0 23.2 14.8 29;
    gold: O-10 22.5 3;
    trim: O-10 22.5 1.5;
"""
_PEAKED_CAP = """
    white: M-9 25 C-12 12 -22 5 -35 5 Q-34 11 -28 14 L-31 15 Q-27 21 -20 21.5 L-22 23 Q-16 27 -9 25;
    bronze .7: M-11 24 Q-19 13 -30 8;
    robe: M-15 27 C-14 17 -9 10 -3 8 C6 11 13 18 16 27;
    dark: M-19 20 Q-2 27 23 25.5 Q16 31.5 0 30.6 L-15.6 31.6;
    gold 1.2: M-18.6 20.4 Q-2 27 22.4 25.6;
    gold: O-11.5 26.6 2.2;
"""
_THIN_MOUSTACHE = "strand: M0 47.6 Q4 46.8 8.4 48.6 Q4 50.4 0 48.6 Y;"

# Things to hold, upright about x = 0, with the hand at y = 88.
_SWORD = """
    steel: M0 7 L3.4 14 3 76 0 76 Y;
    white: M0 7 L-3.4 14 -3 76 0 76;
    line .4: M-3 76 L-3.4 14 0 7 3.4 14 3 76;
    bronze 3: M0 78 L0 96;
    gold 2.8: M-7.5 75.5 Q0 79 7.5 75.5;
    gold: O0 97 2.8;
"""
_STAFF = "bronze 2.4: M0 28 L0 100;"
_SCEPTRE = f"""{_STAFF}
    bronze: M0 10 Q4.5 16 1.6 22 Q4 16 7.5 18.5 Q9 23 3 27 L3.6 30 0 32 Y;
    bronze: O0 44 2.4 0 60 2.4;
    robe: O0 25 1.7;
"""
_ORB_STAFF = f"""{_STAFF}
    gold 2: M0 11 L0 20 M-3.2 14.4 L3.2 14.4;
    gold: O0 25 6.2 0 33 2.4 0 58 2.4;
    robe 1.8: M-5.2 25 Q0 27 5.2 25;
"""
_AXE = f"""{_STAFF}
    steel: M0 6 L3 16 0 22 Y;
    steel: M-1 25 Q-5 25 -7 19 C-12 26 -12 35 -7 42 Q-5 35 -1 35 L8 30 Z;
    gold 3: M0 22 L0 37;
"""
_SPEAR = f"""{_STAFF}
    steel: M0 6 Q2 16 5.4 23 Q2 27 1.2 32 L0 32 Y;
    white .6: M0 13 L0 28;
    robe: M0 33 Q4 36 4.4 44 L0 42 Y;
    gold: O0 33 2.3;
"""
_PENNANT = f"""{_STAFF}
    robe: M0 20 L10 22 6 27 10 34 0 34;
    gold 2.4: M0 18 L0 36;
    steel: M0 6 L3 14 0 19 Y;
"""
_BOUGH = """
    leaf: M0 12 Q6 19 0 27 Q-6 19 0 12 M0 35 Q0 26 8 24 Q9 33 0 35 M0 35 Q-8 33 -8 24 Q0 26 0 35
        M0 47 Q0 38 8 36 Q9 45 0 47 M0 47 Q-8 45 -8 36 Q0 38 0 47;
    bronze 1.6: M0 25 L0 100;
    gold: O2.6 51 1.8 X;
"""
_STEM = """
    leaf 1.5: M0 58 Q2 76 0 98;
    leaf: M1 77 Q1 68 8.5 66 Q9 75 1 77 M.6 73 Q-6 72 -7 65 Q0 66 .6 73;
"""
_ROSE = f"""{_STEM}
    lips: O0 50 3.9 4.4 53.2 3.9 2.7 58.2 3.9 -2.7 58.2 3.9 -4.4 53.2 3.9;
    blush: O0 54.6 4;
    gold: O0 54.6 2.1;
"""
_TULIP = f"""{_STEM}
    dark: M0 44 Q6 50 3 58 L0 60 Y;
    robe: M0 54 Q2 48 7 46 C6 52 8 61 0 62 Y;
"""
_LILY = f"""{_STEM}
    trim: M0 43 Q5 50 1.6 57 Q4 50 8 52 Q10 55 8.4 58 Q5 56 1.4 63 L0 63 Y;
    gold 1.8: M-2.2 61 L2.2 61;
"""
_DAISY = f"""{_STEM}
    gold: O0 49.4 2.7 0 60.6 2.7 4.9 52.2 2.7 4.9 57.8 2.7 X;
    dark: O0 55 3.4;
"""

MEDAL = "gold: O0 91 8.6; white: O0 91 7.2;"
HAND = """
    skin: M-3 83 L3 83.4 Q5.6 88 3 92.6 L-3 93 Q-6.4 88 -3 83;
    shade .6: M-3.6 85.8 L1 85.8 M-4.2 88.2 L1 88.2 M-3.6 90.6 L1 90.6;
"""


def _king(beard: str, crown: str) -> tuple[str, ...]:
    return _KING, beard, _MOUSTACHE, crown, _CROWN_BAND


# The pictures that make each figure, from the back, and what it holds.
FIGURES: dict[tuple[int, Suit], tuple[tuple[str, ...], str]] = {
    (11, _CLUBS): ((_JACK, _PEAKED_CAP), _SPEAR),
    (11, _DIAMONDS): ((_JACK, _THIN_MOUSTACHE, _PEAKED_CAP), _PENNANT),
    (11, _HEARTS): ((_JACK, _BERET), _BOUGH),
    (11, _SPADES): ((_JACK, _THIN_MOUSTACHE, _BERET), _AXE),
    (12, _CLUBS): ((_QUEEN, _PEARL_TIARA), _DAISY),
    (12, _DIAMONDS): ((_QUEEN, _PEARL_TIARA), _TULIP),
    (12, _HEARTS): ((_QUEEN, _PETAL_TIARA), _ROSE),
    (12, _SPADES): ((_QUEEN, _PETAL_TIARA), _LILY),
    (13, _CLUBS): (_king(_ROUND_BEARD, _ARCHED_CROWN), _ORB_STAFF),
    (13, _DIAMONDS): (_king(_FORKED_BEARD, _POINTED_CROWN), _SCEPTRE),
    (13, _HEARTS): (_king(_LONG_BEARD, _ARCHED_CROWN), _SWORD),
    (13, _SPADES): (_king(_LONG_BEARD, _POINTED_CROWN), _SWORD),
}
