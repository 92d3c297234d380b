"""Figures of the computer player and the fast-forward."""
