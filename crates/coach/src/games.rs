//! How each of the eight games is drawn, explained and played.
