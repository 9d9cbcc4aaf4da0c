"""A roster for other programs: a roster in our own terms in; bytes, and what they leave out, out."""
