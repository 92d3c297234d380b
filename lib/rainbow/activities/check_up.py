"""The check-up by itself. Its door is the path's, which sets one in place of a lesson."""

from rainbow.classroom.guide import start as start
