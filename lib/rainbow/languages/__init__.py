"""The translations, the letters that they may use, and how their sentences are spoken."""
